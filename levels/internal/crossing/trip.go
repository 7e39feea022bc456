package crossing

import (
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/ecs"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/saves"
	"github.com/landmark/landmark/systems"
)

type thing = components.Thing

// Trip is one use of a hub or seamless link.
type Trip struct {
	From, To *systems.Level
	Link     *defs.Link
	Frame    saves.Frame
	Twins    []Twin
	// Arrivals lists the things that crossed, as they are on To, in spawn order.
	Arrivals []*thing
	notes    []string
}

// A traveller is a thing on the map left, with its copy on the map ahead.
type traveller struct {
	here, there *thing
	// seat is the player whose body it is, or nil.
	seat *components.Player
	// lagging marks a follower who was too far off to be carried.
	lagging bool
	landed  bool
}

// Cross moves everything that goes, and returns the console's lines. It cannot fail.
//
// Both worlds are swept, one before things land and the other once they have
// left. Otherwise a reference to a removed thing would work again on meeting it
// or not, by the chance of when the last sweep was.
func (t *Trip) Cross() []string {
	t.Frame.Tics = t.To.World.Level.Time - t.From.World.Level.Time
	t.To.World.Sweep()
	t.notes = Merge(t.Twins, t.To)
	t.moveSeats()
	travellers := t.copyTravellers()
	t.landPlayers(travellers)
	t.landOthers(travellers)
	Restart(t.Twins, t.To)
	t.release(travellers)
	if t.Link.Kind == defs.Seamless {
		t.copyMarks()
	}
	t.vacateSeats()
	t.From.World.Sweep()
	return t.notes
}

// moveSeats takes the players across. A tally is of one map, so it stays.
func (t *Trip) moveSeats() {
	for seat := range t.To.World.Players {
		p := &t.To.World.Players[seat]
		tally := p.Tally
		*p = t.From.World.Players[seat]
		saves.Reframe(t.Frame, p)
		p.Tally = tally
	}
}

func (t *Trip) vacateSeats() {
	for seat := range t.From.World.Players {
		p := &t.From.World.Players[seat]
		*p = components.Player{Tally: p.Tally}
	}
	t.From.World.Level.Request = components.Request{}
}

// copyTravellers copies all who may go before any lands, which keeps them in spawn order.
func (t *Trip) copyTravellers() []traveller {
	var travellers []traveller
	goes := t.carried()
	for here := range t.From.World.Things() {
		seat := seatOf(t.To, here)
		if near := seat != nil || goes(here); near || t.follows(here) {
			there := t.To.World.AsThing(t.Frame.Carry(&here.Entity, t.To.World.World))
			travellers = append(travellers, traveller{here: here, there: there, seat: seat, lagging: !near})
		}
	}
	return travellers
}

// seatOf is the player whose present body a thing is, or nil.
func seatOf(level *systems.Level, body *thing) *components.Player {
	if p := level.World.PlayerOf(body); p != nil && p.InGame && p.Thing == body.Ref() {
		return p
	}
	return nil
}

func (t *Trip) landOthers(travellers []traveller) {
	for i := range travellers {
		x := &travellers[i]
		if x.seat != nil {
			continue
		}
		name, own := t.From.Tables.Kinds[x.here.Kind].Name, t.ownCopy(x.there)
		if own != nil {
			t.To.Lift(own)
		}
		fits, reason := t.fits(x)
		if (x.lagging || !fits) && t.follows(x.here) {
			fits, reason = t.catchUp(x)
		}
		if x.landed = fits; fits {
			t.To.Land(x.there)
			t.notes = append(t.notes, "Transferring "+name)
		} else {
			t.notes = append(t.notes, "Suppressing "+name+": "+reason)
		}
		if own != nil {
			t.replace(own, fits)
		}
	}
}

// ownCopy is the map's own copy of a global thing, or nil. A map has one only as a new unit begins.
func (t *Trip) ownCopy(arrival *thing) *thing {
	label := components.TheLabel.Of(&arrival.Entity)
	if label == nil || label.Global == 0 {
		return nil
	}
	for e, other := range components.Each(t.To.World, components.TheLabel) {
		if other.Global == label.Global && t.From.World.Get(e.Ref()) == nil {
			return t.To.World.AsThing(e)
		}
	}
	return nil
}

// replace takes a map's own copy out of its totals if the real thing has landed, and otherwise puts it back.
func (t *Trip) replace(own *thing, landed bool) {
	total := &t.To.World.Level.Total
	switch {
	case !landed:
		t.To.Land(own)
		return
	case own.Flags.Any(defs.CountsAsKill):
		total.Kills--
	case own.Flags.Any(defs.CountsAsItem):
		total.Items--
	}
	t.To.Remove(own)
}

// release ends each traveller's double life. The scripts of those that landed go with them.
func (t *Trip) release(travellers []traveller) {
	var gone, turnedBack []*ecs.Entity
	for _, x := range travellers {
		if !x.landed {
			turnedBack = append(turnedBack, &x.there.Entity)
			continue
		}
		t.From.Lift(x.here)
		gone, t.Arrivals = append(gone, &x.here.Entity), append(t.Arrivals, x.there)
	}
	t.To.World.Release(turnedBack...)
	for e, script := range components.Each(t.From.World, components.TheScript) {
		if !script.OfMap && t.From.World.Get(script.Self) != nil && t.To.World.Get(script.Self) != nil {
			t.Frame.Carry(e, t.To.World.World)
			gone = append(gone, e)
		}
	}
	t.From.World.Release(gone...)
}

// Admit puts players at the start of a map that they have been to before.
func Admit(players []components.Player, to *systems.Level) error {
	for seat, p := range players {
		p.Tally, p.Frags = to.World.Players[seat].Tally, [components.MaxPlayers]int32{}
		if p.Life == components.Dead {
			p.Life = components.Reborn
		}
		if to.World.Players[seat] = p; p.InGame {
			if err := to.Admit(seat); err != nil {
				return err
			}
		}
	}
	return nil
}
