package mods_test

import (
	"bytes"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/landmark/landmark"
	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/mods"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/mods/internal/fixture"
	"github.com/landmark/landmark/systems"
)

const everyBlock = `Patch File for DeHackEd v3.0
Doom version = 19
Patch format = 6

# A comment.
Thing 12 (Imp = demon)
ID # = 4000
Hit points = 7
Speed = 3
Width = 655360
Pain sound = 1
Death frame = 189
Bits = SOLID+SHOOTABLE | translation2

Frame 442
Sprite number = 28
Sprite subnumber = 32770
Duration = -1
Next frame = 443

Pointer 1 (Frame 174)
Codep Frame = 176

Pointer 2 (Frame 176)
Codep Frame = 174

Weapon 1 (Pistol)
Ammo type = 2
Deselect frame = 20

Ammo 1 (Shells)
Max ammo = 9
Per ammo = 3

Sound 1
Value = 12

Cheat 0
God mode = safe

Misc 0
Monsters Infight = 221
BFG Cells/Shot = 5

Text 4 4
TROOSARG

Text 7 12
Grid ONLines
appear
[CODEPTR]
Frame 177 = NULL
Frame 178 = A_Look

[STRINGS]
GOTSTIM = Two\nlines, \
   and more.

[PARS]
par 2 77 # seconds
par 3 66`

func loadPatch(t *testing.T, text string) *mods.Content {
	t.Helper()
	return load(t, mods.Options{Patches: []string{write(t, "my.deh", []byte(text))}, Actions: systems.NewRulebook().Actions()})
}

func mapNamed(tables *defs.Tables, name string) *defs.Map {
	return &tables.Maps[slices.IndexFunc(tables.Maps, func(m defs.Map) bool { return m.Name == name })]
}

func TestEveryBlockOfAPatch(t *testing.T) {
	game := start(t, files{"my.deh": []byte(everyBlock)})
	wantLine(t, game.Levels().Content().Warnings())
	tables := game.Level().Tables
	imp, states := &tables.Kinds[tables.EditorNumbers[4000]], tables.States
	want(t, "name", imp.Name, "imp")
	want(t, "old number", tables.EditorNumbers[3001], 0)
	want(t, "numbers", [3]int32{imp.Health.Points, imp.Monster.Speed, int32(imp.Missile.Speed)}, [3]int32{7, 3, 3})
	want(t, "body", imp.Body, defs.Body{Radius: 10 * fixed.One, Height: 56 * fixed.One, Mass: 100, Colour: 2, Flags: defs.Solid | defs.Shootable})
	want(t, "pain", tables.Sounds[imp.Sounds.Pain].Name, "pistol")
	want(t, "death", states[imp.States.Death].Name, "zombieman.death.1")
	s := states[442]
	want(t, "frame", fmt.Sprint(tables.Sprites[s.Sprite], s.Frame, s.Bright, s.Tics, s.Next), "PLAY2 true -1 443")
	look, chase := states[175].Deed.Action, states[179].Deed.Action
	want(t, "swapped pointers", [3]int{states[174].Deed.Action, states[176].Deed.Action, states[178].Deed.Action}, [3]int{chase, look, look})
	want(t, "no pointer", states[177].Deed, nil)
	pistol := &tables.Weapons[2]
	want(t, "pistol", tables.Ammo[pistol.Ammo].Name+" "+states[pistol.States.Select].Name, "cell weapon.shotgun.select.1")
	want(t, "shells", [2]int32{tables.Ammo[2].Max, tables.Ammo[2].Clip}, [2]int32{9, 3})
	want(t, "priority", tables.Sounds[1].Priority, 12)
	want(t, "cheat", slices.ContainsFunc(tables.Cheats, func(c defs.Cheat) bool { return c.Name == "god" && c.Word == "safe" }), true)
	want(t, "misc", tables.Rules.MonstersFight && tables.Weapons[7].PerShot == 5, true)
	want(t, "sprite", tables.Sprites[0], "SARG")
	want(t, "text", tables.Texts["amstr_gridon"], "Lines\nappear")
	want(t, "string", tables.Texts["gotstim"], "Two\nlines, and more.")
	want(t, "pars", [2]int{mapNamed(tables, "MAP02").Par, mapNamed(tables, "MAP03").Par}, [2]int{77, 66})
}

// asSaved is a text as editors and systems save it.
func asSaved(t *testing.T, text string) map[string]string {
	t.Helper()
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	must(t, err)
	return map[string]string{
		"CRLF": strings.ReplaceAll(text, "\n", "\r\n"), "CR": strings.ReplaceAll(text, "\n", "\r"),
		"last newline": text + "\n", "Ctrl-Z": text + "\r\n\x1a", "padding": text + "\x00\x00",
		"BOM": "\ufeff" + text, "UTF-16": wide, "tight": strings.ReplaceAll(text, " = ", "="), "tabs": strings.ReplaceAll(text, " = ", "\t=\t"),
	}
}

func TestPatchesAsPeopleSaveThem(t *testing.T) {
	clean, forms := loadPatch(t, everyBlock).Tables, asSaved(t, everyBlock)
	_, afterHeader, _ := strings.Cut(everyBlock, "Thing")
	forms["no header"] = "Thing" + afterHeader
	forms["case"] = strings.NewReplacer("Thing", "THING", "Hit points", "hit POINTS", "[STRINGS]", "[strings]", "GOTSTIM", "GotStim", "Frame", "frame", "par ", "PAR ").Replace(everyBlock)
	for name, text := range forms {
		c := loadPatch(t, text)
		want(t, name, reflect.DeepEqual(c.Tables, clean), true)
		wantLine(t, c.Warnings())
	}
	clean = load(t, mods.Options{Patches: []string{write(t, "my.deh", []byte(everyBlock))}}).Tables
	inLump := loadFile(t, "my.wad", fixture.PWAD(fixture.Lump("DEHACKED", []byte(everyBlock)...)))
	inZip := loadFile(t, "my.zip", fixture.Zip(files{"My/MY.DEH": []byte(everyBlock), "My/my.txt": nil}))
	want(t, "in a lump and a zip", reflect.DeepEqual(inLump.Tables, clean) && reflect.DeepEqual(inZip.Tables, clean), true)
}

func TestWhatAPatchCannotDoIsNamed(t *testing.T) {
	for text, warning := range map[string]string{
		"Thing 2\nHit pints = 3":              `my.deh:2: a thing has no "hit pints"`,
		"Thing 2\nMass = heavy":               `my.deh:2: mass must be a whole number of 32 bits, not "heavy"`,
		"Thing 2\nBits = SOLLID":              `my.deh:2: no bit is named "SOLLID"`,
		"Thing 0\nMass = 1":                   "my.deh:1: no thing 0; they go from 1 to 137",
		"Text 1 3\na\n\nb\nWeapon 9":          "my.deh:5: no weapon 9",
		"Text 900 1\n#":                       "my.deh:1: the file has no 900 and 1 bytes",
		"\nMass = 1":                          `my.deh:2: "mass" is outside any block`,
		"Thong 1":                             `my.deh:1: "thong 1" is neither`,
		"[CODEPTR]\nFrame 1 = Lok":            `my.deh:2: no code pointer is named "Lok"`,
		"INCLUDE /other.deh":                  "my.deh:1: a patch may not include another",
		"[CODEPTR]\nFrame 1 = Mushroom":       "my.deh: needs MBF, which Landmark lacks, so these parts will not work: the code pointer Mushroom (line 2)",
		"[CODEPTR]\nFrame 1 = A_SpawnObject":  "needs MBF21",
		"Thing 2\nMBF21 Bits = LOGRAV":        "needs MBF21",
		"Thing 2\nBits = SOLID+TRANSLUCENT":   "needs Boom",
		"Thing 2\nBits = 1073741824":          "needs MBF",
		"Frame 1\nNext frame = 2000":          "needs DEHEXTRA",
		"Thing 900\nMass = 1\nFrame 5000\n":   "needs DSDhacked, which Landmark lacks, so these parts will not work: thing 900 (line 1), frame 5000 (line 3)",
		"Frame 1\nSprite subnumber = 32868\n": "my.deh:2: no sprite subnumber 100",
	} {
		wantLine(t, loadPatch(t, text).Warnings(), warning)
	}
	wantLine(t, loadPatch(t, "Text 17 3\nNo string of Doomnew").Warnings())
	_, err := tryLoad(mods.Options{Patches: []string{write(t, "old.deh", []byte("Patch File for DeHackEd v2.0\x00\x13\x04"))}})
	wantError(t, err, "old.deh: not a patch in text")
}

func TestTextBlocksRenameLumpsAndSkies(t *testing.T) {
	plain := load(t, mods.Options{})
	c := loadPatch(t, "Text 6 6\npistolshotgn\nText 6 6\nshotgnpistol\nText 6 4\ndm2ttlevil\nText 4 4\nSKY1SKY3\nText 8 6\nTITLEPICCREDIT")
	want(t, "sounds swap", reflect.DeepEqual(c.Art.Sound("DSPISTOL"), plain.Art.Sound("DSSHOTGN")) && reflect.DeepEqual(c.Art.Sound("DSSHOTGN"), plain.Art.Sound("DSPISTOL")), true)
	want(t, "music", bytes.Equal(c.Art.Music("D_DM2TTL"), plain.Art.Music("D_EVIL")), true)
	want(t, "picture", reflect.DeepEqual(c.Art.Picture("TITLEPIC"), plain.Art.Picture("CREDIT")), true)
	want(t, "sky", mapNamed(c.Tables, "MAP01").Sky, c.Tables.TextureIDs["SKY3"])
}

func TestFreedoomsPatchNamesItsMapsAndAModHasTheLastWord(t *testing.T) {
	tables := loadFile(t, "my.zip", fixture.Zip(files{"mod.toml": []byte("text.gotstim = 'Mine'\nmap.MAP02.par = 5")})).Tables
	want(t, "title", tables.Say(mapNamed(tables, "MAP01").Title), "MAP01: Hydroelectric Plant")
	want(t, "Freedoom's message", tables.Texts["gotarmor"], "Picked up a light armor vest.")
	want(t, "the mod's message", tables.Texts["gotstim"], "Mine")
	want(t, "the mod's par", mapNamed(tables, "MAP02").Par, 5)
}

func patchedHall(t *testing.T, patch string) *landmark.Game {
	t.Helper()
	return start(t, files{"my.wad": wadOf(t, hall("")), "my.deh": []byte(patch)})
}

func TestAPatchedBarrelHunts(t *testing.T) {
	game := patchedHall(t, "Thing 31\nFirst moving frame = 444\nClose attack frame = 452\nSpeed = 8\n[CODEPTR]\nFrame 806 = Look")
	play(t, game, "spawn barrel 64 450 270;wait 200")
	want(t, "the player is clawed", game.Player().Health.Points < 100, true)
}

func TestAThingGivesWhatItLooksLike(t *testing.T) {
	game := patchedHall(t, "Thing 54\nInitial frame = 842\nMisc 0\nInitial Health = 30\nSoulsphere Health = 11\nGreen Armor Class = 3")
	play(t, game, "spawn stimpack 100 256;spawn green_armor 100 256;hold forward 20")
	player := &game.Level().World.Players[0]
	want(t, "health and armor", [2]int32{player.Health, player.Armor}, [2]int32{41, 300})
}

func TestOnlyWhatDoomsMonstersDropIsHalved(t *testing.T) {
	game := patchedHall(t, "Thing 64\nBits = SPECIAL+DROPPED\nThing 70\nBits = SPECIAL+DROPPED")
	play(t, game, "spawn clip 100 256;spawn shells 100 256;hold forward 20")
	want(t, "bullets and shells", [2]int32(game.Level().World.Players[0].Ammo[1:3]), [2]int32{55, 4})
}

func TestAnHeirsFramesArePatchedToo(t *testing.T) {
	game := start(t, files{"my.wad": wadOf(t, hall("")), "my.deh": []byte("Frame 442\nDuration = 99"), "mod.toml": []byte("thing.heir.inherits = 'imp'")})
	play(t, game, "spawn heir 300 256")
	want(t, "tics", game.Things("heir")[0].Tics, 99)
}
