package app

import (
	"strconv"

	"github.com/landmark/landmark/internal/loop"
	"github.com/landmark/landmark/saves"
)

const (
	titleTics        = 11 * ticRate // as long as the second game's title music
	episodeTitleTics = 170
	creditTics       = 200
	titleDemos       = 4
)

// titleLoop shows pages and the game's own demos in turn while nobody plays (D_DoAdvanceDemo).
type titleLoop struct {
	session *loop.Session
	// undisturbed tells when a demo would be in the way, as it would of a script.
	undisturbed func() bool

	running  bool
	turning  bool // the loop itself is changing the session's game
	step     int  // even for a page, and odd for a demo
	ticsLeft int  // of a page
}

// jumped starts the loop when a game ends, and stops it when the player starts one.
func (t *titleLoop) jumped() {
	if !t.turning {
		t.running = t.session.Game() == nil
		t.step, t.ticsLeft = 0, t.pageTics(0)
	}
}

func (t *titleLoop) tick() {
	if t.running && t.session.Game() == nil && !t.undisturbed() {
		if t.ticsLeft--; t.ticsLeft <= 0 {
			t.turn()
		}
	}
}

// turn goes on to the next page or demo. A demo that is missing or can't be played is passed over.
func (t *titleLoop) turn() {
	t.turning = true
	defer func() { t.turning = false }()
	if t.step++; t.step%2 == 1 {
		lump, found := t.session.Content().Lump("DEMO" + strconv.Itoa(t.step/2+1))
		if found && t.play(lump) == nil {
			return
		}
		t.step++
	}
	t.step %= 2 * titleDemos
	t.ticsLeft = t.pageTics(t.step)
	if t.session.Game() != nil {
		_ = t.session.End() // only a recording can fail to end
	}
}

func (t *titleLoop) play(lump []byte) error {
	demo, err := saves.DecodeDemo(lump)
	if err != nil {
		return err
	}
	return t.session.Play(demo)
}

func showsCredits(step int) bool { return step%4 == 2 }

func (t *titleLoop) hasEpisodes() bool { return t.session.Content().Tables.Edition.HasEpisodes() }

func (t *titleLoop) pageTics(step int) int {
	switch {
	case showsCredits(step):
		return creditTics
	case t.hasEpisodes():
		return episodeTitleTics
	}
	return titleTics
}

// page is the picture to show while there is no game.
func (t *titleLoop) page() string {
	if showsCredits(t.step) {
		return "CREDIT"
	}
	return "TITLEPIC"
}

// music is that of the page. The credits have none of their own.
func (t *titleLoop) music() string {
	switch {
	case showsCredits(t.step):
		return ""
	case t.hasEpisodes():
		return "D_INTRO"
	}
	return "D_DM2TTL"
}
