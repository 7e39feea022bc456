package audio

import (
	"math"
	"slices"

	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/components"
)

// Doom's numbers for hearing (S_AdjustSoundParams).
const (
	nearby      = 200  // map units within which a sound is at its loudest
	earshot     = 1200 // and beyond which it is not heard
	swing       = 0.75 // how far to one ear a sound can go
	arenaFaint  = 15   // the least that a sound fades to in an arena,
	arenaLoudly = 127  // out of this
)

func (st Stage) meantForUs(seat int) bool {
	return seat == components.Everyone || slices.Contains(st.Seats, seat)
}

// source finds where an event's sound comes from. Its maker may have left the map.
func (st Stage) source(e *components.Event) (from source, found bool) {
	from = source{origin: nobody, sound: e.Sound}
	switch {
	case e.Thing != 0:
		thing := st.World.Thing(e.Thing)
		if thing == nil {
			return from, false
		}
		from.origin.thing, from.placed, from.at = e.Thing, true, thing.Point
	case e.Sector != components.Nowhere:
		if int(e.Sector) >= len(st.Map.Sectors) {
			return from, false
		}
		box := st.Map.Sectors[e.Sector].Box
		from.origin.sector, from.placed = e.Sector, true
		from.at = fixed.Point{X: box.Left/2 + box.Right/2, Y: box.Bottom/2 + box.Top/2}
	}
	return from, true
}

// loudness is how the player nearest to a sound hears it, at a volume in percent.
func (st Stage) loudness(from source, volume int32) gains {
	full := volume * fullGain / 100
	if !from.placed {
		return pan(full, 0)
	}
	var nearest *components.Thing
	least := math.Inf(1)
	for _, seat := range st.Seats {
		if ear := st.World.Thing(st.World.Players[seat].Thing); ear != nil {
			if far := distance(ear.Point, from.at); far < least {
				nearest, least = ear, far
			}
		}
	}
	if nearest == nil {
		return gains{}
	}
	share := min(max((earshot-least)/(earshot-nearby), 0), 1)
	if st.Arena {
		share = (arenaFaint + (arenaLoudly-arenaFaint)*share) / arenaLoudly
	}
	var left float64
	if least > 0 {
		bearing := fixed.Heading(from.at.X/2-nearest.X/2, from.at.Y/2-nearest.Y/2) - nearest.Angle
		left = swing * bearing.Sin().Float()
	}
	return pan(int32(float64(full)*share), left)
}

// distance is Doom's estimate, without its overflow on large maps.
func distance(a, b fixed.Point) float64 {
	dx, dy := math.Abs(a.X.Float()-b.X.Float()), math.Abs(a.Y.Float()-b.Y.Float())
	return dx + dy - min(dx, dy)/2
}

// pan shares a gain between the ears. Left runs from -1 to 1.
func pan(gain int32, left float64) gains {
	return gains{int32(float64(gain) * (1 + left) / 2), int32(float64(gain) * (1 - left) / 2)}
}
