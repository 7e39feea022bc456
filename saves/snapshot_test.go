package saves_test

import (
	"testing"
	"unsafe"

	"github.com/zeebo/xxh3"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/ecs"
	"github.com/landmark/landmark/saves"
)

func TestRestoreUndoesWhatHappenedSince(t *testing.T) {
	w, _ := small.busy()
	before := dump(w.World)
	var s saves.Snapshot
	s.Take(w.World)

	w.Sectors[1].Floor++
	w.Thing(2).Health.Points--
	w.Remove(w.Get(1))
	w.Sweep()
	late := w.Spawn(w.Layout(ecs.SetOf(components.TheDoor.ID()))).Ref()

	same(t, s.Restore(w.World), nil)
	same(t, dump(w.World), before)
	if w.Get(late) != nil || w.Thing(1).Health != components.TheHealth.Of(w.Get(1)) {
		t.Error("a later entity is still there, or a thing's pointers are stale")
	}
}

func TestASnapshotFitsAnotherWorldOfTheSameMapOnly(t *testing.T) {
	w, _ := small.busy()
	var s saves.Snapshot
	refused(t, s.Restore(w.World), "not taken of this map")
	s.Take(w.World)

	twin := small.empty(w.Registry())
	twin.Spawn(twin.Layout(ecs.SetOf(components.TheDoor.ID())))
	same(t, s.Restore(twin.World), nil)
	same(t, dump(twin.World), dump(w.World))

	refused(t, s.Restore(size{4, 8, 5, 0}.empty(w.Registry()).World), "not taken of this map")
}

func TestWarmRollbackAllocatesNothing(t *testing.T) {
	w, _ := small.busy()
	var s saves.Snapshot
	h := saves.NewHasher()
	same(t, testing.AllocsPerRun(5, func() {
		s.Take(w.World)
		_ = s.Restore(w.World)
		h.World(w.World)
		saves.HashValue(h, &w.Playthrough.Counters)
	}), 0)
}

func TestChecksumSeesChangesButNotSweepsOrWhatIsLeftOut(t *testing.T) {
	for name, c := range map[string]struct {
		change func(*components.World)
		seen   bool
	}{
		"a floor":         {func(w *components.World) { w.Sectors[2].Floor++ }, true},
		"a wound":         {func(w *components.World) { w.Thing(1).Health.Points-- }, true},
		"a removal":       {func(w *components.World) { w.Remove(w.Get(1)) }, true},
		"a spawn":         {func(w *components.World) { w.Spawn(w.Layout(ecs.Set{})) }, true},
		"a sweep":         {func(w *components.World) { w.Sweep() }, false},
		"a removed thing": {func(w *components.World) { w.Thing(10).Health.Points-- }, false},
		"a mark":          {func(w *components.World) { w.Marks[0].Side++ }, false},
	} {
		w, _ := small.busy()
		h := saves.NewHasher(components.TheMark.ID())
		before := h.World(w.World)
		c.change(w)
		if seen := h.World(w.World) != before; seen != c.seen {
			t.Errorf("%s: seen is %v", name, seen)
		}
	}
}

func TestChecksumIsOfSavedFieldsAlone(t *testing.T) {
	type padded struct {
		Small   uint8  `save:"small"`
		Large   uint32 `save:"large"`
		Scratch int32  `save:"-"`
	}
	h, value := saves.NewHasher(), padded{1, 2, 0}
	clean := saves.HashValue(h, &value)
	value.Scratch = 9
	(*[4]byte)(unsafe.Pointer(&value))[1] = 0xff
	same(t, saves.HashValue(h, &value), clean)
	// Demos store checksums, so the recipe must not change.
	same(t, clean, xxh3.Hash([]byte{1, 2, 0, 0, 0}))
}
