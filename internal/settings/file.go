package settings

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/BurntSushi/toml"

	"github.com/landmark/landmark/internal/platform"
)

const (
	version     = 1
	largestFile = 64 << 10
	heading     = "# Landmark's settings. The game rewrites this file when an option changes.\n"
)

// file is the settings as they are written.
type file struct {
	Version int `toml:"version"`
	Settings
	Bound map[string][]platform.Key `toml:"keys"`
}

// DefaultPath is the settings file in the user's config folder.
func DefaultPath() (string, error) {
	folder, err := os.UserConfigDir()
	if err != nil {
		return "", fmt.Errorf("settings will not be kept: %w; name a file with -config", err)
	}
	return filepath.Join(folder, "landmark", "settings.toml"), nil
}

// Load reads a settings file; where there is none it gives the defaults. The settings are fit to
// use even with an error, which lists every mistake: what was wrong has its default.
func Load(path string) (Settings, error) {
	source, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return Default(), nil
	} else if err != nil {
		return Default(), err
	}
	defer source.Close()
	data, err := io.ReadAll(io.LimitReader(source, largestFile+1))
	if err != nil {
		return Default(), err
	}
	return parse(path, data)
}

// Save writes the settings, wholly or not at all. It leaves alone a file that has mistakes in it,
// since that holds something that somebody typed.
func Save(path string, s Settings) error {
	if _, err := Load(path); err != nil {
		return fmt.Errorf("settings are not kept until %s is mended or removed", path)
	}
	out := file{Version: version, Settings: s, Bound: map[string][]platform.Key{}}
	for action := range Actions {
		out.Bound[action.String()] = s.Keys.Of(action)
	}
	text := bytes.NewBufferString(heading)
	encoder := toml.NewEncoder(text)
	encoder.Indent = ""
	if err := encoder.Encode(out); err != nil {
		return err
	}
	if err := replaceFile(path, text.Bytes()); err != nil {
		return fmt.Errorf("settings are not kept: %w", err)
	}
	return nil
}

func replaceFile(path string, data []byte) error {
	// People link their settings into a repository of dotfiles; the link must outlive the rename.
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return fmt.Errorf("%s is no plain file", path)
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	draft, err := os.CreateTemp(filepath.Dir(path), ".settings-*")
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	_, err = draft.Write(data)
	if err := errors.Join(err, draft.Sync(), draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), path)
}
