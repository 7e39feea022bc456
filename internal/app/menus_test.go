package app

import (
	"io/fs"
	"path/filepath"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/internal/platform"
	"github.com/landmark/landmark/internal/settings"
	"github.com/landmark/landmark/mods"
)

func TestTheMouseWorksTheMenus(t *testing.T) {
	r := newRig(t)
	r.play(inTheHall, func() {
		click := func(x, y int) {
			r.pass(0.3)
			r.send(platform.Event{Kind: platform.KeyDown, Key: platform.MouseLeft, X: x, Y: y})
		}
		r.tap(platform.Escape)
		click(160, 88)  // Options
		click(130, 128) // Sound
		click(188, 39)  // a quarter of the way along its first slider
	})
	if kept, err := settings.Load(r.path("settings.toml")); err != nil || kept.SoundVolume != 25 {
		t.Errorf("the volume is %d: %v", kept.SoundVolume, err)
	}
}

func TestNewGameOffersACampaignFirstAndThenTheGamesEpisodes(t *testing.T) {
	r := newRig(t)
	r.builtIn = map[string]fs.FS{"tour": fstest.MapFS{
		"hall.wad": {Data: []byte(r.read("hall.wad"))},
		"mod.toml": {Data: []byte(`mod = { name = "tour", start = "MAP01" }`)},
	}}
	r.play("-iwad freedoom1.wad -geom 320x200", func() {
		r.tap(platform.Escape, platform.Enter, platform.Enter, platform.Down, platform.Enter)
		if game := r.Session.Game(); len(game.Level().Map.Lines) != 4 || game.Playthrough().Options.Skill != components.Hard {
			t.Fatalf("the first choice starts %s with %+v", game.Level().Def.Name, game.Playthrough().Options)
		}
		r.tap(platform.Escape, platform.Enter, platform.Down, platform.Down, platform.Enter, platform.Enter)
		if name := r.Session.Game().Level().Def.Name; name != "E2M1" || len(r.Session.Content().Sources()) != 1 {
			t.Errorf("the third starts %s, with %v", name, r.Session.Content().Sources())
		}
	})
}

func TestNamingACampaignStartsIt(t *testing.T) {
	r := newRig(t)
	r.builtIn = map[string]fs.FS{"tour": fstest.MapFS{"mod.toml": {Data: []byte(`mod = { name = "tour", start = "MAP03" }`)}}}
	r.play("-iwad freedoom2.wad -mod tour -geom 320x200", func() {
		if game := r.Session.Game(); game == nil || game.Level().Def.Name != "MAP03" {
			t.Error("the campaign's first map is not being played")
		}
	})
}

func TestTheMenuChoosesAnotherGameAndMods(t *testing.T) {
	r := newRig(t)
	r.builtIn = map[string]fs.FS{"weak": fstest.MapFS{"mod.toml": {Data: []byte("mod.name = 'weak'\nrules.start_health = 5")}}}
	r.play("-iwad freedoom1.wad -geom 320x200", func() {
		games := mods.FindIWADs()
		from := slices.IndexFunc(games, func(g mods.IWAD) bool { return filepath.Base(g.Path) == "freedoom1.wad" })
		r.tap(platform.Escape, platform.Enter, platform.Up, platform.Enter)
		r.tap(slices.Repeat([]platform.Key{platform.Up}, from)...)
		r.tap(platform.Enter)
		r.tap(slices.Repeat([]platform.Key{platform.Down}, len(games))...)
		r.tap(platform.Enter)
		r.tap(slices.Repeat([]platform.Key{platform.Up}, len(games)+1)...)
		r.tap(platform.Enter, platform.Enter, platform.Enter)
		if loaded := r.Session.Content().Sources(); loaded[0].Path != games[0].Path || r.body(0).Health.Points != 5 {
			t.Errorf("a game with %d health, from %v", r.body(0).Health.Points, loaded)
		}
	})
}

func TestASliderFollowsTheMouseUntilItIsLetGo(t *testing.T) {
	r := newRig(t)
	r.play(inTheHall, func() {
		r.tap("f4")
		r.choose("Sound")
		r.send(platform.Event{Kind: platform.KeyDown, Key: platform.MouseLeft, X: 188, Y: 39})
		r.send(platform.Event{Kind: platform.MouseMove, X: 228, Y: 150})
		r.send(platform.Event{Kind: platform.KeyUp, Key: platform.MouseLeft})
		if r.send(platform.Event{Kind: platform.MouseMove, X: 170, Y: 39}); r.Settings.SoundVolume != 75 {
			t.Errorf("the volume is %d", r.Settings.SoundVolume)
		}
	})
}

func TestAPadRepeatsWhileItIsHeld(t *testing.T) {
	r := newRig(t)
	r.play(inTheHall, func() {
		r.tap("f4")
		r.choose("Sound")
		for _, key := range []platform.Key{platform.PadLeft, platform.StickLeft} {
			r.Settings.SoundVolume = 100
			r.hold(key, 1)
			held := r.Settings.SoundVolume
			if r.pass(1); held > 70 || held == 0 || r.Settings.SoundVolume != held {
				t.Errorf("%s: the volume is %d after a second, and %d a second after it was let go", key, held, r.Settings.SoundVolume)
			}
		}
	})
}

func TestPageKeysLeapAndStopAtTheEnds(t *testing.T) {
	r := newRig(t)
	r.play(inTheHall, func() {
		r.tap("f4", platform.Enter, platform.PageUp, platform.PageDown)
		if got := r.menu.Chosen(); got != settings.LookDown.Label() {
			t.Errorf("the tenth row on is %q", got)
		}
		if r.tap(slices.Repeat([]platform.Key{platform.PageDown}, 9)...); r.menu.Chosen() != "Reset all" {
			t.Errorf("the last row is %q", r.menu.Chosen())
		}
	})
}

func TestNightmareAsksFirst(t *testing.T) {
	r := newRig(t)
	r.play("-iwad freedoom2.wad -geom 320x200", func() {
		r.tap(platform.Escape)
		if r.choose("New game", "The main game", "Nightmare"); r.Session.Game() != nil {
			t.Fatal("it started at once")
		}
		if r.choose("Yes"); r.Session.Game().Playthrough().Options.Skill != components.Nightmare {
			t.Error("another skill was started")
		}
	})
}
