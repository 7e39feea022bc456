package console

import (
	"context"
	"fmt"
	"io"
)

// script is the lines of -exec that have yet to run.
type script struct {
	name string
	// number is that of the last line taken.
	number int
	ready  []line
	// coming brings the lines of a stream as they are typed. It is nil once there can be no more.
	coming <-chan line
}

type line struct {
	text string
	err  error
}

// Queue reads a whole script, for Advance to run in place of any other.
func (c *Console) Queue(name string, r io.Reader) {
	c.script = script{name: name}
	for text, err := range Lines(r) {
		c.script.ready = append(c.script.ready, line{text, err})
	}
}

// Listen is Queue for a stream whose lines come in their own time, such as a terminal.
func (c *Console) Listen(ctx context.Context, name string, r io.Reader) {
	coming := make(chan line, 256)
	c.script = script{name: name, coming: coming}
	go func() {
		defer close(coming)
		for text, err := range Lines(r) {
			select {
			case coming <- line{text, err}:
			case <-ctx.Done():
				return
			}
		}
	}()
}

// Busy reports whether a wait is under way, or the script has more to come.
func (c *Console) Busy() bool {
	return !c.quitting && (c.Waiting() || len(c.script.ready) > 0 || c.script.coming != nil)
}

// Advance runs the script's lines until one waits, or none is at hand. An error ends the script.
func (c *Console) Advance() error {
	s := &c.script
	// A stream is taken in during waits too, so that Hurry finds all that was typed at hand.
	for range len(s.coming) {
		s.receive(<-s.coming, true)
	}
	for !c.quitting && !c.Waiting() && s.hasLine() {
		next := s.ready[0]
		s.ready, s.number = s.ready[1:], s.number+1
		if next.err == nil {
			next.err = c.Run(next.text)
		}
		if next.err != nil {
			s.ready, s.coming = nil, nil
			return fmt.Errorf("%s:%d: %w", s.name, s.number, next.err)
		}
	}
	return nil
}

// Finish runs the script to its end with no clock: the game stands still but for wait and hold.
func (c *Console) Finish(ctx context.Context) error {
	for c.Busy() && ctx.Err() == nil {
		var err error
		switch s := &c.script; {
		case c.Waiting():
			err = c.session.Tick()
		case len(s.ready) > 0:
			err = c.Advance()
		default:
			select {
			case next, open := <-s.coming:
				s.receive(next, open)
			case <-ctx.Done():
			}
		}
		if err != nil {
			c.script, c.holding = script{}, holding{}
			return err
		}
	}
	return ctx.Err()
}

func (s *script) hasLine() bool {
	if len(s.ready) == 0 {
		select {
		case next, open := <-s.coming:
			s.receive(next, open)
		default:
		}
	}
	return len(s.ready) > 0
}

func (s *script) receive(next line, open bool) {
	if !open {
		s.coming = nil
		return
	}
	s.ready = append(s.ready, next)
}
