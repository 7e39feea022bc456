//go:build (amd64 || arm64) && !purego

package prefetch

// All starts fetching, and does not wait.
//
//go:noescape
func All(hints []Hint)

func between(from, to Hint)
