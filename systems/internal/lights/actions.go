package lights

import (
	"slices"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems/internal/sim"
	"github.com/landmark/landmark/systems/internal/steps"
)

// Actions lists what steps can do to lights.
func (l Lights) Actions() []steps.Action {
	return []steps.Action{
		steps.DefineSelfless("light", "Sets sectors' light, steady or to a style, and ends any effect that they had.", l.light),
		steps.DefineSelfless("light_to", "Sets sectors' light as Doom's lines do, and leaves their effects running (EV_LightTurnOn).", l.lightTo),
		steps.DefineSelfless("light_effect", "Makes sectors' light waver between their own and their darkest neighbour's.", l.effect),
	}
}

type lightArgs struct {
	steps.Sectors
	Level defs.Number `doc:"From 0 to 255. By default, the sector's light as authored."`
	Style defs.NameID `doc:"Quake's string of letters, about ten a second: a is dark, m is level, and z is twice as bright."`
}

func (l Lights) light(c *steps.Call, a *lightArgs) bool {
	sectors, _ := c.Pick(&a.Sectors)
	c.Runner.Survey(len(l.Queue()))
	for e := range components.Each(l.World, components.TheLight) {
		if slices.Contains(sectors, sim.SectorOf(e)) {
			l.Remove(e)
		}
	}
	for _, n := range sectors {
		level := l.Map.Sectors[n].Light
		if a.Level.Given {
			level = lightLevel(c, a.Level)
		}
		if l.Sectors[n].Light = level; a.Style != 0 {
			_, light := sim.Attach(l.Sim, components.TheLight, n)
			*light = components.Light{Effect: components.Styled, High: level, Style: a.Style}
			l.followStyle(light, &l.Sectors[n].Light)
		}
	}
	return len(sectors) > 0
}

func lightLevel(c *steps.Call, n defs.Number) int16 { return int16(min(max(c.Int(n), 0), 255)) }

type lightToArgs struct {
	steps.Sectors
	Level   defs.Number `doc:"From 1 to 255. By default, the brightest neighbour's."`
	Darkest bool        `doc:"The darkest neighbour's instead."`
}

func (l Lights) lightTo(c *steps.Call, a *lightToArgs) bool {
	sectors, _ := c.Pick(&a.Sectors)
	level := lightLevel(c, a.Level)
	for _, n := range sectors {
		switch {
		case a.Darkest:
			level = l.darkest(n)
		case level == 0:
			// What the first sector finds serves for the rest; demos depend on it.
			for other := range l.Neighbours(n) {
				level = max(level, other.Light)
			}
		}
		l.Sectors[n].Light = level
	}
	return true
}

func (l Lights) darkest(sector int32) int16 {
	level := l.Sectors[sector].Light
	for other := range l.Neighbours(sector) {
		level = min(level, other.Light)
	}
	return level
}

type effectArgs struct {
	steps.Sectors
	Effect components.LightEffect `default:"\"strobe\"" doc:"How it wavers."`
	Dark   defs.Number            `default:"35" doc:"How many tics a strobe stays dark."`
	InStep bool                   `doc:"A strobe starts at once, so that it keeps time with others."`
	Alone  bool                   `doc:"Skips a sector that is moving, and takes the special from the others, as Doom's line 17 does."`
}

func (l Lights) effect(c *steps.Call, a *effectArgs) (started bool) {
	sectors, _ := c.Pick(&a.Sectors)
	for _, n := range sectors {
		sector := &l.Sectors[n]
		if a.Effect == components.Steady || a.Alone && sector.Mover != 0 || !c.Runner.HasRoom() {
			continue
		}
		if started = true; a.Alone {
			sector.Special = 0
		}
		_, light := sim.Attach(l.Sim, components.TheLight, n)
		*light = components.Light{Effect: a.Effect, Low: l.darkest(n), High: sector.Light, Way: components.Down, Countdown: 1}
		switch a.Effect {
		case components.Blink:
			light.Countdown += l.Random() & blinkOnMask
		case components.Flicker:
			light.Low, light.Countdown = light.Low+flickerStep, flickerTics
		case components.Strobe:
			if light.Dark = max(c.Int(a.Dark), 1); light.Low == light.High {
				light.Low = 0
			}
			if !a.InStep {
				light.Countdown += l.Random() & blinkOffMask
			}
		}
	}
	return started
}
