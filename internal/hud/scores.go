package hud

import (
	"image"
	"slices"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/internal/pen"
)

// Names gives each seat's. One that is empty is called by its number.
type Names [components.MaxPlayers]string

// Badge draws a square of a seat's colour, as tall as a letter.
func Badge(p pen.Pen, world *components.World, seat, x, y int) {
	p.Fill(image.Rect(x, y, x+7, y+7), pen.SeatInk(colourOf(world, seat)))
}

// Draw writes a seat's colour and name from x.
func (n *Names) Draw(p pen.Pen, world *components.World, seat, x, y int, colour pen.Colour) {
	Badge(p, world, seat, x, y)
	if x += 10; n[seat] != "" {
		p.Text(x, y, p.Fit(n[seat], 100), colour)
	} else {
		p.Integer(p.Text(x, y, "Player ", colour), y, seat+1, colour)
	}
}

// Scores draws the table of players, team by team and the best first.
func Scores(p pen.Pen, s Subject, names *Names) {
	const left, right, top, rowHeight = 60, 260, 36, 11
	heading, score := "Kills", func(seat int) int { return int(s.World.Players[seat].Tally.Kills) }
	if s.Versus() {
		heading, score = "Frags", func(seat int) int { return int(s.World.Frags(seat)) }
	}
	seats := make([]int, 0, components.MaxPlayers)
	for seat := range s.World.Players {
		if s.World.Players[seat].InGame {
			seats = append(seats, seat)
		}
	}
	slices.SortStableFunc(seats, func(a, b int) int { return score(b) - score(a) })
	if options := &s.World.Playthrough.Options; options.Teams > 0 {
		slices.SortStableFunc(seats, func(a, b int) int { return options.TeamOf(a) - options.TeamOf(b) })
	}

	p.Dim(image.Rect(left-6, top-5, right+6, top+(len(seats)+1)*rowHeight+2), 0.7)
	p.TextTo(right, top, heading, pen.Plain)
	for i, seat := range seats {
		y, colour := top+(i+1)*rowHeight, pen.White
		if seat == s.Seat {
			colour = pen.Gold
		}
		names.Draw(p, s.World, seat, left, y, colour)
		p.IntegerTo(right, y, score(seat), colour)
	}
}
