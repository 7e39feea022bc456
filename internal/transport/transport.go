// Package transport carries a network game's bytes, and knows nothing of what they mean.
package transport

import (
	"context"
	"net"
)

// Transport is a way for machines to reach one another. The root package's tells what it must do.
// Its connections are reliable streams, and may be any of the rest besides.
type Transport interface {
	Listen(address string) (net.Listener, error)
	Dial(ctx context.Context, address string) (net.Conn, error)
}

// Datagrams may be lost, repeated or overtaken, and so never wait for one another.
type Datagrams interface {
	SendDatagram(datagram []byte) error
	ReceiveDatagram() ([]byte, error)
}

// HalfCloser can end its own side of the stream, and go on reading the other.
type HalfCloser interface{ CloseWrite() error }

// Bound has a value that both ends know and no other connection does.
type Bound interface{ Binding() []byte }
