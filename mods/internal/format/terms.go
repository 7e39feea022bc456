package format

// Term is one thing that an expression can say.
type Term struct {
	Form, Doc string
	// Function is the name that it is called by, or empty.
	Function string
}

// Terms lists all that an expression can say.
func Terms() []Term {
	return []Term{
		{"1.5, true, false", "Numbers, in 16.16 fixed point. True is 1, and anything but 0 counts as true.", ""},
		{"'red'", "A word, to compare with or to set a team to.", ""},
		{"+ - * / %", "Arithmetic. Division keeps the fraction, and by zero gives 0.", ""},
		{"== != < <= > >=", "Comparisons. The first two also compare things and positions.", ""},
		{"&& || !", "And, or, not.", ""},
		{"rage, owner.rage", "A field of this thing, or of another. It is 0 where there is no such thing or field.", ""},
		{"body.radius", "A field of a [component](#components).", ""},
		{"flag.NAME", "A flag of the playthrough: a whole number, 0 until set.", ""},
		{"self", "The thing that runs the step.", ""},
		{"other", "The attacker, toucher or user; under as, the thing that asked. States have none.", ""},
		{"target", "Whom it hunts. A missile's is its shooter.", ""},
		{"owner", "Its shooter or spawner.", ""},
		{"player", "The nearest living player.", ""},
		{"thing.NAME", "A thing that a mod placed on this map, or brought to it.", ""},
		{"health", "Its health.", ""},
		{"here", "Its position.", ""},
		{"x, y, z", "A part of its position, or of any: nest.x.", ""},
		{"angle", "The way that it faces, in degrees anticlockwise from east.", ""},
		{"distance", "Roughly how far off its target is, heights aside, or 0 with none.", ""},
		{"damage", "In the events hit, hurt and death, how much.", ""},
		{"time", "The map's clock, in tics.", ""},
		{"ok", "Whether the last action did something.", ""},
		{"random(LOW, HIGH)", "A whole number, both ends included, from the game's own sequence.", "random"},
		{"min(A, B, ...)", "The least.", "min"},
		{"max(A, B, ...)", "The greatest.", "max"},
		{"abs(A)", "A, without its sign.", "abs"},
		{"distance(THING)", "Roughly how far off a thing or a position is, or 0 with none.", "distance"},
		{"sees(THING)", "Whether it has a line of sight to that thing.", "sees"},
		{`count("imp")`, "How many of that kind are alive on the map.", "count"},
		{`has("shell")`, "How much of an ammunition, item or weapon a player has: this one, or else other, or else the nearest.", "has"},
	}
}

// Functions lists the names that an expression can call.
func Functions() (names []string) {
	for _, term := range Terms() {
		if term.Function != "" {
			names = append(names, term.Function)
		}
	}
	return names
}

// Tunable gives, for each number that a thing takes from its kind and a step may still change, its field in components.Tuning.
func Tunable() map[string]string {
	return map[string]string{
		"monster.speed": "speed", "health.pain_chance": "pain_chance", "body.mass": "mass",
		"missile.speed": "missile_speed", "missile.damage": "missile_damage",
	}
}
