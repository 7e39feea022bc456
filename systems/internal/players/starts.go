package players

import (
	"cmp"
	"slices"

	"github.com/landmark/landmark/bsp"
	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/systems/internal/collide"
	"github.com/landmark/landmark/systems/internal/sim"
	"github.com/landmark/landmark/systems/internal/things"
)

// The editor numbers of starts. Seats 5 to 8 have the numbers that later ports gave them.
const (
	firstStart      = 1
	fifthStart      = 4001
	deathmatchStart = 11
	classicSeats    = 4
	// Doom ignores all but the first deathmatchStarts; demos depend on it.
	deathmatchStarts = 10
	// deathmatchTries is how many random starts are tried before the player's own.
	deathmatchTries = 20
)

// starts is where a map lets players in.
type starts struct {
	own        [components.MaxPlayers]*bsp.Thing
	deathmatch []*bsp.Thing
}

// StartSeat is the seat that an editor number is the start of.
func StartSeat(number int32) (seat int, isStart bool) {
	switch {
	case number >= firstStart && number < firstStart+classicSeats:
		return int(number - firstStart), true
	case number >= fifthStart && number < fifthStart+components.MaxPlayers-classicSeats:
		return int(number-fifthStart) + classicSeats, true
	}
	return 0, false
}

// New finds a map's starts. Of several for one seat, the last is the player's.
func New(c *collide.Collide, hands Hands) *Players {
	s := &Players{Collide: c, Hands: hands}
	for i := range c.Map.Things {
		spot := &c.Map.Things[i]
		if seat, isStart := StartSeat(spot.Number); isStart {
			s.starts.own[seat] = spot
		} else if spot.Number == deathmatchStart && len(s.starts.deathmatch) < deathmatchStarts {
			s.starts.deathmatch = append(s.starts.deathmatch, spot)
		}
	}
	s.homes = s.findHomes()
	return s
}

// IsOwnStart reports whether a start is the one that its player, not a voodoo doll, appears at.
func (s *Players) IsOwnStart(spot *bsp.Thing) bool { return slices.Contains(s.starts.own[:], spot) }

// Admit finds a start for a player, and reports whether the map has any (G_DoReborn, G_DeathMatchSpawnPlayer).
func (s *Players) Admit(seat int) bool {
	own := s.starts.own[seat]
	if spots := s.deathmatchStartsOf(seat); s.Deathmatch() && len(spots) > 0 {
		for range deathmatchTries {
			if spot := spots[int(s.Random())%len(spots)]; s.claim(seat, spot) {
				s.SpawnAtStart(seat, spot)
				return true
			}
		}
		own = cmp.Or(own, spots[0])
	} else if s.Thing(s.Players[seat].Thing) != nil {
		for _, spot := range append([]*bsp.Thing{own}, s.starts.own[:]...) {
			if spot != nil && s.claim(seat, spot) {
				s.SpawnAtStart(seat, spot)
				return true
			}
		}
	}
	if own != nil && (seat < classicSeats || !s.Deathmatch()) {
		s.SpawnAtStart(seat, own)
		return true
	}
	if own = cmp.Or(own, cmp.Or(s.starts.own[:]...)); own != nil {
		s.stepAside(s.SpawnAtStart(seat, own))
	}
	return own != nil
}

// claim reports whether a start is free. If the player has died on this map, it
// also makes the flash there and queues the corpse for removal (G_CheckSpot).
func (s *Players) claim(seat int, spot *bsp.Thing) bool {
	corpse := s.Thing(s.Players[seat].Thing)
	if corpse == nil {
		for other := range s.Players {
			if body := s.Thing(s.Players[other].Thing); body != nil && body.X == spot.X && body.Y == spot.Y {
				return false
			}
		}
		return true
	}
	if !s.Clear(corpse, spot.X, spot.Y) {
		return false
	}
	oldest := &s.Level.Bodies[uint32(s.Level.BodyCount)%uint32(len(s.Level.Bodies))]
	if old := s.Thing(*oldest); old != nil {
		s.Remove(old)
	}
	*oldest = corpse.Ref()
	s.Level.BodyCount++
	dx, dy := fogOffset(things.Facing(spot.Degrees))
	s.Fog(spot.X+20*dx, spot.Y+20*dy, s.Sectors[s.SectorAt(spot.X, spot.Y)].Floor)
	return true
}

// fogOffset is the cosine and the sine. From half a turn on, Doom reads before
// its table, into the tangents, so the flash may be far away; demos depend on it.
func fogOffset(a fixed.Angle) (dx, dy fixed.Unit) {
	switch {
	case a < fixed.Deg180:
		return a.Cos(), a.Sin()
	case a < fixed.Deg270:
		return (a + fixed.Deg180).Tan(), (a + fixed.Deg90).Tan()
	}
	return (a + fixed.Deg90).Sin(), (a + fixed.Deg90).Tan()
}

// stepAside moves a body that was put at another's start to the nearest place where it is in nobody's way:
// on a level with the start, or else at any height, since a start may be on a lift or in a pit with room for only four.
func (s *Players) stepAside(body *sim.Thing) {
	const rings = 8
	start := body.Point
	for _, level := range [...]bool{true, false} {
		for n := range fixed.Unit(8 * rings) {
			reach, heading := n/8*5*body.Radius/2, fixed.Angle(n%8)*fixed.Deg45
			at := fixed.Point{X: start.X + reach.Mul(heading.Cos()), Y: start.Y + reach.Mul(heading.Sin()), Z: start.Z}
			if !level {
				at.Z = s.Sectors[s.SectorAt(at.X, at.Y)].Floor
			}
			if fits, _ := s.RoomAt(body, at); fits {
				s.Place(body, at.X, at.Y)
				return
			}
		}
	}
}
