package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/landmark/landmark/internal/console"
	"github.com/landmark/landmark/internal/hud"
	"github.com/landmark/landmark/internal/loop"
	"github.com/landmark/landmark/internal/netplay"
	"github.com/landmark/landmark/internal/netplay/wire"
	"github.com/landmark/landmark/internal/transport"
)

// glance is how long a headless network game sleeps when nothing is due.
const glance = 3 * time.Millisecond

// network is a network game, from dialling to hanging up.
type network struct {
	address string
	began   time.Time
	// peer is nil while dialled has yet to deliver.
	peer    netplay.Peer
	dialled chan func() error
	// hangUp returns once the goodbyes are delivered, or given up.
	hangUp func()
}

func (l *Launch) netOptions() netplay.Options {
	f := l.Flags
	options := netplay.Options{
		Version: release(), Name: cmp.Or(f.Name, l.Settings.PlayerName), Password: f.Password, Players: f.Players, Bots: f.Bots, Nodes: f.Nodes,
		Tell: l.tell, Named: func(names wire.Names) { l.Display.Names = hud.Names(names) },
	}
	if f.Spectate || f.Left || f.Right {
		options.Players = 0
	}
	return options
}

// tell shows a line in the console, and over the game.
func (l *Launch) tell(line string) {
	l.Session.Say(line)
	l.Display.Notify(line)
}

func (l *Launch) transport() transport.Transport {
	return cmp.Or[transport.Transport](l.program.Transport, transport.QUIC{})
}

// Host lets other machines into the present game, or into a new one if that is asked for or there is none.
func (l *Launch) Host(address string, anew bool) error {
	if l.Networked() {
		return loop.ErrNetworked
	}
	l.goodbyes.Wait() // The last game may still have the port.
	board, err := netplay.Listen(l.transport(), address)
	if err != nil {
		return fmt.Errorf("cannot host at %s: %w", address, err)
	}
	// From here on, a new game is one for several players.
	if l.Flags.Host = address; anew || l.Session.Game() == nil {
		if err := l.Session.NewGame(l.Console.Setup()); err != nil {
			l.Flags.Host = ""
			return errors.Join(err, board.Close())
		}
	}
	options := l.netOptions()
	options.Players = l.Flags.Players
	l.network = &network{address: address, began: time.Now(), peer: netplay.NewHost(l.Session, board, options), hangUp: func() { _ = board.Close() }}
	if options.Nodes > 1 {
		options.Tell(fmt.Sprintf("Hosting at %s, and waiting for %d more", board.Address(), options.Nodes-1))
	} else {
		options.Tell("Hosting at " + board.Address())
	}
	return nil
}

// Join ends the present game and calls a host. StepNetwork tells how that turns out.
func (l *Launch) Join(address string) error {
	l.Leave()
	if err := cmp.Or(l.Session.Prepare(), l.Session.End()); err != nil {
		return err
	}
	ctx, cancel := context.WithCancel(context.Background())
	n := &network{address: address, began: time.Now(), dialled: make(chan func() error), hangUp: cancel}
	l.network = n
	l.Session.Say("Calling " + address)
	go func() {
		cable, err := netplay.Dial(ctx, l.transport(), address)
		greet := func() error {
			if err == nil {
				n.peer = netplay.NewGuest(l.Session, cable, l.netOptions())
				n.hangUp = func() { cable.Wait(); cancel() }
			}
			return err
		}
		select {
		case n.dialled <- greet:
		case <-ctx.Done():
			if err == nil {
				cable.Close()
			}
		}
	}()
	return nil
}

// Leave ends this machine's part in a network game, if it has one. The game itself stays.
func (l *Launch) Leave() {
	n := l.network
	if n == nil {
		return
	}
	if l.network = nil; n.peer != nil {
		n.peer.Close()
	}
	l.Flags.Host, l.Flags.Nodes, l.Display.Names = "", 0, hud.Names{}
	l.goodbyes.Go(n.hangUp)
}

// Networked reports whether a network game is in play, or on its way. StepNetwork then runs the tics.
func (l *Launch) Networked() bool { return l.network != nil }

// StepNetwork runs all that is due, and lets the script have its say after each tic.
// An error of the network's own has ended the network game.
func (l *Launch) StepNetwork() error {
	n := l.network
	now := time.Since(n.began)
	for ran := true; ran && l.network == n && !l.Console.Quitting(); {
		var err error
		if ran, err = n.step(now); err != nil {
			l.Leave()
			return about(n.address, err)
		}
		if n.peer == nil || !n.peer.Started() {
			continue
		}
		if err := l.Console.Advance(); err != nil {
			return err
		}
		// A headless game ends on the very tic that its script does.
		ran = ran && !l.scriptOver()
	}
	return nil
}

func (n *network) step(now time.Duration) (ran bool, err error) {
	if n.peer != nil {
		return n.peer.Step(now)
	}
	select {
	case greet := <-n.dialled:
		return true, greet()
	default:
		return false, nil
	}
}

// Awaited says what a network game is waiting for, or is empty.
func (l *Launch) Awaited() string {
	switch n := l.network; {
	case n == nil || n.peer != nil && n.peer.Started():
		return ""
	case l.Session.Role() == loop.Alone:
		return "Calling " + n.address
	}
	return "Waiting for the others to join"
}

// NetworkPart is how much of a network game's next tic has passed.
func (l *Launch) NetworkPart() float64 {
	if n := l.network; n != nil && n.peer != nil {
		return n.peer.Part(time.Since(n.began))
	}
	return 1
}

// Chat sends a line to everybody in the network game.
func (l *Launch) Chat(line string) error {
	if l.network == nil || l.network.peer == nil {
		return errors.New("this is not a network game")
	}
	l.network.peer.Chat(line)
	return nil
}

func (l *Launch) sayCommand() console.Command {
	return console.Command{
		Name: "say", Usage: "WORD...", Help: "Sends a line to everybody in the network game",
		Run: func(words []string) error { return l.Chat(strings.Join(words, " ")) },
	}
}

// connect hosts or joins, if the flags ask for either.
func (l *Launch) connect() error {
	switch f := l.Flags; {
	case f.Host != "":
		return l.Host(f.Host, false)
	case f.Join != "":
		return l.Join(f.Join)
	}
	return nil
}

func (l *Launch) scriptOver() bool {
	return l.Console.Quitting() || l.Flags.Headless && l.Flags.Script != "" && !l.Console.Busy()
}

// runNetworked plays a headless network game by the clock, until the script or the host ends it.
func (l *Launch) runNetworked(ctx context.Context) error {
	for ; ctx.Err() == nil; time.Sleep(glance) {
		switch err := l.StepNetwork(); {
		case errors.Is(err, netplay.ErrOver):
			l.Session.Say(err.Error())
			return l.Console.Hurry()
		case err != nil:
			return err
		case l.scriptOver() && l.network.peer != nil && l.network.peer.Started():
			return nil
		}
	}
	return ctx.Err()
}
