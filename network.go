package landmark

import (
	"context"
	"net"
)

// Transport carries a network game's bytes, and need know nothing of what they mean. An address is
// whatever follows -host or -join.
//
// Any reliable stream will do for a connection, such as TCP's. The dialler writes first, and no
// deadline is ever set. The host knows a machine again by its RemoteAddr, less the port.
// Secrecy is the transport's own affair: whoever can read a connection can use its proof of the password.
type Transport interface {
	// Listen takes connections at that address, and at no other.
	Listen(address string) (net.Listener, error)
	// Dial connects to a host. The context bounds only the dialling.
	Dial(ctx context.Context, address string) (net.Conn, error)
}

// DatagramConn is a connection that also carries datagrams of up to 1,000 bytes, which may be lost, repeated or
// overtaken. If a [Transport] gives these, each tic's commands go that way, and never wait for a packet that was lost.
type DatagramConn interface {
	net.Conn
	// SendDatagram and ReceiveDatagram are each called by one goroutine, and may block until Close.
	SendDatagram(datagram []byte) error
	ReceiveDatagram() ([]byte, error)
}

// SetTransport has network games go by something other than QUIC.
func (e *Engine) SetTransport(t Transport) { e.transport = t }
