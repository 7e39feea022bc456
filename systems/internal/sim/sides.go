package sim

import "github.com/landmark/landmark/mods/defs"

// Allied reports whether two things are on one side, so that they neither hunt nor hurt each other.
func (s *Sim) Allied(a, b *Thing) bool {
	if a.Team|b.Team == 0 && !(a.Flags | b.Flags).Any(defs.Friendly) && s.Options.Teams == 0 {
		return false
	}
	if s.Options.Teams != 0 && a.Avatar != nil && b.Avatar != nil {
		return !s.Tables.Rules.FriendlyFire && s.Options.TeamOf(int(a.Avatar.Seat)) == s.Options.TeamOf(int(b.Avatar.Seat))
	}
	friend := func(a, b *Thing) bool {
		return a.Flags.Any(defs.Friendly) && (b.Flags.Any(defs.Friendly) || b.Avatar != nil)
	}
	return a.Team != 0 && a.Team == b.Team || friend(a, b) || friend(b, a)
}
