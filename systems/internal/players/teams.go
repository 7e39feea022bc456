package players

import (
	"cmp"
	"slices"

	"github.com/landmark/landmark/bsp"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems/internal/sim"
	"github.com/landmark/landmark/systems/internal/things"
)

// Referee ends a deathmatch's map at its limit of time, or once a player or a team has the limit of frags.
func (s *Players) Referee() {
	over := s.Options.TimeLimit > 0 && s.Level.Time+1 >= s.Options.TimeLimit
	for side := 0; s.Options.FragLimit > 0 && side < len(s.Players); side++ {
		over = over || s.TeamScore(&s.Tables.Rules, side) >= s.Options.FragLimit
	}
	if over && s.Deathmatch() {
		s.Request(components.Request{Exit: defs.NormalExit})
	}
}

// dress gives a new body its seat's colour, or its team's colour and name.
func (s *Players) dress(body *sim.Thing, seat int) {
	if s.Options.Teams != 0 {
		team := s.Tables.Rules.Team(s.Options.TeamOf(seat))
		body.Colour, body.Team = team.Colour, cmp.Or(team.Name, body.Team)
	} else if seat > 0 {
		body.Colour = uint8(seat)
	}
}

// home is where a team's base is.
type home struct {
	at bsp.Vertex
	// authored tells that the map, or a mod's table for it, places the base.
	authored bool
}

// findHomes has one for each team, or none unless every team has a base and somewhere to put it.
func (s *Players) findHomes() (homes []home) {
	var sites []*bsp.Thing
	for _, team := range s.Tables.Rules.Teams {
		at, authored := s.authoredBase(team.Base)
		if team.Base == 0 || !authored && len(s.starts.deathmatch) == 0 {
			return nil
		}
		if !authored {
			if sites == nil {
				sites = s.baseSites()
			}
			at = farthest(sites, homes)
		}
		homes = append(homes, home{at, authored})
	}
	return homes
}

func (s *Players) authoredBase(base defs.KindID) (at bsp.Vertex, found bool) {
	for _, placed := range s.Def.Things {
		if placed.Type == base {
			return bsp.Vertex{X: placed.At[0], Y: placed.At[1]}, true
		}
	}
	for _, spot := range s.Map.Things {
		if s.Tables.EditorNumbers[spot.Number] == base {
			return bsp.Vertex{X: spot.X, Y: spot.Y}, true
		}
	}
	return at, false
}

// farthest is the site that is furthest from the nearest home, or with no home yet from any other site.
func farthest(sites []*bsp.Thing, homes []home) (at bsp.Vertex) {
	most := -1
	for _, spot := range sites {
		distance := 0
		if len(homes) > 0 {
			distance = apart(spot, homes[nearestHome(homes, spot)].at)
		} else {
			for _, other := range sites {
				distance = max(distance, apart(spot, bsp.Vertex{X: other.X, Y: other.Y}))
			}
		}
		if distance > most {
			at, most = bsp.Vertex{X: spot.X, Y: spot.Y}, distance
		}
	}
	return at
}

func nearestHome(homes []home, spot *bsp.Thing) (nearest int) {
	for i := range homes {
		if apart(spot, homes[i].at) < apart(spot, homes[nearest].at) {
			nearest = i
		}
	}
	return nearest
}

// apart is the square of a distance, in units of 4 so that it fits any int.
func apart(spot *bsp.Thing, at bsp.Vertex) int {
	dx, dy := (spot.X.Int()-at.X.Int())/4, (spot.Y.Int()-at.Y.Int())/4
	return dx*dx + dy*dy
}

// OpenMatch clears the teams' scores, and spawns the bases that the map lacks.
func (s *Players) OpenMatch() {
	for i, team := range s.Tables.Rules.Teams {
		if team.Score != "" {
			s.SetFlag(team.Score, 0)
		}
		if i < len(s.homes) && !s.homes[i].authored {
			s.Spawn(team.Base, s.homes[i].at.X, s.homes[i].at.Y, things.OnFloor)
		}
	}
}

// deathmatchStartsOf is the starts that are nearer to a seat's own base than to another, if there are such.
func (s *Players) deathmatchStartsOf(seat int) []*bsp.Thing {
	if len(s.homes) > 0 {
		own := slices.DeleteFunc(slices.Clone(s.starts.deathmatch), func(spot *bsp.Thing) bool {
			return nearestHome(s.homes, spot) != s.Options.TeamOf(seat)
		})
		if len(own) > 0 {
			return own
		}
	}
	return s.starts.deathmatch
}
