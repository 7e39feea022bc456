// Package menu is the game's menus, worked by keyboard, mouse or pad.
//
// A page is a list of rows, and a row says what each step does to it. The pages are in the files named for them.
package menu

import (
	"image"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/internal/field"
	"github.com/landmark/landmark/internal/loop"
	"github.com/landmark/landmark/internal/pen"
	"github.com/landmark/landmark/internal/platform"
	"github.com/landmark/landmark/internal/settings"
	"github.com/landmark/landmark/internal/slots"
)

// Host is the game that the menus act on.
type Host struct {
	Session  *loop.Session
	Saves    *slots.Keeper
	Settings *settings.Settings
	// Start begins a new game.
	Start func(mapName string, skill components.Skill) error
	// End ends the game, a network game too.
	End func() error
	// InGame tells whether there is a game of the player's own, which the title's demos are not.
	InGame func() bool
	// Sound plays one by its name.
	Sound func(name string)
	// Report shows an error, if there is one, and tells whether there was none.
	Report func(error) bool
	Quit   func()
	// Ways, unless nil, gives more rows for the page of new games.
	Ways func() []Row
}

// Row is one line of a page. One with no Accept, Nudge or Edit can't be chosen.
type Row struct {
	Label string
	// Picture stands for the label, if every row of the page has one.
	Picture string
	Value   func() string
	// Hint stands for the page's while the row is chosen.
	Hint string
	// Level, from 0 to 1, fills a slider.
	Level  func() float64
	Accept func()
	Nudge  func(way int)
	Clear  func()
	// Idle, unless nil, tells when the row has no effect, and is passed over.
	Idle func() bool
	// Edit takes a new value that has been typed, of at most Limit characters.
	Edit  func(text string)
	Limit int
}

func (r *Row) choosable() bool {
	return (r.Accept != nil || r.Nudge != nil || r.Edit != nil) && !r.idle()
}

func (r *Row) idle() bool { return r.Idle != nil && r.Idle() }

// Page is one screen of the menu.
type Page struct {
	Title, TitlePicture string
	// Text stands above the rows, and Hint below.
	Text, Hint string
	Rows       []Row
	// Large is for a few rows with no values.
	Large bool

	// seeThrough leaves the game around the rows undimmed, to show what they do to it.
	seeThrough bool
	// beside, unless nil, draws in the right half of the page.
	beside func(p pen.Pen, chosen int)
	// next, unless nil, follows a page that has nothing to choose.
	next func() *Page
	// backdrop, unless empty, is a picture that fills the screen.
	backdrop string
	// answers makes Y and N choose the first and the second row.
	answers     bool
	chosen, top int
	// pointed says that the mouse chose the row, which must then stay where it is.
	pointed bool
}

// Menu is the open pages, each over the one that led to it.
type Menu struct {
	host  Host
	pages []*Page
	// editing says that the chosen row's value is being typed.
	editing bool
	typed   field.Field
	// capture, unless nil, takes the next key.
	capture func(platform.Key)
	// places are the pixels of each row that was last drawn.
	places []place
	// dragged, unless nil, is the slider that the mouse holds.
	dragged *place
	// held is the way that a pad is being pushed, since heldFrom. A pad has no repeat of its own.
	held     platform.Event
	heldFrom int
	tics     int // since it opened
	home     *home
}

type place struct {
	row        int
	box, value image.Rectangle
}

// The menu's sounds.
const (
	moveSound, acceptSound, nudgeSound = "lift_stop", "pistol", "stone_move"
	openSound, closeSound              = "switch", "exit_switch"
)

// New makes a menu that is closed.
func New(host Host) *Menu { return &Menu{host: host} }

// Active tells whether a page is open.
func (m *Menu) Active() bool { return len(m.pages) > 0 }

// Chosen is the label of the row that is, or empty.
func (m *Menu) Chosen() string {
	if !m.Active() || len(m.page().Rows) == 0 {
		return ""
	}
	return m.page().Rows[m.page().chosen].Label
}

// Tick lets a tic pass.
func (m *Menu) Tick() {
	const firstRepeat, nextRepeat = 14, 3
	m.tics++
	if tics := m.tics - m.heldFrom - firstRepeat; m.Active() && m.held.Kind == platform.KeyDown && tics >= 0 && tics%nextRepeat == 0 {
		m.Handle(m.held)
	}
}

// Push opens a page over the present one. Nil opens nothing.
func (m *Menu) Push(page *Page) {
	if page == nil {
		return
	}
	if !m.Active() {
		m.host.Sound(openSound)
		m.tics, m.held = 0, platform.Event{}
	}
	m.pages, m.places, m.dragged = append(m.pages, page), nil, nil
	if len(page.Rows) > 0 && !page.Rows[page.chosen].choosable() {
		page.move(1)
	}
}

// Close leaves the menu.
func (m *Menu) Close() { m.pages, m.editing, m.capture = nil, false, nil }

func (m *Menu) page() *Page { return m.pages[len(m.pages)-1] }

func (m *Menu) back() { m.pages, m.places, m.dragged = m.pages[:len(m.pages)-1], nil, nil }

// leads is a row's Accept that opens a page.
func (m *Menu) leads(to func() *Page) func() { return func() { m.Push(to()) } }

// finish closes the menu, unless there is an error to report.
func (m *Menu) finish(err error) {
	if m.host.Report(err) {
		m.Close()
	}
}

// ask is a page with a question.
func (m *Menu) ask(question string, yes func()) *Page {
	return &Page{Text: question, Large: true, answers: true, Rows: []Row{
		{Label: "Yes", Accept: func() { m.back(); yes() }},
		{Label: "No", Accept: m.back},
	}}
}

// move chooses the next row that can be, going round at the ends.
func (p *Page) move(way int) {
	p.pointed = false
	for range p.Rows {
		if p.chosen = (p.chosen + way + len(p.Rows)) % len(p.Rows); p.Rows[p.chosen].choosable() {
			return
		}
	}
}
