package bots_test

import (
	"slices"
	"testing"

	"github.com/landmark/landmark/bsp/sketch"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/mods/defs"
)

const shotgun, blueCard, pillar, imp, teleportMarker = 2001, 5, 30, 3001, 14

// twoRooms has a player in the west room and a shotgun in the east one. The gap between them, from x 256 to 320, is for the test to fill.
func twoRooms() (s *sketch.Sketch, east *sketch.Room) {
	s = sketch.New("MAP01")
	s.Style.Ceiling = 256
	s.Room(0, 0, 256, 512)
	east = s.Room(320, 0, 576, 512)
	s.Thing(1, 64, 256)
	s.Thing(shotgun, 512, 256)
	return s, east
}

func (g *game) armed(seat int) bool {
	return g.player(seat).Weapons[slices.IndexFunc(g.Content().Tables.Weapons, func(w defs.Weapon) bool { return w.Name == "shotgun" })]
}

func TestABotFindsItsWayToAWeapon(t *testing.T) {
	remoteDoor := func(s *sketch.Sketch) { s.Door(256, 192, 320, 320).Tag = 7 }
	worked := func(line *sketch.Line, special int) { line.Special, line.Tag = special, 7 }
	for name, way := range map[string]struct {
		toml string
		draw func(*sketch.Sketch, *sketch.Room)
	}{
		"through a narrow gap": {"", func(s *sketch.Sketch, _ *sketch.Room) { s.Room(256, 440, 320, 480) }},
		"through a door":       {"", func(s *sketch.Sketch, _ *sketch.Room) { s.Door(256, 64, 320, 192) }},
		"by a switch": {"", func(s *sketch.Sketch, _ *sketch.Room) {
			remoteDoor(s)
			worked(s.Line(0, 448, 0, 512), 103)
		}},
		"by a switch that is shot": {"", func(s *sketch.Sketch, _ *sketch.Room) {
			remoteDoor(s)
			worked(s.Line(0, 448, 0, 512), 46)
		}},
		"by a line on the floor": {"", func(s *sketch.Sketch, _ *sketch.Room) {
			remoteDoor(s)
			worked(s.Line(0, 64, 256, 64), 2)
		}},
		"by a mod's trigger": {`map.MAP01.trigger.lever = { line = 0, by = "use", steps = [{ do = "door", tag = 7 }] }`, func(s *sketch.Sketch, _ *sketch.Room) {
			s.Line(0, 448, 0, 512)
			remoteDoor(s)
		}},
		"with a key": {"", func(s *sketch.Sketch, _ *sketch.Room) {
			s.Door(256, 192, 320, 320)
			s.Line(256, 320, 256, 192).Special = 26
			s.Thing(blueCard, 32, 32)
		}},
		"up a lift": {"", func(s *sketch.Sketch, east *sketch.Room) {
			lift := s.Room(256, 192, 320, 320)
			lift.Floor, lift.Tag, east.Floor = 128, 7, 128
			worked(s.Line(256, 320, 256, 192), 62)
		}},
		"over a bridge that rises": {"", func(s *sketch.Sketch, _ *sketch.Room) {
			pit := s.Room(256, 192, 320, 320)
			pit.Floor, pit.Tag = -64, 7
			worked(s.Line(0, 448, 0, 512), 18)
		}},
		"through a teleporter": {"", func(s *sketch.Sketch, east *sketch.Room) {
			east.Tag = 7
			s.Thing(teleportMarker, 400, 64)
			s.Room(128, 512, 192, 576)
			worked(s.Line(128, 512, 192, 512), 97)
		}},
		"round slime": {"", func(s *sketch.Sketch, _ *sketch.Room) {
			s.Room(256, 448, 320, 512)
			s.Room(256, 192, 320, 320).Special = 16
			s.Room(128, 128, 255, 384).Special = 16
		}},
		"round pillars and an exit": {"", func(s *sketch.Sketch, _ *sketch.Room) {
			s.Room(256, 0, 320, 512)
			s.Line(288, 256, 288, 512).Special = 52
			for y := 112; y < 256; y += 48 {
				s.Thing(pillar, 288, y)
			}
		}},
	} {
		t.Run(name, func(t *testing.T) {
			s, east := twoRooms()
			way.draw(s, east)
			g := start(t, content(t, way.toml, s), "MAP01", components.Options{Mode: components.Coop}, 0, 1)
			inSlime := false
			arrived := g.until(12, func() bool {
				inSlime = inSlime || g.Game().Level().World.Sectors[g.body(0).Sector].Special != 0
				return g.armed(0)
			})
			if at := g.body(0); !arrived || inSlime || len(g.Game().Results()) > 0 {
				t.Errorf("arrived: %v, in slime: %v; it is at %d, %d", arrived, inSlime, at.X.Int(), at.Y.Int())
			}
		})
	}
}

func TestABotGoesWhereAModLuresItAndTheAskingChangesNothing(t *testing.T) {
	s, _ := twoRooms()
	s.Room(256, 0, 320, 512)
	const mod = `
thing.shotgun.lure = "0"
thing.beacon = { inherits = "clip", pickup = false, lure = "other.health * random(1, 3)" }
map.MAP01.thing.goal = { type = "beacon", at = [512, 32] }`
	g := start(t, content(t, mod, s), "MAP01", components.Options{Mode: components.Coop}, 0, 1)
	before := g.Game().Checksum()
	if g.crew.Fill(g.Game(), new(components.Commands)); g.Game().Checksum() != before {
		t.Error("thinking changed the game")
	}
	if !g.until(3, func() bool { return g.body(0).X.Int() > 470 && g.body(0).Y.Int() < 70 }) || g.armed(0) {
		t.Error("the bot did not go straight to the beacon")
	}
}
