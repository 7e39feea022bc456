package mods_test

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/landmark/landmark/mods"
	"github.com/landmark/landmark/mods/internal/wad"
)

// files is the contents of a folder or zip.
type files = map[string][]byte

type lumps = []wad.Lump

// tryLoad loads over Freedoom, unless told otherwise, and sees none of the user's own mods.
func tryLoad(options mods.Options) (*mods.Content, error) {
	options.IWAD = cmp.Or(options.IWAD, "freedoom2.wad")
	return mods.Load(complete(options))
}

func complete(options mods.Options) mods.Options {
	options.ModFolder = cmp.Or(options.ModFolder, "no such folder")
	return options
}

func load(t testing.TB, options mods.Options) *mods.Content {
	t.Helper()
	c, err := tryLoad(options)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// loadFile loads one file over Freedoom.
func loadFile(t *testing.T, name string, data []byte) *mods.Content {
	t.Helper()
	return load(t, mods.Options{Files: []string{write(t, name, data)}})
}

// write makes a file in a new folder, and returns its path.
func write(t testing.TB, name string, data []byte) string {
	t.Helper()
	return filepath.Join(folder(t, files{name: data}), name)
}

func folder(t testing.TB, contents files) string {
	t.Helper()
	root := t.TempDir()
	for name, data := range contents {
		path := filepath.Join(root, name)
		must(t, os.MkdirAll(filepath.Dir(path), 0o750))
		must(t, os.WriteFile(path, data, 0o600))
	}
	return root
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// wantLine asserts that there is exactly one line, and that it has all the parts. With no parts, it wants no line.
func wantLine(t *testing.T, lines []string, parts ...string) {
	t.Helper()
	if len(lines) != min(len(parts), 1) {
		t.Fatalf("got %q; want %q", lines, parts)
	}
	for _, part := range parts {
		if !strings.Contains(lines[0], part) {
			t.Errorf("%q lacks %q", lines[0], part)
		}
	}
}

func wantError(t *testing.T, err error, parts ...string) {
	t.Helper()
	if err == nil {
		t.Fatalf("no error; want %q", parts)
	}
	wantLine(t, strings.Split(err.Error(), "\n"), parts...)
}
