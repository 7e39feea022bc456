package netplay

import (
	"fmt"
	"slices"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/internal/netplay/wire"
)

// attend takes new callers and messages, and sees off those who are silent or too far behind.
func (h *Host) attend() {
	for line := h.door.Next(); line != nil; line = h.door.Next() {
		// The oldest caller gives way, so that those who only hold the line cannot keep anybody out.
		calling := func(v *visitor) bool { return !v.in && !v.gone }
		if h.count(calling) >= mostCallers {
			h.drop(h.visitors[slices.IndexFunc(h.visitors, calling)], "too many are calling at once")
		}
		h.visitors = append(h.visitors, &visitor{line: line, heard: h.now, coming: map[int]components.Commands{}})
	}
	for _, v := range h.visitors {
		h.listen(v)
	}
	for _, v := range h.visitors {
		switch {
		case v.gone:
		case v.hello != nil:
			h.admit(v)
		case !v.in && h.now-v.heard > greeting:
			h.drop(v, "it did not say hello")
		case h.now-v.heard > silence:
			h.drop(v, fmt.Sprintf("silent for %v", silence))
		case v.in && h.frame-v.need >= history:
			h.drop(v, "too far behind")
		}
	}
	h.visitors = slices.DeleteFunc(h.visitors, func(v *visitor) bool { return v.gone })
	if names := h.seats.names(); names != h.names {
		h.names = names
		h.options.Named(names)
		h.broadcast(&names)
	}
}

// listen takes all that a visitor has sent.
func (h *Host) listen(v *visitor) {
	for !v.gone {
		data, err := v.line.Poll()
		switch {
		case err != nil:
			h.drop(v, err.Error())
		case data == nil:
			return
		case !v.messages.take(h.now, messageRate):
			h.drop(v, "too many messages")
		default:
			h.hear(v, data)
		}
	}
}

func (h *Host) hear(v *visitor, data []byte) {
	message, err := wire.Decode(data)
	if err != nil {
		h.drop(v, err.Error())
		return
	}
	if hello, is := message.(*wire.Hello); is && !v.in && v.hello == nil {
		h.greet(v, hello)
		return
	}
	if !v.in {
		h.drop(v, "spoke before it was let in")
		return
	}
	v.heard = h.now
	switch m := message.(type) {
	case *wire.Input:
		v.take(m, h.frame)
		if v.need = max(v.need, min(int(m.Need), h.frame)); m.Gap && int(m.Need) >= v.resent {
			h.resend(v)
		}
	case *wire.Text:
		if v.chat.take(h.now, chatRate) {
			h.relay(v.title(), m.Line)
		} else {
			v.send(&wire.Text{Line: "You are talking too fast: that line was not sent"})
		}
	case *wire.Astray:
		v.astray = true
	case *wire.Goodbye:
		h.drop(v, "")
	default:
		h.drop(v, "sent a message that is not a guest's")
	}
}

// drop ends a visit. Without a reason the visitor has left, and with one its seats are kept for a while.
func (h *Host) drop(v *visitor, reason string) { h.dismiss(v, &wire.Goodbye{Reason: reason}) }

func (h *Host) dismiss(v *visitor, goodbye *wire.Goodbye) {
	if v.gone {
		return
	}
	wasIn, reason := v.in, goodbye.Reason
	v.in, v.gone = false, true
	v.send(goodbye)
	v.line.Close()
	switch {
	case !wasIn && h.refusals.take(h.now, chatRate):
		h.session.Say(fmt.Sprintf("Refused %s: %s", v.line.Peer(), wire.Plain(reason, longestLine)))
	case !wasIn:
	case reason == "":
		h.seats.release(v.seats, 0)
		h.announce(v.title() + " has left")
	default:
		h.seats.release(v.seats, h.now+heldFor)
		h.announce(v.title() + " was dropped: " + reason)
	}
}
