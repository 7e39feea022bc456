package players

import (
	"cmp"
	"slices"

	"github.com/landmark/landmark/bsp"
	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems/internal/motion"
	"github.com/landmark/landmark/systems/internal/sim"
	"github.com/landmark/landmark/systems/internal/steps"
	"github.com/landmark/landmark/systems/internal/things"
)

// SpawnAtStart gives a player a new body. One that the player had becomes a voodoo doll, unless it was vacated (P_SpawnPlayer).
func (s *Players) SpawnAtStart(seat int, spot *bsp.Thing) *sim.Thing {
	p := &s.Players[seat]
	if p.Life == components.Reborn {
		s.equip(p)
	}
	body := s.SpawnDoll(seat, spot)
	p.Thing, p.Life, p.EyeHeight, p.EyeZ = body.Ref(), components.Alive, motion.EyeHeight, body.Z+motion.EyeHeight
	p.Refire, p.DamageFlash, p.BonusFlash, p.ExtraLight, p.Colormap = 0, 0, 0, 0, 0
	s.Hands.Draw(p)
	for id := range s.Tables.Items {
		if s.Deathmatch() && s.Tables.Items[id].Key {
			p.Items[id] = 1
		}
	}
	s.Run(s.KindOf(body).On.Spawn, steps.Cause{Self: body})
	return body
}

// SpawnDoll makes a body that shares a player's wounds and pickups.
func (s *Players) SpawnDoll(seat int, spot *bsp.Thing) *sim.Thing {
	body := s.Bear(things.Birth{
		Kind: s.Roles.Player, At: fixed.Point{X: spot.X, Y: spot.Y, Z: things.OnFloor}, Angle: things.Facing(spot.Degrees),
	})
	*body.Avatar = components.Avatar{Seat: uint8(seat)}
	body.Health.Points = cmp.Or(s.Players[seat].Health, body.Health.Points)
	s.dress(body, seat)
	return body
}

// equip gives a player what a new one has, and keeps only the scores (G_PlayerReborn).
func (s *Players) equip(p *components.Player) {
	*p = components.Player{
		InGame: true, Tally: p.Tally, Frags: p.Frags, Command: p.Command,
		FireHeld: true, UseHeld: true, Health: s.Tables.Rules.StartHealth,
	}
	for _, weapon := range s.Tables.Rules.StartWeapons {
		p.Weapons[weapon], p.Weapon = true, weapon
	}
	for id := range s.Tables.Ammo {
		p.Ammo[id] = s.Tables.Ammo[id].Start
	}
	s.RefitFields(p)
}

// RefitFields gives a seat the fields of the player's kind and of every weapon, and returns any others that it had.
func (s *Players) RefitFields(p *components.Player) []defs.NameID {
	declared := slices.Clone(s.Tables.Kinds[s.Tables.Kinds[s.Roles.Player].Replacement].Fields)
	for i := range s.Tables.Weapons {
		for _, field := range s.Tables.Weapons[i].Fields {
			if !slices.ContainsFunc(declared, func(f defs.Field) bool { return f.Name == field.Name }) {
				declared = append(declared, field)
			}
		}
	}
	return things.Refit(&p.Fields, declared)
}

// Revive gives a new body to each dead player who has asked for one.
func (s *Players) Revive() {
	for seat := range s.Players {
		if p := &s.Players[seat]; p.InGame && p.Life == components.Reborn {
			s.vacate(p)
			s.Admit(seat)
		}
	}
}

func (s *Players) vacate(p *components.Player) {
	if body := s.Thing(p.Thing); body != nil && body.Avatar != nil {
		body.Avatar.Vacant = true
	}
}

// Seat hands each player the tic's command, and lets players join and leave.
func (s *Players) Seat(commands *components.Commands) {
	for seat := range s.Players {
		p := &s.Players[seat]
		switch buttons := commands[seat].Buttons; {
		case !p.InGame && buttons&components.Join != 0:
			*p = components.Player{InGame: true, Life: components.Reborn}
			s.Admit(seat)
		case p.InGame && buttons&components.Leave != 0:
			s.leave(p)
		}
		if p.InGame {
			p.Command = commands[seat]
		}
	}
}

func (s *Players) leave(p *components.Player) {
	if body := s.Thing(p.Thing); body != nil {
		s.vacate(p)
		s.Fog(body.X, body.Y, body.Z)
		// Monsters give up a target only once it cannot be shot.
		body.Flags &^= defs.Shootable
		body.Health.Points = 0
		s.Remove(body)
	}
	*p = components.Player{}
}

// Finish takes from every player what does not go through one of Doom's exits (G_PlayerFinishLevel).
func (s *Players) Finish() {
	for seat := range s.Players {
		p := &s.Players[seat]
		clear(p.Powers[:])
		p.DamageFlash, p.BonusFlash, p.ExtraLight, p.Colormap = 0, 0, 0, 0
		for id := range s.Tables.Items {
			if s.Tables.Items[id].Key {
				p.Items[id] = 0
			}
		}
	}
}
