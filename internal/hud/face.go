package hud

import (
	"fmt"

	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/mods/art"
	"github.com/landmark/landmark/mods/defs"
)

// mood is what the face shows. A later one interrupts an earlier.
type mood uint8

const (
	calm mood = iota
	godlike
	raging
	hurt
	grinning
)

// expression is a column of the table of faces.
type expression uint8

const (
	glances                = 3 // the first expressions: looking ahead, and to either side
	turnedRight expression = iota + glances - 1
	turnedLeft
	wincing
	grin
	snarl
	expressions
)

const (
	woundLevels = 5
	// A blow of more than this makes the face wince.
	heavyBlow = 20
	// Fire must be held so long before the face shows it.
	rageTics = 2 * defs.TicRate
)

type faces struct {
	living    [woundLevels][expressions]*art.Picture
	god, dead *art.Picture
}

func findFaces(library *art.Library) faces {
	f := faces{god: library.Picture("STFGOD0"), dead: library.Picture("STFDEAD0")}
	for level := range f.living {
		for i, name := range [expressions]string{"STFST%d0", "STFST%d1", "STFST%d2", "STFTR%d0", "STFTL%d0", "STFOUCH%d", "STFEVL%d", "STFKILL%d"} {
			f.living[level][i] = library.Picture(fmt.Sprintf(name, level))
		}
	}
	return f
}

func (f *faces) of(face *Face, player *components.Player) *art.Picture {
	switch {
	case player.Health <= 0:
		return f.dead
	case face.mood == godlike:
		return f.god
	}
	return f.living[(100-min(player.Health, 100))*woundLevels/101][face.expression]
}

// Face is the portrait on the status bar. The zero Face is calm.
type Face struct {
	mood       mood
	expression expression
	ticsLeft   int
	firing     int // tics
	health     int32
	weapons    [defs.MaxWeapons]bool
}

// Follow reacts to one tic of a player's life (ST_updateFaceWidget).
func (f *Face) Follow(world *components.World, seat int) {
	player := &world.Players[seat]
	if f.ticsLeft--; f.ticsLeft <= 0 {
		// Any uneven sequence will do for the glances, but not the game's own random numbers.
		glance := uint32(world.Playthrough.Tic) * 2654435761 >> 16 % glances
		f.mood, f.expression, f.ticsLeft = calm, expression(glance), defs.TicRate/2
	}
	if f.firing++; !player.FireHeld {
		f.firing = 0
	}
	switch {
	case player.BonusFlash > 0 && player.Weapons != f.weapons:
		f.show(grinning, grin, 2*defs.TicRate)
	case f.health-player.Health > heavyBlow && player.DamageFlash > 0:
		f.show(hurt, wincing, defs.TicRate)
	case player.DamageFlash > 0 && f.expression != wincing:
		f.show(hurt, toward(world.Thing(player.Thing), world.Thing(player.Attacker)), defs.TicRate)
	case f.firing > rageTics:
		f.show(raging, snarl, 1)
	case player.God || player.Powers[defs.Invulnerability] != 0:
		f.show(godlike, 0, 1)
	}
	f.health, f.weapons = player.Health, player.Weapons
}

func (f *Face) show(m mood, e expression, tics int) {
	if m >= f.mood {
		f.mood, f.expression, f.ticsLeft = m, e, tics
	}
}

// toward turns the face to an attacker who is not ahead.
func toward(body, attacker *components.Thing) expression {
	if body == nil || attacker == nil || attacker == body {
		return snarl
	}
	const eighth = 1 << 29
	switch off := int32(fixed.Heading(attacker.X-body.X, attacker.Y-body.Y) - body.Angle); {
	case off >= eighth:
		return turnedLeft
	case off <= -eighth:
		return turnedRight
	}
	return snarl
}
