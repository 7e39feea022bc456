// Package prefetch asks the processor for memory that will soon be read. It changes nothing but time.
package prefetch

import "unsafe"

// Hint is the address of something that will soon be read. It is never followed, so any will do.
type Hint uintptr

// Of is the hint for a value, which may be nil.
func Of[T any](value *T) Hint { return Hint(unsafe.Pointer(value)) }

// Last is the hint for the end of a value, which may lie in another line of the cache.
func Last[T any](value *T) Hint { return Of(value) + Hint(unsafe.Sizeof(*value)) - 1 }

// At is the hint for an element of a slice, which need not be that long.
func At[T any](values []T, i int) Hint {
	var value T
	return Of(unsafe.SliceData(values)) + Hint(i)*Hint(unsafe.Sizeof(value))
}

// Stretch starts fetching so many values, from the first on.
func Stretch[T any](first *T, count uintptr) {
	between(Of(first), Of(first)+Hint(count*unsafe.Sizeof(*first)))
}
