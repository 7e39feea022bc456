package levels

import (
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/mods/defs"
)

// Tick runs one tic (G_Ticker). An error says why an exit or a link could
// not be taken. The tic has then run all the same, and play goes on where it was.
func (g *Game) Tick(commands *components.Commands) error {
	g.play.Tic++
	err := g.beforeTic()
	g.togglePause(commands)
	switch g.progress.Stage {
	case InIntermission:
		g.tickIntermission(commands)
	case InFinale:
		g.tickFinale(commands)
	case InMap:
		if g.progress.Paused {
			break
		}
		g.level.Tick(commands)
		g.collect()
		if failed := g.afterTic(); failed != nil {
			return failed
		}
	}
	return err
}

// beforeTic does what Doom leaves to the start of the next tic: rebirths, then a change of map.
func (g *Game) beforeTic() error {
	switch {
	case g.progress.Due:
		g.progress.Due = false
		return g.proceed()
	case g.progress.Stage != InMap:
		return nil
	case g.play.Options.Mode != components.Solo && !g.play.Options.Offline:
		g.level.Revive()
	case g.lonePlayer().Life == components.Reborn:
		// Starting again overrides an exit of the same tic; demos depend on it.
		return g.restart()
	}
	if request := g.takeRequest(); request != (components.Request{}) {
		return g.finishMap(request)
	}
	return nil
}

// afterTic follows a hub or seamless link at once, so that no frame shows the player past it.
func (g *Game) afterTic() error {
	request := g.level.World.Level.Request
	if request == (components.Request{}) {
		return nil
	}
	if link := linkOf(g.level.Def, request); link != nil && link.Kind != defs.Classic {
		g.takeRequest()
		return g.follow(link)
	}
	return nil
}

func (g *Game) takeRequest() components.Request {
	request := g.level.World.Level.Request
	g.level.World.Level.Request = components.Request{}
	return request
}

// linkOf is the link that a request names or that takes over its exit, or nil.
func linkOf(m *defs.Map, request components.Request) *defs.Link {
	for i := range m.Links {
		link := &m.Links[i]
		if request.Link != 0 && link.Name == request.Link || request.Link == 0 && request.Exit != defs.NoExit && link.Exit == request.Exit {
			return link
		}
	}
	return nil
}

// togglePause also lets a game go on when a seat is taken or given up, since only a tic can do that.
func (g *Game) togglePause(commands *components.Commands) {
	for seat := range commands {
		switch buttons := commands[seat].Buttons; {
		case buttons&(components.Join|components.Leave) != 0:
			g.progress.Paused = false
		case buttons&components.Pause != 0 && g.level.World.Players[seat].InGame:
			g.progress.Paused = !g.progress.Paused
		}
	}
}

// lonePlayer is the first seat that is taken.
func (g *Game) lonePlayer() *components.Player {
	players := g.level.World.Players
	for seat := range players {
		if players[seat].InGame {
			return &players[seat]
		}
	}
	return &players[0]
}

// newPress reads the commands of a tic between maps, and reports whether anybody
// pressed fire or use anew. What is held down counts as held in the next map too.
func (g *Game) newPress(commands *components.Commands) (pressed bool) {
	for seat := range commands {
		p, buttons := &g.level.World.Players[seat], commands[seat].Buttons
		if !p.InGame {
			continue
		}
		// Doom's pause shares a bit with fire, and the intermission does not tell them apart; demos depend on it.
		fire, use := buttons&(components.Fire|components.Pause) != 0, buttons&components.Use != 0
		pressed = pressed || fire && !p.FireHeld || use && !p.UseHeld
		p.FireHeld, p.UseHeld = fire, use
	}
	return pressed
}

// changeSeats lets players come and go between maps. Inside one, the rules see to it.
func (g *Game) changeSeats(commands *components.Commands) {
	for seat := range commands {
		switch p, buttons := &g.level.World.Players[seat], commands[seat].Buttons; {
		case buttons&components.Leave != 0:
			p.InGame = false
		case buttons&components.Join != 0 && !p.InGame:
			*p = components.Player{InGame: true, Life: components.Reborn}
		}
	}
}
