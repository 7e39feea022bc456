package render

import (
	"math"

	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/mods/art"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/render/internal/looks"
	"github.com/landmark/landmark/render/internal/motion"
	"github.com/landmark/landmark/render/internal/stage"
)

// MaxPitch is the most degrees that a view looks up or down. The picture is
// slid, not turned, which would look wrong much further.
const MaxPitch = 45

const (
	classicWidth, classicHeight = 320, 200
	// tallness is how much taller than wide Doom's pixels were shown.
	tallness = 1.2
	radian   = math.Pi / 180
)

// lens fits Doom's screen inside the target's, so that a wider or a taller one shows more.
func (r *Renderer) lens(target Frame, view View) stage.Lens {
	stretch := tallness
	if r.Options.TallPixels {
		stretch = 1
	}
	height := target.Height
	if view.ScreenHeight > 0 {
		height = view.ScreenHeight
	}
	unit := min(float64(target.Width)/classicWidth, float64(height)/classicHeight/stretch)
	focal := unit * classicWidth / 2
	if fov := within(r.Options.FOV, 10, 170); fov != 90 {
		focal /= math.Tan(fov / 2 * radian)
	}
	shear := math.Tan(within(finite(view.Pitch), -MaxPitch, MaxPitch)*radian) * focal * stretch
	return stage.Lens{
		Width: target.Width, Height: target.Height,
		CenterX: float64(target.Width) / 2, CenterY: target.Height/2 + int(math.Round(shear)),
		FocalX: focal, FocalY: focal * stretch, UnitX: unit, UnitY: unit * stretch,
	}
}

func finite(value float64) float64 {
	if math.IsNaN(value) || math.IsInf(value, 0) {
		return 0
	}
	return value
}

func angleOf(degrees float64) fixed.Angle {
	return fixed.Angle(int64(math.Mod(finite(degrees), 360) / 180 * float64(fixed.Deg180)))
}

// breadth is the angle from one edge of a lens to the other.
func breadth(lens stage.Lens) fixed.Angle {
	return angleOf(2 * math.Atan(lens.CenterX/lens.FocalX) / radian)
}

// eye is where a player sees from, and which way.
func (r *Renderer) eye(moment *motion.Moment, body *components.Thing, view View) (fixed.Point, fixed.Angle) {
	place := moment.Place(body)
	if view.Steered {
		place.Angle = body.Angle
	}
	bobbing, level := moment.Eye(view.Seat, body)
	const headroom = 4 * fixed.One
	level = min(level, max(bobbing, body.Ceiling-headroom))
	place.Z = level + (bobbing - level).Mul(r.bob())
	return place.Point, place.Angle + angleOf(view.Yaw)
}

func (r *Renderer) bob() fixed.Unit {
	return fixed.Unit(within(r.Options.Bob, 0, 1) * float64(fixed.One))
}

// steadied takes some of the sway out of a weapon, and still lets it be lowered out of sight.
func (r *Renderer) steadied(o components.Overlay) components.Overlay {
	const restX, restY, sway, lowered = fixed.One, 32 * fixed.One, 16 * fixed.One, 96 * fixed.One
	less := fixed.One - r.bob()
	o.X -= min(max(o.X-restX, -sway), sway).Mul(less)
	switch drop := o.Y - restY; {
	case drop <= 0 || drop >= lowered:
	case drop <= sway:
		o.Y -= drop.Mul(less)
	default:
		o.Y -= ((lowered - drop) / ((lowered - sway) / sway)).Mul(less)
	}
	return o
}

func (r *Renderer) lighting(p *components.Player) stage.Lighting {
	l := stage.Lighting{
		Extra:    int(float64(p.ExtraLight) * within(r.Options.Flashing, 0, 1)),
		FixedRow: min(max(int(p.Colormap), 0), art.Colormaps-1),
		Steady:   !r.Options.Strobing,
		Marks:    r.Options.Marks,
	}
	// The rules make these two powers flicker as they run out.
	switch {
	case r.Options.Strobing:
	case p.Powers[defs.Invulnerability] > 0:
		l.FixedRow = looks.InverseRow
	case p.Powers[defs.LightAmplifier] > 0:
		l.FixedRow = 1
	}
	return l
}
