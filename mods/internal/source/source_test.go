package source

import (
	"bytes"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/landmark/landmark/mods/internal/fixture"
)

func TestOnlyTrueNestingCounts(t *testing.T) {
	many := strings.Repeat("[.", 100)
	for text, want := range map[string]bool{
		"a = " + strings.Repeat("[", 33):            true,
		"a = " + strings.Repeat("{b=", 33):          true,
		strings.Repeat("a.", 10) + "b = 1":          true,
		`a = """x"""" ` + "\nb = " + many:           true,
		`a = 'x\'` + "\nb = " + many:                true,
		"a = " + strings.Repeat("[", 32):            false,
		"a = [" + strings.Repeat("[1.5], ", 100):    false,
		"# " + many:                                 false,
		`a = "\"` + many + `"`:                      false,
		"a = '''\nit's\n" + many + "''' # don't":    false,
		`a = ""` + "\n" + `b = "` + many + `" # ""`: false,
	} {
		if _, _, excess := measure([]byte(text)); (excess != "") != want {
			t.Errorf("%q: the excess is %q", text, excess)
		}
	}
}

func TestKeysAndItemsAreCounted(t *testing.T) {
	for text, want := range map[string]int{"a.b = 1.5": 2, "[[a.b]]\nc = 'd = e'": 3, "a = [\n{ b = 1, c = 2 },\n{},\n]\n[d]": 6} {
		if keys, _, _ := measure([]byte(text)); keys != want {
			t.Errorf("%q has %d, and not %d", text, want, keys)
		}
	}
}

func FuzzZip(f *testing.F) {
	inner := fixture.Zip(map[string][]byte{"a/mod.toml": []byte("mod.name = 'a'"), `a\sprites\BALLA0.png`: nil, "../b.wad": fixture.PWAD()})
	f.Add(inner)
	f.Add(fixture.Zip(map[string][]byte{"inner.pk3": inner}))
	f.Fuzz(func(t *testing.T, data []byte) {
		var s Source
		if err := s.readZip("my.zip", bytes.NewReader(data), int64(len(data)), everything); err != nil && !strings.HasPrefix(err.Error(), "my.zip") {
			t.Fatalf("the error names no file: %v", err)
		}
	})
}

func FuzzManifest(f *testing.F) {
	f.Add([]byte("\xef\xbb\xbf[mod]\r\nname = \"a\"\r\nrequires = ['b'] # \"\r\n"))
	f.Add([]byte("mod = { \"requires\" = [\"\"\"b\"\"\"] }"))
	f.Fuzz(func(t *testing.T, data []byte) {
		s, _ := OpenFS("mod", fstest.MapFS{"mod.toml": {Data: data}})
		if len(s.Manifest.Requires) > 0 && !strings.Contains(s.Manifest.RequiresAt, "mod.toml") {
			t.Fatalf("requires %q, from nowhere", s.Manifest.Requires)
		}
	})
}
