package art_test

import (
	"fmt"
	"strings"
	"sync"
	"testing"

	"github.com/landmark/landmark/mods/art"
	"github.com/landmark/landmark/mods/internal/fixture"
	"github.com/landmark/landmark/mods/internal/wad"
)

type lumps = []wad.Lump

var lump = fixture.Lump

// shelf is a library, and what it has warned of.
type shelf struct {
	*art.Library
	mutex    sync.Mutex
	warnings []string
}

// library loads an IWAD of the first lumps, and a PWAD of each of the others.
func library(t testing.TB, iwad lumps, pwads ...lumps) *shelf {
	t.Helper()
	files := []*wad.File{parse(t, "game.wad", fixture.IWAD(iwad...))}
	for _, pwad := range pwads {
		files = append(files, parse(t, "more.wad", fixture.PWAD(pwad...)))
	}
	s := &shelf{}
	var err error
	s.Library, err = art.New(wad.NewDirectory(files...), func(err error) {
		s.mutex.Lock()
		defer s.mutex.Unlock()
		s.warnings = append(s.warnings, err.Error())
	})
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func parse(t testing.TB, name string, data []byte) *wad.File {
	t.Helper()
	file, err := wad.Parse(name, data)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func (s *shelf) wantWarning(t *testing.T, want string) {
	t.Helper()
	if got := strings.Join(s.warnings, "\n"); got != want {
		t.Errorf("warnings: %q; want %q", got, want)
	}
}

// column spells out what a column shows, with a dot for each clear pixel.
func column(p *art.Picture, x int) string {
	cells := strings.Split(strings.Repeat(".", p.Height), "")
	for _, run := range p.Runs(x) {
		for y := run.Top; y < run.Bottom; y++ {
			cells[y] = fmt.Sprint(p.Column(x)[y])
		}
	}
	return strings.Join(cells, " ")
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}
