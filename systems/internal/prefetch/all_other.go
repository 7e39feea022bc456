//go:build !(amd64 || arm64) || purego

package prefetch

// All does nothing on this processor.
func All([]Hint) {}

func between(_, _ Hint) {}
