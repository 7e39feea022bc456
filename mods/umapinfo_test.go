package mods_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/landmark/landmark"
	"github.com/landmark/landmark/bsp/sketch"
	"github.com/landmark/landmark/levels"
	"github.com/landmark/landmark/mods"
	"github.com/landmark/landmark/mods/internal/fixture"
)

const tour = `// Three maps, out of order.
MAP map01 {
  levelname = "The \"Gate\""
  next = "MAP40"  nextsecret = "map07"
  music = "d_evil"
  skytexture = "SKY3"
  partime = 77
  exitpic = "CREDIT"
  intertext = "One", "",
              "Three"
  intermusic = "D_OPENIN"
  episode = "M_NONE", "The tour", "t"
}
/* A map of a number
   that Doom has not. */
map MAP40 { levelname = "Far" label = clear levelpic = "CWILV09" nointermission = true }
map MAP41 { levelname = "End" label = "Last" endpic = "HELP" intertext = "Over" interbackdrop = "BOSSBACK" }
map MAP99 { next = "MAP98" }`

// exits is a hall with an exit behind the player, and a secret one ahead.
func exits(name string) *sketch.Sketch {
	s := hall(name)
	s.Line(32, 0, 32, 512).Special = 52
	s.Line(96, 0, 96, 512).Special = 124
	return s
}

func tourOf(t *testing.T, info string, names []string, flags ...string) *landmark.Game {
	t.Helper()
	var maps []*sketch.Sketch
	for _, name := range names {
		maps = append(maps, exits(name))
	}
	game := start(t, files{"my.wad": wadOf(t, maps...), "UMAPINFO.txt": []byte(info)}, append(flags, "-warp", names[0])...)
	wantLine(t, game.Levels().Content().Warnings())
	return game
}

// leave walks out of the map and presses on, and tells of each screen on the way.
func leave(t *testing.T, game *landmark.Game, key string) string {
	t.Helper()
	var seen []string
	from := game.Level()
	for tic := range 1000 {
		switch g, finale := game.Levels(), game.Levels().Finale(); {
		case game.Level() != from:
			return strings.Join(append(slices.Compact(seen), game.Level().Def.Name), ", ")
		case g.Stage() == levels.InMap:
			play(t, game, "hold "+key+" 1")
			continue
		case finale == nil:
			seen = append(seen, "tally")
		case finale.Ended:
			return strings.Join(append(slices.Compact(seen), finale.Ending.Choices()[finale.Ending]+" "+from.Def.EndPicture), ", ")
		default:
			seen = append(seen, finale.Story(from.Tables))
		}
		play(t, game, []string{"hold use 1", "wait 1"}[tic%2])
	}
	t.Fatal("the map is never left")
	return ""
}

func TestUMAPINFOLeadsThroughItsMaps(t *testing.T) {
	names := []string{"MAP01", "MAP40", "MAP41"}
	game := tourOf(t, tour, names)
	first, tables := game.Level().Def, game.Level().Tables
	want(t, "the first map", fmt.Sprintln(first.Title, first.TitlePicture, first.Music, tables.Textures[first.Sky].Name, first.Par, first.ExitPicture, first.StoryMusic, first.Backdrop),
		"MAP01: The \"Gate\"  D_EVIL SKY3 77 CREDIT D_OPENIN FLOOR4_8\n")
	want(t, "episodes", len(tables.Episodes) == 1 && tables.Episodes[0].Title == "The tour", true)
	want(t, "the first exit", leave(t, game, "back"), "tally, One\n\nThree, MAP40")
	want(t, "no label", string(game.Level().Def.Title)+" "+game.Level().Def.TitlePicture, "Far CWILV09")
	want(t, "the second", leave(t, game, "forward"), "MAP41")
	want(t, "a label", game.Level().Def.Title, "Last: End")
	want(t, "the last", leave(t, game, "back"), "tally, Over, picture HELP")
	want(t, "the secret exit", leave(t, tourOf(t, tour, names), "forward"), "tally, MAP07")
}

func TestUMAPINFOChangesDoomsOwnEndingsAndStories(t *testing.T) {
	for _, c := range []struct{ name, keys, exit, want string }{
		{"MAP06", "intertext = clear", "back", "tally, MAP07"},
		{"MAP15", `next = "MAP02" intertextsecret = "Hush"`, "forward", "tally, Hush, MAP02"},
		{"MAP30", "endgame = false intertext = clear", "back", "tally, MAP31"},
		{"MAP02", "endgame = true", "back", "tally, cast "},
		{"MAP02", "endbunny = true nointermission = true", "back", "scroll "},
		{"E1M8", `next = "E2M1"`, "back", "tally, E2M1"},
		{"E2M2", "endgame = true", "back", "tally, picture VICTORY2"},
		{"E1M1", `intertext = "Go on"`, "back", "tally, Go on, E1M2"},
	} {
		iwad := map[byte]string{'M': "freedoom2.wad", 'E': "freedoom1.wad"}[c.name[0]]
		game := tourOf(t, "map "+c.name+" { partime = 1 }\nmap "+c.name+" {"+c.keys+"}", []string{c.name}, "-iwad", iwad)
		want(t, c.name+" "+c.keys, leave(t, game, c.exit), c.want)
		want(t, "an earlier entry counts", mapNamed(game.Level().Tables, c.name).Par == 1, false)
	}
}

func TestUMAPINFOAddsAndClearsEpisodes(t *testing.T) {
	const fifth = `episode = "M_EPI1", "Fifth", "f"`
	for keys, number := range map[string]int{fifth: 5, "episode = clear " + fifth: 1} {
		game := start(t, files{"my.wad": wadOf(t, hall("E5M1")), "UMAPINFO": []byte("map E5M1 {" + keys + "}")},
			"-iwad", "freedoom1.wad", "-episode", fmt.Sprint(number))
		want(t, "episodes", len(game.Level().Tables.Episodes), number)
		want(t, "map", game.Level().Def.Name, "E5M1")
	}
}

func TestABossActionRunsALineSpecial(t *testing.T) {
	arena := hall("MAP07")
	for tag, x := range map[int]int{5: 300, 666: 400} {
		block := arena.Room(x, 0, x+32, 32)
		block.Floor, block.Tag = 64, tag
	}
	arena.Thing(67, 160, 256)
	const frail = "Thing 9\nHit points = 1"
	for keys, floors := range map[string]string{"": "64 0", "bossaction = clear": "64 64", "bossaction = Fatso, 23, 5": "0 64"} {
		game := start(t, files{"my.wad": wadOf(t, arena), "my.deh": []byte(frail), "UMAPINFO": []byte("map MAP07 {" + keys + "}")}, "-warp", "7")
		play(t, game, "god;hold fire 40;wait 150")
		byTag := map[int32]int{}
		for i, sector := range game.Level().Map.Sectors {
			byTag[sector.Tag] = game.Level().World.Sectors[i].Floor.Int()
		}
		want(t, keys, fmt.Sprint(byTag[5], byTag[666]), floors)
	}
}

func TestEveryLineSpecialIsSafeAsABossAction(t *testing.T) {
	var info strings.Builder
	for number, special := range load(t, mods.Options{}).Tables.LineSpecials {
		if special != nil {
			fmt.Fprintf(&info, "bossaction = Fatso, %d, 5\n", number)
		}
	}
	arena := hall("")
	arena.Room(300, 0, 332, 32).Tag = 5
	arena.Thing(67, 160, 256)
	game := start(t, files{"my.wad": wadOf(t, arena), "my.deh": []byte("Thing 9\nHit points = 1"), "UMAPINFO": []byte("map MAP01 {" + info.String() + "}")})
	play(t, game, "god;hold fire 40;wait 150")
	want(t, "one of them is an exit", game.Levels().Stage(), levels.InIntermission)
}

func loadInfo(t *testing.T, text string) (*mods.Content, error) {
	t.Helper()
	return tryLoad(mods.Options{Files: []string{write(t, "my.wad", room{Name: "MAP40"}.WAD(fixture.Lump("UMAPINFO", []byte(text)...)))}})
}

func TestUMAPINFOAsPeopleSaveIt(t *testing.T) {
	clean, err := loadInfo(t, tour)
	must(t, err)
	for name, text := range asSaved(t, tour) {
		c, err := loadInfo(t, text)
		must(t, err)
		want(t, name, reflect.DeepEqual(c.Tables, clean.Tables), true)
	}
}

func TestMistakesInUMAPINFO(t *testing.T) {
	for keys, warning := range map[string]string{
		`levlname = "A"`: `my.wad:UMAPINFO:2: UMAPINFO has no key "levlname"`, `next = "MAP77"`: `next: there is no map "MAP77"`,
		`music = "D_NONE"`: "there is no music", `skytexture = "NONE"`: "there is no texture", "partime = 1.5": `whole number of 0 or more, and found "1.5"`,
		"endgame = maybe": "true or false", "bossaction = Fatty, 23, 1": `no thing is named "Fatty"`, "bossaction = Fatso, 23": "has 2 values, and takes 3",
		"bossaction = Fatso, 23, 0": "only an exit", "bossaction = BrainStem, 24576, 1": "needs Boom", `exitanim = "A"`: "needs ID24",
	} {
		c, err := loadInfo(t, "map MAP01 {\n"+keys+"}")
		must(t, err)
		wantLine(t, c.Warnings(), warning)
	}
	for text, cause := range map[string]string{
		"map MAP01 {\npartime 3 }": `UMAPINFO:2: expected "=", and found "3"`, "map MAP01 {\n": `UMAPINFO:2: expected "}", and found the end of the file`,
		"\nmap MAP01 { music = \"a }\n": "UMAPINFO:2: this string is never closed", "/*/": "UMAPINFO:1: this comment is never closed", "cluster 1": `expected "map"`,
	} {
		_, err := loadInfo(t, text)
		wantError(t, err, cause)
	}
}
