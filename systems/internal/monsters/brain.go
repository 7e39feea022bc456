package monsters

import (
	"cmp"

	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems/internal/sim"
	"github.com/landmark/landmark/systems/internal/steps"
)

func (m *Monsters) firstSpot(_ *steps.Call, a *Voice) bool {
	m.Level.NextSpot = 0
	m.Sound(nil, a.Sound)
	return true
}

type cubeArgs struct {
	Voice
	Cube defs.KindID `doc:"What it fires."`
	Spot defs.KindID `doc:"What marks the spots."`
}

func (m *Monsters) spitCube(c *steps.Call, a *cubeArgs) bool {
	game := m.Playthrough
	if game.SkipsCube = !game.SkipsCube; m.Options.Skill <= components.Easy && !game.SkipsCube {
		return false
	}
	spot := m.nextSpot(a.Spot)
	if spot == nil || a.Cube == 0 || !m.HasRoom() {
		return false
	}
	cube := m.FireAt(c.Self, spot, a.Cube, 0)
	cube.Target.Thing = spot.Ref()
	// Doom times the flight by its north-south part alone, in frames.
	tics := int32((spot.Y - c.Self.Y) / cmp.Or(cube.Velocity.Y, 1))
	cube.Target.Reaction = tics / cmp.Or(m.Tables.States[cube.State].Tics, 1)
	m.Sound(nil, a.Sound)
	return true
}

// nextSpot goes round the things of a kind in spawn order.
func (m *Monsters) nextSpot(kind defs.KindID) (spot *sim.Thing) {
	var count int32
	for t := range m.World.Things() {
		if t.Kind != kind {
			continue
		}
		if count == 0 || count == m.Level.NextSpot {
			spot = t
		}
		count++
	}
	m.Level.NextSpot = (m.Level.NextSpot + 1) % max(count, 1)
	return spot
}

type hatchArgs struct {
	Voice
	Fire  defs.KindID   `doc:"What flashes at the spot."`
	Types []defs.KindID `doc:"What may hatch."`
	Odds  []defs.Number `doc:"How often each does, out of 256. The last type takes the rest."`
}

func (m *Monsters) hatch(c *steps.Call, a *hatchArgs) bool {
	cube := c.Self
	m.Sound(cube, a.Sound)
	spot := m.TargetOf(cube)
	if cube.Target.Reaction--; cube.Target.Reaction != 0 || spot == nil || len(a.Types) == 0 {
		return false
	}
	if a.Fire != 0 {
		m.Sound(m.Spawn(a.Fire, spot.X, spot.Y, spot.Z), m.Roles.Teleport)
	}
	pick := 0
	for drawn := m.Random(); pick < min(len(a.Odds), len(a.Types)-1); pick++ {
		if drawn -= c.Int(a.Odds[pick]); drawn < 0 {
			break
		}
	}
	born := m.Spawn(a.Types[pick], spot.X, spot.Y, spot.Z)
	if m.findPlayer(born, allAround) {
		m.Enter(born, m.KindOf(born).States.See)
	}
	m.Stomp(born, born.X, born.Y)
	m.Remove(cube)
	return true
}

type fireworksArgs struct {
	Voice
	Type  defs.KindID  `doc:"What each explosion is."`
	State defs.StateID `doc:"The state that it starts in."`
	Wall  bool         `doc:"A whole row of them, not one more beside this one."`
}

func (m *Monsters) fireworks(c *steps.Call, a *fireworksArgs) bool {
	t := c.Self
	if a.Type == 0 || !m.HasRoom() {
		return false
	}
	if a.Wall {
		for x := -196; x < 320; x += 8 {
			m.firework(a, t.X+fixed.Whole(x), t.Y-320*fixed.One)
		}
	} else {
		m.firework(a, t.X+fixed.Unit(m.Scatter())*2048, t.Y)
	}
	m.Sound(nil, a.Sound)
	return true
}

func (m *Monsters) firework(a *fireworksArgs, x, y fixed.Unit) {
	// Doom adds 128 65,536ths of a unit, where it meant 128 units; demos depend on it.
	burst := m.Spawn(a.Type, x, y, 128+2*fixed.Whole(m.Random()))
	burst.Velocity.Z = fixed.Unit(m.Random()) * 512
	m.Enter(burst, a.State)
	m.Stagger(burst, 7)
}
