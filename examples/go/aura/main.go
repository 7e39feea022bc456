// Aura is Landmark with one more component, and the system that gives it meaning.
package main

import (
	"embed"

	"github.com/landmark/landmark"
	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems"
)

// Aura hurts whatever stands near a thing, in pulses.
type Aura struct {
	Radius fixed.Unit   `save:"radius"`
	Damage int32        `save:"damage"`
	Period int32        `save:"period"`
	Sound  defs.SoundID `save:"sound,name"`
	// Next is a time on the map's clock, so its tag has it follow the thing to another map's.
	Next int32 `save:"next,deadline"`
}

func pulse(level *systems.Level, thing *components.Thing, aura *Aura) {
	now := level.World.Level.Time
	if now < aura.Next || thing.Health.Points <= 0 {
		return
	}
	aura.Next = now + aura.Period
	level.Sound(thing, aura.Sound)
	for other := range level.Nearby(thing.Point, aura.Radius) {
		if other.Kind != thing.Kind && level.Sees(thing, other) {
			level.Damage(other, nil, aura.Damage)
		}
	}
}

//go:embed mod.toml
var mod embed.FS

func newEngine() *landmark.Engine {
	engine := landmark.New()
	landmark.AddComponent[Aura](engine, "aura")
	landmark.AddThingSystem(engine, systems.ThingSystem[Aura]{Name: "pulse", After: "animate", Run: pulse})
	engine.AddMod("aura", mod)
	return engine
}

func main() { newEngine().Main() }
