package landmark_test

import (
	"bytes"
	"context"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/landmark/landmark"
)

// pipes is a whole transport, within one process. It has one address, and loses every datagram that must wait.
type pipes chan landmark.Conn

func (p pipes) Listen(string) (landmark.Listener, error) { return p, nil }
func (p pipes) Address() string                          { return "the pipe" }
func (p pipes) Close() error                             { close(p); return nil }

func (p pipes) Accept() (landmark.Conn, error) {
	if conn, open := <-p; open {
		return conn, nil
	}
	return nil, net.ErrClosed
}

func (p pipes) Dial(context.Context, string) (landmark.Conn, error) {
	near, far := net.Pipe()
	up, down := make(chan []byte, 8), make(chan []byte, 8)
	p <- pipe{far, up, down, make(chan struct{})}
	return pipe{near, down, up, make(chan struct{})}, nil
}

type pipe struct {
	net.Conn
	in, out chan []byte
	closed  chan struct{}
}

func (p pipe) Peer() string    { return "next door" }
func (p pipe) Binding() []byte { return nil }
func (p pipe) Close() error    { close(p.closed); return p.Conn.Close() }

func (p pipe) Send(datagram []byte) error {
	select {
	case p.out <- datagram:
	default:
	}
	return nil
}

func (p pipe) Receive() ([]byte, error) {
	select {
	case datagram := <-p.in:
		return datagram, nil
	case <-p.closed:
		return nil, net.ErrClosed
	}
}

func TestANetworkGameGoesByAnyTransport(t *testing.T) {
	engine, folder := landmark.New(), t.TempDir()
	engine.SetTransport(make(pipes))
	var playing sync.WaitGroup
	for who, flags := range map[string]string{"host": "-host anywhere -nodes 2", "guest": "-join anywhere"} {
		path := filepath.Join(folder, who)
		if err := os.WriteFile(path, fmt.Appendf(nil, "hold forward 5\nuntil 30\ndump %q", path+".json"), 0o644); err != nil {
			t.Fatal(err)
		}
		playing.Go(func() {
			if status := engine.Run(append(strings.Fields(flags), "-iwad", "freedoom2.wad", "-headless", "-exec", path)); status != 0 {
				t.Errorf("the %s's status is %d", who, status)
			}
		})
	}
	playing.Wait()
	host, guest := must(os.ReadFile(filepath.Join(folder, "host.json"))), must(os.ReadFile(filepath.Join(folder, "guest.json")))
	if !bytes.Equal(host, guest) || !bytes.Contains(host, []byte(`"tic": 30`)) {
		t.Errorf("the dumps differ, or are not of tic 30:\n%.300s\n%.300s", host, guest)
	}
}
