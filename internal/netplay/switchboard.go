package netplay

import (
	"net"
	"sync"

	"github.com/landmark/landmark/internal/netplay/wire"
	"github.com/landmark/landmark/internal/transport"
)

// Switchboard turns a transport's connections, which block, into lines, which do not.
type Switchboard struct {
	listener net.Listener
	callers  chan *Cable
	closing  chan struct{}
	open     sync.WaitGroup
}

// Listen makes a switchboard that is a host's Door.
func Listen(t transport.Transport, address string) (*Switchboard, error) {
	listener, err := t.Listen(address)
	if err != nil {
		return nil, err
	}
	s := &Switchboard{listener: listener, callers: make(chan *Cable, mostCallers), closing: make(chan struct{})}
	go func() {
		for {
			conn, err := listener.Accept()
			if err != nil {
				return
			}
			line := connect(conn, wire.LargestFromGuest)
			select {
			case s.callers <- line:
			case <-s.closing:
				line.Close()
			}
		}
	}()
	return s, nil
}

// Address is where it listens.
func (s *Switchboard) Address() string { return s.listener.Addr().String() }

// Next gives a new caller, or nil.
func (s *Switchboard) Next() Line {
	select {
	case line := <-s.callers:
		s.open.Go(line.Wait)
		return line
	default:
		return nil
	}
}

// Close waits for the lines that were closed to deliver their last messages, and stops listening.
func (s *Switchboard) Close() error {
	close(s.closing)
	for line := s.Next(); line != nil; line = s.Next() {
		line.Close()
	}
	s.open.Wait()
	return s.listener.Close()
}
