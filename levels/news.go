package levels

import (
	"slices"
	"strings"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/saves"
	"github.com/landmark/landmark/systems"
)

// maxNews bounds the events and the notes that gather while nobody clears them.
const maxNews = 1 << 15

// news is what a game has to tell those around it. No rule reads it.
type news struct {
	events  []components.Event
	notes   []string
	arrival *Arrival
}

// Arrival tells that the players have come to a map.
type Arrival struct {
	// From is nil at the start of a game.
	From, To *systems.Level
	Kind     defs.LinkKind
	// Frame takes a seamless link's places on From to the same places on To.
	Frame saves.Frame
	// Restarted tells that a death led here.
	Restarted bool
	// Before is how many of the game's Events happened on From.
	Before int
}

// Events lists the sounds and messages since ClearEvents, in order.
func (g *Game) Events() []components.Event {
	g.collect()
	return g.news.events
}

// Notes lists the console's lines since ClearEvents, such as "Transferring demon".
func (g *Game) Notes() []string { return g.news.notes }

// Arrival is the latest since ClearEvents, or nil.
func (g *Game) Arrival() *Arrival { return g.news.arrival }

// ClearEvents forgets the events, the notes and the arrival.
func (g *Game) ClearEvents() {
	g.collect()
	g.news = news{events: g.news.events[:0], notes: g.news.notes[:0]}
}

// Retell puts other events, and another arrival or none, in place of the game's news. It is for
// whoever runs tics again after Restore, and knows what has been heard already.
func (g *Game) Retell(events []components.Event, arrival *Arrival) {
	g.ClearEvents()
	g.news.events, g.news.arrival = append(g.news.events, events...), arrival
}

// collect takes what the active map has to report.
func (g *Game) collect() {
	if len(g.news.events) < maxNews {
		g.news.events = append(g.news.events, g.level.Events()...)
	}
	for _, home := range g.level.StrayKills() {
		if kept := g.keptAs(home); kept != nil {
			kept.strayKills++
		}
	}
	g.level.ClearEvents()
}

func (g *Game) note(lines ...string) {
	if len(g.news.notes) < maxNews {
		g.news.notes = append(g.news.notes, lines...)
	}
}

// sound plays an effect that everybody hears alike.
func (g *Game) sound(id defs.SoundID) {
	if id != 0 && len(g.news.events) < maxNews {
		g.news.events = append(g.news.events, components.Event{Sound: id, Sector: components.Nowhere, Seat: components.Everyone})
	}
}

func (g *Game) soundLump(lump string) {
	id := slices.IndexFunc(g.content.Tables.Sounds, func(s defs.Sound) bool { return strings.EqualFold(s.Lump, lump) })
	g.sound(defs.SoundID(max(id, 0)))
}
