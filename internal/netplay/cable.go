package netplay

import (
	"context"
	"encoding/binary"
	"errors"
	"io"
	"net"
	"sync/atomic"
	"time"

	"github.com/landmark/landmark/internal/netplay/wire"
	"github.com/landmark/landmark/internal/transport"
)

const (
	// queued is how many messages may wait in each direction. Datagrams go stale, so fewer wait to be sent.
	queued, queuedDatagrams = 1024, 24
	// farewell is how long a closed line has to deliver what it was sent.
	farewell = 10 * time.Second
)

var (
	errClogged = errors.New("it does not read what it is sent")
	errBroken  = errors.New("the connection was lost")
)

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
	conn net.Conn
	peer string
	// posted is nil if the connection has no datagrams.
	in, sent, posted chan []byte
	// failed is the first thing that went wrong.
	failed          atomic.Pointer[error]
	closed          bool
	closing, hungUp chan struct{}
}

func connect(conn net.Conn, largest uint32) *Cable {
	c := &Cable{
		conn: conn, peer: conn.RemoteAddr().String(), in: make(chan []byte, queued), sent: make(chan []byte, queued),
		closing: make(chan struct{}), hungUp: make(chan struct{}),
	}
	if host, _, err := net.SplitHostPort(c.peer); err == nil {
		c.peer = host
	}
	if datagrams, has := conn.(transport.Datagrams); has {
		c.posted = make(chan []byte, queuedDatagrams)
		go c.readDatagrams(datagrams)
		go c.writeDatagrams(datagrams)
	}
	drained, delivered := make(chan struct{}), make(chan struct{})
	go func() {
		c.fail(c.readStream(largest))
		close(drained)
	}()
	go func() {
		c.writeStream()
		// Closing may throw away what is still on its way, so where it can be done, the other end closes first.
		if half, is := conn.(transport.HalfCloser); is && half.CloseWrite() == nil {
			<-drained
		}
		close(delivered)
	}()
	go c.hangUp(delivered)
	return c
}

func (c *Cable) hangUp(delivered <-chan struct{}) {
	<-c.closing
	select {
	case <-delivered:
	case <-time.After(farewell):
	}
	_ = c.conn.Close()
	close(c.hungUp)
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

func (c *Cable) readDatagrams(conn transport.Datagrams) {
	for {
		data, err := conn.ReceiveDatagram()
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

func (c *Cable) writeDatagrams(conn transport.Datagrams) {
	for {
		select {
		case data := <-c.posted:
			_ = conn.SendDatagram(data) // A datagram may be lost.
		case <-c.closing:
			return
		}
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

// Post queues a datagram, if there is room. A connection that has none takes it on the stream.
func (c *Cable) Post(message []byte) {
	switch {
	case c.closed:
	case c.posted != nil:
		offer(c.posted, message)
	case len(c.sent) < queuedDatagrams:
		offer(c.sent, message)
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
		close(c.closing)
	}
}

// Wait returns when the line has been closed, and has hung up.
func (c *Cable) Wait() { <-c.hungUp }

// Peer names the other machine.
func (c *Cable) Peer() string { return c.peer }

// Binding is the connection's own, or nil.
func (c *Cable) Binding() []byte {
	if bound, is := c.conn.(transport.Bound); is {
		return bound.Binding()
	}
	return nil
}
