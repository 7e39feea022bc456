package ecs_test

import (
	"slices"
	"testing"

	"github.com/landmark/landmark/ecs"
)

type link struct {
	To    [2]ecs.Ref `save:"to,ref"`
	Value int32      `save:"value"`
}

// links is the handle of the only component that newWorld registers.
const links ecs.Component[link] = 0

func newWorld(t *testing.T, entities int) (*ecs.World, *ecs.Layout) {
	t.Helper()
	registry := new(ecs.Registry)
	if _, err := ecs.Register[link](registry, "link"); err != nil {
		t.Fatal(err)
	}
	w := ecs.NewWorld(registry, new(ecs.Ref), nil)
	layout := w.Layout(ecs.SetOf(links.ID()))
	for range entities {
		w.Spawn(layout)
	}
	return w, layout
}

func wantQueue(t *testing.T, w *ecs.World, want ...ecs.Ref) {
	t.Helper()
	var got []ecs.Ref
	for _, e := range w.Queue() {
		got = append(got, e.Ref())
	}
	if !slices.Equal(got, want) {
		t.Errorf("the queue is %v, want %v", got, want)
	}
}

func TestAFreedRowIsReusedCleanAndLastInOrder(t *testing.T) {
	w, layout := newWorld(t, 2)
	w.Spawn(w.Layout(ecs.Set{}))
	first := w.Get(1)
	slot := first.Slot()
	links.Of(first).Value = 7
	w.Remove(first)
	w.Sweep()

	e := w.Spawn(layout)
	if e.Slot() != slot || *links.Of(e) != (link{}) || e.Removed() || w.Get(1) != nil {
		t.Errorf("the new entity has slot %d (want %d) and holds %v", e.Slot(), slot, links.Of(e))
	}
	wantQueue(t, w, 2, 3, 4)
}

func TestSpawningMovesNoRow(t *testing.T) {
	w, layout := newWorld(t, 1)
	held := links.Of(w.Get(1))
	for i := range int32(2000) {
		links.Of(w.Spawn(layout)).Value = i + 2
	}
	held.Value = 1
	for _, e := range w.Queue() {
		if got := links.Of(w.Get(e.Ref())).Value; got != int32(e.Ref()) {
			t.Fatalf("entity %d holds %d", e.Ref(), got)
		}
	}
}

func TestSweepKeepsWhatPlayCanStillReach(t *testing.T) {
	w, _ := newWorld(t, 6)
	fixture := &ecs.AddFixtures(w, links, 2)[1]
	// The living 1 leads to 2 and on to 3. Only each other lead to 4 and 5, and only a fixture to 6.
	for from, to := range map[ecs.Ref]ecs.Ref{1: 2, 2: 3, 4: 5, 5: 4} {
		links.Of(w.Get(from)).To[1] = to
	}
	fixture.To[0] = 6
	for _, e := range w.Queue()[1:] {
		w.Remove(e)
	}
	w.Sweep()
	wantQueue(t, w, 1, 2, 3, 6)

	*fixture, *links.Of(w.Get(1)) = link{}, link{}
	w.Sweep()
	wantQueue(t, w, 1)
}

func TestTidyKeepsALongFightFromGrowingTheWorld(t *testing.T) {
	w, layout := newWorld(t, 0)
	for range 5000 {
		e := w.Spawn(layout)
		if e.Slot() > 200 {
			t.Fatalf("entity %d needed slot %d", e.Ref(), e.Slot())
		}
		w.Remove(e)
		w.Tidy()
	}
}

func TestReleaseAndClearFreeIdentitiesForAdoption(t *testing.T) {
	w, layout := newWorld(t, 3)
	links.Of(w.Get(1)).To[0] = 2
	w.Release(w.Get(2))
	w.Adopt(layout, 2)
	wantQueue(t, w, 1, 3, 2)

	w.Clear()
	w.Adopt(layout, 3)
	w.Spawn(layout)
	wantQueue(t, w, 3, 4)
	if w.Get(1) != nil || w.Get(0) != nil || w.Get(1<<30) != nil {
		t.Error("an identity that is not in the world was found")
	}
}
