package netplay

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/internal/netplay/wire"
)

// heldFor is how long a player's body and belongings wait for a machine that was lost.
const heldFor = 2 * time.Minute

// owner is how a machine is known again.
type owner struct{ peer, name string }

// anybody stands for whoever comes first.
var anybody = owner{peer: "*"}

// seating is who has each seat.
type seating [components.MaxPlayers]struct {
	taken bool
	// A seat that is not taken is kept for its owner until some time.
	owner owner
	until time.Duration
}

// find gives up to so many seats: first those that are kept for the owner, then those kept for anybody, then free ones.
func (s *seating) find(who owner, count int) (seats []int, back bool) {
	gather := func(suits func(keptFor owner, kept bool) bool) {
		for i, seat := range s {
			if len(seats) < count && !seat.taken && suits(seat.owner, seat.until > 0) {
				seats = append(seats, i)
			}
		}
	}
	gather(func(keptFor owner, kept bool) bool { return kept && keptFor == who })
	back = len(seats) > 0
	gather(func(keptFor owner, kept bool) bool { return kept && keptFor == anybody })
	gather(func(_ owner, kept bool) bool { return !kept })
	return seats, back
}

// keepForAnybody lets the players of a game that was loaded wait for machines to come.
func (s *seating) keepForAnybody(players []components.Player, until time.Duration) {
	for i := range s {
		if seat := &s[i]; players[i].InGame && !seat.taken && seat.until == 0 {
			seat.owner, seat.until = anybody, until
		}
	}
}

func (s *seating) take(seats []int, who owner) {
	for _, i := range seats {
		s[i].taken, s[i].owner, s[i].until = true, who, 0
	}
}

// release gives up seats, and keeps them until a time unless that is 0.
func (s *seating) release(seats []int, until time.Duration) {
	for _, i := range seats {
		s[i].taken, s[i].until = false, until
	}
}

// names gives a machine's name to the first of its players. The others go by their numbers.
func (s *seating) names() (names wire.Names) {
	named := make([]owner, 0, len(s))
	for i, seat := range s {
		if (seat.taken || seat.until > 0) && !slices.Contains(named, seat.owner) {
			names[i], named = seat.owner.name, append(named, seat.owner)
		}
	}
	return names
}

// settle adds the commands that make the game's players those who have seats. It goes by
// the game itself, so it holds through new games and loads.
func (s *seating) settle(now time.Duration, players []components.Player, commands *components.Commands) {
	for i := range s {
		seat := &s[i]
		if now >= seat.until {
			seat.until = 0
		}
		switch {
		case seat.taken && !players[i].InGame:
			commands[i].Buttons |= components.Join
		case !seat.taken && seat.until == 0 && players[i].InGame:
			commands[i].Buttons |= components.Leave
		}
	}
}

func titleOf(name string, seats []int) string {
	switch {
	case len(seats) == 0:
		return cmp.Or(name, "A spectator")
	case name == "":
		return fmt.Sprintf("Player %d", seats[0]+1)
	}
	// The number is the host's word, so nobody passes for another by name.
	return fmt.Sprintf("%s (%d)", name, seats[0]+1)
}
