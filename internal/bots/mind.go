package bots

import (
	"math"
	"math/rand/v2"

	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/ecs"
	"github.com/landmark/landmark/internal/bots/nav"
	"github.com/landmark/landmark/mods/defs"
)

// mind is what one bot remembers. It holds things by identity, so whatever becomes of them does it no harm.
type mind struct {
	*Crew
	seat   int
	chance *rand.Rand

	// These are the present tic's.
	player *components.Player
	body   *components.Thing
	at     nav.Vec

	// life is the body that the journey and the fight belong to.
	life ecs.Ref
	journey
	fight
	// rise is when a dead bot asks for a new body.
	rise int32
	// shunned is until when it leaves alone the things that it failed to get, and broken the controls that did nothing.
	shunned map[ecs.Ref]int32
	broken  map[*nav.Control]int32
}

// intent is what a bot means to do in a tic.
type intent struct {
	// move is the velocity that it wants, and face the direction, if any.
	move, face nav.Vec
	buttons    components.Buttons
	slot       uint8
}

func newMind(c *Crew, seat int) *mind {
	return &mind{
		Crew: c, seat: seat, chance: rand.New(rand.NewPCG(c.seed, uint64(c.tic)<<8|uint64(seat))),
		shunned: map[ecs.Ref]int32{}, broken: map[*nav.Control]int32{},
	}
}

// think is one tic of a bot.
func (m *mind) think() components.Command {
	m.player = &m.level.World.Players[m.seat]
	if m.body = m.level.World.Thing(m.player.Thing); m.body == nil || m.player.Life != components.Alive {
		return m.lieDead()
	}
	if m.at, m.rise = nav.At(m.body.Point), 0; m.life != m.player.Thing {
		m.life, m.journey, m.fight = m.player.Thing, journey{}, fight{}
	}
	foe := m.watch()
	if m.tic >= m.rethink {
		m.plan()
	}
	i := m.travel()
	if foe != nil {
		m.engage(foe, &i)
	}
	i.slot = m.chooseWeapon(foe)
	m.keepMoving(&i)
	m.makeWay(&i)
	return m.command(i)
}

func (m *mind) lieDead() (command components.Command) {
	if m.rise == 0 {
		m.rise = m.in(1, 2)
	}
	if m.tic >= m.rise && m.tic%2 == 0 {
		command.Buttons = components.Use
	}
	return command
}

// in is a tic between so many seconds from now.
func (m *mind) in(least, most float64) int32 {
	return m.tic + int32((least+m.chance.Float64()*(most-least))*defs.TicRate)
}

// The limits of a player at the keyboard, running.
const (
	runForward = 50
	runSide    = 40
	// thrust is the speed that one unit of a command adds.
	thrust = 1.0 / 32
	// turnStep is the least turn that Doom's demos hold. Bots turn by whole steps, so they play alike when recorded.
	turnStep = 1 << 8
)

// command turns toward what is to be faced, and pushes toward the velocity that is wanted, whichever way that is.
func (m *mind) command(i intent) components.Command {
	command := components.Command{Buttons: i.buttons, Slot: i.slot}
	if i.face != (nav.Vec{}) {
		off, most := float64(int32(i.face.Heading()-m.body.Angle)>>16), m.talent().turn
		command.Turn = int16(math.Round(min(max(off, -most), most)/turnStep)) * turnStep
	}
	ahead := nav.Toward(m.body.Angle + fixed.Angle(command.Turn)<<16)
	push := i.move.Minus(m.velocity(m.body)).Times(1 / thrust)
	forward, side := push.Dot(ahead), push.Dot(ahead.Right())
	over := max(1, math.Abs(forward)/runForward, math.Abs(side)/runSide)
	command.Forward, command.Side = int8(forward/over), int8(side/over)
	return command
}

func (*mind) velocity(t *components.Thing) nav.Vec {
	return nav.Vec{X: t.Velocity.X.Float(), Y: t.Velocity.Y.Float()}
}

// facing reports whether the bot looks within so many units of a place, to either side.
func (m *mind) facing(p nav.Vec, within float64) bool {
	ahead, gap := nav.Toward(m.body.Angle), p.Minus(m.at)
	return gap.Dot(ahead) > 0 && math.Abs(gap.Dot(ahead.Right())) < within
}

func (m *mind) options() *components.Options { return &m.level.World.Playthrough.Options }

func (m *mind) deathmatch() bool { return m.options().Mode >= components.Deathmatch }
