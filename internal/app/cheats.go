package app

import (
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/internal/input"
	"github.com/landmark/landmark/levels"
)

// typed looks for a cheat. Those that change the game go into the next command, and so into demos.
func (a *App) typed(text string) {
	game := a.Session.Game()
	if !a.live() || game.Stage() != levels.InMap || game.Playthrough().Options.Mode >= components.Deathmatch {
		return
	}
	tables := game.Content().Tables
	place, digits, found := a.typist.Type(text, tables.Cheats)
	if !found {
		return
	}
	switch tables.Cheats[place].Name {
	case input.CheatWarp:
		if !a.Networked() {
			a.report(a.Session.NewGame(a.Setup(a.mapNumbered(digits), game.Playthrough().Options.Skill)))
		}
	case input.CheatMusic:
		a.playMusicOf(a.mapNumbered(digits))
	case input.CheatMap:
		a.Display.Automap(0).Reveal()
	case input.CheatPosition:
		world := game.Level().World
		if body := world.Thing(world.Players[a.seats()[0]].Thing); body != nil {
			a.notify("x %.0f, y %.0f, angle %.0f", body.X.Float(), body.Y.Float(), body.Angle.Degrees().Float())
		}
	default:
		a.controls.Cheat(place)
	}
}

func (a *App) mapNumbered(digits string) string {
	if a.Session.Content().Tables.Edition.HasEpisodes() {
		return "E" + digits[:1] + "M" + digits[1:]
	}
	return "MAP" + digits
}

func (a *App) playMusicOf(name string) {
	maps := a.Session.Content().Tables.Maps
	for i := range maps {
		if maps[i].Name == name && maps[i].Music != "" {
			a.sound.PlayMusic(maps[i].Music, true)
			a.notify("The music of %s", name)
			return
		}
	}
	a.notify("%s has no music", name)
}
