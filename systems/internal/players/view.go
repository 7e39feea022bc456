package players

import (
	"cmp"

	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems/internal/motion"
	"github.com/landmark/landmark/systems/internal/sim"
)

const (
	maxBob        = 16 * fixed.One
	deadEyeHeight = 6 * fixed.One
	// headroom keeps the eyes below the ceiling.
	headroom = 4 * fixed.One
	// bobStep is how far a stride goes in a tic: about a twentieth.
	bobStep fixed.Angle = 8192 / 20 << 19
)

// placeEyes bobs the view, and straightens a player's knees after a step or a fall (P_CalcHeight).
func (s *Players) placeEyes(p *components.Player, body *sim.Thing) {
	v := body.Velocity
	p.Bob = min((v.X.Mul(v.X)+v.Y.Mul(v.Y))>>2, maxBob)
	if !p.OnGround {
		p.EyeZ = body.Z + p.EyeHeight
		return
	}
	if p.Life == components.Alive {
		straighten(p)
	}
	stride := bobStep * fixed.Angle(s.Playthrough.Phase)
	p.EyeZ = min(body.Z+p.EyeHeight+(p.Bob/2).Mul(stride.Sin()), body.Ceiling-headroom)
}

func straighten(p *components.Player) {
	switch p.EyeHeight += p.EyeRise; {
	case p.EyeHeight > motion.EyeHeight:
		p.EyeHeight, p.EyeRise = motion.EyeHeight, 0
	case p.EyeHeight < motion.EyeHeight/2:
		p.EyeHeight, p.EyeRise = motion.EyeHeight/2, max(p.EyeRise, 1)
	}
	if p.EyeRise != 0 {
		p.EyeRise = cmp.Or(p.EyeRise+fixed.One/4, 1)
	}
}

// The rows of COLORMAP that powers draw the view with.
const (
	brightColormap   = 1
	invertedColormap = 32
	// A power blinks for its last fadeTics.
	fadeTics = 4 * 32
)

// wearOff counts down powers and the flashes of the screen.
func wearOff(p *components.Player, body *sim.Thing) {
	if p.Powers[defs.Berserk] != 0 {
		p.Powers[defs.Berserk]++
	}
	if p.Powers[defs.Invisibility] == 1 {
		body.Flags &^= defs.Shadow
	}
	for _, power := range [...]defs.Power{defs.Invulnerability, defs.Invisibility, defs.RadiationSuit, defs.LightAmplifier} {
		countDown(&p.Powers[power])
	}
	countDown(&p.DamageFlash)
	countDown(&p.BonusFlash)

	tics, colormap := p.Powers[defs.LightAmplifier], int32(brightColormap)
	if p.Powers[defs.Invulnerability] != 0 {
		tics, colormap = p.Powers[defs.Invulnerability], invertedColormap
	}
	if p.Colormap = 0; tics > fadeTics || tics&8 != 0 {
		p.Colormap = colormap
	}
}

func countDown(tics *int32) {
	if *tics != 0 {
		*tics--
	}
}
