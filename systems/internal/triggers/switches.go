package triggers

import (
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/ecs"
	"github.com/landmark/landmark/mods/defs"
)

// buttonTics is how long a switch that can be used again stays pressed.
const buttonTics = defs.TicRate

func textureOf(side *components.Side, part components.WallPart) *defs.TextureID {
	switch part {
	case components.Upper:
		return &side.Upper
	case components.Lower:
		return &side.Lower
	}
	return &side.Middle
}

// flip shows the other face of a line's switch (P_ChangeSwitchTexture).
func (s *Triggers) flip(line int32, springsBack bool) {
	side := &s.Sides[s.Map.Lines[line].Sides[0]]
	for _, part := range [...]components.WallPart{components.Upper, components.Middle, components.Lower} {
		texture := textureOf(side, part)
		if int(*texture) >= len(s.Tables.Switches) || s.Tables.Switches[*texture] == 0 {
			continue
		}
		if springsBack && !s.pressed(line) {
			button := components.TheButton.Of(s.World.Spawn(s.Layout(ecs.SetOf(components.TheButton.ID()))))
			*button = components.Button{Line: line, Part: part, Texture: *texture, Countdown: buttonTics}
		}
		*texture = s.Tables.Switches[*texture]
		s.SectorSound(s.Map.Lines[line].Front, s.Roles.Switch)
		return
	}
}

func (s *Triggers) pressed(line int32) bool {
	for _, button := range components.Each(s.World, components.TheButton) {
		if button.Line == line {
			return true
		}
	}
	return false
}

// Release is the turn of a pressed switch.
func (s *Triggers) Release(e *ecs.Entity) {
	button := components.TheButton.Of(e)
	if button.Countdown--; button.Countdown > 0 {
		return
	}
	line := &s.Map.Lines[button.Line]
	*textureOf(&s.Sides[line.Sides[0]], button.Part) = button.Texture
	s.SectorSound(line.Front, s.Roles.Switch)
	s.World.Remove(e)
}
