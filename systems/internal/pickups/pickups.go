// Package pickups gives players what they walk over.
package pickups

import (
	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems/internal/sim"
	"github.com/landmark/landmark/systems/internal/steps"
	"github.com/landmark/landmark/systems/internal/things"
)

const (
	// bonusFlash is how many tics of gold a pickup adds to the screen.
	bonusFlash = 6
	// reachBelow is how far beneath their feet players pick things up.
	reachBelow = 8 * fixed.One
)

// Pickups hands out one map's items.
type Pickups struct{ *things.Things }

// Touch has a player take an item, if it is in reach and of use (P_TouchSpecialThing).
func (s *Pickups) Touch(item, toucher *sim.Thing) {
	p, above := s.PlayerOf(toucher), item.Z-toucher.Z
	if p == nil || above > toucher.Height || above < -reachBelow || toucher.Health.Points <= 0 || item.Removed() {
		return
	}
	kind := s.KindOf(item)
	gift := s.giftOf(item, kind)
	dropped := item.Flags.Any(defs.Dropped) && !gift.Whole
	if kind.On.Pickup != 0 {
		if !s.wants(*p, gift, dropped) {
			return
		}
		if outcome, _ := s.Run(kind.On.Pickup, steps.Cause{Self: item, Other: toucher}); outcome.Refused {
			return
		}
	}
	if s.leftForOthers(p, gift, dropped) {
		return
	}
	if used := s.Give(p, gift, dropped); !used && !gift.Always && kind.On.Pickup == 0 {
		return
	}
	if item.Flags.Any(defs.CountsAsItem) {
		p.Tally.Items++
		s.Level.Found.Items++
	}
	s.Remove(item)
	p.BonusFlash += bonusFlash
	s.Say(p, gift.Message)
	s.PrivateSound(p, gift.Sound)
}

func (s *Pickups) giftOf(item *sim.Thing, kind *defs.Kind) *defs.Pickup {
	sprite := int(s.Tables.States[item.State].Sprite)
	if kind.Pickup.BySprite && sprite < len(s.Tables.PickupSprites) && s.Tables.PickupSprites[sprite] != 0 {
		return &s.Tables.Kinds[s.Tables.PickupSprites[sprite]].Pickup
	}
	return &kind.Pickup
}

// wants reports whether a player would take a gift, by trying it on a copy that has no body.
func (s *Pickups) wants(trial components.Player, gift *defs.Pickup, dropped bool) bool {
	if s.Multiplayer() && (s.Tables.Items[gift.Item].Key && trial.Items[gift.Item] > 0 ||
		gift.Weapon != 0 && trial.Weapons[gift.Weapon] && !dropped && s.Options.Mode != components.AltDeath) {
		return false
	}
	trial.Thing = 0
	return gift.Always || !givesAnything(gift) || s.Give(&trial, gift, dropped)
}

func givesAnything(gift *defs.Pickup) bool {
	return gift.Health != 0 || gift.Armor != 0 || gift.Ammo != 0 || gift.Weapon != 0 || gift.Item != 0 || gift.Power != 0
}

// leftForOthers handles the keys and weapons that stay lying in a game of several players.
func (s *Pickups) leftForOthers(p *components.Player, gift *defs.Pickup, dropped bool) bool {
	switch {
	case !s.Multiplayer():
		return false
	case s.Tables.Items[gift.Item].Key:
		if p.Items[gift.Item] == 0 {
			s.Give(p, gift, dropped)
			s.Say(p, gift.Message)
		}
		return true
	case gift.Weapon == 0 || dropped || s.Options.Mode == components.AltDeath:
		return false
	case !p.Weapons[gift.Weapon]:
		clips := int32(2)
		if s.Deathmatch() {
			clips = 5
		}
		s.giveWeapon(p, gift.Weapon, clips)
		p.BonusFlash += bonusFlash
		s.PrivateSound(p, gift.Sound)
	}
	return true
}
