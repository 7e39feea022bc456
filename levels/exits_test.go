package levels_test

import (
	"strings"
	"testing"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/levels"
	"github.com/landmark/landmark/mods"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems"
)

func freedoom(t testing.TB, iwad, mapName string) *play {
	t.Helper()
	book := systems.NewRulebook()
	content := must(mods.Load(mods.Options{IWAD: iwad, Actions: book.Actions(), Registry: book.Registry()}))
	return startWith(t, book, content, levels.Setup{Map: mapName, Options: components.Options{Skill: components.Hard}})
}

func (p *play) untilCounted() int {
	p.t.Helper()
	return p.holdUntil(components.Command{}, func() bool { w := p.Intermission(); return w.Step == levels.Counted && w.Countdown == 0 })
}

func TestExitsLeadWhereDoomsDo(t *testing.T) {
	for iwad, ways := range map[string][]struct {
		from string
		exit defs.Exit
		to   string
	}{
		"freedoom1.wad": {{"E1M1", defs.NormalExit, "E1M2"}, {"E2M5", defs.SecretExit, "E2M9"}, {"E2M9", defs.NormalExit, "E2M6"}, {"E4M9", defs.NormalExit, "E4M3"}},
		"freedoom2.wad": {{"MAP15", defs.SecretExit, "MAP31"}, {"MAP31", defs.SecretExit, "MAP32"}, {"MAP31", defs.NormalExit, "MAP16"}, {"MAP02", defs.SecretExit, "MAP03"}},
	} {
		p := freedoom(t, iwad, ways[0].from)
		for _, way := range ways {
			p = p.again(levels.Setup{Map: way.from})
			p.exit(way.exit)
			p.skip()
			equal(t, "the map after "+way.from, p.on(), way.to)
		}
	}
}

func TestInDoomsDemosAStraySecretExitRepeatsTheLastOne(t *testing.T) {
	p := freedoom(t, "freedoom2.wad", a).again(levels.Setup{Map: c, DoomDemo: true})
	for _, way := range []struct {
		exit defs.Exit
		to   string
	}{{defs.SecretExit, a}, {defs.NormalExit, b}, {defs.SecretExit, b}} {
		p.exit(way.exit)
		p.skip()
		equal(t, "the map", p.on(), way.to)
	}
}

func TestTheIntermissionCountsAtDoomsPace(t *testing.T) {
	p := start(t, "", plainHall(a, 0, 0, 0, 0), plainHall(b, 0, 0, 0, 0))
	scored := func(mode components.Mode) {
		p = p.again(levels.Setup{Map: a, InGame: [components.MaxPlayers]bool{true, mode != components.Solo}, Options: components.Options{Mode: mode}})
		p.Level().World.Level.Total = components.Tally{Kills: 4, Items: 2}
		p.seat(0).Tally, p.seat(0).Frags[1] = components.Tally{Kills: 2, Items: 2}, 3
		p.exit(defs.NormalExit)
	}
	// Each row has a pause before it, and so has the end. The exit's own tic is the first.
	const pause = 35
	scored(components.Solo)
	equal(t, "a lone tally's length", 1+p.untilCounted(), 5*pause+26+51+1+11)
	equal(t, "the figures", p.Intermission().Shown[0], levels.Figures{Kills: 50, Items: 100})
	scored(components.Coop)
	equal(t, "a co-operative tally's length", 1+p.untilCounted(), 5*pause+25+50+1+3)
	scored(components.Deathmatch)
	equal(t, "a deathmatch's tally's length", 1+p.untilCounted(), 2*pause+4)
	equal(t, "the frags", p.Intermission().Shown[0].Victims[1], 3)

	p.check(p.Tick(&components.Commands{1: fire}))
	equal(t, "the tics from the second player's key to the map", p.holdUntil(components.Command{}, func() bool { return p.Stage() == levels.InMap }), 11)
	equal(t, "the map's clock", p.Level().World.Level.Time, 1)
}

func TestAHeldKeySkipsNothingAndEachPressOneStep(t *testing.T) {
	p := freedoom(t, "freedoom1.wad", "E1M1")
	p.hold(use, 2)
	p.Level().World.Level.Request.Exit = defs.NormalExit
	p.hold(use, 20)
	equal(t, "whether it still counts", p.Intermission().Step < levels.Counted, true)
	p.ClearEvents()
	for _, want := range []levels.IntermissionStep{levels.Counted, levels.ShowingNext, levels.Leaving} {
		p.wait(1)
		p.hold(use, 2)
		equal(t, "the step", p.Intermission().Step, want)
	}
	equal(t, "the count of sounds", len(p.Events()), 2)
}

func TestAStoryWaitsForAKeyAfterFiftyTics(t *testing.T) {
	p := freedoom(t, "freedoom2.wad", "MAP06")
	p.exit(defs.NormalExit)
	for i := 0; p.Finale() == nil; i++ {
		p.hold(components.Command{Buttons: components.Use * components.Buttons(i%2)}, 1)
	}
	if p.Finale().Story(p.Content().Tables) == "" {
		t.Error("there is no story")
	}
	p.reload()
	equal(t, "the tics to the map", p.holdUntil(components.Command{Slot: 2}, func() bool { return p.Stage() == levels.InMap }), 53)
	equal(t, "the map", p.on(), "MAP07")
}

func TestAnEpisodeEndsWithItsStoryAndNoTally(t *testing.T) {
	p := freedoom(t, "freedoom1.wad", "E3M8")
	p.exit(defs.NormalExit)
	letters := len(p.Finale().Story(p.Content().Tables))
	equal(t, "the story's length", 1+p.holdUntil(fire, func() bool { return p.Finale().Ended }), 3*letters+251)
	equal(t, "the ending", p.Finale().Ending, defs.ScrollEnding)
	p.ClearEvents()
	p.wait(1500)
	equal(t, "the count of shots", len(p.Events()), 6)
	equal(t, "the count of results", len(p.Results()), 0)
}

func TestTheCastWalksAttacksAndDiesInTurn(t *testing.T) {
	p := freedoom(t, "freedoom2.wad", "MAP30")
	p.exit(defs.NormalExit)
	for i := 0; p.Finale() == nil || !p.Finale().Ended; i++ {
		p.hold(components.Command{Buttons: components.Use * components.Buttons(i%2)}, 1)
	}
	equal(t, "the size of the cast", len(p.Content().Tables.Roles.Cast), 17)
	shows := func(list string) bool {
		return strings.Contains(p.Content().Tables.States[p.Finale().Cast.State].Name, list)
	}
	for member := range int32(17) {
		equal(t, "the member", p.Finale().Cast.Member, member)
		p.holdUntil(components.Command{}, func() bool { return shows(".missile") || shows(".melee") })
		p.holdUntil(components.Command{}, func() bool { return shows(".see") })
		p.hold(fire, 1)
		equal(t, "whether it dies", shows(".death"), true)
		p.holdUntil(components.Command{}, func() bool { return p.Finale().Cast.Member != member })
	}
	equal(t, "the member after the last", p.Finale().Cast.Member, 0)
}

func TestPauseStopsTheMapButNotTheCountOfTics(t *testing.T) {
	p := start(t, "", plainHall(a, 0, 0, 0, 0))
	pause := components.Command{Buttons: components.Pause}
	p.hold(pause, 1)
	p.hold(forward, 10)
	if !p.Paused() || p.Level().World.Level.Time != 0 || p.Playthrough().Tic != 11 {
		t.Errorf("at tic %d the map's clock is %d", p.Playthrough().Tic, p.Level().World.Level.Time)
	}
	p.hold(pause, 1)
	equal(t, "the map's clock", p.Level().World.Level.Time, 1)
}

func TestAPlayerMayJoinDuringAnIntermission(t *testing.T) {
	p := start(t, "", plainHall(a, 0, 0, 0, 0), plainHall(b, 0, 0, 0, 0)).again(levels.Setup{Map: a, Options: components.Options{Mode: components.Coop}})
	p.exit(defs.NormalExit)
	p.check(p.Tick(&components.Commands{2: {Buttons: components.Join}}))
	p.skip()
	equal(t, "the newcomer's health", p.body(2).Health.Points, 100)
}
