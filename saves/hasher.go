package saves

import (
	"encoding/binary"
	"reflect"

	"github.com/zeebo/xxh3"

	"github.com/landmark/landmark/ecs"
	"github.com/landmark/landmark/saves/internal/plan"
)

// Hasher makes checksums of saved fields, which are the same on every machine that
// has the same components and content. Only one goroutine may use it at a time.
type Hasher struct {
	leftOut  ecs.Set
	registry *ecs.Registry
	plans    []*plan.Plan
	packed   []byte
}

// NewHasher makes a Hasher that is blind to the given components, for those that no rule reads.
func NewHasher(leaveOut ...ecs.ID) *Hasher { return &Hasher{leftOut: ecs.SetOf(leaveOut...)} }

// World is the checksum of a world's fixtures, and of its entities in spawn order.
// Removed entities do not count, since two machines may sweep them at different times.
func (h *Hasher) World(w *ecs.World) uint64 {
	if h.registry != w.Registry() {
		h.registry, h.plans = w.Registry(), plan.All(w.Registry())
	}
	packed := h.packed[:0]
	for _, f := range w.Fixtures() {
		if !h.leftOut.Has(f.Type.ID) {
			packed = h.plans[f.Type.ID].Pack(packed, f.Bytes)
		}
	}
	for _, e := range w.Queue() {
		if e.Removed() {
			continue
		}
		packed = binary.LittleEndian.AppendUint32(packed, uint32(e.Ref()))
		for _, t := range e.Layout().Types {
			if !h.leftOut.Has(t.ID) {
				packed = h.plans[t.ID].Pack(append(packed, byte(t.ID)), e.Bytes(t))
			}
		}
	}
	h.packed = packed
	return xxh3.Hash(packed)
}

// HashValue is the checksum of a tagged struct. It panics if [ecs.FieldsOf] refuses T.
func HashValue[T any](h *Hasher, value *T) uint64 {
	h.packed = plan.Must(reflect.TypeFor[T]()).Pack(h.packed[:0], plan.Memory(value))
	return xxh3.Hash(h.packed)
}
