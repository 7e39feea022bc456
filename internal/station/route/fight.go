package route

import (
	"slices"

	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/ecs"
	"github.com/landmark/landmark/mods/defs"
)

const (
	// farthestShot is how far off a monster is worth the ammunition.
	farthestShot = 800 * fixed.One
	// A monster that takes no harm for futile tics is left alone for as long again.
	futile = 140
	dodge  = 56 * fixed.One
)

// fight is what a player remembers of the monster that it is shooting at.
type fight struct {
	foe    ecs.Ref
	health int32
	// ground is where the player stood as the fight began, and harmed the tic of the last hit.
	ground fixed.Point
	on     defs.MapID
	harmed int
	// spared is a monster that is out of reach, until the tic forgiven.
	spared   ecs.Ref
	forgiven int
}

// fightBack shoots at the nearest monster in sight, dodging from side to side, and then goes
// back to where it left the route. It reports whether it took the tic.
func (p *Player) fightBack() bool {
	f, foe := &p.fight, p.nearestFoe()
	if foe == nil {
		if kit := p.kitInReach(); kit != nil && f.on == p.level.ID && p.tic < f.harmed+futile/2 {
			return !p.walk(kit.Point, 0)
		}
		if f.on != p.level.ID || p.tic > f.harmed+futile || p.walk(f.ground, arrived) {
			f.on = 0
		}
		return f.on != 0
	}
	if f.on != p.level.ID {
		f.on, f.ground = p.level.ID, p.body.Point
	}
	if foe.Ref() != f.foe || foe.Health.Points != f.health {
		f.foe, f.health, f.harmed = foe.Ref(), foe.Health.Points, p.tic
	} else if p.tic > f.harmed+futile {
		f.spared, f.forgiven, f.foe = foe.Ref(), p.tic+futile, ecs.Ref(0)
	}
	if p.face(foe.Point) && p.arm(foe) {
		p.command.Buttons |= components.Fire
	}
	aside := fixed.Heading(foe.X-f.ground.X, foe.Y-f.ground.Y) + fixed.Deg90
	if p.tic/(20+p.Temper)%2 == 0 {
		aside += fixed.Deg180
	}
	p.steer(fixed.Point{X: f.ground.X + dodge.Mul(aside.Cos()), Y: f.ground.Y + dodge.Mul(aside.Sin())})
	return true
}

func (p *Player) nearestFoe() (nearest *components.Thing) {
	reach := farthestShot
	for t := range p.level.World.Things() {
		hostile := t.Flags.Any(defs.CountsAsKill) && t.Flags.Any(defs.Shootable)
		spared := t.Ref() == p.fight.spared && p.tic < p.fight.forgiven
		if far := distance(t.Point, p.body.Point); hostile && !spared && far < reach && p.level.Sees(p.body, t) {
			nearest, reach = t, far
		}
	}
	return nearest
}

// kitInReach is health or ammunition that the player is short of, close by and on the same floor.
func (p *Player) kitInReach() *components.Thing {
	for t := range p.level.Nearby(p.fight.ground, 224*fixed.One) {
		gives := &p.level.Tables.Kinds[t.Kind].Pickup
		wanted := gives.Health > 0 && p.seat.Health < 80 || gives.Ammo != 0 && p.seat.Ammo[gives.Ammo] < 30
		if t.Flags.Any(defs.Pickable) && wanted && t.Z == p.fight.ground.Z && p.level.Sees(p.body, t) {
			return t
		}
	}
	return nil
}

// arm reaches for the best loaded weapon for a monster, and reports whether that is in hand.
func (p *Player) arm(foe *components.Thing) bool {
	choices := []string{"chaingun", "shotgun", "super_shotgun", "arc_gun", "pistol"}
	if foe.Health.Points > 150 {
		choices = []string{"arc_gun", "super_shotgun", "chaingun", "shotgun", "pistol"}
	} else if distance(foe.Point, p.body.Point) < 384*fixed.One {
		choices = []string{"super_shotgun", "shotgun", "chaingun", "arc_gun", "pistol"}
	}
	weapons := p.level.Tables.Weapons
	for _, name := range choices {
		id := slices.IndexFunc(weapons, func(w defs.Weapon) bool { return w.Name == name })
		if id < 0 || !p.seat.Weapons[id] || p.seat.Ammo[weapons[id].Ammo] < weapons[id].PerShot {
			continue
		}
		// Changing weapon takes a second, which only a dry or a feeble one is worth in mid-fight.
		held := weapons[p.seat.Weapon]
		if held.Name != name && p.seat.Pending == 0 && (p.tic%70 == 0 || held.Name == "pistol" || held.Ammo == 0) {
			p.command.Slot = uint8(weapons[id].Slots[0])
		}
		break
	}
	return p.seat.Pending == 0
}
