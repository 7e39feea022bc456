package app

import (
	"strings"
	"testing"

	"github.com/landmark/landmark/internal/platform"
	"github.com/landmark/landmark/internal/settings"
)

func TestBadSettingsAreReportedAndNeverOverwritten(t *testing.T) {
	r := newRig(t)
	const text = "fov = 100\ngama = 120\n"
	r.write("settings.toml", text)
	r.play(inTheHall, func() { r.tap("f5") })
	if said := r.stderr.String(); r.read("settings.toml") != text || !strings.Contains(said, `settings.toml:2: no option "gama"`) || r.Settings.FOV != 100 {
		t.Errorf("the file is now %q, and it said %q", r.read("settings.toml"), said)
	}
}

func TestAFlagOverrulesFullScreenForOneRunAndAltEnterForGood(t *testing.T) {
	r := newRig(t)
	kept := func() bool {
		chosen, err := settings.Load(r.path("settings.toml"))
		r.must(err)
		return chosen.Fullscreen
	}
	r.play(inTheHall+"-fullscreen", func() { r.tap("f5") })
	if !r.screen.Mode.Fullscreen || kept() {
		t.Errorf("after -fullscreen the window is %+v, and the file says %v", r.screen.Mode, kept())
	}
	r.play(inTheHall, func() { r.send(platform.Event{Kind: platform.KeyDown, Key: platform.Enter, Alt: true}) })
	if !r.screen.Mode.Fullscreen || !kept() {
		t.Errorf("after Alt+Enter the window is %+v, and the file says %v", r.screen.Mode, kept())
	}
}
