package defs

// Team is one side of a deathmatch.
type Team struct {
	Name   NameID `doc:"The body.team of its players."`
	Title  Text   `doc:"Its name on the scoreboard."`
	Colour uint8  `doc:"The colour that its players wear, from 0 to 7."`
	Score  string `doc:"The flag that holds its score, in place of its players' frags. Each map starts it at 0."`
	Base   KindID `doc:"A thing that marks its home, near which its players start. A map that has none gets one, at a deathmatch start far from the other teams'."`
}

// Team is a side by its number, from 0: one of a mod's, or else one that is known only by its colour.
func (r *Rules) Team(number int) Team {
	if number < len(r.Teams) {
		return r.Teams[number]
	}
	plain := [...]Team{
		{Title: "Red", Colour: 3}, {Title: "Blue", Colour: 5}, {Title: "Green", Colour: 0}, {Title: "Yellow", Colour: 4},
		{Title: "Orange", Colour: 6}, {Title: "White", Colour: 7}, {Title: "Indigo", Colour: 1}, {Title: "Brown", Colour: 2},
	}
	return plain[number%len(plain)]
}
