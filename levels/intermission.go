package levels

import (
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/mods/defs"
)

// Intermission is the screen between two maps. Its timing is part of the game,
// since a demo's keys go on through it.
type Intermission struct {
	Result Result `save:"result"`
	// Next is the map ahead, or 0 if the game ends.
	Next defs.MapID `save:"next,name"`
	// VisitedSecret tells that a secret map has been finished.
	VisitedSecret bool `save:"visited_secret"`
	// Tic counts from 1.
	Tic  int32            `save:"tic"`
	Step IntermissionStep `save:"step"`
	// Countdown is the pause before a Step that counts, or what is left of ShowingNext or Leaving.
	Countdown int32 `save:"countdown"`
	// Shown, Time and Par are the figures so far, the last two in seconds. One below 0 is not drawn yet, frags aside.
	Shown [components.MaxPlayers]Figures `save:"shown"`
	Time  int32                          `save:"time"`
	Par   int32                          `save:"par"`
	// HasFrags tells that a co-operative tally has a column for frags.
	HasFrags bool `save:"has_frags"`
}

// Figures are one player's numbers on the intermission. The first three are percentages.
type Figures struct {
	Kills   int32 `save:"kills"`
	Items   int32 `save:"items"`
	Secrets int32 `save:"secrets"`
	// Frags is the total, and Victims a deathmatch's row of the table.
	Frags   int32                        `save:"frags"`
	Victims [components.MaxPlayers]int32 `save:"victims"`
}

// IntermissionStep is what an intermission is doing.
type IntermissionStep uint8

// The steps. Up to Counted the figures are shown, and after it the map ahead.
const (
	countingKills IntermissionStep = iota
	countingItems
	countingSecrets
	countingTime
	countingFrags
	countingVictims
	Counted
	ShowingNext
	Leaving
)

const (
	countPause  = defs.TicRate
	showingTics = 4 * defs.TicRate
	leavingTics = 10
)

// The sounds of the tally.
const (
	countSound    = "dspistol"
	countedSound  = "dsbarexp"
	fragsSound    = "dspldeth"
	onwardSound   = "dssgcock"
	versusOnSound = "dsslop"
)

func (g *Game) startIntermission() {
	w := &g.progress.Intermission
	*w = Intermission{
		Result: resultOf(g.level), Next: g.progress.Leads, VisitedSecret: g.progress.VisitedSecret,
		Countdown: countPause, Time: -1, Par: -1,
	}
	g.progress.Stage = InIntermission
	g.results = append(g.Results(), w.Result)
	switch g.play.Options.Mode {
	case components.Solo:
		for seat := range w.Result.seats() {
			w.Shown[seat] = Figures{Kills: -1, Items: -1, Secrets: -1}
		}
	case components.Coop:
		var frags int32
		for seat := range w.Result.seats() {
			frags += w.Result.figures(seat).Frags
		}
		w.HasFrags = frags != 0
	default:
		w.Step = countingVictims
	}
}

// tickIntermission is WI_Ticker.
func (g *Game) tickIntermission(commands *components.Commands) {
	w, mode := &g.progress.Intermission, g.play.Options.Mode
	w.Tic++
	g.changeSeats(commands)
	pressed := g.newPress(commands)
	switch {
	case w.Step == Leaving:
		if w.Countdown--; w.Countdown <= 0 && !g.startFinale() {
			g.progress.Due = true
		}
	case w.Step == ShowingNext:
		if w.Countdown--; w.Countdown <= 0 || pressed {
			w.Step, w.Countdown = Leaving, leavingTics
		}
	case w.Step == Counted && w.Countdown <= 0:
		if pressed {
			g.leaveTally()
		}
	case pressed:
		w.showAll()
		g.soundLump(countedSound)
	case w.Countdown > 0:
		w.Countdown--
	default:
		g.countUp(w, mode)
	}
}

func (g *Game) leaveTally() {
	w := &g.progress.Intermission
	w.Step, w.Countdown = Leaving, leavingTics
	if g.content.Tables.Edition.HasEpisodes() && w.Next != 0 {
		w.Step, w.Countdown = ShowingNext, showingTics
	}
	if g.play.Options.Mode >= components.Deathmatch {
		g.soundLump(versusOnSound)
	} else {
		g.soundLump(onwardSound)
	}
}

func (g *Game) countUp(w *Intermission, mode components.Mode) {
	if w.Tic%4 == 0 {
		g.soundLump(countSound)
	}
	if w.count() {
		return
	}
	if w.Step == countingFrags {
		g.soundLump(fragsSound)
	} else {
		g.soundLump(countedSound)
	}
	w.Countdown = countPause
	switch {
	case w.Step < countingSecrets, w.Step == countingSecrets && mode == components.Solo:
		w.Step++
	case w.Step == countingSecrets && w.HasFrags:
		w.Step = countingFrags
	default:
		w.Step = Counted
	}
}

// count takes the present step's figures one tic further, and reports whether any has further to go.
func (w *Intermission) count() (more bool) {
	rise := func(shown *int32, by, final int32) {
		*shown = min(*shown+by, final)
		more = more || *shown < final
	}
	if w.Step == countingTime {
		rise(&w.Time, 3, w.Result.Time/defs.TicRate)
		rise(&w.Par, 3, w.Result.Par/defs.TicRate)
		return more
	}
	for seat := range w.Result.seats() {
		shown, final := &w.Shown[seat], w.Result.figures(seat)
		switch w.Step {
		case countingKills:
			rise(&shown.Kills, 2, final.Kills)
		case countingItems:
			rise(&shown.Items, 2, final.Items)
		case countingSecrets:
			rise(&shown.Secrets, 2, final.Secrets)
		case countingFrags:
			rise(&shown.Frags, 1, final.Frags)
		default:
			more = shown.countVictims(final) || more
		}
	}
	return more
}

// countVictims runs for one tic more than it needs, and for ever past two digits; demos depend on it.
func (f *Figures) countVictims(final Figures) (more bool) {
	const most = 99
	for victim, frags := range final.Victims {
		if f.Victims[victim] != frags {
			f.Victims[victim], more = min(f.Victims[victim]+1, most), true
		}
	}
	f.Frags = min(max(final.Frags, -most), most)
	return more
}

func (w *Intermission) showAll() {
	for seat := range w.Result.seats() {
		w.Shown[seat] = w.Result.figures(seat)
	}
	w.Time, w.Par = w.Result.Time/defs.TicRate, w.Result.Par/defs.TicRate
	w.Step, w.Countdown = Counted, 0
}
