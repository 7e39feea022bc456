package display

import (
	"image"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/internal/hud"
	"github.com/landmark/landmark/internal/pen"
	"github.com/landmark/landmark/levels"
	"github.com/landmark/landmark/mods"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/render"
	"github.com/landmark/landmark/systems"
)

// shot is all that is needed to draw a screen, so that the melt can still draw one that has gone.
type shot struct {
	look *look
	// level and scene are nil while there is no game, and then there is a page.
	level  *systems.Level
	scene  *render.Scene
	page   string
	stage  levels.Stage
	tally  levels.Intermission
	finale levels.Finale
}

// look is what draws one set of content.
type look struct {
	content  *mods.Content
	renderer *render.Renderer
	kit      *pen.Kit
	hud      *hud.HUD
	decoded  map[*defs.Map]bool
	bar      keptBar
}

func newLook(content *mods.Content) *look {
	kit := pen.NewKit(content.Art)
	return &look{content, render.New(content.Art, content.Tables), kit, hud.New(kit, content.Tables), map[*defs.Map]bool{}, keptBar{}}
}

// pen draws in a part of a frame.
func (l *look) pen(frame render.Frame, part image.Rectangle, flash render.Flash) pen.Pen {
	return l.kit.On(l.renderer.Canvas(frame.Part(part), flash), frame.Bounds().Size() == Classic)
}

// follow brings the shot up to date with the session.
func (d *Display) follow() {
	content, game, now := d.session.Content(), d.session.Game(), &d.now
	if now.look == nil || now.look.content != content {
		now.look, now.level = newLook(content), nil
	}
	if game == nil {
		now.level, now.scene = nil, nil
		return
	}
	if game.Stage() != now.stage {
		d.startMelt()
	}
	if level := game.Level(); level != now.level {
		now.level, now.scene, now.page, d.age = level, d.explored.scene(level), "", 0
		d.preload(level)
	}
	switch now.stage = game.Stage(); now.stage {
	case levels.InIntermission:
		now.tally = *game.Intermission()
	case levels.InFinale:
		if game.Finale().Ended && !now.finale.Ended {
			d.startMelt()
		}
		now.finale = *game.Finale()
	case levels.InMap:
	}
}

func (d *Display) startMelt() {
	if d.Live && d.settings.Melt && !d.melt.due() && (d.now.level != nil || d.now.page != "") {
		d.melt.start(&d.now)
	}
}

// preload decodes a level's art in the background, so that no frame waits for it.
func (d *Display) preload(level *systems.Level) {
	if look := d.now.look; d.Live && !look.decoded[level.Def] {
		look.decoded[level.Def] = true
		go look.renderer.Preload(render.NewScene(level.World, level.Map, level.Def))()
	}
}

func (d *Display) beforeTic() {
	for i := range d.seats {
		d.seats[i].secrets = d.session.Game().Level().World.Players[i].Tally.Secrets
	}
	if d.Live && d.settings.Interpolate {
		d.follow()
		d.now.scene.Note()
	}
}

func (d *Display) afterTic() {
	d.hear()
	world := d.now.level.World
	for i := range d.seats {
		if world.Players[i].InGame {
			d.seats[i].face.Follow(world, i)
		}
		if d.game.Arrival() == nil && world.Players[i].Tally.Secrets > d.seats[i].secrets {
			d.seats[i].messages.Add("You have found a secret!", pen.Gold)
		}
	}
	// The maps next door become ready in the background, soon after an arrival.
	if d.age++; d.Live && d.age < 5*defs.TicRate && d.age%8 == 0 {
		for _, level := range d.game.Neighbours() {
			d.preload(level)
		}
	}
}

// hear takes in what a tic or a console command has brought about.
func (d *Display) hear() {
	d.game = d.session.Game()
	arrival, left := d.game.Arrival(), d.now.scene
	if arrival != nil && arrival.Kind == defs.Classic && !arrival.Restarted && arrival.From != nil {
		delete(d.explored, arrival.To.Def.Name)
	}
	seamless := arrival != nil && arrival.From != nil && arrival.Kind == defs.Seamless && !arrival.Restarted
	if arrival != nil && !seamless {
		d.startMelt()
	}
	d.follow()
	if seamless && d.Live && left != d.now.scene {
		d.now.scene.Continue(left, arrival.Frame.From, arrival.Frame.To, arrival.Frame.Turn)
	} else if arrival != nil && d.Live {
		d.now.scene.Note()
	}
	for _, event := range d.game.Events() {
		for i := range d.seats {
			if event.Kind == components.Message && (event.Seat == components.Everyone || event.Seat == i) {
				d.seats[i].messages.Add(d.now.level.Tables.Say(event.Text), pen.Plain)
			}
		}
	}
}

// jumped follows a new game, a load, a seek or a reload.
func (d *Display) jumped() {
	game := d.session.Game()
	if d.session.Content() == nil {
		return
	}
	fresh := game == nil || d.session.Tic() == 0
	if game != d.game && d.now.look != nil && (fresh || d.now.look.content == d.session.Content()) {
		d.startMelt()
	}
	if fresh {
		clear(d.explored)
		for i := range d.automaps {
			d.automaps[i].Forget()
		}
	}
	d.seats, d.now.level = [components.MaxPlayers]seat{}, nil
	if d.game = game; game != nil {
		d.now.stage = game.Stage()
		d.hear()
	}
}
