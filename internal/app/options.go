package app

import (
	"sync/atomic"

	"github.com/landmark/landmark/internal/cli"
	"github.com/landmark/landmark/internal/platform"
	"github.com/landmark/landmark/internal/settings"
)

// options keeps the settings file in step with what the menus and the console change.
type options struct {
	path           string // empty if they can't be kept
	applied, saved settings.Settings
	writing        atomic.Bool
	// overruled says that a flag has set Fullscreen against the file, which keeps its own choice.
	overruled bool
}

func newOptions(launch *cli.Launch) *options {
	flags, chosen, o := launch.Flags, launch.Settings, &options{path: launch.SettingsFile}
	if flags.Window || flags.Fullscreen {
		o.overruled, chosen.Fullscreen = chosen.Fullscreen != flags.Fullscreen, flags.Fullscreen
	}
	o.applied, o.saved = *chosen, *chosen
	return o
}

// keep writes the settings if they have changed, unless the last writing is still going on.
func (o *options) keep(background *chores) {
	if o.path == "" || o.applied == o.saved || o.writing.Swap(true) {
		return
	}
	o.saved = o.applied
	kept := o.saved
	kept.Fullscreen = kept.Fullscreen != o.overruled
	background.start(func() news {
		defer o.writing.Store(false)
		return news{err: settings.Save(o.path, kept)}
	})
}

func (a *App) applyOptions() {
	if old := &a.options.applied; *a.Settings != *old {
		if a.Settings.Look != old.Look {
			a.controls.Level()
		}
		if a.Settings.Fullscreen != old.Fullscreen {
			a.options.overruled = false
		}
		*old = *a.Settings
		a.nameSeats()
		a.report(a.window.SetMode(a.windowMode()))
		a.sound.SetVolumes(a.Settings.SoundVolume, a.Settings.MusicVolume)
	}
	a.options.keep(&a.chores)
}

func (a *App) windowMode() platform.Mode {
	size := windowSize(a.Flags.Geom)
	return platform.Mode{
		Width: size.X, Height: size.Y,
		Fullscreen: a.Settings.Fullscreen,
		Span:       a.Settings.Fullscreen && a.Settings.Surround,
		VSync:      a.Settings.VSync && !a.Flags.Timed,
	}
}
