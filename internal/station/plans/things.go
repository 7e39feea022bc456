package plans

import (
	"slices"

	"github.com/landmark/landmark/bsp"
	"github.com/landmark/landmark/bsp/sketch"
)

// Editor numbers. Those from 15000 are in the mod's TOML.
const (
	zombieman   = 3004
	shotgunGuy  = 9
	chaingunner = 65
	imp         = 3001
	demon       = 3002
	spectre     = 58
	cacodemon   = 3005
	hellKnight  = 69
	revenant    = 66
	mancubus    = 67
	drone       = 15001

	shotgun        = 2001
	superShotgun   = 82
	chaingun       = 2002
	chainsaw       = 2005
	rocketLauncher = 2003
	arcGun         = 15002
	clip           = 2007
	bulletBox      = 2048
	shells         = 2008
	shellBox       = 2049
	rocketBox      = 2046
	cell           = 2047
	cellPack       = 17
	backpack       = 8

	healthBonus = 2014
	armorBonus  = 2015
	stimpack    = 2011
	medikit     = 2012
	soulsphere  = 2013
	berserk     = 2023
	greenArmor  = 2018
	blueArmor   = 2019
	computerMap = 2026
	blueCard    = 5
	redCard     = 13
	yellowCard  = 6

	barrel        = 2035
	burningBarrel = 70
	tallLamp      = 85
	shortLamp     = 86
	floorLamp     = 2028
	techPillar    = 48
	tree          = 47
	deadTree      = 54
	stump         = 43
	deadMarine    = 15
	deadZombie    = 18
	gibs          = 24
)

// Headings, in degrees.
const east, north, west, south = 0, 90, 180, 270

// put places a thing at each point.
func (s site) put(number int, points ...int) { s.place(number, east, points) }

// post places monsters that face one way.
func (s site) post(number, heading int, points ...int) { s.place(number, heading, points) }

// hide places monsters that wait until they see a player.
func (s site) hide(number, heading int, points ...int) {
	for _, t := range s.place(number, heading, points) {
		t.Flags |= bsp.Ambush
	}
}

// reinforce places hidden monsters that the easy skills leave out.
func (s site) reinforce(number, heading int, points ...int) {
	for _, t := range s.place(number, heading, points) {
		t.Flags = bsp.Medium | bsp.Hard | bsp.Ambush
	}
}

// harden places hidden monsters that only the hard skills have.
func (s site) harden(number, heading int, points ...int) {
	for _, t := range s.place(number, heading, points) {
		t.Flags = bsp.Hard | bsp.Ambush
	}
}

// starts places the four players, two by two, from the first one's place.
func (s site) starts(heading, x, y int) {
	party := s.from(x, y, heading/90)
	for i, at := range [][]int{{0, 0}, {0, -56}, {-56, 0}, {-56, -56}} {
		party.place(i+1, east, at)
	}
}

func (s site) place(number, heading int, points []int) (placed []*sketch.Thing) {
	for at := range slices.Chunk(s.onMap(points...), 2) {
		t := s.sketch.Thing(number, at[0], at[1])
		t.Degrees = (heading + 90*s.quarters) % 360
		placed = append(placed, t)
	}
	return placed
}
