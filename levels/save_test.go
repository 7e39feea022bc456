package levels_test

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/ecs"
	"github.com/landmark/landmark/levels"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/saves"
)

// battle is three halls in a row of links, with monsters on each.
func battle(t testing.TB, more string) *play {
	t.Helper()
	halls := []*hall{plainHall(a, 0, 0, 0, 0), plainHall(b, 640, 64, 1, 24), plainHall(c, -300, 900, 2, -16)}
	toml := more + walkway(halls[0], halls[1])
	for i, h := range halls {
		toml += link(h.Name, "round", halls[(i+1)%3].Name, "seamless", "") + link(h.Name, "jump", halls[(i+2)%3].Name, "hub", "") +
			h.placed("guard", "demon", 400, -64, `global = "guard"`) + h.placed(fmt.Sprint("imp_", i), "imp", 300-70*i, 80, "") +
			h.placed(fmt.Sprint("keg_", i), "barrel", -400-40*i, -90, "") + h.placed(fmt.Sprint("gunner_", i), "zombieman", 460, 45*i, "")
	}
	p := start(t, toml, halls...)
	p.seat(0).God = true
	return p
}

// pacing is a player who runs to and fro over the first link, shooting.
func pacing(tic int32) *components.Commands {
	command := components.Command{Forward: 50, Buttons: components.Buttons(tic/16%2) * components.Fire}
	if (tic+10)/50%2 == 1 {
		command.Forward = -50
	}
	return &components.Commands{command}
}

// trace paces until a tic, leaving by the exit on the way, and lists the checksum after each.
func (p *play) trace(until int32) (lines []string) {
	p.t.Helper()
	for tic := p.Playthrough().Tic; tic < until; tic++ {
		if tic == 200 {
			p.Level().World.Level.Request.Exit = defs.NormalExit
		}
		p.check(p.Tick(pacing(tic)))
		lines = append(lines, fmt.Sprintf("trace %d %s %d %x", tic, p.on(), p.Stage(), p.Checksum()))
	}
	return lines
}

var resume = flag.String("resume", "", "play on from the saves in this folder, and print their traces")

func TestScenario01ASaveAtAnyTicGoesOnTheSameInANewProcess(t *testing.T) {
	const end = 360
	p, stops := battle(t, ""), []int32{0, 41, 130, 205, 300}
	if *resume != "" {
		for _, stop := range stops {
			must(p.Load(must(saves.ReadSave(filepath.Join(*resume, fmt.Sprint(stop)))).Payload))
			fmt.Println(strings.Join(p.trace(end), "\n"))
		}
		return
	}
	whole, folder := battle(t, "").trace(end), t.TempDir()
	var want []string
	for _, stop := range stops {
		p.trace(stop)
		p.check((&saves.Save{Payload: must(p.Save())}).Write(filepath.Join(folder, fmt.Sprint(stop))))
		want = append(want, whole[stop:]...)
	}
	if !strings.Contains(whole[130], " 0 ") || !strings.Contains(whole[205], " 1 ") || !strings.Contains(whole[end-1], " 0 ") {
		t.Fatalf("the game has no intermission where it should: %s", whole[205])
	}
	output, err := exec.CommandContext(t.Context(), must(os.Executable()), "-test.run", "^"+t.Name()+"$", "-resume", folder).CombinedOutput()
	got := slices.DeleteFunc(strings.Split(string(output), "\n"), func(line string) bool { return !strings.HasPrefix(line, "trace") })
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("the new process gave %d lines, want %d the same: %v\n%.500s", len(got), len(want), err, output)
	}
}

func TestSnapshotsGoBackAndForthAcrossMapsAndStages(t *testing.T) {
	p := battle(t, "")
	snapshots := make([]levels.Snapshot, 12)
	var whole []string
	for i := range snapshots {
		p.Snapshot(&snapshots[i])
		whole = append(whole, p.trace(int32(30*i+30))...)
	}
	for _, i := range []int{11, 0, 7, 2, 9, 1, 6, 3, 3} {
		p.check(p.Restore(&snapshots[i]))
		equal(t, "the tic", int(p.Playthrough().Tic), 30*i)
		if end := min(30*i+80, len(whole)); !slices.Equal(p.trace(int32(end)), whole[30*i:end]) {
			t.Fatalf("from tic %d the game goes another way", 30*i)
		}
	}
	if err := battle(t, "").Restore(&snapshots[0]); err == nil {
		t.Error("a game of other content took the snapshot")
	}
}

func TestTheChecksumSeesFlagsAndFrozenMaps(t *testing.T) {
	sums := map[uint64]bool{}
	first := battle(t, "")
	for _, change := range []func(*play){
		func(*play) {},
		func(p *play) { p.Level().SetFlag("power", 1) },
		func(p *play) { p.Level().World.Sectors[0].Light++ },
	} {
		p := first.again(levels.Setup{Map: a})
		change(p)
		p.cross(b)
		sums[p.Checksum()] = true
	}
	equal(t, "the count of checksums", len(sums), 3)
}

func TestScenario18ASaveOutlivesReorderedTables(t *testing.T) {
	kinds := []string{
		"[thing.first]\ninherits = \"imp\"\nfields = { rage = 1, calm = 2 }\n",
		"[thing.second]\ninherits = \"demon\"\nfields = { calm = 3 }\n",
		"[item.fuse]\n[item.wrench]\n",
	}
	placed := func(name string) string {
		return fmt.Sprintf("[map.%[1]s.thing.one]\ntype = \"first\"\nat = [100, 0]\n[map.%[1]s.thing.two]\ntype = \"second\"\nat = [-400, 60]\n", name)
	}
	before := battle(t, strings.Join(kinds, "")+placed(a))
	slices.Reverse(kinds)
	after := battle(t, "[thing.added]\ninherits = \"cacodemon\"\nfields = { aaa = 0 }\n"+placed(strings.ToLower(a))+strings.Join(kinds, ""))
	before.trace(130)
	dropped, err := after.Load(bytes.ReplaceAll(must(before.Save()), []byte(b), []byte(strings.ToLower(b))))
	if err != nil || len(dropped) > 0 {
		t.Fatalf("it dropped %q: %v", dropped, err)
	}
	for _, until := range []int32{130, 190} {
		before.trace(until)
		after.trace(until)
		if before.dumpText() != after.dumpText() {
			t.Fatalf("at tic %d the dumps differ", until)
		}
	}
}

func TestThingsTakeOnWhatChangedInTheirKinds(t *testing.T) {
	near, far := plainHall(a, 0, 0, 0, 0), plainHall(b, 0, 0, 0, 0)
	placed := near.placed("fresh", "brute", 100, 64, "") + near.placed("hurt", "brute", 200, 64, "") + near.placed("dead", "brute", 300, 64, "")
	p := start(t, placed+near.placed("doomed", "fleeting", 400, 0, "")+`
[thing.fleeting]
inherits = "barrel"
[thing.brute]
inherits = "imp"
fields = { old = 1, kept = 2 }
states.spawn = [{ show = "TROO A", tics = 1 }, { show = "TROO B", tics = -1 }]
`, near, far)
	p.seat(0).NoTarget = true
	p.thing("hurt").Health.Points = 7
	p.Level().Kill(p.thing("dead"))
	p.wait(60)

	changed := contentOf(t, p.book, placed+`
[thing.brute]
inherits = "imp"
health.points = 500
body = { radius = 30, height = 80, shadow = true }
carried = false
fields = { kept = 9, new = 4 }
states.spawn = [{ show = "TROO C", tics = -1 }]
`, near, far)
	g, dropped, err := levels.Open(changed, p.book, must(p.Save()))
	p.check(err)
	p.Game = g
	for _, want := range []string{`"fleeting"`, `"old"`, `"carried"`} {
		if !strings.Contains(strings.Join(dropped, "; "), want) {
			t.Errorf("the report lacks %s: %q", want, dropped)
		}
	}
	fresh := p.thing("fresh")
	if fresh.Health.Points != 500 || fresh.Radius != fixed.Whole(30) || fresh.Height != fixed.Whole(80) || !fresh.Flags.Any(defs.Shadow) {
		t.Errorf("the unhurt one has %d health and the body %+v", fresh.Health.Points, *fresh.Body)
	}
	equal(t, "its frame", changed.Tables.States[fresh.State].Frame, 2)
	equal(t, "its fields", fmt.Sprint(p.dump().ofType("brute")[1].Fields), "map[kept:2 new:4]")
	equal(t, "the hurt one's health", p.thing("hurt").Health.Points, 7)
	equal(t, "the corpse's height", p.thing("dead").Height, fixed.Whole(20))
	p.wait(35)
	p.cross(b)
	p.wantThings(a, "dead", "fresh", "hurt")
}

func TestThingsOutliveAKindThatStoodInForAnother(t *testing.T) {
	hall := plainHall(a, 0, 0, 0, 0)
	placed := hall.placed("alive", "zombieman", 200, 64, "") + hall.placed("dead", "zombieman", 300, 64, "")
	standIn := "[thing.%s]\ninherits = \"imp\"\nreplaces = \"zombieman\"\nhealth.points = %d\n"
	for _, edit := range []struct {
		toml, kind string
		health     int32
	}{{"", "zombieman", 20}, {fmt.Sprintf(standIn, "frost_imp", 120), "frost_imp", 120}} {
		p := start(t, placed+fmt.Sprintf(standIn, "fire_imp", 80), hall)
		p.seat(0).NoTarget = true
		p.Level().Kill(p.thing("dead"))
		p.wait(60)
		g, _, err := levels.Open(contentOf(t, p.book, placed+edit.toml, hall), p.book, must(p.Save()))
		p.check(err)
		p.Game = g
		p.wait(35)
		equal(t, "things of the kind "+edit.kind, len(p.dump().ofType(edit.kind)), 2)
		equal(t, "the living one's health", p.thing("alive").Health.Points, edit.health)
		equal(t, "the corpse's time in its frame", p.thing("dead").Tics, -1)
	}
}

func TestAThingStaysWhenItsFrameBecomesEndless(t *testing.T) {
	hall := plainHall(a, 0, 0, 0, 0)
	before := hall.placed("it", "statue", 200, 64, "") + "[thing.statue]\ninherits = \"imp\"\n"
	for _, edit := range []string{
		`states.spawn = [{ show = "BAR1 A", tics = -1 }]`,
		"[thing.stone]\nreplaces = \"statue\"\nstates.spawn = [{ show = \"BAR1 A\", tics = -1 }]",
	} {
		p := start(t, before, hall)
		p.seat(0).NoTarget = true
		p.wait(3)
		g, _, err := levels.Open(contentOf(t, p.book, before+edit, hall), p.book, must(p.Save()))
		p.check(err)
		p.Game = g
		p.wait(35)
		p.wantThings(a, "it")
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, syscall.ENOSPC }

// A disk that fills in the middle of a save file is tested where files are written, in package saves.
func TestScenario22FailuresLeaveTheGameAndTheOldSaveIntact(t *testing.T) {
	p := battle(t, "")
	p.trace(100)
	payload, path := must(p.Save()), filepath.Join(t.TempDir(), "old.save")
	p.check((&saves.Save{Payload: payload}).Write(path))
	file, sum := must(os.ReadFile(path)), p.Checksum()
	load := func(file []byte) error {
		save, err := saves.DecodeSave(file)
		if err == nil {
			_, err = p.Load(save.Payload)
		}
		return err
	}
	loadPayload := func(payload []byte) error { _, err := p.Load(payload); return err }
	altered := slices.Clone(file)
	altered[len(file)/2]++
	for _, failure := range []struct {
		err  error
		says string
	}{
		{p.ChangeLevel("MAP99", "hall"), "there is no map MAP99"},
		{p.ChangeLevel("MAP99", ""), "there is no map MAP99"},
		{p.ChangeLevel(c, "hal"), `has no landmark "hal"; it has hall`},
		{p.ChangeLevel("MAP09", "hall"), `MAP09 has no landmark "hall"`},
		{p.ChangeLevel(p.on(), "hall"), "another map"},
		{load(file[:len(file)/2]), "cut short"},
		{load(altered), "damaged"},
		{loadPayload(payload[:len(payload)/2]), "damaged"},
		{loadPayload(bytes.ReplaceAll(payload, []byte(p.on()), []byte("MAP98"))), "there is no map MAP98"},
		{p.Dump(fullDisk{}), "no space left"},
		{(&saves.Save{Payload: payload}).Write(filepath.Join(path, "below.save")), "below.save"},
	} {
		if failure.err == nil || !strings.Contains(failure.err.Error(), failure.says) || strings.Contains(failure.err.Error(), "\n") {
			t.Errorf("the error is %v, want one line with %q", failure.err, failure.says)
		}
	}
	equal(t, "the game's checksum", p.Checksum(), sum)
	p.trace(120)
	p.check(load(must(os.ReadFile(path))))
	equal(t, "the old save's checksum", p.Checksum(), sum)
}

func TestAMapWithNoStartLeavesThePlayersWhereTheyWere(t *testing.T) {
	empty := newHall(b, 0, 0, 0, 0)
	empty.room(-64, -64, 64, 64)
	empty.thing(2035, 0, 0)
	p := start(t, "", plainHall(a, 0, 0, 0, 0), empty)
	p.Level().GiveAll(0)
	sum := p.Checksum()
	if err := p.ChangeLevel(b, ""); err == nil || !strings.Contains(err.Error(), "MAP02 has no start for player 1") {
		t.Errorf("the error is %v", err)
	}
	equal(t, "the checksum", p.Checksum(), sum)
	p.exit(defs.NormalExit)
	var failed error
	for i := range 100 {
		failed = errors.Join(failed, p.Tick(&components.Commands{{Buttons: components.Use * components.Buttons(i%2)}}))
	}
	if failed == nil || p.Stage() != levels.InMap || p.on() != a {
		t.Errorf("the game is at stage %d of %s: %v", p.Stage(), p.on(), failed)
	}
}

// A save file has a checksum, so this is of bytes that somebody changed on purpose.
func TestAPayloadWithAnyByteChangedLoadsOrIsRefused(t *testing.T) {
	p := battle(t, "")
	p.trace(60)
	payload, random := must(p.Save()), rand.New(rand.NewPCG(1, 2))
	var places []int
	for i, value := range payload {
		if value != 0 {
			places = append(places, i)
		}
	}
	refused := 0
	for range 200 {
		altered := slices.Clone(payload)
		altered[places[random.IntN(len(places))]] = byte(random.Uint32())
		if g, _, err := levels.Open(p.Content(), p.book, altered); err != nil {
			refused++
		} else {
			p.check(g.Tick(pacing(0)))
			p.check(g.Dump(new(bytes.Buffer)))
		}
	}
	if refused == 0 {
		t.Error("none was refused")
	}
}

func TestScenario23ADemoReplaysThroughTenCrossings(t *testing.T) {
	p := battle(t, "")
	setup := levels.Setup{Map: a, Options: components.Options{NoMonsters: true}}
	p = p.again(setup)
	demo := saves.Demo{Format: saves.LandmarkFormat, Map: a, InGame: [saves.Seats]bool{true}}
	for crossings := 0; crossings < 10; {
		was, command := p.on(), pacing(p.Playthrough().Tic)[0]
		if p.hold(command, 1); p.on() != was {
			crossings++
		}
		demo.Tics = append(demo.Tics, saves.Commands{{Forward: command.Forward, Buttons: uint16(command.Buttons)}})
		if len(demo.Tics) > 2000 {
			t.Fatalf("there were only %d crossings", crossings)
		}
	}
	replay := p.again(setup)
	for _, tic := range must(saves.DecodeDemo(must(demo.Encode()))).Tics {
		replay.hold(components.Command{Forward: tic[0].Forward, Buttons: components.Buttons(tic[0].Buttons)}, 1)
	}
	if replay.dumpText() != p.dumpText() {
		t.Error("the dumps differ")
	}
}

func TestScenario24NoIdentityIsLostOrDoubled(t *testing.T) {
	first := battle(t, "")
	for seed := range uint64(6) {
		// The twin is swept after every tic and never saved, and must not be told apart.
		p, twin := first.again(levels.Setup{Map: a}), first.again(levels.Setup{Map: a})
		p.seat(0).God, twin.seat(0).God = true, true
		random, met := rand.New(rand.NewPCG(seed, 24)), map[ecs.Ref]string{}
		for step := range 40 {
			switch choice := random.IntN(6); choice {
			case 0, 1:
				p.take([]string{"round", "jump"}[choice])
				twin.take([]string{"round", "jump"}[choice])
			case 2:
				p.reload()
			default:
				command := components.Command{Forward: int8(random.IntN(101) - 50), Turn: int16(random.IntN(1001) - 500), Buttons: components.Fire}
				for range random.IntN(60) {
					p.hold(command, 1)
					twin.hold(command, 1)
					twin.Level().World.Sweep()
				}
			}
			present := map[ecs.Ref]bool{}
			for _, x := range p.dump().all(func(dumpedThing) bool { return true }) {
				if present[x.ID] {
					t.Fatalf("seed %d, step %d: there are two of %d", seed, step, x.ID)
				}
				// A barrel is removed when it bursts, but a monster leaves a corpse.
				if present[x.ID] = true; x.Type == "player" || x.Name != "" && x.Type != "barrel" {
					met[x.ID] = x.Type
				}
			}
			for id, kind := range met {
				if !present[id] {
					t.Fatalf("seed %d, step %d: the %s %d is lost", seed, step, kind, id)
				}
			}
			if p.Checksum() != twin.Checksum() || len(p.dump().ofType("demon")) != 1 {
				t.Fatalf("seed %d, step %d: the games differ, or the guard is not one", seed, step)
			}
		}
	}
}

var update = flag.Bool("update", false, "write the sample of today's version")

func TestAPlaythroughOfVersion1StillLoads(t *testing.T) {
	const sample = "testdata/version1.save"
	p := battle(t, "")
	if *update {
		p.trace(50)
		p.Level().SetFlag("power", 3)
		p.check((&saves.Save{Payload: must(p.Save())}).Write(sample))
	}
	must(p.Load(must(saves.ReadSave(sample)).Payload))
	d := p.dump()
	if d.Tic != 50 || d.Map != b || len(d.Maps) != 2 || d.Flags["power"] != 3 || len(d.ofType("demon")) != 1 {
		t.Errorf("it loads as %+v", d)
	}
	p.trace(100)
}
