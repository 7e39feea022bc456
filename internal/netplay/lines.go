package netplay

import (
	"context"
	"encoding/binary"
	"errors"
	"io"
	"sync"
	"sync/atomic"
	"time"

	"github.com/landmark/landmark/internal/netplay/wire"
	"github.com/landmark/landmark/internal/transport"
)

// queued is how many messages may wait in each direction.
const queued = 1024

var (
	errFlood   = errors.New("too many messages")
	errClogged = errors.New("it does not read what it is sent")
	errBroken  = errors.New("the connection was lost")
)

// Switchboard turns a transport's connections, which block, into lines, which do not.
type Switchboard struct {
	listener transport.Listener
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
func (s *Switchboard) Address() string { return s.listener.Address() }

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

// Dial connects to a host.
func Dial(ctx context.Context, t transport.Transport, address string) (*Cable, error) {
	conn, err := t.Dial(ctx, address)
	if err != nil {
		return nil, err
	}
	return connect(conn, wire.LargestFromHost), nil
}

// Cable is a Line over a real connection. On the stream, each message follows its length in four bytes.
type Cable struct {
	conn             transport.Conn
	peer             string
	in, sent, posted chan []byte
	// failed is the first thing that went wrong.
	failed  atomic.Pointer[error]
	closed  bool
	hungUp  chan struct{}
	closing chan struct{}
}

// farewell is how long a closed line has to deliver what it was sent.
const farewell = 5 * time.Second

func connect(conn transport.Conn, largest uint32) *Cable {
	c := &Cable{
		conn: conn, peer: conn.Peer(), in: make(chan []byte, queued), sent: make(chan []byte, queued), posted: make(chan []byte, repeats*8),
		hungUp: make(chan struct{}), closing: make(chan struct{}),
	}
	go func() { c.fail(c.readStream(largest)) }()
	go c.readDatagrams()
	go c.writeDatagrams()
	written := make(chan struct{})
	go func() { c.writeStream(); close(written) }()
	go func() {
		<-c.closing
		select {
		case <-written:
		case <-time.After(farewell):
		}
		_ = conn.Close()
		close(c.hungUp)
	}()
	return c
}

func (c *Cable) fail(err error) { c.failed.CompareAndSwap(nil, &err) }

func (c *Cable) readStream(largest uint32) error {
	for {
		var size uint32
		if binary.Read(c.conn, binary.BigEndian, &size) != nil {
			return errBroken
		}
		if size == 0 || size > largest {
			return wire.ErrGarbage
		}
		// Memory is taken as the bytes come, not as they are promised.
		data, err := io.ReadAll(io.LimitReader(c.conn, int64(size)))
		if err != nil || len(data) < int(size) {
			return errBroken
		}
		select {
		case c.in <- data:
		case <-c.closing:
		}
	}
}

func (c *Cable) readDatagrams() {
	for {
		data, err := c.conn.Receive()
		if err != nil {
			return
		}
		if len(data) > 0 {
			offer(c.in, data)
		}
	}
}

func (c *Cable) writeStream() {
	for data := range c.sent {
		// If this fails so does reading, once it has had all that came.
		_, _ = c.conn.Write(append(binary.BigEndian.AppendUint32(nil, uint32(len(data))), data...))
	}
}

func (c *Cable) writeDatagrams() {
	for data := range c.posted {
		_ = c.conn.Send(data) // A datagram may be lost.
	}
}

func offer(queue chan<- []byte, data []byte) (taken bool) {
	select {
	case queue <- data:
		return true
	default:
		return false
	}
}

// Send queues a message for the stream.
func (c *Cable) Send(message []byte) {
	if !c.closed && !offer(c.sent, message) {
		c.fail(errClogged)
	}
}

// Post queues a datagram, if there is room.
func (c *Cable) Post(message []byte) {
	if !c.closed {
		offer(c.posted, message)
	}
}

// Poll gives the next message. All that came before a failure is given before it.
func (c *Cable) Poll() ([]byte, error) {
	failed := c.failed.Load()
	select {
	case data := <-c.in:
		return data, nil
	default:
	}
	if failed != nil {
		return nil, *failed
	}
	return nil, nil
}

// Close hangs up in the background.
func (c *Cable) Close() {
	if !c.closed {
		c.closed = true
		close(c.sent)
		close(c.posted)
		close(c.closing)
	}
}

// Wait returns when the line has been closed, and has hung up.
func (c *Cable) Wait() { <-c.hungUp }

// Peer names the other machine.
func (c *Cable) Peer() string { return c.peer }

// Binding is the connection's own.
func (c *Cable) Binding() []byte { return c.conn.Binding() }
