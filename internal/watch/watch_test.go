package watch_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/landmark/landmark/internal/loop"
	"github.com/landmark/landmark/internal/watch"
	"github.com/landmark/landmark/levels"
	"github.com/landmark/landmark/mods"
	"github.com/landmark/landmark/systems"
)

func TestEditsAreReadInTheBackgroundAndABadOneIsOnlyShown(t *testing.T) {
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	folder := t.TempDir()
	// As an editor does it: a new file is renamed over the old.
	save := func(name, text string) {
		check(os.WriteFile(filepath.Join(folder, ".swap"), []byte(text), 0o644))
		check(os.Rename(filepath.Join(folder, ".swap"), filepath.Join(folder, name)))
	}
	save("mod.toml", "thing.imp.health.points = 61\n")
	session := loop.New(systems.NewRulebook(), mods.Options{IWAD: "freedoom2.wad", Mods: []string{folder}})
	check(session.NewGame(levels.Setup{Map: "MAP01"}))
	reloader, err := watch.New(session)
	check(err)
	defer reloader.Close()
	points := func() int32 {
		level := session.Game().Level()
		imp, _ := level.KindNamed("imp")
		return level.Tables.Kinds[imp].Health.Points
	}
	playUntil := func(what string, holds func() bool) {
		t.Helper()
		check(session.Tick())
		tic := session.Tic()
		for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(5 * time.Millisecond) {
			if reloader.Poll(); time.Now().After(deadline) {
				t.Fatalf("never %s: %v", what, reloader.Problem())
			}
		}
		if int(session.Game().Playthrough().Tic) != tic {
			t.Errorf("the game did not go on from tic %d", tic)
		}
	}

	save("mod.toml", "thing.imp.health.points = 62\n")
	playUntil("reloaded", func() bool { return points() == 62 })

	save("mod.toml", "\nthing.imp.health.poinst = 63\n")
	playUntil("told of the mistake", func() bool { return reloader.Problem() != nil })
	if problem := reloader.Problem().Error(); points() != 62 || !strings.Contains(problem, "mod.toml:2") {
		t.Errorf("imps have %d health, and the problem is %q", points(), problem)
	}

	save("mod.toml", "")
	check(os.Mkdir(filepath.Join(folder, "more"), 0o755))
	playUntil("mended", func() bool { return reloader.Problem() == nil && points() == 60 })
	save("more/imp.toml", "thing.imp.health.points = 64\n")
	playUntil("saw the new folder", func() bool { return points() == 64 })
}
