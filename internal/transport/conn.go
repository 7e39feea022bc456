package transport

import (
	"context"
	"errors"
	"net"
	"time"

	"github.com/quic-go/quic-go"
)

// conn is a QUIC connection and its one stream, which a host has only once the guest has written to it.
type conn struct {
	quic   *quic.Conn
	stream func() (*quic.Stream, error)
}

var _ interface {
	Datagrams
	HalfCloser
	Bound
} = (*conn)(nil)

func (c *conn) Read(p []byte) (int, error) {
	stream, err := c.stream()
	if err != nil {
		return 0, err
	}
	return stream.Read(p)
}

func (c *conn) Write(p []byte) (int, error) {
	stream, err := c.stream()
	if err != nil {
		return 0, err
	}
	return stream.Write(p)
}

func (c *conn) CloseWrite() error {
	stream, err := c.stream()
	if err != nil {
		return err
	}
	return stream.Close()
}

func (c *conn) Close() error { return c.quic.CloseWithError(0, "") }

func (c *conn) SendDatagram(datagram []byte) error { return c.quic.SendDatagram(datagram) }

func (c *conn) ReceiveDatagram() ([]byte, error) { return c.quic.ReceiveDatagram(context.Background()) }

func (c *conn) Binding() []byte {
	state := c.quic.ConnectionState().TLS
	binding, _ := state.ExportKeyingMaterial("EXPORTER-landmark-password", nil, 32) // TLS 1.3 always can.
	return binding
}

func (c *conn) LocalAddr() net.Addr  { return c.quic.LocalAddr() }
func (c *conn) RemoteAddr() net.Addr { return c.quic.RemoteAddr() }

func (*conn) SetDeadline(time.Time) error      { return errors.ErrUnsupported }
func (*conn) SetReadDeadline(time.Time) error  { return errors.ErrUnsupported }
func (*conn) SetWriteDeadline(time.Time) error { return errors.ErrUnsupported }
