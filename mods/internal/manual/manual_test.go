package manual_test

import (
	"bytes"
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"
	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/landmark/landmark/mods/internal/format"
	"github.com/landmark/landmark/mods/internal/manual"
	"github.com/landmark/landmark/systems"
)

var update = flag.Bool("update", false, "write docs/reference.md anew")

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func engines() *manual.Manual {
	book := systems.NewRulebook()
	return must(manual.New(book.Actions(), book.Registry()))
}

func TestTheReferenceIsCurrent(t *testing.T) {
	const path = "../../../docs/reference.md"
	page := engines().Reference()
	if *update {
		if err := os.WriteFile(path, []byte(page), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if string(must(os.ReadFile(path))) != page {
		t.Error("docs/reference.md is out of date: go test ./mods/internal/manual -update")
	}
	for _, section := range format.Sections() {
		if !strings.Contains(page, "### `["+section) {
			t.Errorf("the table %s is not described", section)
		}
	}
	keys, _, _ := strings.Cut(page, "\n## Base names")
	for line := range strings.Lines(keys) {
		if strings.HasSuffix(line, "|  |\n") {
			t.Errorf("a key has no doc tag: %s", line)
		}
	}
}

func validator() func(text string) error {
	compiler := jsonschema.NewCompiler()
	if err := compiler.AddResource("mod.json", must(jsonschema.UnmarshalJSON(bytes.NewReader(must(engines().Schema()))))); err != nil {
		panic(err)
	}
	schema := compiler.MustCompile("mod.json")
	return func(text string) error {
		var file map[string]any
		must(toml.Decode(text, &file))
		delete(file, "sprites")
		return schema.Validate(must(jsonschema.UnmarshalJSON(bytes.NewReader(must(json.Marshal(file))))))
	}
}

func TestTheSchemaTakesTheBaseGameAndTheExamples(t *testing.T) {
	validate := validator()
	for _, pattern := range []string{"../base/*.toml", "../base/editions/*.toml", "../../../examples/*/*.toml", "../../../internal/cli/*.toml"} {
		for _, path := range must(filepath.Glob(pattern)) {
			if err := validate(string(must(os.ReadFile(path)))); err != nil {
				t.Errorf("%s: %.600v", path, err)
			}
		}
	}
}

func TestTheSchemaRefusesMistakes(t *testing.T) {
	validate := validator()
	for _, text := range []string{
		`things.imp = {}`, `thing.Imp = {}`, `thing.imp.helth.points = 1`, `thing.imp.health.points = "many"`, `thing.imp.body.flies = 1`,
		`thing.imp.on.hurt = [{ do = "shoot", text = "a" }]`, `thing.imp.on.hurt = [{ show = "TROO A" }]`,
		`thing.imp.states.see = [{ if = "1", then = [{ do = "door", mode = "ajar" }] }]`, `map.MAP01.thing.a.at = [1]`,
	} {
		if validate(text) == nil {
			t.Errorf("it takes %s", text)
		}
	}
}
