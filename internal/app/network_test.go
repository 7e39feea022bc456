package app

import (
	"io/fs"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/internal/ctf"
	"github.com/landmark/landmark/internal/platform"
)

// pair is two windows on loopback. A network game runs by the real clock, so its tests wait for things to come about.
type pair struct{ host, guest *rig }

func (p pair) until(what string, done func() bool) {
	p.host.Helper()
	for end := time.Now().Add(2 * time.Minute); !done(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(end) {
			p.host.Fatalf("never: %s\nThe host said:\n%s\nThe guest said:\n%s", what, &p.host.stderr, &p.guest.stderr)
		}
		p.host.send()
		p.guest.send()
	}
}

func (p pair) untilSaid(who *rig, words string) {
	p.host.Helper()
	p.until(words, func() bool { return strings.Contains(who.stderr.String(), words) })
}

func (r *rig) fillIn(label, text string) {
	r.choose(label)
	for range len("0.0.0.0") {
		r.tap(platform.Backspace)
	}
	r.typeIn(text)
	r.tap(platform.Enter)
}

func TestHostAndJoinFromTheMenu(t *testing.T) {
	for _, wayOut := range [][]string{{"New game", "Leave the network game"}, {"Options", "End game", "Yes"}} {
		t.Run(wayOut[1], func(t *testing.T) { hostJoinAndLeave(t, wayOut) })
	}
}

func hostJoinAndLeave(t *testing.T, wayOut []string) {
	host := newRig(t)
	host.builtIn = map[string]fs.FS{ctf.Name: ctf.Mod()}
	guest := &rig{T: t, folder: t.TempDir(), builtIn: host.builtIn}
	p := pair{host, guest}
	host.play("-iwad freedm.wad -mod ctf -geom 320x200", func() {
		host.tap(platform.Escape)
		host.choose("New game", "Host a game")
		host.fillIn("Address", "127.0.0.1:0")
		host.fillIn("Password", "sesame")
		if host.hostAt != "127.0.0.1:0" {
			t.Fatalf("the address is %q", host.hostAt)
		}
		host.find("Score to win")
		host.choose("Host a new game")
		address := regexp.MustCompile(`127.0.0.1:\d+`).FindString(host.stderr.String())

		guest.play("-iwad freedoom2.wad -name ann -geom 320x200", func() {
			guest.tap(platform.Escape)
			guest.choose("New game", "Join a game")
			guest.fillIn("Address", address)
			guest.choose("Join")
			p.untilSaid(guest, "this game needs a password")
			guest.choose("Another address or password")
			guest.fillIn("Password", "sesame")
			guest.find("Players here")
			guest.tap(platform.Right)
			guest.choose("Join")
			p.untilSaid(guest, "you lack freedm.wad; you lack ctf")
			guest.choose("Load what the host has, and join")
			p.until("the guest plays", func() bool { return guest.Networked() && guest.Awaited() == "" && guest.body(2) != nil })
			if guest.send(); len(guest.state.Views) != 2 || guest.Display.Names[1] != "ann" {
				t.Errorf("the guest has %d views, and the names %q", len(guest.state.Views), guest.Display.Names)
			}

			guest.send(platform.Event{Kind: platform.KeyDown, Key: "w"})
			p.until("the host sees the guest walk", func() bool { return host.commandOf(1).Forward > 0 })
			guest.tap("t")
			guest.typeIn("quit")
			guest.tap(platform.Enter)
			p.untilSaid(host, "ann (2): quit")

			host.tap(platform.Escape)
			host.choose(wayOut...)
			p.untilSaid(guest, "the host has ended the game")
			if guest.Networked() || !guest.menu.Active() {
				t.Error("the guest's window does not say that the game is over")
			}
		})
	})
}

func (r *rig) commandOf(seat int) components.Command {
	return r.Session.Game().Level().World.Players[seat].Command
}
