package crossing

import (
	"slices"

	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems"
)

const (
	// carryRange is how far from the landmark a link takes things, unless it names sectors.
	carryRange = 1024 * fixed.One
	// landmarkHeight makes a landmark as easy to see as a player who stands on it.
	landmarkHeight = 56 * fixed.One
)

func namesSectors(link *defs.Link) bool {
	return link.Kind == defs.Seamless && !link.Carry.None && (len(link.Carry.Sectors) > 0 || link.Carry.Tag != 0)
}

// Manned reports whether a link may fire: one that names sectors needs a player in them.
func Manned(level *systems.Level, link *defs.Link) bool {
	if !namesSectors(link) {
		return true
	}
	sectors := level.Picked(link.Carry.Selection)
	return slices.ContainsFunc(bodies(level), func(body *thing) bool { return slices.Contains(sectors, body.Sector) })
}

func bodies(level *systems.Level) []*thing {
	var found []*thing
	for seat := range level.World.Players {
		if p := &level.World.Players[seat]; p.InGame && level.World.Thing(p.Thing) != nil {
			found = append(found, level.World.Thing(p.Thing))
		}
	}
	return found
}

// carried is the test of whether a thing goes along with the players.
func (t *Trip) carried() func(*thing) bool {
	if t.Link.Kind != defs.Seamless || t.Link.Carry.None {
		return func(*thing) bool { return false }
	}
	if namesSectors(t.Link) {
		named := make([]bool, len(t.From.Map.Sectors))
		for _, sector := range t.From.Picked(t.Link.Carry.Selection) {
			named[sector] = true
		}
		return func(x *thing) bool { return named[x.Sector] && mayGo(x) }
	}
	at := t.Frame.From
	sector := t.From.Map.SectorAt(at.X, at.Y)
	at.Z = t.From.World.Sectors[sector].Floor
	sights := []*thing{standIn(at, sector, landmarkHeight)}
	for _, body := range bodies(t.From) {
		sights = append(sights, standIn(body.Point, body.Sector, body.Height))
	}
	return func(x *thing) bool {
		if !within(x.Point, at, carryRange) || !mayGo(x) {
			return false
		}
		looker := standIn(x.Point, x.Sector, x.Height)
		return slices.ContainsFunc(sights, func(sight *thing) bool { return t.From.Sees(looker, sight) })
	}
}

// follows reports whether a thing is a living friend who has set out after the players, and so goes however far behind.
func (t *Trip) follows(x *thing) bool {
	return x.Flags.Any(defs.Friendly) && x.Flags.Any(defs.Shootable) && x.Monster != nil && x.Monster.Follows &&
		t.Link.Kind == defs.Seamless && !t.Link.Carry.None && mayGo(x)
}

// standIn is something to see or be seen, a hair off the whole units. Doom's sight
// is blocked by any wall whose y equals one's x, and landmarks stand on round numbers.
func standIn(at fixed.Point, sector int32, height fixed.Unit) *thing {
	at.X, at.Y = at.X|1, at.Y|1
	return &thing{Position: &components.Position{Point: at}, Body: &components.Body{Sector: sector, Height: height}}
}

// mayGo leaves scenery, bosses and voodoo dolls behind, unless they are global.
func mayGo(x *thing) bool {
	if label := components.TheLabel.Of(&x.Entity); label != nil && label.Global != 0 {
		return true
	}
	return x.Avatar == nil && x.Layout().Set.Has(components.TheCarried.ID())
}

func within(a, b fixed.Point, reach fixed.Unit) bool {
	dx, dy, r := int64(a.X)-int64(b.X), int64(a.Y)-int64(b.Y), int64(reach)
	return max(dx, -dx, dy, -dy) <= r && dx*dx+dy*dy <= r*r
}
