package things

import (
	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems/internal/sim"
)

// returnDelay is how long an item stays away in a game where items come back.
const returnDelay = 30 * defs.TicRate

// Facing is a placed thing's heading, which Doom rounds toward 0 to an eighth of a turn.
func Facing(degrees int16) fixed.Angle { return fixed.Deg45 * fixed.Angle(degrees/45) }

// SpawnAt makes a thing where a map has it, and has it remember the place.
func (s *Things) SpawnAt(kind defs.KindID, origin components.Origin, label components.Label) *sim.Thing {
	at := fixed.Point{X: origin.At.X, Y: origin.At.Y, Z: OnFloor}
	if s.Tables.Kinds[s.Tables.Kinds[kind].Replacement].Body.Flags.Any(defs.Hangs) {
		at.Z = OnCeiling
	}
	t := s.Bear(Birth{Kind: kind, At: at, Angle: origin.Angle, Label: label})
	if remembered := components.TheOrigin.Of(&t.Entity); remembered != nil {
		*remembered = origin
	}
	if origin.Ambush {
		t.Flags |= defs.Ambush
	}
	return t
}

func (s *Things) queueReturn(t *sim.Thing) {
	if s.Options.Mode != components.AltDeath || t.Flags&(defs.Pickable|defs.Dropped) != defs.Pickable || s.KindOf(t).Pickup.NeverReturns {
		return
	}
	origin := components.TheOrigin.Of(&t.Entity)
	if origin == nil || origin.Home != s.MapID {
		return
	}
	l, size := s.Level, uint8(len(s.Level.Returns))
	l.Returns[l.ReturnsHead%size] = components.Return{Origin: *origin, Kind: t.Kind, Taken: l.Time}
	if l.ReturnsHead = (l.ReturnsHead + 1) % size; l.ReturnsHead == l.ReturnsTail {
		l.ReturnsTail = (l.ReturnsTail + 1) % size
	}
}

// ReturnItems brings back the item that has been away longest, if its time has come (P_RespawnSpecials).
func (s *Things) ReturnItems() {
	l, size := s.Level, uint8(len(s.Level.Returns))
	next := l.Returns[l.ReturnsTail%size]
	if l.ReturnsHead == l.ReturnsTail || l.Time-next.Taken < returnDelay {
		return
	}
	l.ReturnsTail = (l.ReturnsTail + 1) % size
	if next.Kind != 0 {
		s.Sound(s.Spawn(s.Roles.ItemFog, next.Origin.At.X, next.Origin.At.Y, OnFloor), s.Roles.ItemReturns)
		s.SpawnAt(next.Kind, next.Origin, components.Label{})
	}
}
