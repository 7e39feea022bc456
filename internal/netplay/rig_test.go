package netplay

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/landmark/landmark/bsp/sketch"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/internal/loop"
	"github.com/landmark/landmark/internal/netplay/wire"
	"github.com/landmark/landmark/levels"
	"github.com/landmark/landmark/mods"
	"github.com/landmark/landmark/systems"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// halls is two small maps with an imp and eight starts each. At x = 0 a seamless link leads on, and a hub's leads back.
func halls() fs.FS {
	var maps []*sketch.Sketch
	var toml strings.Builder
	for i, name := range []string{"MAP01", "MAP02"} {
		s, side := sketch.New(name), 2*i-1
		s.Room(-768, -256, 0, 256)
		s.Room(0, -256, 768, 256)
		for seat, number := range []int{1, 2, 3, 4, 4001, 4002, 4003, 4004} {
			s.Thing(number, side*(500+seat/4*100), seat%4*100-150)
		}
		for _, y := range []int{-200, -70, 70, 200} {
			s.Thing(11, side*300, y)
		}
		s.Thing(3001, side*700, 200)
		fmt.Fprintf(&toml, "[map.%s]\nlandmark.hall.at = [0, 0]\nlink.over = { to = \"MAP0%d\", landmark = \"hall\", kind = %q, by = \"walk\", line = %d }\n",
			name, 2-i, []string{"seamless", "hub"}[i], s.Line(0, -side*256, 0, side*256).Number())
		maps = append(maps, s)
	}
	return fstest.MapFS{"maps.wad": {Data: must(sketch.WAD(maps...))}, "mod.toml": {Data: []byte(toml.String())}}
}

// world is machines, and the air between them. Nothing in it reads a clock.
type world struct {
	testing.TB
	chance *rand.Rand
	now    time.Duration
	// Each way takes the delay and up to the jitter more. Loss is in percent, and strikes only datagrams.
	delay, jitter time.Duration
	loss          int

	book     *systems.Rulebook
	content  mods.Options
	host     *machine
	machines []*machine
	callers  []Line
	lines    int
}

// machine is one program: a session, its part in the game, and what it has seen.
type machine struct {
	*loop.Session
	peer Peer
	line *end
	// keys is what each of its players does.
	keys  func() components.Command
	told  []string
	names wire.Names
	ended error
	// frozen stops it, as a debugger or a closed lid does.
	frozen bool
}

func newWorld(t testing.TB, options Options) *world {
	w := &world{
		TB: t, chance: rand.New(rand.NewPCG(9, 35)), delay: 75 * time.Millisecond, book: systems.NewRulebook(),
		content: mods.Options{IWAD: "freedoom2.wad", InMemory: []fs.FS{halls()}},
	}
	w.host = w.machine(w.content, &options)
	if err := w.host.NewGame(levels.Setup{Map: "MAP01", Options: components.Options{Mode: components.Coop, Skill: components.Medium}}); err != nil {
		t.Fatal(err)
	}
	w.host.peer = NewHost(w.host.Session, w, options)
	return w
}

func (w *world) machine(content mods.Options, options *Options) *machine {
	m := &machine{Session: loop.New(w.book, content), keys: func() components.Command { return components.Command{} }}
	if err := m.Prepare(); err != nil {
		w.Fatal(err)
	}
	m.AddSource(loop.SourceFunc(func(_ *levels.Game, commands *components.Commands) {
		for _, seat := range m.Seats() {
			commands[seat] = m.keys()
		}
	}))
	m.Watch(loop.Watcher{Said: func(line string) { m.told = append(m.told, line) }})
	options.Tell, options.Named = m.Say, func(names wire.Names) { m.names = names }
	w.machines = append(w.machines, m)
	return m
}

func (w *world) join(options Options) *machine { return w.joinWith(w.content, options) }

func (w *world) joinWith(content mods.Options, options Options) *machine {
	m := w.machine(content, &options)
	m.line = w.call("home of " + options.Name)
	m.peer = NewGuest(m.Session, m.line, options)
	return m
}

// call gives the caller's end of a new line to the host.
func (w *world) call(from string) *end {
	w.lines++
	near, far := &end{world: w, number: w.lines}, &end{world: w, number: w.lines, peer: from}
	near.other, far.other = far, near
	w.callers = append(w.callers, far)
	return near
}

func (w *world) Next() (line Line) {
	if len(w.callers) > 0 {
		line, w.callers = w.callers[0], w.callers[1:]
	}
	return line
}

// pass lets time go by, in steps that are no part of a tic.
func (w *world) pass(d time.Duration) {
	for until := w.now + d; w.now < until; {
		w.now += 13 * time.Millisecond
		for _, m := range w.machines {
			for ran := !m.frozen && m.peer != nil; ran && m.ended == nil; {
				ran, m.ended = m.peer.Step(w.now)
			}
		}
	}
}

// agree ends the game, and wants those machines to end on the host's.
func (w *world) agree(guests ...*machine) {
	w.Helper()
	w.host.peer.Close()
	w.host.peer = nil
	w.pass(2 * time.Second)
	for i, m := range guests {
		if !errors.Is(m.ended, ErrOver) {
			w.Fatalf("guest %d ended with: %v", i, m.ended)
		}
		if m.Confirmed().Checksum() != w.host.Game().Checksum() {
			w.Errorf("guest %d ended on another game, at tic %d of %d", i, m.Confirmed().Playthrough().Tic, w.host.Tic())
		}
	}
}

// wander runs about and shoots, with a new mind every two seconds or so.
func (w *world) wander() func() components.Command {
	var c components.Command
	return func() components.Command {
		if w.chance.IntN(70) == 0 {
			c = components.Command{Forward: 25, Turn: int16(w.chance.IntN(1201) - 600), Buttons: components.Use}
			if w.chance.IntN(8) == 0 {
				c.Buttons = components.Fire
			}
		}
		return c
	}
}

func (w *world) wantTold(m *machine, words string) {
	w.Helper()
	if all := strings.Join(m.told, "\n"); !strings.Contains(all, words) {
		w.Errorf("no %q in:\n%s", words, all)
	}
}

func (w *world) wantEnded(m *machine, words string) {
	w.Helper()
	if m.ended == nil || !strings.Contains(m.ended.Error(), words) {
		w.Errorf("want an end with %q, got: %v", words, m.ended)
	}
}

func (m *machine) player(seat int) *components.Player { return &m.Game().Level().World.Players[seat] }

func (m *machine) body(seat int) *components.Thing {
	return m.Game().Level().World.Thing(m.player(seat).Thing)
}

func (m *machine) timesTold(words string) int {
	return strings.Count(strings.Join(m.told, "\n"), words)
}

// end is one end of a line through the air.
type end struct {
	*world
	other  *end
	number int
	peer   string
	// coming is in order of arrival, and streamed is when the last reliable message comes.
	coming   []packet
	streamed time.Duration
	closed   bool
	// bytes and packets count what it has sent.
	bytes, packets int
}

// A packet with no data is the line closing.
type packet struct {
	at   time.Duration
	data []byte
}

func (e *end) flight() time.Duration {
	return e.now + e.delay + time.Duration(e.chance.Int64N(int64(e.jitter)+1))
}

func (e *end) deliver(p packet) {
	place := len(e.coming)
	for place > 0 && e.coming[place-1].at > p.at {
		place--
	}
	e.coming = slices.Insert(e.coming, place, p)
}

func (e *end) Send(data []byte) {
	if e.closed {
		return
	}
	at := e.flight()
	if e.chance.IntN(100) < e.loss {
		at += 3 * e.delay // It is sent again.
	}
	e.other.streamed = max(e.other.streamed, at)
	e.other.deliver(packet{e.other.streamed, data})
	e.bytes, e.packets = e.bytes+len(data), e.packets+1
}

func (e *end) Post(data []byte) {
	if len(data) > 1000 {
		e.Fatalf("a datagram of %d bytes", len(data))
	}
	if e.bytes, e.packets = e.bytes+len(data), e.packets+1; !e.closed && e.chance.IntN(100) >= e.loss {
		e.other.deliver(packet{e.flight(), data})
	}
}

func (e *end) Poll() (data []byte, err error) {
	switch {
	case len(e.coming) == 0 || e.coming[0].at > e.now:
	case e.coming[0].data == nil:
		err = errBroken
	default:
		data, e.coming = e.coming[0].data, e.coming[1:]
	}
	return data, err
}

func (e *end) Close()          { e.Send(nil); e.closed = true }
func (e *end) Peer() string    { return e.peer }
func (e *end) Binding() []byte { return []byte(strconv.Itoa(e.number)) }
