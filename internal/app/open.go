package app

import (
	"cmp"
	"image"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/internal/audio"
	"github.com/landmark/landmark/internal/cli"
	"github.com/landmark/landmark/internal/input"
	"github.com/landmark/landmark/internal/loop"
	"github.com/landmark/landmark/internal/platform"
	"github.com/landmark/landmark/internal/watch"
	"github.com/landmark/landmark/levels"
	"github.com/landmark/landmark/mods/defs"
)

// open makes the window, and joins the devices to the session. A timed demo gets only what it needs.
func open(machine platform.Machine, clock Time, launch *cli.Launch) (_ *App, err error) {
	flags, session := launch.Flags, launch.Session
	a := &App{Launch: launch, pacer: pacer{time: clock}, screenshots: screenshotFolder()}
	a.options, a.given = newOptions(launch), flags.Match
	if a.window, err = machine.OpenWindow(a.windowMode(), !flags.Timed); err != nil {
		return nil, err
	}
	a.measureWindow()

	a.openOverlays()
	a.report(a.BadSettings)
	a.openSound(machine)
	a.controls = input.New(a.Settings)
	a.controls.Turbo = cmp.Or(flags.Turbo, a.controls.Turbo)
	a.title = titleLoop{session: session, undisturbed: func() bool { return a.Console.Busy() || a.Networked() }}
	a.transport = transport{session: session}

	session.AddSource(loop.SourceFunc(a.command))
	session.Watch(loop.Watcher{AfterTic: a.afterTic, Edited: a.afterTic, Jumped: a.jumped})
	a.jumped()
	a.Console.Screenshot = a.picture
	if !flags.Timed {
		a.Saves.Autosave(func() bool { return a.Settings.Autosave })
		a.reloader, err = watch.New(session)
		a.report(err)
	}
	a.pacer.restart()
	return a, nil
}

func (a *App) openSound(machine platform.Machine) {
	system := audio.Open(machine, audio.Options{
		NoEffects: a.Flags.NoSound || a.Flags.NoSFX,
		NoMusic:   a.Flags.NoSound || a.Flags.NoMusic,
		Warn:      func(err error) { a.chores.tell(news{err: err}) },
	})
	system.SetVolumes(a.Settings.SoundVolume, a.Settings.MusicVolume)
	a.sound = &soundtrack{System: system, session: a.Session, seats: a.watchedSeats}
}

func (a *App) close() {
	a.sound.Close()
	a.window.Close()
	if a.reloader != nil {
		a.reloader.Close()
	}
	a.chores.running.Wait()
	a.options.applied = *a.Settings
	a.options.keep(&a.chores)
	a.chores.running.Wait()
	for _, n := range a.chores.take() {
		a.report(n.err)
	}
}

func (a *App) measureWindow() {
	a.space = image.Pt(a.window.Size())
	a.refreshRate = a.window.RefreshRate()
}

// command is the session's source of commands for the players at this machine.
func (a *App) command(game *levels.Game, commands *components.Commands) {
	a.controls.Coarse = a.Session.Coarse()
	players, weapons := game.Level().World.Players, game.Content().Tables.Weapons
	for local, seat := range a.seats()[:a.Flags.Players] {
		commands[seat] = a.controls.Command(local, &players[seat], weapons)
	}
}

func (a *App) afterTic() {
	a.sound.hear()
	if arrival := a.Session.Game().Arrival(); arrival != nil && arrival.Kind != defs.Seamless {
		a.controls.Level()
	}
}

// jumped follows a new game, a load, a seek or a reload: the session may hold anything now.
func (a *App) jumped() {
	a.sound.jumped()
	a.title.jumped()
	a.dealDevices()
	a.nameSeats()
	if !a.Session.Playing() && !a.rewinding() {
		a.transport.reset()
		a.controls.Level()
		if !a.spectating() {
			a.watched = 0
		}
	}
}
