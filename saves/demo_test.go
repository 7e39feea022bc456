package saves_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/saves"
)

// doomBytes is two tics of two players on E2M3, on the fourth skill with fast monsters.
var doomBytes = []byte{
	109, 3, 2, 3, 0, 0, 1, 0, 1, 1, 1, 0, 0,
	50, 0xd8, 0xfe, 0x01, 0, 0, 0, 0x3e,
	0, 0, 0x80, 0x81, 0xce, 0, 5, 0,
	0x80,
}

func doomDemo() *saves.Demo {
	return &saves.Demo{
		Options: saves.Options{Skill: uint8(components.Hard), Mode: uint8(components.Coop), Fast: true},
		Episode: 2, MapNumber: 3, InGame: [saves.Seats]bool{true, true}, Viewer: 1,
		Tics: []saves.Commands{
			{{Forward: 50, Side: -40, Turn: -512, Buttons: uint16(components.Fire)}, {Buttons: uint16(components.Use), Slot: 8}},
			{{Turn: -32768, Buttons: uint16(components.Pause)}, {Forward: -50, Turn: 1280}},
		},
	}
}

func longTicsDemo() *saves.Demo {
	d := doomDemo()
	d.Format, d.Options.Mode, d.Tics[0][0].Turn = saves.LongTicsFormat, uint8(components.AltDeath), -0x1234
	return d
}

func landmarkDemo() *saves.Demo {
	return &saves.Demo{
		Format: saves.LandmarkFormat, Map: "keep", InGame: [saves.Seats]bool{2: true}, Viewer: 2,
		Options: saves.Options{Skill: 4, Mode: 2, NoMonsters: true, Fast: true, Respawn: true, TimeLimit: 2100, FragLimit: 10, Teams: 2},
		Content: sampleContent, Start: []byte("a save"),
		Tics: []saves.Commands{
			{2: {Forward: -128, Side: 1, Turn: -3, Buttons: 0x8005, Slot: 9, Cheat: 4}},
			{7: {Buttons: uint16(components.Join)}},
			{7: {Buttons: uint16(components.Leave)}},
		},
		Checks: []saves.Check{{Tic: 0, Sum: 1 << 63}, {Tic: 2, Sum: 5}, {Tic: 3, Sum: 6}},
	}
}

func TestDoomsFormatByteForByte(t *testing.T) {
	same(t, must(saves.DecodeDemo(doomBytes)), doomDemo())
	same(t, must(doomDemo().Encode()), doomBytes)
	same(t, must(longTicsDemo().Encode())[:18], []byte{111, 3, 2, 3, 2, 0, 1, 0, 1, 1, 1, 0, 0, 50, 0xd8, 0xcc, 0xed, 1})
}

func TestEachFormatReadsItsSampleAndWhatItWrites(t *testing.T) {
	for sample, demo := range map[string]*saves.Demo{"doom.lmp": doomDemo(), "longtics.lmp": longTicsDemo(), "version1.demo": landmarkDemo()} {
		same(t, must(saves.ReadDemo(filepath.Join("testdata", sample))), demo)
		path := filepath.Join(t.TempDir(), sample)
		same(t, demo.Write(path), nil)
		same(t, must(saves.ReadDemo(path)), demo)
		same(t, saves.IsDemo(must(os.ReadFile(path))[:13]), true)
	}
	for _, other := range []string{"PWAD\x01\x00\x00\x00\x0c\x00\x00\x00\x00", "maxhealth = 200", "LANDSAVE\x01\x00\x00\x00\x00", ""} {
		same(t, saves.IsDemo([]byte(other)), false)
	}
}

func TestDemosAsPeopleHaveThem(t *testing.T) {
	end := len(doomBytes) - 1
	same(t, must(saves.DecodeDemo(append(slices.Clone(doomBytes), "PWAD and a port's footer"...))), doomDemo())
	same(t, must(saves.DecodeDemo(doomBytes[:end])), doomDemo())
	same(t, must(saves.DecodeDemo(doomBytes[:end-1])).Tics, doomDemo().Tics[:1])
	same(t, len(must(saves.DecodeDemo(doomBytes[:13])).Tics), 0)

	saving := slices.Clone(doomBytes)
	saving[16] = 0x80 | 2 | 5<<2
	same(t, must(saves.DecodeDemo(saving)).Tics[0][0], saves.Command{Forward: 50, Side: -40, Turn: -512})

	_, err := saves.DecodeDemo(nil)
	refused(t, err, "the demo is empty")
}

func TestOtherDemosAreRefusedInOneLine(t *testing.T) {
	with := func(at int, b ...byte) []byte { return slices.Replace(slices.Clone(doomBytes), at, at+len(b), b...) }
	for words, data := range map[string][]byte{
		"Doom 1.2 or earlier": with(0, 2), "version 106, from Doom 1.6": with(0, 106), "Boom": with(0, 202), "MBF21": with(0, 221),
		"not a demo": with(0, 'P'), "no skill 10": with(1, 9), "no player": with(9, 0, 0), "no player 5 to watch": with(8, 4),
		"header is cut short": doomBytes[:12],
	} {
		_, err := saves.DecodeDemo(data)
		refused(t, err, words)
	}
}

func TestDoomsFormatSaysWhatItCannotHold(t *testing.T) {
	for words, change := range map[string]func(*saves.Demo){
		"starts from a save":        func(d *saves.Demo) { d.Start = []byte{1} },
		"has no number":             func(d *saves.Demo) { d.Map, d.MapNumber = "keep", 0 },
		"past the first 4":          func(d *saves.Demo) { d.InGame[4] = true },
		"teams":                     func(d *saves.Demo) { d.Options.Teams = 2 },
		"co-op":                     func(d *saves.Demo) { d.InGame[1] = false },
		"at tic 2, player 3 joins":  func(d *saves.Demo) { d.Tics[1][2].Buttons = uint16(components.Join) },
		"cheats":                    func(d *saves.Demo) { d.Tics[0][0].Cheat = 1 },
		"a key that Doom lacks":     func(d *saves.Demo) { d.Tics[0][0].Buttons = uint16(components.AltFire) },
		"pauses with another key":   func(d *saves.Demo) { d.Tics[1][0].Slot = 1 },
		"backs away too fast":       func(d *saves.Demo) { d.Tics[0][0].Forward = -128 },
		"player 1 turns too finely": func(d *saves.Demo) { d.Tics[0][0].Turn = 1 },
	} {
		d := doomDemo()
		change(d)
		_, err := d.Encode()
		refused(t, err, words)
		same(t, d.Fits(saves.LandmarkFormat), nil)
	}
}

func TestTurnsRoundToTheNearestThatAFormatKeeps(t *testing.T) {
	for turn, want := range map[int16]int16{127: 0, 128: 256, -128: 0, -129: -256, 32767: -32768} {
		same(t, saves.DoomFormat.Round(saves.Command{Turn: turn}).Turn, want)
		same(t, saves.LongTicsFormat.Round(saves.Command{Turn: turn}).Turn, turn)
	}
}
