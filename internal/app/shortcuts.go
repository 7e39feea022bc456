package app

import (
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/internal/settings"
	"github.com/landmark/landmark/internal/slots"
)

// doAnywhere answers the keys that work over a menu too, and tells whether the action is one.
func (a *App) doAnywhere(action settings.Action) bool {
	switch action {
	case settings.Screenshot:
		a.takeScreenshot()
	case settings.ToggleFullscreen:
		a.Settings.Fullscreen = !a.Settings.Fullscreen
	default:
		return false
	}
	return true
}

// doOutsideMenus answers the other keys that no player in the game hears of.
func (a *App) doOutsideMenus(action settings.Action) bool {
	switch action {
	case settings.SaveMenu:
		a.openMenu(a.menu.Save())
	case settings.LoadMenu:
		a.openMenu(a.menu.Load())
	case settings.OptionsMenu:
		a.openMenu(a.menu.Options())
	case settings.Help:
		a.openMenu(a.menu.Help())
	case settings.QuitGame:
		a.openMenu(a.menu.Quit())
	case settings.Console:
		a.controls.Release()
		a.dropdown.Open()
	case settings.Chat:
		a.openChat()
	case settings.QuickSave:
		a.quickSave()
	case settings.QuickLoad:
		if a.report(a.Saves.Load(slots.Quick)) {
			a.notify("Quick save loaded")
		}
	case settings.CycleHUD:
		a.nudge("hud")
	case settings.ToggleMessages:
		a.nudge("messages")
	case settings.ToggleRun:
		a.nudge("always_run")
	case settings.NextView:
		a.watchNext()
	default:
		return false
	}
	return true
}

func (a *App) quickSave() {
	switch {
	case a.title.running:
		a.notify("There is no game to save")
	case a.dead():
		a.notify("The dead can't quick save")
	case a.report(a.Saves.SaveSoon(slots.Quick, "Quick save")):
		a.notify("Quick saved")
	}
}

// dead tells whether a lone player has died, when the key beside quick load would ruin the save.
func (a *App) dead() bool {
	game := a.Session.Game()
	return game.Playthrough().Options.Mode == components.Solo && game.Level().World.Players[a.seats()[0]].Life == components.Dead
}

// nudge moves an option on to its next value, and says what that is.
func (a *App) nudge(name string) {
	if option, err := a.Settings.Option(name); a.report(err) {
		option.Nudge(1)
		a.notify("%s: %s", option.Label, option.Shown())
	}
}
