package mods_test

import (
	"fmt"
	"io/fs"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/landmark/landmark/mods"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/mods/internal/dehacked"
	"github.com/landmark/landmark/mods/internal/source"
	"github.com/landmark/landmark/mods/internal/umapinfo"
	"github.com/landmark/landmark/systems"
)

// editable is a copy of the rows that patches and UMAPINFO change.
func editable(t defs.Tables) *defs.Tables {
	t.Kinds, t.States, t.Weapons, t.Ammo = slices.Clone(t.Kinds), slices.Clone(t.States), slices.Clone(t.Weapons), slices.Clone(t.Ammo)
	t.Sounds, t.Sprites, t.Cheats, t.Texts = slices.Clone(t.Sounds), slices.Clone(t.Sprites), slices.Clone(t.Cheats), map[string]string{}
	t.Maps, t.Episodes = slices.Clone(t.Maps), slices.Clone(t.Episodes)
	return &t
}

// wantSound asserts that every ID leads to a row.
func wantSound(t *testing.T, tables *defs.Tables) {
	t.Helper()
	sound := true
	for _, state := range tables.States {
		sound = sound && int(state.Next) < len(tables.States) && int(state.Sprite) < len(tables.Sprites)
	}
	for i := range tables.Kinds {
		s, voice := &tables.Kinds[i].States, &tables.Kinds[i].Sounds
		sound = sound && int(max(s.Spawn, s.See, s.Melee, s.Missile, s.Pain, s.Death, s.Gib, s.Raise)) < len(tables.States) &&
			int(max(voice.See, voice.Attack, voice.Pain, voice.Death, voice.Active)) < len(tables.Sounds)
	}
	for i := range tables.Maps {
		m := &tables.Maps[i]
		sound = sound && int(max(m.Next, m.SecretNext)) < len(tables.Maps) && int(m.Sky) < len(tables.Textures)
	}
	want(t, "every ID leads to a row", sound, true)
}

func wantNamed(t *testing.T, file string, warnings []string, err error) {
	t.Helper()
	if err != nil {
		warnings = append(warnings, err.Error())
	}
	for _, line := range warnings {
		want(t, line+" names the file", strings.Contains(line, file), true)
	}
}

func FuzzPatch(f *testing.F) {
	base := load(f, mods.Options{}).Tables
	for block := range strings.SplitSeq(everyBlock, "\n\n") {
		f.Add([]byte(block))
	}
	f.Add([]byte("[SPRITES]\nTROO = SARG\n[SOUNDS]\npistol = shotgn\n[MUSIC]\n1 = evil\n[HELPER]\nType = 2\nSprite 1\nText 4 4\nSKY1SKY2"))
	f.Fuzz(func(t *testing.T, data []byte) {
		tables := editable(*base)
		warnings, err := dehacked.New(tables, map[string]*defs.Deed{"look": {}}).Apply("my.deh", data)
		wantNamed(t, "my.deh", warnings, err)
		wantSound(t, tables)
	})
}

func FuzzUMAPINFO(f *testing.F) {
	c := load(f, mods.Options{})
	f.Add([]byte(tour))
	f.Add([]byte(`map MAP07 { bossaction = clear bossaction = Fatso, 23, 5 endgame = true endcast = false episode = clear interbackdrop = "FLAT1" }`))
	f.Fuzz(func(t *testing.T, data []byte) {
		tables := editable(*c.Tables)
		warnings, err := umapinfo.Apply(tables, c.Art, []source.Text{{Format: source.Umapinfo, Name: "UMAPINFO", Data: data}})
		wantNamed(t, "UMAPINFO", warnings, err)
		wantSound(t, tables)
	})
}

func FuzzTOML(f *testing.F) {
	for _, seed := range []string{
		"[thing.a]\ninherits = 'imp'\nfields.rage = 1\nhealth.points = 5\nstates.see = [{ show = 'TROO AB', tics = 'rage + 1', do = 'chase' }, { goto = 'see' }]",
		"thing.imp.on.hurt = [{ if = 'health < 10 and not (target.health >= max(1, -2.5) * random(1, 3))', then = [{ do = 'message', text = 'a' }], else = [{ wait = 3 }] }]",
		"[weapon.b]\ninherits = 'pistol'\nslots = [2]\n[ammo.c]\nmax = 3\n[line_special.d]\nnumber = 900\nby = 'use'\nsteps = [{ do = 'door', speed = 4 }]",
		"[map.MAP01]\nnext = 'MAP03'\nlandmark.a.at = [0, 0]\nthing.b = { type = 'imp', at = [1, 2] }\ntrigger.c = { when = 'time > 3', steps = [{ do = 'exit' }] }",
	} {
		f.Add([]byte(seed))
	}
	book := systems.NewRulebook()
	f.Fuzz(func(t *testing.T, data []byte) {
		c, err := tryLoad(mods.Options{InMemory: []fs.FS{fstest.MapFS{"mod.toml": {Data: data}}}, Actions: book.Actions(), Registry: book.Registry()})
		if err == nil {
			wantSound(t, c.Tables)
		} else {
			want(t, "the error says something", err.Error() != "", true)
		}
	})
}

// wildPatch sets things, frames, weapons and the rest to numbers that make no sense.
func wildPatch(random *rand.Rand) string {
	pick := func(choices string) string { all := strings.Split(choices, ","); return all[random.IntN(len(all))] }
	var patch strings.Builder
	for range 40 {
		thing, frame, other := 1+random.IntN(44), random.IntN(967), random.IntN(967)
		number := pick("0,0,-1,1,-65536,65536,2147483647,-2147483648,1000000," + fmt.Sprint(random.Int32()))
		fmt.Fprintf(&patch, "Thing %d\n%s = %s\n", thing, pick("Hit points,Speed,Width,Height,Mass,Reaction time,Pain chance,Missile damage,Bits"), number)
		fmt.Fprintf(&patch, "%s frame = %s\n", pick("Initial,First moving,Injury,Close attack,Far attack,Death,Exploding,Respawn"), pick(fmt.Sprint("0,", other, ",", other)))
		fmt.Fprintf(&patch, "Frame %d\n%s = %s\n", frame, pick("Duration,Unknown 1,Unknown 2"), number)
		fmt.Fprintf(&patch, "Frame %d\n%s\n", other, pick(fmt.Sprint("Next frame = ", frame, ",Sprite subnumber = 28,Sprite number = 137")))
		for range 4 {
			fmt.Fprintf(&patch, "Pointer 0 (Frame %d)\nCodep Frame = %d\n", random.IntN(800), random.IntN(800))
		}
		if random.IntN(8) == 0 {
			fmt.Fprintf(&patch, "Weapon %d\n%s frame = %d\n", random.IntN(9), pick("Select,Deselect,Bobbing,Shooting,Firing"), frame)
			fmt.Fprintf(&patch, "Ammo %d\n%s ammo = %s\n", random.IntN(4), pick("Max,Per"), number)
			fmt.Fprintf(&patch, "Misc 0\n%s = %s\n", pick("Initial Health,Initial Bullets,Green Armor Class,BFG Cells/Shot"), number)
		}
	}
	return patch.String()
}

func TestNoPatchBreaksTheGame(t *testing.T) {
	arena := hall("")
	for i, number := range []int{3004, 9, 64, 66, 67, 65, 3001, 3002, 3005, 3003, 3006, 68, 71, 84, 72, 88, 89, 87, 2035, 2018} {
		arena.Thing(number, 160+i%4*96, 64+i/4*96).Degrees = 180
	}
	maps := wadOf(t, arena)
	for seed := range uint64(16) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			game := start(t, files{"my.wad": maps, "my.deh": []byte(wildPatch(rand.New(rand.NewPCG(seed, 0))))}, "-skill", "5", "-geom", "320x200")
			play(t, game, "give all;hold fire+forward 60;hold fire+turnleft+use 60")
			snap(t, game)
			saved, err := game.Levels().Save()
			must(t, err)
			// A load gives back a weapon that has run out of frames.
			before, jammed := game.Levels().Checksum(), game.Level().World.Players[0].Gun.State == 0
			_, err = game.Levels().Load(saved)
			must(t, err)
			want(t, "a save and a load change nothing", jammed || game.Levels().Checksum() == before, true)
		})
	}
}

func BenchmarkFreedoomsPatch(b *testing.B) {
	c := load(b, mods.Options{})
	lump, _ := c.Lump("DEHACKED")
	for b.Loop() {
		_, err := dehacked.New(c.Tables, nil).Apply("DEHACKED", lump)
		must(b, err)
	}
}
