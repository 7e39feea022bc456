package settings

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/landmark/landmark/internal/platform"
)

func write(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "settings.toml")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestEveryFieldIsAnOptionUnderItsKey(t *testing.T) {
	for field := range reflect.TypeFor[Settings]().Fields() {
		if field.Name == "Keys" {
			continue
		}
		s, fresh := Default(), Default()
		option, err := s.Option(field.Tag.Get("toml"))
		if err != nil {
			t.Fatal(err)
		}
		if err := option.Set(option.Get()); err != nil {
			t.Errorf("the default is refused: %v", err)
		}
		if option.Nudge(1); s == fresh {
			option.Nudge(-1)
		}
		if option.Kind == Text {
			_ = option.Set("Other")
		}
		if reflect.ValueOf(s).FieldByIndex(field.Index).Equal(reflect.ValueOf(fresh).FieldByIndex(field.Index)) {
			t.Errorf("option %s does not change %s", option.Name, field.Name)
		}
	}
}

func TestChangedSettingsComeBack(t *testing.T) {
	s := Default()
	for _, option := range s.Options() {
		option.Nudge(-1)
	}
	s.PlayerName = `Zoë "Z"`
	s.Keys.Bind(Use, "w")
	s.Keys.Clear(Rewind)
	path := filepath.Join(t.TempDir(), "new", "settings.toml")
	if err := Save(path, s); err != nil {
		t.Fatal(err)
	}
	if got, err := Load(path); err != nil || got != s {
		t.Errorf("got %+v, %v; want %+v", got, err, s)
	}
}

func TestVersion1Loads(t *testing.T) {
	s, err := Load("testdata/version1.toml")
	if err != nil || s.HUD != HUDFull || s.FOV != 100 || !s.Keys.Has(Use, "f") || s.Keys.Has(Use, "e") {
		t.Errorf("got %+v, %v", s, err)
	}
}

func TestAFileFromNotepadLoads(t *testing.T) {
	s, err := Load(write(t, "\ufeffhud = \"Full\"\r\n[keys]\r\nuse = [\"W\"]\r\n"))
	if err != nil || s.HUD != HUDFull || !s.Keys.Has(Use, "w") || s.Keys.Has(Forward, "w") {
		t.Errorf("got %+v, %v", s, err)
	}
}

func TestABadFileIsReportedAndNeverOverwritten(t *testing.T) {
	for text, want := range map[string]string{
		"fov = 90\nbob = = 3":            ".toml:2: ",
		`fov = "wide"`:                   `.toml:1: fov: "wide" is not a whole number`,
		"\n\nfov = 500":                  ".toml:3: fov: \"500\" is not a whole number from 60 to 120",
		"fov = [1]":                      ".toml:1: fov: write one value",
		"# mine\ngama = 90":              `.toml:2: no option "gama"; did you mean "gamma"?`,
		"[video]\nfov = 100":             `.toml:1: no option "video"`,
		"video.fov = 100":                `no option "video"`,
		"version = 2\nfov = 100":         ".toml:1: this Landmark reads version 1, not 2",
		"keys = 3":                       ".toml:1: keys: write a table",
		"[keys]\njump = ['space']":       `.toml:2: no action "jump"`,
		"[keys]\n\nuse = ['f', 'spaec']": `.toml:3: keys.use: no key "spaec"; did you mean "space"?`,
		"keys.use = 'escape'":            ".toml:1: keys.use: escape always opens the menu",
		strings.Repeat("# x\n", 20000):   "at most 64 KiB",
	} {
		path := write(t, text)
		s, err := Load(path)
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), path) || s != Default() {
			t.Errorf("%.30q: got %v, want the defaults and %q", text, err, want)
		}
		err = Save(path, Default())
		if now, _ := os.ReadFile(path); err == nil || string(now) != text {
			t.Errorf("%.30q was overwritten", text)
		}
	}
}

func TestSavingKeepsALink(t *testing.T) {
	target, link := write(t, ""), filepath.Join(t.TempDir(), "link.toml")
	if err := os.Symlink(target, link); err != nil {
		t.Skip(err)
	}
	s := Default()
	s.Bob = 0
	if err := Save(link, s); err != nil {
		t.Fatal(err)
	}
	if got, _ := Load(target); got != s {
		t.Error("the link's target was not written")
	}
}

func TestDefaultKeysAreRealAndDoOneThing(t *testing.T) {
	b := DefaultBindings()
	for action := range Actions {
		if action.String() == "" || len(b.Of(action)) == 0 {
			t.Errorf("action %d has no name or no key", action)
		}
		for _, key := range b.Of(action) {
			if first, _ := b.Find(action.Context(), key); first != action || !CanBind(key) {
				t.Errorf("%s: %s is unknown, or belongs to %s", action, key, first)
			}
		}
	}
}

func TestBindingMovesAKeyWithinItsContext(t *testing.T) {
	b := DefaultBindings()
	b.Bind(Fire, platform.Up)
	b.Bind(Fire, platform.Escape)
	want := []platform.Key{"left_ctrl", "right_ctrl", platform.PadRightTrigger, platform.Up}
	if !slices.Equal(b.Of(Fire), want) || b.Has(Forward, platform.Up) || !b.Has(MapUp, platform.Up) {
		t.Errorf("fire %v, forward %v, pan %v", b.Of(Fire), b.Of(Forward), b.Of(MapUp))
	}
}

func TestEveryMistakeIsToldAndTheRestIsUsed(t *testing.T) {
	s, err := Load(write(t, "fov = true\nbob = 50\nmelt = 7\n[keys]\nuse = 'f'\nweapon_1 = [0]\nfly = []"))
	if err == nil || strings.Count(err.Error(), "\n") != 2 || s.Bob != 50 || !s.Keys.Has(Use, "f") || !s.Keys.Has(Weapon1, "0") {
		t.Errorf("got %+v, %v", s, err)
	}
}

func TestAPairOfKeysIsNamedOnce(t *testing.T) {
	b := DefaultBindings()
	both := b.Label(Run)
	if b.Unbind(Run, "right_shift"); both != "shift, pad L-stick" || b.Label(Run) != "L-shift, pad L-stick" {
		t.Errorf("got %q, and then %q", both, b.Label(Run))
	}
}
