package systems

import "github.com/landmark/landmark/components"

// schedule is a tic, in order (P_Ticker). Each system runs once over the whole map, except "turns".
func schedule() []System {
	return []System{
		{Name: "players", Run: func(l *Level) { l.players.Think() }},
		{Name: "turns", Run: (*Level).takeTurns},
		{Name: "triggers", Run: func(l *Level) { l.triggers.Watch() }},
		{Name: "scroll", Run: func(l *Level) { l.triggers.Scroll() }},
		{Name: "return_items", Run: func(l *Level) { l.things.ReturnItems() }},
		{Name: "referee", Run: func(l *Level) { l.players.Referee() }},
	}
}

// turns is an entity's turn, in order. Entities take theirs one by one in spawn
// order, doors and lights among the things, and each runs the systems whose
// components it has. A turn ends if the entity is removed.
func turns() []turnSystem {
	return []turnSystem{
		forThings("move", func(l *Level) thingTurn { return l.motion.Move }),
		forThings("fall", func(l *Level) thingTurn { return l.motion.Fall }),
		forThings("respawn", func(l *Level) thingTurn { return l.monsters.Respawn }, components.TheMonster.ID(), components.TheOrigin.ID()),
		forThings("animate", func(l *Level) thingTurn { return l.things.Animate }),
		forEach("doors", components.TheDoor, func(l *Level) turn { return l.doors.Turn }),
		forEach("lifts", components.TheLift, func(l *Level) turn { return l.lifts.Turn }),
		forEach("floors", components.TheFloor, func(l *Level) turn { return l.floors.Turn }),
		forEach("ceilings", components.TheCeiling, func(l *Level) turn { return l.ceilings.Turn }),
		forEach("lights", components.TheLight, func(l *Level) turn { return l.lights.Turn }),
		forEach("buttons", components.TheButton, func(l *Level) turn { return l.triggers.Release }),
		forEach("scripts", components.TheScript, func(l *Level) turn { return l.steps.Resume }),
	}
}

// Tick runs one tic of the map with the players' commands.
func (l *Level) Tick(commands *components.Commands) {
	l.steps.Rest()
	l.players.Seat(commands)
	for _, system := range l.book.systems {
		system.Run(l)
	}
	l.World.Level.Time++
	l.World.Playthrough.Phase++
	l.World.Tidy()
}
