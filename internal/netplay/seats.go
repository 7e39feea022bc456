package netplay

import (
	"cmp"
	"fmt"
	"time"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/internal/netplay/wire"
)

// heldFor is how long a player's body and belongings wait for a machine that was lost.
const heldFor = 2 * time.Minute

// owner is how a machine is known again.
type owner struct{ peer, name string }

// seating is who has each seat.
type seating [components.MaxPlayers]struct {
	taken bool
	// A seat that is not taken is kept for its owner until some time.
	owner owner
	until time.Duration
}

// find gives up to so many seats: first those that are kept for the owner, then free ones.
func (s *seating) find(who owner, count int) (seats []int, back bool) {
	for _, kept := range []bool{true, false} {
		for i, seat := range s {
			if len(seats) < count && !seat.taken && (seat.until > 0) == kept && (!kept || seat.owner == who) {
				seats, back = append(seats, i), back || kept
			}
		}
	}
	return seats, back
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

func (s *seating) names() (names wire.Names) {
	for i := range s {
		if s[i].taken || s[i].until > 0 {
			names[i] = s[i].owner.name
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
