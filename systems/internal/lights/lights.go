// Package lights sets sectors' light, and makes it blink, strobe, glow and flicker.
package lights

import (
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/ecs"
	"github.com/landmark/landmark/systems/internal/sim"
)

const (
	strobeBright = 5
	glowSpeed    = 8
	flickerTics  = 4
	flickerStep  = 16
	// A blinking light stays on for 1 or 65 tics, since Doom masks its random number with 64.
	blinkOnMask  = 64
	blinkOffMask = 7
	// styleTics is how long each letter of a style shows: about Quake's tenth of a second.
	styleTics = 3
)

// Lights runs one map's lights.
type Lights struct{ *sim.Sim }

// Turn is one tic of a wavering light.
func (l Lights) Turn(e *ecs.Entity) {
	light := components.TheLight.Of(e)
	if light.Effect != components.Glow {
		if light.Countdown--; light.Countdown != 0 {
			return
		}
	}
	level := &l.Sectors[sim.SectorOf(e)].Light
	switch light.Effect {
	case components.Blink:
		l.blink(light, level)
	case components.Strobe:
		strobe(light, level)
	case components.Glow:
		glow(light, level)
	case components.Flicker:
		l.flicker(light, level)
	case components.Styled:
		l.followStyle(light, level)
	}
}

// blink goes out at random (T_LightFlash).
func (l Lights) blink(light *components.Light, level *int16) {
	if *level == light.High {
		*level, light.Countdown = light.Low, l.Random()&blinkOffMask+1
	} else {
		*level, light.Countdown = light.High, l.Random()&blinkOnMask+1
	}
}

// strobe flashes evenly (T_StrobeFlash).
func strobe(light *components.Light, level *int16) {
	if *level == light.Low {
		*level, light.Countdown = light.High, strobeBright
	} else {
		*level, light.Countdown = light.Low, light.Dark
	}
}

// glow swells and fades (T_Glow).
func glow(light *components.Light, level *int16) {
	next := *level + glowSpeed*int16(light.Way)
	if light.Way == components.Down && next <= light.Low || light.Way == components.Up && next >= light.High {
		light.Way = -light.Way
	} else {
		*level = next
	}
}

// flicker is firelight (T_FireFlicker).
func (l Lights) flicker(light *components.Light, level *int16) {
	if dip := int16(l.Random()&3) * flickerStep; *level-dip < light.Low {
		*level = light.Low
	} else {
		*level = light.High - dip
	}
	light.Countdown = flickerTics
}

// followStyle shows the next letter, where a is dark, m is High, and z is about twice that.
func (l Lights) followStyle(light *components.Light, level *int16) {
	if style := l.Tables.Names[light.Style]; style != "" {
		at := uint32(light.Step) % uint32(len(style))
		*level = int16(min(int32(light.High)*int32(min(max(style[at], 'a'), 'z')-'a')/('m'-'a'), 255))
		light.Step, light.Countdown = int32(at)+1, styleTics
	}
}
