package components

import "github.com/landmark/landmark/mods/defs"

// TeamOf is the number of a seat's team, from 0. With no teams, each seat is a side of its own.
func (o *Options) TeamOf(seat int) int {
	if o.Teams == 0 {
		return seat
	}
	return seat % int(o.Teams)
}

// Frags is a seat's score in a deathmatch: the enemies that it killed, less its own side's deaths at its hand.
func (w *World) Frags(seat int) (score int32) {
	options := &w.Playthrough.Options
	for victim, frags := range w.Players[seat].Frags {
		if options.TeamOf(victim) == options.TeamOf(seat) {
			frags = -frags
		}
		score += frags
	}
	return score
}

// TeamScore is the sum of a team's frags, or the flag that the rules score it by.
func (w *World) TeamScore(rules *defs.Rules, team int) (score int32) {
	if flag := rules.Team(team).Score; flag != "" {
		return w.Playthrough.Flags[flag]
	}
	for seat := range w.Players {
		if w.Playthrough.Options.TeamOf(seat) == team {
			score += w.Frags(seat)
		}
	}
	return score
}
