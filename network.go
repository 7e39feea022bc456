package landmark

import "github.com/landmark/landmark/internal/transport"

// Transport carries a network game's bytes, and need know nothing of what they mean. It has two methods:
//
//	Listen(address string) (Listener, error)
//	Dial(ctx context.Context, address string) (Conn, error)
//
// An address is what follows -host or -join.
type Transport = transport.Transport

// Listener is a host's door. Close ends a waiting Accept.
//
//	Accept() (Conn, error)
//	Address() string
//	Close() error
type Listener = transport.Listener

// Conn joins two machines. Each method may block, and is called by one goroutine at a time.
//
//	io.ReadWriteCloser          // a reliable stream; the dialler writes first, and Close ends every waiting call
//	Send(datagram []byte) error // up to 1,000 bytes, which may be lost, repeated or overtaken
//	Receive() ([]byte, error)
//	Peer() string               // names the other machine, alike for all of its connections
//	Binding() []byte            // a value of this connection alone, which the password's proof is tied to
type Conn = transport.Conn

// SetTransport has network games go by something other than QUIC.
func (e *Engine) SetTransport(t Transport) { e.transport = t }
