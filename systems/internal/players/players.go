// Package players turns each player's command into what the body does, and gives the dead new bodies.
package players

import (
	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems/internal/collide"
	"github.com/landmark/landmark/systems/internal/sim"
	"github.com/landmark/landmark/systems/internal/space"
	"github.com/landmark/landmark/systems/internal/steps"
)

const (
	// commandThrust is the speed that one unit of a command adds.
	commandThrust = 2048
	// sawPull is the forward command that a biting chainsaw forces.
	sawPull  = 100
	useRange = 64 * fixed.One
)

// Hands is the players' weapons, which a package of the same row runs.
type Hands interface {
	Draw(*components.Player)
	Choose(p *components.Player, slot int)
	Animate(*components.Player)
}

// Players runs one map's players.
type Players struct {
	*collide.Collide
	Hands Hands

	starts starts
	homes  []home
}

// Think is every player's tic (P_PlayerThink).
func (s *Players) Think() {
	for seat := range s.Players {
		p := &s.Players[seat]
		if body := s.Thing(p.Thing); p.InGame && body != nil {
			s.think(p, body)
		}
	}
}

func (s *Players) think(p *components.Player, body *sim.Thing) {
	if cheat := int(p.Command.Cheat); cheat != 0 && cheat <= len(s.Tables.Cheats) && !s.Deathmatch() {
		s.Run(s.Tables.Cheats[cheat-1].Steps, steps.Cause{Self: body})
	}
	if body.Flags &^= defs.NoClip; p.NoClip {
		body.Flags |= defs.NoClip
	}
	if body.Flags.Any(defs.JustAttacked) {
		p.Command.Turn, p.Command.Forward, p.Command.Side = 0, sawPull, 0
		body.Flags &^= defs.JustAttacked
	}
	if p.Life != components.Alive {
		s.lieDead(p, body)
		return
	}
	if body.Target.Reaction != 0 {
		body.Target.Reaction--
	} else {
		s.walk(p, body)
	}
	s.placeEyes(p, body)
	s.Stand(p, body)
	if p.Command.Slot != 0 {
		s.Hands.Choose(p, int(p.Command.Slot))
	}
	using := p.Command.Buttons&components.Use != 0
	if using && !p.UseHeld {
		s.use(body)
	}
	p.UseHeld = using
	s.Hands.Animate(p)
	wearOff(p, body)
}

// walk turns a player, and pushes one who is on the floor (P_MovePlayer).
func (s *Players) walk(p *components.Player, body *sim.Thing) {
	command := &p.Command
	body.Angle += fixed.Angle(command.Turn) << 16
	if p.OnGround = body.Z <= body.Floor; p.OnGround {
		sim.Push(body, body.Angle, fixed.Unit(command.Forward)*commandThrust)
		sim.Push(body, body.Angle-fixed.Deg90, fixed.Unit(command.Side)*commandThrust)
	}
	if command.Forward|command.Side != 0 && body.State == s.Roles.PlayerStands {
		s.Enter(body, s.Roles.PlayerRuns)
	}
}

// use presses the first special line, or thing with a use event, within reach (P_UseLines).
func (s *Players) use(body *sim.Thing) {
	const units = useRange >> fixed.Bits
	ray := s.Ray(body.X, body.Y, body.X+units*body.Angle.Cos(), body.Y+units*body.Angle.Sin())
	s.Trace(ray, space.LinesAndThings, func(hit space.Hit) bool {
		if t := hit.Thing; t != nil {
			event := s.KindOf(t).On.Use
			if event == 0 || t == body {
				return true
			}
			outcome, _ := s.Run(event, steps.Cause{Self: t, Other: body})
			return outcome.Refused
		}
		line := &s.Map.Lines[hit.Line]
		if s.Usable(hit.Line) {
			s.Use(body, hit.Line, space.Behind(line, body.X, body.Y))
			return false
		}
		if s.Opening(line).Height() <= 0 {
			s.Sound(body, s.Roles.Blocked)
			return false
		}
		return true
	})
}

// deathTurn is how far the dead turn in a tic to watch their killer.
const deathTurn = fixed.Deg90 / 18

// lieDead sinks the view to the floor, and waits for use (P_DeathThink).
func (s *Players) lieDead(p *components.Player, body *sim.Thing) {
	s.Hands.Animate(p)
	p.EyeHeight, p.EyeRise = max(p.EyeHeight-fixed.One, deadEyeHeight), 0
	p.OnGround = body.Z <= body.Floor
	s.placeEyes(p, body)
	if killer := s.Thing(p.Attacker); killer == nil || killer == body || turnToward(body, sim.Heading(body, killer)) {
		countDown(&p.DamageFlash)
	}
	if p.Command.Buttons&components.Use != 0 {
		p.Life = components.Reborn
	}
}

func turnToward(body *sim.Thing, heading fixed.Angle) (facing bool) {
	switch off := heading - body.Angle; {
	case off < deathTurn || -off < deathTurn:
		body.Angle = heading
		return true
	case off < fixed.Deg180:
		body.Angle += deathTurn
	default:
		body.Angle -= deathTurn
	}
	return false
}
