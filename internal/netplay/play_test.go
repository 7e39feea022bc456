package netplay

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/internal/loop"
	"github.com/landmark/landmark/internal/netplay/wire"
	"github.com/landmark/landmark/levels"
	"github.com/landmark/landmark/saves"
)

func TestEightPeersAgreeAfter100000Tics(t *testing.T) {
	t.Parallel()
	const tics = 100_000
	w := newWorld(t, Options{Players: 1, Nodes: 8})
	w.delay, w.jitter, w.loss = 5*time.Millisecond, 45*time.Millisecond, 5
	// Every machine's trace must be the host's, but for the few tics before a desync is caught.
	sums, differing, crossings := map[int32]uint8{}, 0, 0
	w.host.Watch(loop.Watcher{Confirmed: func() {
		game := w.host.Game()
		if sums[game.Playthrough().Tic] = game.Playthrough().Random; game.Arrival() != nil {
			crossings++
		}
	}})
	for range 7 {
		m := w.join(Options{Players: 1})
		m.Watch(loop.Watcher{Confirmed: func() {
			if play := m.Confirmed().Playthrough(); sums[play.Tic] != play.Random {
				differing++
			}
		}})
	}
	for _, m := range w.machines {
		m.keys = w.wander()
	}
	w.pass(tics / 2 * Tic)
	w.machines[3].Confirmed().Playthrough().Random++
	for w.host.Tic() < tics {
		w.pass(time.Second)
	}
	w.agree(w.machines[1:]...)
	if got := w.host.timesTold("out of sync"); got != 1 || differing == 0 || differing > checkEvery {
		t.Errorf("%d peers were restored, and %d tics differed; want the one that was put out of sync", got, differing)
	}
	if crossings < 10 {
		t.Errorf("the players crossed the link only %d times", crossings)
	}
}

func TestYourOwnCommandTakesEffectOnTheNextTicAndIsNotLate(t *testing.T) {
	w := newWorld(t, Options{Players: 1})
	w.jitter, w.loss = 20*time.Millisecond, 5
	guest := w.join(Options{Players: 1})
	w.host.keys = w.wander()
	w.pass(3 * time.Second)
	var turn int16
	given, late, ahead := map[int32]int16{}, 0, 0
	guest.keys = func() components.Command { turn++; return components.Command{Turn: turn} }
	guest.Watch(loop.Watcher{
		AfterTic: func() {
			if got := guest.player(1).Command.Turn; got != turn {
				t.Fatalf("command %d was given, and %d is on show", turn, got)
			}
			given[guest.Game().Playthrough().Tic], ahead = turn, max(ahead, guest.Ahead())
		},
		Confirmed: func() {
			game := guest.Confirmed()
			if want, known := given[game.Playthrough().Tic]; known && game.Level().World.Players[1].Command.Turn != want {
				late++
			}
		},
	})
	w.pass(time.Minute)
	if t.Logf("%d of %d late, up to %d ahead", late, len(given), ahead); len(given) < 2090 || late > len(given)/100 || ahead > 12 {
		t.Error("the guest did not keep just ahead")
	}
}

func TestAGuestKeepsPaceWhenTheDelayChanges(t *testing.T) {
	w := newWorld(t, Options{Players: 1})
	guest := w.join(Options{Players: 1})
	for _, delay := range []time.Duration{5 * time.Millisecond, 300 * time.Millisecond, 20 * time.Millisecond} {
		w.delay = delay
		w.pass(15 * time.Second)
		if trip := int(2 * w.delay / Tic); guest.Ahead() < trip || guest.Ahead() > trip+4 {
			t.Errorf("with a round trip of %d tics, the guest is %d ahead", trip, guest.Ahead())
		}
	}
}

func TestEveryShotIsHeardOnceThoughNoneIsForeseen(t *testing.T) {
	w := newWorld(t, Options{Players: 1})
	w.jitter, w.loss = 30*time.Millisecond, 5
	guest := w.join(Options{Players: 1})
	w.pass(2 * time.Second)
	shots := map[*machine]int{}
	for _, m := range w.machines {
		m.Watch(loop.Watcher{AfterTic: func() {
			for _, event := range m.Game().Events() {
				if event.Kind == components.Sound && strings.Contains(strings.ToLower(m.Content().Tables.Sounds[event.Sound].Lump), "pistol") {
					shots[m]++
				}
			}
		}})
		tic := 0
		// Each fires a shot a second, and never twice turns alike, so that the guest rolls back at every tic.
		m.keys = func() components.Command {
			c := components.Command{Turn: int16(w.chance.IntN(21) - 10)}
			if tic++; tic%35 == 0 && tic <= 20*35 {
				c.Buttons = components.Fire
			}
			return c
		}
	}
	_ = w.host.Edit(func(*levels.Game) error { w.host.player(0).God, w.host.player(1).God = true, true; return nil })
	w.pass(25 * time.Second)
	if shots[w.host] != 40 || shots[guest] != 40 {
		t.Errorf("of 40 shots, the host heard %d and the guest %d", shots[w.host], shots[guest])
	}
}

func TestAGuestIsToldOfEachCrossingOnce(t *testing.T) {
	w := newWorld(t, Options{Players: 1})
	guest := w.join(Options{Players: 1})
	w.pass(2 * time.Second)
	var told []string
	guest.Watch(loop.Watcher{
		Jumped: func() { told = append(told, "a jump") },
		AfterTic: func() {
			if a := guest.Game().Arrival(); a != nil && a.To == guest.Game().Level() {
				told = append(told, a.From.Def.Name+" to "+a.To.Def.Name)
			}
		},
	})
	w.host.keys = func() components.Command { return components.Command{Turn: int16(w.chance.IntN(3))} }
	guest.keys = func() components.Command { return components.Command{Forward: 50} }
	w.pass(3 * time.Second)
	if !slices.Equal(told, []string{"MAP01 to MAP02"}) {
		t.Errorf("the guest was told of %q", told)
	}
	w.agree(guest)
}

func TestLateJoinersSplitScreensAndSpectatorsEndOnTheSameGame(t *testing.T) {
	w := newWorld(t, Options{Players: 2, Bots: 1})
	w.jitter, w.loss = 40*time.Millisecond, 30
	w.host.keys = w.wander()
	w.pass(10 * time.Second)
	pair, watcher := w.join(Options{Players: 2}), w.join(Options{})
	pair.keys = w.wander()
	seen := 0
	watcher.Watch(loop.Watcher{AfterTic: func() { seen++ }})
	w.pass(20 * time.Second)
	if !slices.Equal(pair.Seats(), []int{3, 4}) || !w.host.player(4).InGame || w.host.player(5).InGame {
		t.Errorf("the pair have seats %v", pair.Seats())
	}
	if behind := w.host.Tic() - watcher.Tic(); seen < 600 || behind > 25 {
		t.Errorf("the spectator saw %d tics, and is %d behind", seen, behind)
	}
	w.agree(pair, watcher)
}

func TestALostPlayerComesBackToTheSameSeatAndBelongings(t *testing.T) {
	for name, absence := range map[string]time.Duration{"at once": 0, "after the drop": 30 * time.Second} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, Options{Players: 1})
			first := w.join(Options{Players: 1, Name: "ann"})
			w.pass(time.Second)
			_ = w.host.Edit(func(*levels.Game) error { w.host.player(1).Armor, w.host.player(1).God = 77, true; return nil })
			first.frozen = true
			w.pass(absence)
			other := w.join(Options{Players: 1, Name: "bob"})
			again := w.join(Options{Players: 1, Name: "ann"})
			w.pass(5 * time.Second)
			if again.Viewer() != 1 || again.player(1).Armor != 77 || other.Viewer() != 2 {
				t.Errorf("ann has seat %d, and bob %d", again.Viewer(), other.Viewer())
			}
			if again.names != (wire.Names{1: "ann", 2: "bob"}) || w.host.names != again.names {
				t.Errorf("the host has the names %q, and ann %q", w.host.names, again.names)
			}
			w.wantTold(w.host, "ann (2) is back")
			w.agree(other, again)
		})
	}
}

func TestAPlayerWithNoNameComesBackBeforeTheDrop(t *testing.T) {
	w := newWorld(t, Options{Players: 1})
	first := w.join(Options{Players: 1})
	w.pass(time.Second)
	first.frozen = true
	w.pass(time.Second / 2)
	again := w.join(Options{Players: 1})
	w.pass(5 * time.Second)
	w.wantTold(w.host, "Player 2 is back")
	w.agree(again)
}

func TestProgramsOnOneMachineMayShareAName(t *testing.T) {
	w := newWorld(t, Options{Players: 1, Bots: 1, Name: "ann"})
	first := w.join(Options{Players: 2, Name: "ann"})
	w.pass(time.Second)
	second, side := w.join(Options{Players: 1, Name: "ann"}), w.join(Options{Name: "ann"})
	if w.pass(3 * time.Second); second.Viewer() != 4 || side.names != (wire.Names{"ann", "Bot 2", "ann"}) {
		t.Errorf("the second has seat %d, and the names are %q", second.Viewer(), side.names)
	}
	w.agree(first, second, side)
}

func TestTheOtherPlayersOfASaveWaitForGuests(t *testing.T) {
	w := newWorld(t, Options{Players: 1})
	old := []*machine{w.join(Options{Players: 1}), w.join(Options{Players: 1}), w.join(Options{Players: 1})}
	w.pass(time.Second)
	leave := func(m *machine) { m.peer.Close(); m.frozen = true; w.pass(time.Second) }
	leave(old[0])
	_ = w.host.Edit(func(*levels.Game) error { w.host.player(2).Armor, w.host.player(2).God = 77, true; return nil })
	save := must(w.host.Capture())
	leave(old[1])
	leave(old[2])
	if err := w.host.Load(save); err != nil {
		t.Fatal(err)
	}
	w.pass(heldFor / 2)
	guest := w.join(Options{Players: 1})
	if w.pass(time.Second); guest.Viewer() != 2 || guest.player(2).Armor != 77 || !guest.player(3).InGame {
		t.Errorf("the guest has seat %d, with %d armor", guest.Viewer(), guest.player(guest.Viewer()).Armor)
	}
	if w.pass(heldFor / 2); w.host.player(3).InGame {
		t.Error("the player that nobody came for is still there")
	}
	w.agree(guest)
}

func TestASeatIsGivenUpOnLeavingAndAWhileAfterADrop(t *testing.T) {
	w := newWorld(t, Options{Players: 1})
	leaver, lost := w.join(Options{Players: 1}), w.join(Options{Players: 1})
	w.pass(time.Second)
	leaver.peer.Close()
	leaver.frozen, lost.frozen = true, true
	w.pass(silence + time.Second)
	w.wantTold(w.host, "Player 2 has left")
	w.wantTold(w.host, "Player 3 was dropped: silent for 15s")
	if w.host.player(1).InGame || !w.host.player(2).InGame {
		t.Error("the leaver's player is in the game, or the lost one's is not")
	}
	if w.pass(heldFor); w.host.player(2).InGame {
		t.Error("the lost one's player is still there")
	}
}

func TestGuestsFollowTheHostsLoadsAndEditsAndMakeNone(t *testing.T) {
	w := newWorld(t, Options{Players: 1})
	w.jitter, w.loss = 20*time.Millisecond, 5
	solo := must(w.host.Capture())
	guest := w.join(Options{Players: 1})
	demo := filepath.Join(t.TempDir(), "guest.lmp")
	if err := guest.Record(demo, false); err != nil {
		t.Fatal(err)
	}
	w.host.keys, guest.keys = w.wander(), w.wander()
	w.pass(3 * time.Second)
	both := must(w.host.Capture())
	for _, change := range []func(*machine) error{
		func(m *machine) error { return m.Load(solo) },
		func(m *machine) error { return m.NewGame(levels.Setup{Map: "MAP02"}) },
		func(m *machine) error { return m.Load(both) },
		func(m *machine) error {
			return m.Edit(func(g *levels.Game) error { g.Level().SetFlag("edited", 1); return nil })
		},
	} {
		if host, guest := change(w.host), change(guest); host != nil || !errors.Is(guest, loop.ErrHostOnly) {
			t.Fatalf("the host: %v; the guest: %v", host, guest)
		}
		if w.pass(2 * time.Second); !guest.player(1).InGame || guest.Game().Playthrough().Options.Mode != components.Coop {
			t.Error("the guest is not in a co-operative game")
		}
	}
	for _, err := range []error{w.host.Seek(1), w.host.Reload(), w.host.Play(new(saves.Demo)), guest.Seek(1), guest.Tick()} {
		if !errors.Is(err, loop.ErrNetworked) {
			t.Errorf("want a refusal, got %v", err)
		}
	}
	w.agree(guest)
	if guest.Game().Level().Flag("edited") != 1 || w.host.timesTold("out of sync") > 0 {
		t.Error("the guest did not follow")
	}

	viewer := loop.New(w.book, w.content)
	err := errors.Join(guest.Close(), viewer.Play(must(saves.ReadDemo(demo))))
	for err == nil && !viewer.DemoOver() {
		err = viewer.Tick()
	}
	if err != nil || viewer.Game().Checksum() != w.host.Game().Checksum() {
		t.Errorf("the guest's recording ends on another game: %v", err)
	}
}

func TestTheHostWaitsForItsNodes(t *testing.T) {
	w := newWorld(t, Options{Players: 1, Nodes: 3})
	first := w.join(Options{Players: 1})
	if w.pass(time.Minute); w.host.Tic() != 0 || first.ended != nil || first.peer.Started() {
		t.Fatalf("at tic %d, the first guest: %v", w.host.Tic(), first.ended)
	}
	second := w.join(Options{Players: 1})
	if w.pass(time.Second); w.host.Tic() < 30 {
		t.Errorf("the host is at tic %d", w.host.Tic())
	}
	w.agree(first, second)
}

func TestNoMachineSendsAnother10KBASecond(t *testing.T) {
	// A packet's headers: IPv4, UDP, and QUIC's with an acknowledgement and its tag.
	const headers, seconds = 20 + 8 + 40, 20
	w := newWorld(t, Options{Players: 1})
	w.jitter, w.loss = 20*time.Millisecond, 5
	for range 7 {
		w.join(Options{Players: 1})
	}
	for _, m := range w.machines {
		// This is worse than any hand: all changes at every tic.
		m.keys = func() components.Command {
			r := w.chance.Uint64()
			return components.Command{Forward: int8(r) / 3, Side: int8(r>>8) / 3, Turn: int16(r >> 16), Buttons: components.Buttons(r >> 32 & 3)}
		}
	}
	w.pass(2 * time.Second)
	up, down := w.machines[1].line, w.machines[1].line.other
	up.bytes, up.packets, down.bytes, down.packets = 0, 0, 0, 0
	w.pass(seconds * time.Second)
	for who, e := range map[string]*end{"a guest": up, "the host": down} {
		rate := (e.bytes + e.packets*headers) / seconds
		if t.Logf("%s sends %d bytes a second", who, rate); rate > 10_000 {
			t.Fail()
		}
	}
}

func TestAHostWithNoPlayerKeepsTheGameForThoseWhoComeAndGo(t *testing.T) {
	w := newWorld(t, Options{})
	w.pass(5 * time.Second)
	first, watcher := w.join(Options{Players: 1}), w.join(Options{})
	first.keys = func() components.Command { return components.Command{Forward: 25, Buttons: components.Fire} }
	w.pass(10 * time.Second)
	second := w.join(Options{Players: 1})
	w.pass(time.Second)
	first.peer.Close()
	first.frozen = true
	if w.pass(time.Second); watcher.Viewer() != 1 {
		t.Errorf("the spectator watches seat %d, and the only player has seat 1", watcher.Viewer())
	}
	second.peer.Close()
	second.frozen = true
	w.pass(5 * time.Second)
	last := w.join(Options{Players: 1})
	if w.pass(time.Second); last.body(0) == nil || last.Game().Level().Def.Name != "MAP02" {
		t.Errorf("the last to come has no body on MAP02")
	}
	w.agree(watcher, last)
}

func TestADeathmatchGoesThroughItsTalliesWithAPauseAndAJoiner(t *testing.T) {
	w := newWorld(t, Options{Players: 1})
	w.jitter, w.loss = 30*time.Millisecond, 5
	if err := w.host.NewGame(levels.Setup{Map: "MAP01", Options: components.Options{Mode: components.AltDeath, TimeLimit: 200}}); err != nil {
		t.Fatal(err)
	}
	guest, pause := w.join(Options{Players: 1}), false
	guest.keys = func() (c components.Command) {
		if pause {
			c.Buttons, pause = components.Pause, false
		}
		return c
	}
	w.pass(2 * time.Second)
	for _, want := range []bool{true, false} {
		pause = true
		if w.pass(time.Second); w.host.Game().Paused() != want || guest.Game().Paused() != want {
			t.Fatalf("want paused to be %v", want)
		}
	}
	w.pass(5 * time.Second)
	late := w.join(Options{Players: 1})
	if w.pass(time.Second); late.Game().Stage() != levels.InIntermission {
		t.Fatal("the joiner did not come to a tally")
	}
	for _, m := range w.machines {
		m.keys = func() components.Command { return components.Command{Buttons: components.Buttons(w.chance.IntN(2))} }
	}
	w.pass(30 * time.Second)
	w.agree(guest, late)
	if results := len(w.host.Game().Results()); results < 3 || w.host.timesTold("out of sync") > 0 || !late.player(2).InGame {
		t.Errorf("after %d maps, the host has said %q", results, w.host.told)
	}
}
