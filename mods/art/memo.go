package art

import "sync"

// memo remembers what was decoded under each name, nil too.
type memo[T any] struct{ values sync.Map }

func (m *memo[T]) get(name string, decode func() *T) *T {
	value, ok := m.values.Load(name)
	if !ok {
		value, _ = m.values.LoadOrStore(name, decode())
	}
	decoded, _ := value.(*T)
	return decoded
}
