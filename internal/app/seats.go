package app

import (
	"cmp"
	"strconv"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/internal/hud"
	"github.com/landmark/landmark/internal/input"
)

// seats are those of the players at this machine, in the order of their screens and devices.
func (a *App) seats() []int {
	if seats := a.Session.Seats(); len(seats) > 0 {
		return seats
	}
	a.ownSeats = a.ownSeats[:0]
	for local := range min(max(a.Flags.Players, 1), input.MaxSeats) {
		a.ownSeats = append(a.ownSeats, (a.Session.Viewer()+local)%components.MaxPlayers)
	}
	return a.ownSeats
}

// watchedSeats are those that are seen and heard. The first may be another player's.
func (a *App) watchedSeats() []int {
	players := a.Session.Game().Level().World.Players
	a.seenSeats = a.seenSeats[:0]
	for local, seat := range a.seats() {
		if other := (seat + a.watched) % len(players); local == 0 && players[other].InGame {
			seat = other
		}
		if local == 0 || players[seat].InGame && !a.title.running {
			a.seenSeats = append(a.seenSeats, seat)
		}
	}
	return a.seenSeats
}

// watchNext looks through the next player's eyes, but never a live opponent's.
func (a *App) watchNext() {
	game := a.Session.Game()
	if game == nil || a.live() && game.Playthrough().Options.Mode >= components.Deathmatch {
		return
	}
	players := game.Level().World.Players
	for range players {
		a.watched = (a.watched + 1) % len(players)
		if seat := (a.seats()[0] + a.watched) % len(players); players[seat].InGame {
			a.notify("Watching player %d", seat+1)
			return
		}
	}
}

// dealDevices shares the keyboard and the pads among the players here. In a game for one, they are all the first's.
func (a *App) dealDevices() {
	game := a.Session.Game()
	if a.controls.Players = max(a.Flags.Players, 1); game != nil && game.Playthrough().Options.Mode == components.Solo {
		a.controls.Players = 1
	}
}

// nameSeats is for a game with no host to do it.
func (a *App) nameSeats() {
	if a.Networked() {
		return
	}
	if a.Display.Names = (hud.Names{}); a.Session.Playing() {
		return
	}
	a.Display.Names[0] = a.playerName()
	for seat, isBot := range a.Bots.Seats {
		if isBot {
			a.Display.Names[seat] = "Bot " + strconv.Itoa(seat+1)
		}
	}
}

func (a *App) playerName() string { return cmp.Or(a.Flags.Name, a.Settings.PlayerName) }
