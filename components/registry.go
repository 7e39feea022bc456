package components

import "github.com/landmark/landmark/ecs"

// The handles of the engine's components. They are the same in every registry that NewRegistry makes.
const (
	ThePosition     ecs.Component[Position]     = iota
	TheVelocity     ecs.Component[Velocity]     = iota
	TheBody         ecs.Component[Body]         = iota
	TheHealth       ecs.Component[Health]       = iota
	TheAnimation    ecs.Component[Animation]    = iota
	TheTarget       ecs.Component[Target]       = iota
	TheMonster      ecs.Component[Monster]      = iota
	TheTracer       ecs.Component[Tracer]       = iota
	TheOrigin       ecs.Component[Origin]       = iota
	TheAvatar       ecs.Component[Avatar]       = iota
	TheCarried      ecs.Component[Carried]      = iota
	TheLabel        ecs.Component[Label]        = iota
	TheFields       ecs.Component[Fields]       = iota
	TheScript       ecs.Component[Script]       = iota
	TheInSector     ecs.Component[InSector]     = iota
	TheDoor         ecs.Component[Door]         = iota
	TheLift         ecs.Component[Lift]         = iota
	TheFloor        ecs.Component[Floor]        = iota
	TheCeiling      ecs.Component[Ceiling]      = iota
	TheLight        ecs.Component[Light]        = iota
	TheButton       ecs.Component[Button]       = iota
	TheTriggerState ecs.Component[TriggerState] = iota
	TheTuning       ecs.Component[Tuning]       = iota
	ThePlacing      ecs.Component[Placing]      = iota
	TheSector       ecs.Component[Sector]       = iota
	TheSide         ecs.Component[Side]         = iota
	TheLine         ecs.Component[Line]         = iota
	ThePlayer       ecs.Component[Player]       = iota
	TheLevel        ecs.Component[Level]        = iota
	TheMark         ecs.Component[Mark]         = iota
)

// NewRegistry holds the engine's components, and has room for extensions'.
func NewRegistry() *ecs.Registry {
	r := new(ecs.Registry)
	register(r, ThePosition, "position")
	register(r, TheVelocity, "velocity")
	register(r, TheBody, "body")
	register(r, TheHealth, "health")
	register(r, TheAnimation, "animation")
	register(r, TheTarget, "target")
	register(r, TheMonster, "monster")
	register(r, TheTracer, "tracer")
	register(r, TheOrigin, "origin")
	register(r, TheAvatar, "avatar")
	register(r, TheCarried, "carried")
	register(r, TheLabel, "label")
	register(r, TheFields, "fields")
	register(r, TheScript, "script")
	register(r, TheInSector, "in_sector")
	register(r, TheDoor, "door")
	register(r, TheLift, "lift")
	register(r, TheFloor, "floor")
	register(r, TheCeiling, "ceiling")
	register(r, TheLight, "light")
	register(r, TheButton, "button")
	register(r, TheTriggerState, "trigger")
	register(r, TheTuning, "tuning")
	register(r, ThePlacing, "placing")
	register(r, TheSector, "sector")
	register(r, TheSide, "side")
	register(r, TheLine, "line")
	register(r, ThePlayer, "player")
	register(r, TheLevel, "level")
	register(r, TheMark, "mark")
	return r
}

func register[T any](r *ecs.Registry, want ecs.Component[T], name string) {
	got, err := ecs.Register[T](r, name)
	if err != nil {
		panic(err)
	}
	if got != want {
		panic("component " + name + " is registered out of order")
	}
}

// ThingSet is the components that every thing has.
func ThingSet() ecs.Set {
	return ecs.SetOf(ThePosition.ID(), TheVelocity.ID(), TheBody.ID(), TheHealth.ID(), TheAnimation.ID(), TheTarget.ID())
}
