package app

import (
	"image"

	"github.com/landmark/landmark/internal/field"
	"github.com/landmark/landmark/internal/loop"
	"github.com/landmark/landmark/internal/netplay"
	"github.com/landmark/landmark/internal/pen"
	"github.com/landmark/landmark/internal/platform"
)

// chat is the line that the player is typing to the others.
type chat struct {
	open bool
	line field.Field
}

func (a *App) openChat() {
	if a.Session.Role() != loop.Alone {
		a.controls.Release()
		a.chat = chat{open: true, line: field.Field{Limit: netplay.LongestChat}}
	}
}

func (a *App) handleChat(e platform.Event) {
	switch step := e.Step(); {
	case a.chat.line.Handle(e), e.Repeat:
	case step == platform.StepAccept:
		a.chat.open = false
		a.report(a.Chat(a.chat.line.String()))
	case step == platform.StepBack, step == platform.StepClose:
		a.chat.open = false
	}
}

func (c *chat) draw(p pen.Pen) {
	const left, right, y = 20, pen.Width - 20, 140
	p.Dim(image.Rect(left-4, y-4, right+4, y+12), 0.6)
	x := p.Text(left, y, "Say: ", pen.Gold)
	c.line.Draw(p, x, y, right-x)
}
