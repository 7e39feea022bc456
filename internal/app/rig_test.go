package app

import (
	"bytes"
	"image"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/landmark/landmark/bsp/sketch"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/internal/cli"
	"github.com/landmark/landmark/internal/platform"
	"github.com/landmark/landmark/render"
	"github.com/landmark/landmark/systems"
)

// stillTime passes only when somebody sleeps.
type stillTime struct{ now time.Time }

func (s *stillTime) Now() time.Time        { return s.now }
func (s *stillTime) Sleep(d time.Duration) { s.now = s.now.Add(d) }

// rig is the game in a window that nobody sees, with a folder of its own. In arguments ~ stands for that folder.
type rig struct {
	*testing.T
	*App
	folder  string
	screen  *platform.NullWindow
	stderr  bytes.Buffer
	builtIn map[string]fs.FS
}

// newRig has a long hall in ~/hall.wad, with the player at its west end facing east and an exit behind.
func newRig(t *testing.T) *rig {
	t.Parallel()
	r := &rig{T: t, folder: t.TempDir()}
	hall := sketch.New("MAP01")
	hall.Room(0, 0, 4096, 512)
	for number := range 4 {
		hall.Thing(1+number, 40, 64+128*number)
	}
	hall.Line(0, 0, 0, 512).Special = 11
	wad, err := sketch.WAD(hall)
	r.must(err)
	r.write("hall.wad", string(wad))
	return r
}

const inTheHall = "-iwad freedoom2.wad -file ~/hall.wad -warp 1 -geom 320x200 "

func (r *rig) must(err error) {
	r.Helper()
	if err != nil {
		r.Fatal(err)
	}
}

func (r *rig) path(name string) string { return filepath.Join(r.folder, name) }

func (r *rig) write(name, text string) {
	r.Helper()
	r.must(os.MkdirAll(filepath.Dir(r.path(name)), 0o755))
	r.must(os.WriteFile(r.path(name), []byte(text), 0o644))
}

func (r *rig) read(name string) string {
	r.Helper()
	text, err := os.ReadFile(r.path(name))
	r.must(err)
	return string(text)
}

// play runs a command line, with a story in place of the main loop.
func (r *rig) play(line string, story func()) {
	r.Helper()
	args := strings.Fields(line + " -config ~/settings.toml -savedir ~/slots")
	for i := range args {
		args[i] = strings.ReplaceAll(args[i], "~", r.folder)
	}
	program := cli.Program{Book: systems.NewRulebook(), BuiltIn: r.builtIn, Stdout: io.Discard, Stderr: &r.stderr, Window: func(launch *cli.Launch) error {
		var err error
		r.App, err = open(platform.Null{}, new(stillTime), launch)
		r.must(err)
		defer r.close()
		r.screen, r.screenshots = r.window.(*platform.NullWindow), r.path("screenshots")
		story()
		return nil
	}}
	if status := program.Run(args); status != cli.Success {
		r.Fatalf("%s: status %d\n%s", line, status, &r.stderr)
	}
}

func (r *rig) send(events ...platform.Event) {
	r.Helper()
	r.screen.Events = append(r.screen.Events, events...)
	r.must(r.frame())
}

// pass lets so many seconds go by.
func (r *rig) pass(seconds float64) {
	r.Helper()
	for end := r.pacer.time.Now().Add(time.Duration(seconds * float64(time.Second))); r.pacer.time.Now().Before(end) && !r.done(); {
		r.send()
	}
}

func (r *rig) tap(keys ...platform.Key) {
	r.Helper()
	for _, key := range keys {
		r.send(platform.Event{Kind: platform.KeyDown, Key: key}, platform.Event{Kind: platform.KeyUp, Key: key})
	}
}

func (r *rig) hold(key platform.Key, seconds float64) {
	r.Helper()
	r.send(platform.Event{Kind: platform.KeyDown, Key: key})
	r.pass(seconds)
	r.send(platform.Event{Kind: platform.KeyUp, Key: key})
}

// find goes down the menu to a row, and choose accepts one after another.
func (r *rig) find(label string) {
	r.Helper()
	for tries := 0; r.menu.Chosen() != label; tries++ {
		if r.tap(platform.Down); tries > 100 {
			r.Fatalf("the menu has no row %q", label)
		}
	}
}

func (r *rig) choose(labels ...string) {
	r.Helper()
	for _, label := range labels {
		r.find(label)
		r.tap(platform.Enter)
	}
}

func (r *rig) typeIn(text string) {
	r.send(platform.Event{Kind: platform.KeyDown, Key: "keypad_5"}, platform.Event{Kind: platform.Text, Text: text})
}

func (r *rig) body(seat int) *components.Thing {
	world := r.Session.Game().Level().World
	return world.Thing(world.Players[seat].Thing)
}

// pixels is a copy of a part of the last frame.
func (r *rig) pixels(part image.Rectangle) (pixels []uint32) {
	frame := render.Frame(r.screen.Frame).Part(part)
	for y := range frame.Height {
		pixels = append(pixels, frame.Row(y)...)
	}
	return pixels
}
