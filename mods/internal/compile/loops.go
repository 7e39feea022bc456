package compile

import (
	"slices"

	"github.com/landmark/landmark/mods/defs"
)

// checkLoops reports each round of a mod's states that could never let time pass, whichever way its ifs go.
func (c *compiler) checkLoops() {
	states := c.t.States
	// ends marks the states from which some way leads to a frame that lasts, or out of the mods' states.
	ends, before := make([]bool, len(states)), map[defs.StateID][]defs.StateID{}
	var found []defs.StateID
	for i := classicStates; i < len(states); i++ {
		id, state := defs.StateID(i), &states[i]
		ways := []defs.StateID{state.Next}
		if state.If != nil {
			ways = append(ways, state.Else)
		}
		for _, next := range ways {
			before[next] = append(before[next], id)
		}
		if state.Tics != 0 || state.Lasts != nil || slices.Min(ways) < classicStates {
			ends[id], found = true, append(found, id)
		}
	}
	for i := 0; i < len(found); i++ {
		for _, id := range before[found[i]] {
			if !ends[id] {
				ends[id], found = true, append(found, id)
			}
		}
	}
	walked := make([]int, len(states))
	for start := classicStates; start < len(states); start++ {
		id := defs.StateID(start)
		for !ends[id] && walked[id] == 0 {
			walked[id], id = start, states[id].Next
		}
		if walked[id] == start {
			c.fail(c.homes[id], "these states loop and take no time; give one of them tics")
		}
	}
}
