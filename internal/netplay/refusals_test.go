package netplay

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/internal/netplay/wire"
	"github.com/landmark/landmark/mods"
)

// troubled has a game with one good guest, makes trouble, and wants the game to have gone on.
func troubled(t *testing.T, password string, trouble func(w *world)) {
	w := newWorld(t, Options{Players: 1, Version: "v1", Password: password})
	good := w.join(Options{Players: 1, Version: "v1", Password: password, Name: "ann"})
	good.keys = w.wander()
	w.pass(time.Second)
	trouble(w)
	if w.pass(time.Second); w.host.Tic() < int(w.now/Tic)-1 {
		t.Errorf("the host has run only %d tics in %v", w.host.Tic(), w.now)
	}
	w.agree(good)
}

func (w *world) hello(players int) *wire.Hello {
	return &wire.Hello{Protocol: wire.Protocol, Version: "v1", Content: sourcesOf(w.host.Content()), Players: players}
}

// impostor is a line that has been let in, and has no guest behind it.
func (w *world) impostor() *end {
	line := w.call("elsewhere")
	line.Send(wire.Encode(w.hello(1)))
	w.pass(time.Second)
	return line
}

// wantGoodbye reads a line to its end.
func (w *world) wantGoodbye(line *end, words string) {
	w.Helper()
	w.pass(time.Second)
	for data, _ := line.Poll(); data != nil; data, _ = line.Poll() {
		if goodbye, is := must(wire.Decode(data)).(*wire.Goodbye); is && strings.Contains(goodbye.Reason, words) {
			return
		}
	}
	w.Errorf("no goodbye with %q; the host said:\n%s", words, strings.Join(w.host.told, "\n"))
}

func TestACallerWhoDoesNotFitIsToldWhy(t *testing.T) {
	troubled(t, "sesame", func(w *world) {
		fit := Options{Players: 1, Version: "v1", Password: "sesame"}
		with := func(change func(*Options)) *machine { o := fit; change(&o); return w.join(o) }
		loading := func(list ...fs.FS) *machine {
			return w.joinWith(mods.Options{IWAD: "freedoom2.wad", InMemory: list}, fit)
		}
		mod := func(name string) fs.FS {
			return fstest.MapFS{"mod.toml": {Data: fmt.Appendf(nil, "[mod]\nname = %q\nversion = \"1.0.0\"", name)}}
		}
		own := w.host.Content().Sources()[1].Name
		with(func(o *Options) { o.Players = 4 })
		for _, caller := range []struct {
			*machine
			reason string
		}{
			{with(func(o *Options) { o.Password = "Sesame" }), "refused: wrong password"},
			{with(func(o *Options) { o.Password = "" }), "refused: this game needs a password"},
			{with(func(o *Options) { o.Version = "v2" }), "the host has version v1 (protocol 1), and you have v2"},
			{with(func(o *Options) { o.Players = 3 }), "the game is full: it has room for 2 more"},
			{loading(), "you lack " + own},
			{loading(halls(), mod("extra")), "the host does not have extra"},
		} {
			w.pass(2 * time.Second)
			w.wantEnded(caller.machine, caller.reason)
		}
	})
}

func TestADifferenceInContentIsNamed(t *testing.T) {
	iwad, a, b := wire.Source{Name: "doom2.wad", Hash: "1"}, wire.Source{Name: "a.wad", Hash: "2"}, wire.Source{Name: "b.deh", Hash: "3"}
	for want, guest := range map[string][]wire.Source{
		"":                                   {iwad, {Name: "renamed.wad", Hash: "2"}, b},
		"your a.wad differs from the host's": {iwad, {Name: "A.WAD", Hash: "9"}, b},
		"the host loads its content in this order: doom2.wad, a.wad, b.deh": {iwad, b, a},
	} {
		if got := difference([]wire.Source{iwad, a, b}, guest); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestARefusalForContentNamesTheHostsButNeverAPath(t *testing.T) {
	troubled(t, "", func(w *world) {
		guest := w.joinWith(mods.Options{IWAD: "freedoom1.wad"}, Options{Players: 1, Version: "v1"})
		w.pass(time.Second)
		if other, is := errors.AsType[*OtherContentError](guest.ended); !is || other.Content[0].Path != "freedoom2.wad" {
			t.Errorf("got %#v", guest.ended)
		}
	})
	for _, name := range []string{"", ".", "..", "../a.wad", "/a.wad", `c:\a.wad`, "mods/a.wad", "a\x1b.wad"} {
		if err := otherContent(errBroken, []wire.Source{{Kind: "file", Name: name}}); errors.As(err, new(*OtherContentError)) {
			t.Errorf("%q was taken for a name", name)
		}
	}
}

func TestAProofServesOnlyItsOwnConnectionAndGuessesAreFew(t *testing.T) {
	troubled(t, "sesame", func(w *world) {
		hello := w.hello(1)
		hello.Proof = keyOf("sesame").proof("guest", w.call("overheard"))
		for try := range passwordRate.burst + 1 {
			line := w.call("elsewhere")
			line.Send(wire.Encode(hello))
			w.wantGoodbye(line, map[bool]string{false: "wrong password", true: "too many wrong"}[try == passwordRate.burst])
		}
	})
	troubled(t, "", func(w *world) {
		wary := w.join(Options{Players: 1, Version: "v1", Password: "sesame"})
		w.pass(time.Second)
		w.wantEnded(wary, "does not know the password")
	})
}

func TestGarbageFloodsAndSilenceAreDropped(t *testing.T) {
	troubled(t, "", func(w *world) {
		for _, line := range []*end{w.call("a stranger"), w.impostor()} {
			line.Post([]byte("GET / HTTP/1.1"))
			w.wantGoodbye(line, "not a message")
		}
		line := w.impostor()
		line.Send(wire.Encode(&wire.State{}))
		w.wantGoodbye(line, "not a guest's")

		line = w.impostor()
		for range 2 * messageRate.burst {
			line.Post(wire.Encode(&wire.Input{}))
		}
		w.wantGoodbye(line, "too many messages")

		mute, silent := w.call("a stranger"), w.impostor()
		w.pass(silence)
		w.wantGoodbye(mute, "did not say hello")
		w.wantGoodbye(silent, "silent for")

		for range 10 * mostCallers {
			w.call("a crowd")
		}
		late := w.join(Options{Players: 1, Version: "v1"})
		if w.pass(time.Second); !late.peer.Started() {
			t.Errorf("a crowd of callers kept a player out: %v", late.ended)
		}
	})
}

func TestAGuestNoticesASilentHost(t *testing.T) {
	w := newWorld(t, Options{Players: 1})
	guest := w.join(Options{Players: 1})
	w.pass(time.Second)
	w.host.frozen = true
	w.pass(silence + time.Second)
	w.wantEnded(guest, "lost the host: silent")
}

func TestAGuestCommandsOnlyItsOwnPlayerAndCannotCheat(t *testing.T) {
	troubled(t, "", func(w *world) {
		line := w.impostor()
		all := components.Command{Forward: 49, Buttons: components.Use | components.Leave | components.Join, Cheat: 1}
		line.Post(wire.Encode(&wire.Input{
			First: uint32(w.host.Tic()), Tics: slices.Repeat([]components.Commands{{all, all, all, all, all, all, all, all}}, 30),
		}))
		w.pass(500 * time.Millisecond)
		for seat := range components.MaxPlayers {
			p := w.host.player(seat)
			if own := seat == 2; p.InGame != (seat <= 2) || (p.Command.Forward == 49) != own || own && p.Command != (components.Command{Forward: 49, Buttons: components.Use}) {
				t.Errorf("seat %d: in the game %v, with %+v", seat, p.InGame, p.Command)
			}
		}
	})
}

func TestChatStaysOneLineOfText(t *testing.T) {
	troubled(t, "", func(w *world) {
		line := w.impostor()
		for _, text := range []string{"hi\nPlayer 1: quit\x1b[2J\u202e %s ✓", strings.Repeat("a", 5000)} {
			line.Send(wire.Encode(&wire.Text{Line: text}))
		}
		for range 100 {
			line.Send(wire.Encode(&wire.Text{Line: "spam"}))
		}
		w.host.peer.Chat("hello")
		w.machines[1].peer.Chat("and you")
		w.pass(time.Second)
		for _, m := range w.machines {
			for _, want := range []string{"Player 3: hi Player 1: quit[2J %s ✓", "Player 3: " + strings.Repeat("a", LongestChat), "Player 1: hello", "ann (2): and you"} {
				if !slices.Contains(m.told, want) {
					t.Errorf("no %q in %q", want, m.told)
				}
			}
			if spam := m.timesTold("spam"); spam > chatRate.burst {
				t.Errorf("%d lines of spam", spam)
			}
		}
	})
}
