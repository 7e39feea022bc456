package cli_test

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/landmark/landmark/bsp/sketch"
	"github.com/landmark/landmark/internal/cli"
	"github.com/landmark/landmark/systems"
)

// rig runs command lines in a folder of its own. In arguments and scripts, ~ stands for that folder.
type rig struct {
	*testing.T
	folder string
	book   *systems.Rulebook
}

// newRig has two small maps in ~/maps.wad. The player starts at 64, 64 facing east, and MAP01's west wall is an exit.
func newRig(t *testing.T) *rig {
	t.Parallel()
	r := &rig{t, t.TempDir(), systems.NewRulebook()}
	first, second := sketch.New("MAP01"), sketch.New("MAP02")
	for _, s := range []*sketch.Sketch{first, second} {
		s.Room(0, 0, 2048, 512)
		s.Thing(1, 64, 64)
		s.Thing(2, 64, 256)
		s.Thing(3001, 1500, 400).Degrees = 180
	}
	first.Line(0, 0, 0, 512).Special = 11
	r.write("maps.wad", string(must(sketch.WAD(first, second))))
	return r
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func (r *rig) path(name string) string { return filepath.Join(r.folder, name) }

func (r *rig) write(name, text string) {
	r.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(r.path(name)), 0o755), os.WriteFile(r.path(name), []byte(text), 0o644)); err != nil {
		r.Fatal(err)
	}
}

func (r *rig) read(name string) string {
	r.Helper()
	data, err := os.ReadFile(r.path(name))
	if err != nil || len(data) == 0 {
		r.Fatalf("%s is empty or missing: %v", name, err)
	}
	return string(data)
}

func (r *rig) lines(name string) []string { return slices.Collect(strings.Lines(r.read(name))) }

type outcome struct {
	status         int
	stdout, stderr string
}

// run runs a whole command line, with a script on standard input. A semicolon ends one of its lines.
func (r *rig) run(line, script string) outcome {
	var stdout, stderr bytes.Buffer
	args := strings.Fields(line)
	for i := range args {
		args[i] = strings.ReplaceAll(args[i], "~", r.folder)
	}
	p := cli.Program{
		Book: r.book, Stdout: &stdout, Stderr: &stderr, Stdin: strings.NewReader(strings.NewReplacer("~", r.folder, ";", "\n").Replace(script)),
		Window: func(*cli.Launch) error { return errors.New("a test opens no window") },
	}
	return outcome{p.Run(args), stdout.String(), stderr.String()}
}

const onSmallMaps = "-iwad freedoom2.wad -file ~/maps.wad -savedir ~/slots -nodraw "

// play runs a script, if there is one, on the small maps, and wants it to succeed.
func (r *rig) play(flags, script string) outcome {
	r.Helper()
	if script != "" {
		flags += " -exec -"
	}
	return r.succeed(onSmallMaps+flags, script)
}

func (r *rig) succeed(line, script string) outcome {
	r.Helper()
	o := r.run(line, script)
	if o.status != cli.Success {
		r.Fatalf("%s: status %d\n%s", line, o.status, o.stderr)
	}
	return o
}

// refuse wants a status, and one line that has all the words.
func (r *rig) refuse(o outcome, status int, words ...string) {
	r.Helper()
	if o.status != status || strings.Count(o.stderr, "\n") != 1 {
		r.Errorf("want status %d and one line, got %d and:\n%s", status, o.status, o.stderr)
	}
	r.contains(o.stderr, words...)
}

func (r *rig) contains(text string, words ...string) {
	r.Helper()
	for _, word := range words {
		if !strings.Contains(text, word) {
			r.Errorf("no %q in:\n%.2000s", word, text)
		}
	}
}

func (r *rig) same(first, second string) {
	r.Helper()
	if r.read(first) != r.read(second) {
		r.Errorf("%s and %s differ", first, second)
	}
}
