// Package transport carries a network game's bytes, and knows nothing of what they mean.
package transport

import (
	"context"
	"io"
)

// Transport is a way for machines to reach one another.
type Transport interface {
	// Listen takes connections at that address, and at no other.
	Listen(address string) (Listener, error)
	Dial(ctx context.Context, address string) (Conn, error)
}

// Listener is a host's door. Close ends a waiting Accept.
type Listener interface {
	Accept() (Conn, error)
	// Address is where it listens.
	Address() string
	Close() error
}

// Conn joins two machines. Each method may block, and is called by one goroutine at a time.
type Conn interface {
	// The stream is reliable and in order. The dialler writes first. Close
	// delivers what was written, if that can be done soon, and ends every waiting call.
	io.ReadWriteCloser
	// Send sends a datagram of up to 1,000 bytes, which may be lost, repeated or overtaken.
	Send(datagram []byte) error
	Receive() ([]byte, error)
	// Peer names the other machine, alike for all of its connections.
	Peer() string
	// Binding is a value that both ends have and no other connection does. The password's proof is tied to it.
	Binding() []byte
}
