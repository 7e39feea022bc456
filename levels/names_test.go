package levels

import (
	"flag"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/ecs"
	"github.com/landmark/landmark/levels/internal/rows"
	"github.com/landmark/landmark/mods"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems"
)

var release = flag.Bool("release", false, "add today's names to those that are promised")

// storedNames lists what saves and demos know things by: fields, the base game's rows, and a few numbers.
func storedNames(t *testing.T) (names []string) {
	var addFields func(path string, fields []ecs.Field)
	addFields = func(path string, fields []ecs.Field) {
		for _, f := range fields {
			if f.Policy != ecs.Unsaved {
				names = append(names, "field "+path+"."+f.Name)
				addFields(path+"."+f.Name, f.Fields)
			}
		}
	}
	book := systems.NewRulebook()
	for _, component := range book.Registry().Types() {
		names = append(names, "component "+component.Name)
		addFields(component.Name, component.Fields)
	}
	for name, value := range map[string]reflect.Type{
		"counters": reflect.TypeFor[components.Counters](), "progress": reflect.TypeFor[progress](),
		"global": reflect.TypeFor[global](), "result": reflect.TypeFor[Result](),
	} {
		fields, _ := ecs.FieldsOf(value)
		addFields(name, fields)
	}
	content, err := mods.Load(mods.Options{IWAD: "freedoom2.wad", Actions: book.Actions(), Registry: book.Registry()})
	if err != nil {
		t.Fatal(err)
	}
	tables := rows.Names(content.Tables)
	for _, id := range []ecs.Named{defs.KindID(0), defs.StateID(0), defs.WeaponID(0), defs.AmmoID(0), defs.ItemID(0), defs.LockID(0), defs.SoundID(0)} {
		for _, name := range tables[id.Table()][1:] {
			names = append(names, id.Table()+" "+name)
		}
	}
	for _, key := range defs.FlagKeys() {
		names = append(names, fmt.Sprintf("flag %s %#x", key.Key, uint64(key.Flag)))
	}
	for i, cheat := range content.Tables.Cheats {
		names = append(names, fmt.Sprintf("cheat %s %d", cheat.Name, i+1))
	}
	return names
}

func TestNoNameThatAReleaseHasStoredIsGone(t *testing.T) {
	const path = "../testdata/samples/names.txt"
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	today, promised := storedNames(t), strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' || r == '\r' })
	for _, name := range promised {
		if !slices.Contains(today, name) {
			t.Errorf("stored saves and demos need the %s, which is gone or has changed (%s)", name, path)
		}
	}
	if *release {
		all := slices.Compact(slices.Sorted(slices.Values(append(promised, today...))))
		if err := os.WriteFile(path, []byte(strings.Join(all, "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}
