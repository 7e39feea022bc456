package things

import (
	"math"

	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems/internal/sim"
)

// Animate is a thing's turn at its frames.
func (s *Things) Animate(t *sim.Thing) {
	if FrameEnds(t) {
		s.NextFrame(t)
	}
}

// FrameEnds counts a tic off a thing's frame, and reports whether that was its last.
func FrameEnds(t *sim.Thing) bool {
	left := t.Tics - 1
	if left == -2 {
		left = -1
	}
	t.Tics = left
	return left == 0
}

// NextFrame follows a frame that has ended.
func (s *Things) NextFrame(t *sim.Thing) { s.Enter(t, s.Tables.States[t.State].Next) }

// Enter puts a thing in a state and runs its action, and so on through any that
// take no time. State 0 removes the thing (P_SetMobjState).
func (s *Things) Enter(t *sim.Thing, id defs.StateID) {
	for s.Work() {
		if id == 0 {
			s.vanish(t)
			return
		}
		state := &s.Tables.States[id]
		if state.If != nil && s.Evaluate(state.If, t) == 0 {
			id = state.Else
			continue
		}
		t.State, t.Tics = id, s.duration(state, t)
		if state.Deed != nil {
			s.Do(state.Deed, t, nil)
		}
		if t.Tics != 0 || t.Removed() {
			return
		}
		id = state.Next
	}
	// The tic has no room for more steps, so it tries again in the next.
	t.Tics = 1
}

// vanish removes a thing whose states have ended. A player's body only stops, since the seat needs one.
func (s *Things) vanish(t *sim.Thing) {
	if p := s.PlayerOf(t); p != nil && p.Thing == t.Ref() {
		t.Tics = -1
		return
	}
	t.State = 0
	s.Remove(t)
}

func (s *Things) duration(state *defs.State, t *sim.Thing) int32 {
	switch {
	case state.Lasts != nil:
		return int32(min(max(s.Evaluate(state.Lasts, t)>>fixed.Bits, -1), math.MaxInt32))
	case state.Hastens && s.Fast():
		return state.Tics >> 1
	}
	return state.Tics
}

// Stagger cuts a frame short by up to mask tics at random, so that things made together fall out of step.
// Doom cuts an endless frame to one tic, which patches may count on; a mod's stays endless.
func (s *Things) Stagger(t *sim.Thing, mask int32) {
	if cut := s.Random() & mask; t.Tics != -1 || s.Tables.States[t.State].Classic >= 0 {
		t.Tics = max(t.Tics-cut, 1)
	}
}

// Show puts a player's weapon or flash in a state, as Enter does a thing. State 0 hides it (P_SetPsprite).
func (s *Things) Show(p *components.Player, o *components.Overlay, id defs.StateID) {
	body := s.Thing(p.Thing)
	for body != nil && s.Work() {
		state := &s.Tables.States[id]
		if state.If != nil && s.Evaluate(state.If, body) == 0 {
			id = state.Else
			continue
		}
		if o.State = id; id == 0 {
			return
		}
		o.Tics = s.duration(state, body)
		if state.OffsetX != 0 {
			o.X, o.Y = fixed.Whole(state.OffsetX), fixed.Whole(state.OffsetY)
		}
		if state.Deed != nil {
			s.Do(state.Deed, body, o)
		}
		if o.State == 0 || o.Tics != 0 {
			return
		}
		id = s.Tables.States[o.State].Next
	}
	o.Tics = 1
}

// WeaponOf is the table row of the weapon in a player's hand.
func (s *Things) WeaponOf(p *components.Player) *defs.Weapon { return &s.Tables.Weapons[p.Weapon] }

// PutAway starts lowering a player's weapon (P_DropWeapon).
func (s *Things) PutAway(p *components.Player) { s.Show(p, &p.Gun, s.WeaponOf(p).States.Deselect) }
