package saves_test

import (
	"bytes"
	"encoding/binary"
	"slices"
	"testing"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/ecs"
	"github.com/landmark/landmark/saves"
)

func TestEveryFieldOfEveryComponentSurvivesARoundTrip(t *testing.T) {
	registry := components.NewRegistry()
	for _, component := range registry.Types() {
		t.Run(component.Name, func(t *testing.T) {
			last, f := ecs.Ref(0), newFiller()
			w, loaded := ecs.NewWorld(registry, &last, nil), ecs.NewWorld(registry, &last, nil)
			w.Spawn(w.Layout(ecs.SetOf(component.ID)))
			f.fillWorld(w)
			c := saves.NewCodec(f.tables)
			same(t, must(c.DecodeWorld(must(c.EncodeWorld(w)), loaded, last)), nil)
			same(t, dump(loaded), dump(w))
		})
	}
}

func TestAWorldLoadsInSpawnOrderWithItsRemovedEntities(t *testing.T) {
	w, c := small.busy()
	data, loaded := must(c.EncodeWorld(w.World)), small.empty(components.NewRegistry())
	same(t, must(c.DecodeWorld(data, loaded.World, lastOf(w))), nil)
	same(t, dump(loaded.World), dump(w.World))
	same(t, bytes.Equal(must(c.EncodeWorld(loaded.World)), data), true)
}

func TestAColumnOfAnotherLengthIsReadAsFarAsItGoesAndReported(t *testing.T) {
	w, c := small.busy()
	var gaps []saves.Gap
	c.Mend = func(gap saves.Gap) bool { gaps = append(gaps, gap); return true }
	longer := size{4, 8, 5, 0}.empty(w.Registry())
	dropped := must(c.DecodeWorld(must(c.EncodeWorld(w.World)), longer.World, lastOf(w)))
	same(t, dropped, []string{`rows of "sector", whose count was 3 and is 4`})
	same(t, gaps, []saves.Gap{{Component: "sector", Resized: true}})
	same(t, longer.Sectors[:3], w.Sectors)
}

type kind uint16

func (kind) Table() string { return "thing" }

type (
	oldBeast struct {
		Kind  kind     `save:"kind,name"`
		Fleas int32    `save:"fleas"`
		Mood  int8     `save:"mood"`
		Ammo  [4]int32 `save:"ammo,by=ammo"`
	}
	newBeast struct {
		Ammo [6]int32 `save:"ammo,by=ammo"`
		Rage int16    `save:"rage"`
		Mood int64    `save:"mood"`
		Kind kind     `save:"kind,name"`
	}
	tail struct {
		Length int32 `save:"length"`
	}
	wings struct {
		Span int32 `save:"span"`
	}
)

var (
	oldTables = map[string][]string{"thing": {"", "imp", "demon", "yeti"}, "ammo": {"", "bullet", "shell", "ice"}}
	newTables = map[string][]string{"thing": {"", "baron", "DEMON", "imp"}, "ammo": {"", "cell", "shell", "bullet"}}
)

// oldWorld is what an earlier engine, with an earlier mod, had.
func oldWorld() *ecs.World {
	registry := new(ecs.Registry)
	beast, tails := must(ecs.Register[oldBeast](registry, "beast")), must(ecs.Register[tail](registry, "tail"))
	w := ecs.NewWorld(registry, new(ecs.Ref), nil)
	ecs.AddFixtures(w, beast, 1)[0] = oldBeast{Kind: 3, Mood: 1}
	for _, b := range []oldBeast{{1, 7, -3, [4]int32{0, 50, 8, 2}}, {Kind: 3}, {Kind: 2}} {
		*beast.Of(w.Spawn(w.Layout(ecs.SetOf(beast.ID(), tails.ID())))) = b
	}
	w.Remove(w.Get(3))
	w.Spawn(w.Layout(ecs.SetOf(tails.ID())))
	return w
}

// loadToday reads a save of oldWorld into the engine and mod of today.
func loadToday(data []byte) (*ecs.World, []string, error) {
	registry := new(ecs.Registry)
	must(ecs.Register[wings](registry, "wings"))
	beast := must(ecs.Register[newBeast](registry, "beast"))
	w := ecs.NewWorld(registry, new(ecs.Ref), nil)
	ecs.AddFixtures(w, beast, 1)[0] = newBeast{Kind: 1, Rage: 2}
	c := saves.NewCodec(newTables)
	c.Mend = func(gap saves.Gap) bool {
		if gap.Entity != nil && gap.Field == "rage" {
			beast.Of(gap.Entity).Rage = 5
		}
		return gap.Table != "thing"
	}
	dropped, err := c.DecodeWorld(data, w, 4)
	return w, dropped, err
}

func checkOldWorld(t *testing.T, data []byte) {
	t.Helper()
	w, dropped, err := loadToday(data)
	same(t, err, nil)
	same(t, dump(w), []string{
		"beast 0 {Ammo:[0 0 0 0 0 0] Rage:2 Mood:1 Kind:1}",
		"entity 1 beast{Ammo:[0 0 8 50 0 0] Rage:5 Mood:-3 Kind:3}",
		"entity 3 removed beast{Ammo:[0 0 0 0 0 0] Rage:5 Mood:0 Kind:2}",
	})
	same(t, dropped, []string{
		`the field "beast.fleas"`, `the component "tail"`, `the thing "yeti"`,
		`the entry "ice" of "beast.ammo"`, `entities that need the thing "yeti"`,
	})
}

func TestASaveOutlivesChangedFieldsComponentsAndTables(t *testing.T) {
	checkOldWorld(t, must(saves.NewCodec(oldTables).EncodeWorld(oldWorld())))
}

func TestAValueOutlivesThemToo(t *testing.T) {
	data := must(saves.EncodeValue(saves.NewCodec(oldTables), &oldBeast{1, 7, -3, [4]int32{0, 50, 8}}))
	value := newBeast{Rage: 4, Ammo: [6]int32{1: 99}}
	same(t, must(saves.DecodeValue(saves.NewCodec(newTables), data, &value)), []string{`the field "fleas"`})
	same(t, value, newBeast{[6]int32{0, 0, 8, 50}, 4, -3, 3})
}

func TestWhatNoLongerFitsIsReported(t *testing.T) {
	type before struct {
		Big      int32   `save:"big"`
		Negative int8    `save:"negative"`
		Fits     int64   `save:"fits"`
		List     [3]int8 `save:"list"`
		Switch   int8    `save:"switch"`
	}
	type after struct {
		Big      int8    `save:"big"`
		Negative uint64  `save:"negative"`
		Fits     uint8   `save:"fits"`
		List     [2]int8 `save:"list"`
		Switch   bool    `save:"switch"`
	}
	c, value := saves.NewCodec(nil), after{}
	same(t, must(saves.DecodeValue(c, must(saves.EncodeValue(c, &before{300, -1, 200, [3]int8{1, 2, 3}, 7})), &value)), []string{
		`the field "switch"`, `a value out of range for "big"`, `a value out of range for "negative"`, `the end of "list"`,
	})
	same(t, value, after{Fits: 200, List: [2]int8{1, 2}})
}

func TestRowsOfOneNameStayApart(t *testing.T) {
	c, value := saves.NewCodec(map[string][]string{"thing": {"", "twin", "twin"}}), oldBeast{}
	must(saves.DecodeValue(c, must(saves.EncodeValue(c, &oldBeast{Kind: 2})), &value))
	same(t, value.Kind, 2)
}

func TestWhatCannotBeSavedIsRefused(t *testing.T) {
	c := saves.NewCodec(oldTables)
	_, err := saves.EncodeValue(c, &oldBeast{Kind: 4})
	refused(t, err, "there is no thing number 4")
	_, err = saves.EncodeValue(c, &struct{ Name string }{})
	refused(t, err, "not plain data")
}

func TestForgedWorldsAreRefused(t *testing.T) {
	data := must(saves.NewCodec(oldTables).EncodeWorld(oldWorld()))
	// The last entity is an identity, a layout, a flag and a tail. The one before has a beast as well.
	last := len(data) - (4 + 2 + 1 + 4)
	set := func(at int, b ...byte) []byte { return slices.Replace(slices.Clone(data), at, at+len(b), b...) }
	swap := func(old, with string) []byte { return bytes.Replace(data, []byte(old), []byte(with), 1) }
	for words, forged := range map[string][]byte{
		"the identity 0 was never given out":          set(last, 0),
		"the identity 4278190084 was never given out": set(last+3, 0xff),
		"two entities have the identity 1":            set(last, 1),
		"garbled":                                     set(last+4, 9),
		"the entity 4 is garbled":                     set(last+6, 2),
		"a number with no name":                       set(last-4-23, 77),
		"more after its last entity":                  append(slices.Clone(data), 0),
		"cut short":                                   swap("entities\x04", "entities\x17"),
		"unknown type":                                swap("int8", "int9"),
		"twice":                                       swap("mood", "kind"),
		"of version 2":                                swap("version\x01", "version\x02"),
	} {
		_, _, err := loadToday(forged)
		refused(t, err, words)
	}
	for length := range data {
		_, _, err := loadToday(data[:length])
		refused(t, err, "damaged")
	}
}

func TestAForgedBoolIsRefusedAndLeavesTheValueAlone(t *testing.T) {
	type Options struct {
		Skill   uint8 `save:"skill"`
		Respawn bool  `save:"respawn"`
	}
	c, value := saves.NewCodec(nil), Options{Skill: 3}
	data := must(saves.EncodeValue(c, &Options{}))
	data[len(data)-1] = 2
	_, err := saves.DecodeValue(c, data, &value)
	refused(t, err, `"respawn" is neither true nor false`)
	same(t, value.Skill, 3)
}

func TestAFewBytesCannotAskForAllMemory(t *testing.T) {
	type vast struct {
		Room [4 << 20]byte `save:"-"`
	}
	registry := new(ecs.Registry)
	must(ecs.Register[vast](registry, "tail"))
	data := must(saves.NewCodec(oldTables).EncodeWorld(oldWorld()))
	c := saves.NewCodec(nil)
	_, err := c.DecodeWorld(data, ecs.NewWorld(registry, new(ecs.Ref), nil), 4)
	refused(t, err, "more than 256 MB")
	_, err = c.DecodeWorld(data, ecs.NewWorld(registry, new(ecs.Ref), nil), 1<<32-1)
	refused(t, err, "claims to have made")
	_, err = c.DecodeWorld(binary.LittleEndian.AppendUint32(nil, 1<<32-1), oldWorld(), 4)
	refused(t, err, "cut short")
}
