package soak_test

import (
	"image"
	"io/fs"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/internal/bots"
	"github.com/landmark/landmark/internal/ctf"
	"github.com/landmark/landmark/internal/display"
	"github.com/landmark/landmark/internal/loop"
	"github.com/landmark/landmark/internal/settings"
	"github.com/landmark/landmark/internal/slots"
	"github.com/landmark/landmark/internal/station"
	"github.com/landmark/landmark/levels"
	"github.com/landmark/landmark/mods"
	"github.com/landmark/landmark/render"
	"github.com/landmark/landmark/systems"
)

// player keeps one session and one display through every game, as a window does.
type player struct {
	*testing.T
	session  *loop.Session
	crew     *bots.Crew
	keeper   *slots.Keeper
	display  *display.Display
	settings settings.Settings
	chance   *rand.Rand
	counts   map[string]int

	outing outing
	// saved is the checksum of the game in the slot, or 0, and past that of some tics that can be rewound to.
	saved uint64
	past  map[int]uint64
}

func newPlayer(t *testing.T, seed uint64) *player {
	book := systems.NewRulebook()
	p := &player{
		T: t, crew: bots.New(book, 0, 0, seed), settings: settings.Default(), chance: rand.New(rand.NewPCG(seed, 0)), counts: map[string]int{},
		session: loop.New(book, mods.Options{BuiltIn: map[string]fs.FS{station.Name: station.Mod(), ctf.Name: ctf.Mod()}}),
	}
	p.session.AddSource(p.crew)
	p.session.Watch(loop.Watcher{Said: p.hear, AfterTic: func() {
		if p.session.Game().Arrival() != nil {
			p.counts["arrivals"]++
		}
	}})
	p.keeper, p.display = slots.New(p.session, t.TempDir()), display.New(p.session, &p.settings, 2)
	p.keeper.Annotate, p.keeper.Loaded, p.display.Live = p.display.Annotate, p.display.Loaded, true
	t.Cleanup(func() { p.check(p.keeper.Close()) })
	return p
}

func (p *player) hear(line string) {
	if strings.HasPrefix(line, "warning") || strings.HasPrefix(line, "Dropping") {
		p.Errorf("%v, tic %d: %s", p.outing, p.session.Tic(), line)
	}
}

func (p *player) check(err error) {
	p.Helper()
	if err != nil {
		p.Fatalf("%v, tic %d: %v", p.outing, p.session.Tic(), err)
	}
}

func (p *player) expect(checksum uint64, after string) {
	if p.session.Game().Checksum() != checksum {
		p.Errorf("%v, tic %d: the game is not as it was, after %s", p.outing, p.session.Tic(), after)
	}
}

type upset struct {
	name string
	// every is about how many tics pass between two in the full test.
	every int
	do    func()
}

func (p *player) upsets() []upset {
	return []upset{
		{"frames", 40, p.draw}, {"saves", 400, p.save}, {"loads", 1500, p.load},
		{"rewinds", 500, p.rewind}, {"reloads", 3000, p.reload}, {"gifts", 1500, p.give},
	}
}

func (p *player) play(o outing) {
	options := p.session.Options()
	options.IWAD, options.Mods = o.iwad, strings.Fields(o.mod)
	if p.session.Content() == nil || o.iwad != p.outing.iwad || o.mod != p.outing.mod {
		p.check(p.session.Use(options))
	}
	p.outing, p.saved, p.past = o, 0, map[int]uint64{}
	setup := levels.Setup{Map: o.start, Options: components.Options{Mode: o.mode, Skill: components.Skill(p.chance.IntN(5)), FragLimit: 10}}
	seats := 1
	if o.mode != components.Solo {
		seats += p.chance.IntN(components.MaxPlayers)
	}
	for seat := range seats {
		setup.InGame[seat] = true
	}
	p.crew.Seats = setup.InGame
	p.check(p.session.NewGame(setup))
	upsets := p.upsets()
	for range o.tics {
		p.check(p.session.Tick())
		p.display.Tick()
		if p.counts["tics"]++; p.session.Tic()%50 == 0 {
			p.past[p.session.Tic()] = p.session.Game().Checksum()
		}
		for _, u := range upsets {
			if p.chance.IntN(min(u.every, 2*o.tics)) == 0 {
				p.counts[u.name]++
				u.do()
			}
		}
	}
}

func (p *player) draw() {
	size := image.Pt(32+p.chance.IntN(480), 20+p.chance.IntN(300))
	if p.chance.IntN(20) == 0 {
		size = [...]image.Point{display.Classic, {32, 20}, {2561, 21}, {33, 1441}, {1367, 769}}[p.chance.IntN(5)]
	}
	p.settings.HUD = [...]string{settings.HUDBar, settings.HUDFull, settings.HUDNone}[p.chance.IntN(3)]
	if open := p.chance.IntN(8) == 0; open != p.display.Automap(0).Open() {
		p.display.Automap(0).Toggle()
	}
	state := display.State{Scores: p.chance.IntN(4) == 0}
	for seat := range 1 + p.chance.IntN(4) {
		if p.crew.Seats[seat] {
			state.Views = append(state.Views, render.View{Seat: seat, Lag: p.chance.Float64(), Pitch: float64(p.chance.IntN(61) - 30)})
		}
	}
	if picture := p.display.Picture(size, &state); picture.Bounds().Size() != size {
		p.Errorf("a frame of %v came out as %v", size, picture.Bounds())
	}
}

func (p *player) save() {
	p.check(p.keeper.Save("soak", ""))
	p.saved = p.session.Game().Checksum()
}

func (p *player) load() {
	if p.saved == 0 {
		p.save()
	}
	p.check(p.keeper.Load("soak"))
	p.expect(p.saved, "a load")
	clear(p.past)
}

func (p *player) rewind() {
	first, _ := p.session.Span()
	tic := max(first, (p.session.Tic()-p.chance.IntN(150))/50*50)
	p.check(p.session.Seek(tic))
	if checksum, known := p.past[tic]; known {
		p.expect(checksum, "a rewind")
	}
}

func (p *player) reload() {
	before := p.session.Game().Checksum()
	p.check(p.session.Reload())
	p.expect(before, "a reload")
}

// give arms a player, so that the bots get further into a map.
func (p *player) give() {
	delete(p.past, p.session.Tic())
	p.check(p.session.Edit(func(game *levels.Game) error {
		game.Level().GiveAll(0)
		return nil
	}))
}
