package transport

import (
	"cmp"
	"context"
	"crypto/ed25519"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"net"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/quic-go/quic-go"
)

// defaultPort is the UDP port of an address that names none.
const defaultPort = "5029"

const (
	application = "landmark"
	// patience is how long a handshake, or a silence, may last.
	patience = 15 * time.Second
	// linger is how long a guest's socket stays, to repeat that its connection is closed.
	linger = 5 * time.Second
)

// QUIC is the transport of real games: one UDP port, encrypted.
type QUIC struct{}

func limits(streams int64) *quic.Config {
	return &quic.Config{
		EnableDatagrams: true, HandshakeIdleTimeout: patience, MaxIdleTimeout: patience, KeepAlivePeriod: patience / 5,
		MaxIncomingStreams: streams, MaxIncomingUniStreams: -1, DisablePathMTUDiscovery: true,
	}
}

func resolve(address string) (*net.UDPAddr, error) {
	if _, err := strconv.Atoi(address); err == nil || address == "" {
		return nil, fmt.Errorf("an address is HOST or HOST:PORT, such as 192.168.1.2:%s", cmp.Or(address, defaultPort))
	}
	if _, _, err := net.SplitHostPort(address); err != nil {
		address = net.JoinHostPort(strings.Trim(address, "[]"), defaultPort)
	}
	return net.ResolveUDPAddr("udp", address)
}

// Listen makes a certificate for this game alone. Nobody vouches for it: the password tells who is who.
func (QUIC) Listen(address string) (net.Listener, error) {
	where, err := resolve(address)
	if err != nil {
		return nil, err
	}
	public, private, err := ed25519.GenerateKey(nil)
	if err != nil {
		return nil, err
	}
	certificate, err := x509.CreateCertificate(rand.Reader, new(x509.Certificate), new(x509.Certificate), public, private)
	if err != nil {
		return nil, err
	}
	// Left to itself, either of 0.0.0.0 and [::] would take the other as well.
	network := "udp"
	if where.IP.To4() != nil {
		network = "udp4"
	} else if where.IP != nil {
		network = "udp6"
	}
	udp, err := net.ListenUDP(network, where)
	if err != nil {
		return nil, err
	}
	// A caller must first show that it can be answered, so forged addresses cost the host nothing.
	l := &listener{socket: &quic.Transport{Conn: socket{udp}, VerifySourceAddress: func(net.Addr) bool { return true }}}
	l.door, err = l.socket.Listen(&tls.Config{
		Certificates: []tls.Certificate{{Certificate: [][]byte{certificate}, PrivateKey: private}}, NextProtos: []string{application},
	}, limits(1))
	if err != nil {
		return nil, errors.Join(err, udp.Close())
	}
	return l, nil
}

// Dial connects to a host.
func (QUIC) Dial(ctx context.Context, address string) (net.Conn, error) {
	where, err := resolve(address)
	if err != nil {
		return nil, err
	}
	var local net.UDPAddr
	if where.IP == nil || where.IP.IsUnspecified() {
		where.IP = net.IPv4(127, 0, 0, 1)
	}
	if where.IP.IsLoopback() {
		local.IP = where.IP
	}
	udp, err := net.ListenUDP("udp", &local)
	if err != nil {
		return nil, err
	}
	q, err := quic.Dial(ctx, socket{udp}, where, &tls.Config{InsecureSkipVerify: true, NextProtos: []string{application}}, limits(-1))
	if err != nil {
		_ = udp.Close()
		if errors.As(err, new(*quic.IdleTimeoutError)) {
			err = errors.New("no host answers there")
		}
		return nil, err
	}
	context.AfterFunc(q.Context(), func() { time.AfterFunc(linger, func() { _ = udp.Close() }) })
	return &conn{q, sync.OnceValues(q.OpenStream)}, nil
}

// socket keeps quic-go from asking for megabytes of buffer, and from complaining where it may not have them.
type socket struct{ net.PacketConn }

func (socket) SetReadBuffer(int) error  { return nil }
func (socket) SetWriteBuffer(int) error { return nil }

type listener struct {
	socket *quic.Transport
	door   *quic.Listener
}

func (l *listener) Addr() net.Addr { return l.door.Addr() }

func (l *listener) Close() error { return errors.Join(l.socket.Close(), l.socket.Conn.Close()) }

func (l *listener) Accept() (net.Conn, error) {
	q, err := l.door.Accept(context.Background())
	if err != nil {
		return nil, err
	}
	first := func() (*quic.Stream, error) {
		ctx, cancel := context.WithTimeout(context.Background(), patience)
		defer cancel()
		return q.AcceptStream(ctx)
	}
	return &conn{q, sync.OnceValues(first)}, nil
}
