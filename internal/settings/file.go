package settings

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"github.com/landmark/landmark/internal/platform"
)

const (
	version     = 1
	largestFile = 64 << 10
	heading     = "# Landmark's settings. The game rewrites this file when an option changes.\n"
)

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
	s, mistakes := parse(data)
	for i, mistake := range mistakes {
		mistakes[i] = fmt.Errorf("%s: %w", path, mistake)
	}
	return s, errors.Join(mistakes...)
}

func parse(data []byte) (s Settings, mistakes []error) {
	s = Default()
	if len(data) > largestFile {
		return s, []error{fmt.Errorf("a settings file has at most %d KiB", largestFile>>10)}
	}
	read := file{Version: version, Settings: s}
	meta, err := toml.Decode(string(data), &read)
	switch {
	case err != nil:
		return s, []error{errors.New(strings.TrimPrefix(err.Error(), "toml: "))}
	case read.Version != version:
		return s, []error{fmt.Errorf("version: this Landmark reads version %d, not %d", version, read.Version)}
	case meta.IsDefined("keys") && read.Bound == nil:
		mistakes = append(mistakes, errors.New("keys: write a table, [keys]"))
	}
	for _, key := range meta.Undecoded() {
		mistakes = append(mistakes, fmt.Errorf("%s: no such option", key))
	}
	for _, option := range read.Options() {
		if err := s.Set(option.Name, option.Get()); err != nil {
			mistakes = append(mistakes, err)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(read.Bound)) {
		if err := s.Keys.replace(name, read.Bound[name]); err != nil {
			mistakes = append(mistakes, fmt.Errorf("keys.%s: %w", name, err))
		}
	}
	return s, mistakes
}

func (b *Bindings) replace(name string, keys []platform.Key) error {
	if len(keys) > MaxKeys {
		return fmt.Errorf("an action has at most %d keys", MaxKeys)
	}
	for i, key := range keys {
		if keys[i] = platform.Key(strings.ToLower(string(key))); !CanBind(keys[i]) {
			return fmt.Errorf("%q is no key that can be bound; Options > Controls shows the names", key)
		}
	}
	for action := range Actions {
		if action.String() == name {
			b.Clear(action)
			for _, key := range keys {
				b.Bind(action, key)
			}
			return nil
		}
	}
	return errors.New("no such action")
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
