package hud

import (
	"cmp"
	"image"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/internal/pen"
	"github.com/landmark/landmark/mods/defs"
)

// Standings draws a deathmatch's team scores and limits in a column that ends at right. It draws nothing in a game with neither.
func Standings(p pen.Pen, world *components.World, tables *defs.Tables, right, y int) {
	options := &world.Playthrough.Options
	if options.Mode < components.Deathmatch {
		return
	}
	const figureWidth = 28
	for number := range int(options.Teams) {
		team := tables.Rules.Team(number)
		p.TextTo(right-figureWidth-10, y, p.Fit(cmp.Or(tables.Say(team.Title), tables.Names[team.Name]), 60), pen.White)
		p.Fill(image.Rect(right-figureWidth-7, y, right-figureWidth, y+7), pen.SeatInk(int(team.Colour)))
		p.IntegerTo(right, y, int(world.TeamScore(&tables.Rules, number)), pen.White)
		y += pen.LineHeight
	}
	if options.FragLimit > 0 {
		p.TextTo(right-figureWidth, y, "To win", pen.Grey)
		p.IntegerTo(right, y, int(options.FragLimit), pen.Grey)
		y += pen.LineHeight
	}
	if left := options.TimeLimit - world.Level.Time; left > 0 {
		p.Clock(right-p.Measure("00:00"), y, int(left+defs.TicRate-1)/defs.TicRate, pen.Grey)
	}
}
