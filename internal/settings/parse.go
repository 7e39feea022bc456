package settings

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"github.com/landmark/landmark/internal/platform"
	"github.com/landmark/landmark/internal/spelling"
)

// taker is handed one value of the file. The decoder adds the line to its error.
type taker func(value any) error

func (t taker) UnmarshalTOML(value any) error { return t(value) }

// parse takes each key by itself, so that one mistake hides no other and spoils no good setting.
func parse(path string, data []byte) (Settings, error) {
	s := Default()
	if len(data) > largestFile {
		return s, fmt.Errorf("%s: a settings file has at most %d KiB", path, largestFile>>10)
	}
	var options, keys map[string]toml.Primitive
	meta, err := toml.Decode(string(data), &options)
	if err != nil {
		return s, atLine(path, err)
	}
	var mistakes []error
	take := func(value toml.Primitive, t taker) bool {
		err := meta.PrimitiveDecode(value, &t)
		if err != nil {
			mistakes = append(mistakes, atLine(path, err))
		}
		return err == nil
	}
	if written, given := options["version"]; given && !take(written, checkVersion) {
		return s, mistakes[0]
	}
	if table, given := options["keys"]; given && take(table, checkTable) {
		mistakes = append(mistakes, meta.PrimitiveDecode(table, &keys))
	}
	for _, name := range slices.Sorted(maps.Keys(options)) {
		if name != "version" && name != "keys" {
			take(options[name], func(value any) error { return s.take(name, value) })
		}
	}
	for _, name := range slices.Sorted(maps.Keys(keys)) {
		take(keys[name], func(value any) error { return s.Keys.take(name, value) })
	}
	return s, errors.Join(mistakes...)
}

func atLine(path string, err error) error {
	mistake, placed := errors.AsType[toml.ParseError](err)
	switch {
	case !placed:
		return fmt.Errorf("%s: %w", path, err)
	case mistake.Position.Line == 0: // a table that only a dotted key implies
		return fmt.Errorf("%s: %s", path, mistake.Message)
	}
	return fmt.Errorf("%s:%d: %s", path, mistake.Position.Line, mistake.Message)
}

func checkVersion(value any) error {
	if value != int64(version) {
		return fmt.Errorf("this Landmark reads version %d, not %#v", version, value)
	}
	return nil
}

func checkTable(value any) error {
	if _, isTable := value.(map[string]any); !isTable {
		return errors.New("keys: write a table, [keys]")
	}
	return nil
}

func (s *Settings) take(name string, value any) error {
	option, err := s.Option(name)
	if err != nil {
		return err
	}
	switch value.(type) {
	case bool, int64, float64, string:
		return option.Set(fmt.Sprint(value))
	}
	return fmt.Errorf("%s: write one value, such as %q", name, option.Get())
}

// take gives an action its keys, from a list of them or from just one.
func (b *Bindings) take(name string, value any) error {
	names := make([]string, Actions)
	for action := range Actions {
		names[action] = action.String()
	}
	place := slices.Index(names, strings.ToLower(name))
	if place < 0 {
		return spelling.Unknown("action", name, names)
	}
	list, isList := value.([]any)
	if !isList {
		list = []any{value}
	}
	if len(list) > MaxKeys {
		return fmt.Errorf("keys.%s: an action has at most %d keys", name, MaxKeys)
	}
	changed := *b
	changed.Clear(Action(place))
	for _, written := range list {
		key := platform.Key(strings.ToLower(fmt.Sprint(written)))
		if !key.Bindable() {
			return fmt.Errorf("keys.%s: %w", name, spelling.Unknown("key", string(key), platform.KeyNames()))
		} else if !CanBind(key) {
			return fmt.Errorf("keys.%s: %s always opens the menu", name, key)
		}
		changed.Bind(Action(place), key)
	}
	*b = changed
	return nil
}
