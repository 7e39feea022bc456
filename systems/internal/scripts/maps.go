package scripts

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/landmark/landmark/bsp"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems/internal/damage"
	"github.com/landmark/landmark/systems/internal/sim"
	"github.com/landmark/landmark/systems/internal/steps"
)

func (s Scripts) mapActions() []steps.Action {
	return []steps.Action{
		steps.DefineSelfless("exit", "Ends the map (G_ExitLevel).", s.exit),
		steps.DefineSelfless("travel", "Takes one of the map's links, after this tic.", s.travel),
		steps.DefineSelfless("wall", "Makes two-sided lines block or not, and changes the texture across them: a window that breaks, or a force field.", s.wall),
		steps.DefineSelfless("flat", "Changes the picture on sectors' floors, and their special.", s.flat),
		steps.Define("hazard", "Hurts a player about once a second, as slime does.", s.hazard),
	}
}

type exitArgs struct {
	Secret bool `doc:"By its secret exit."`
}

func (s Scripts) exit(c *steps.Call, a *exitArgs) bool {
	request := components.Request{Exit: defs.NormalExit, By: sim.RefOf(c.Self)}
	if a.Secret {
		request.Exit = defs.SecretExit
	}
	s.Request(request)
	return true
}

type travelArgs struct {
	Link defs.NameID `doc:"The link's name."`
}

func (s Scripts) travel(c *steps.Call, a *travelArgs) bool {
	i := slices.IndexFunc(s.Def.Links, func(link defs.Link) bool { return link.Name == a.Link })
	if i < 0 {
		s.Warn(fmt.Sprintf("travel: %s has no link %q", s.Def.Name, s.Tables.Names[a.Link]))
	}
	return i >= 0 && s.Travel(&s.Def.Links[i], c.Self)
}

type wallArgs struct {
	Tag     defs.Number    `doc:"Works on the lines with this tag. By default, the line that set it off."`
	Lines   []int32        `doc:"Works on these lines instead. line picks one."`
	Blocks  bool           `doc:"Nobody can walk through."`
	Texture defs.TextureID `doc:"What shows across it. By default, nothing."`
}

func (s Scripts) wall(c *steps.Call, a *wallArgs) (changed bool) {
	tag, own := c.Int(a.Tag), !a.Tag.Given && a.Lines == nil
	s.Survey(len(s.Lines))
	for n := range s.Map.Lines {
		line, flags := &s.Map.Lines[n], &s.Lines[n].Flags
		if meant := a.Tag.Given && line.Tag == tag || own && line == c.Line() || slices.Contains(a.Lines, int32(n)); !meant || line.Back == bsp.None {
			continue
		}
		if *flags &^= uint16(bsp.Blocking); a.Blocks {
			*flags |= uint16(bsp.Blocking)
		}
		s.Sides[line.Sides[0]].Middle, s.Sides[line.Sides[1]].Middle, changed = a.Texture, a.Texture, true
	}
	return changed
}

type flatArgs struct {
	steps.Sectors
	Floor   defs.FlatID `doc:"The new picture."`
	Special defs.Number `doc:"The number of the new special, or 0 for none. By default it stays."`
}

func (s Scripts) flat(c *steps.Call, a *flatArgs) bool {
	sectors, _ := c.Pick(&a.Sectors)
	for _, n := range sectors {
		sector := &s.Sectors[n]
		if sector.FloorFlat = cmp.Or(a.Floor, sector.FloorFlat); a.Special.Given {
			sector.Special = uint16(c.Int(a.Special))
		}
	}
	return len(sectors) > 0
}

type hazardArgs struct {
	Damage defs.Number `default:"5" doc:"How much it hurts."`
	Type   defs.NameID `doc:"The type of the damage."`
	Leak   defs.Number `doc:"How often it gets through a radiation suit, out of 256."`
	Final  bool        `doc:"No suit or god cheat helps, and the map ends when the player is nearly dead."`
}

// nearlyDead is the health at which a final hazard ends the map.
const nearlyDead = 10

func (s Scripts) hazard(c *steps.Call, a *hazardArgs) bool {
	p := s.PlayerOf(c.Self)
	if p == nil {
		return false
	}
	p.God = p.God && !a.Final
	exposed := a.Final || p.Powers[defs.RadiationSuit] == 0 || a.Leak.Given && s.Random() < c.Int(a.Leak)
	if exposed && s.Every(32) {
		s.Damage.Hurt(c.Self, damage.Blow{Amount: c.Int(a.Damage), Type: a.Type})
	}
	if a.Final && p.Health <= nearlyDead {
		s.exit(c, &exitArgs{})
	}
	return exposed
}
