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
	"github.com/landmark/landmark/internal/transport"
)

// tcp is a whole transport. Whatever address it is given, it uses the one port that it has.
type tcp struct{ door net.Listener }

func (t tcp) Listen(string) (net.Listener, error) { return t.door, nil }

func (t tcp) Dial(ctx context.Context, _ string) (net.Conn, error) {
	return new(net.Dialer).DialContext(ctx, "tcp", t.door.Addr().String())
}

// The network code must know an extender's datagrams for what they are.
var _ transport.Datagrams = landmark.DatagramConn(nil)

func TestANetworkGameGoesByAnyTransport(t *testing.T) {
	engine, folder := landmark.New(), t.TempDir()
	engine.SetTransport(tcp{must(net.Listen("tcp", "127.0.0.1:0"))})
	log, stderr := must(os.Create(filepath.Join(folder, "log"))), os.Stderr
	os.Stderr = log
	defer func() { os.Stderr, _ = stderr, log.Close() }()

	var playing sync.WaitGroup
	for who, flags := range map[string]string{"host": "-host anywhere -nodes 2", "guest": "-join anywhere"} {
		// The guest's script outlasts the game, so it dumps the host's last tic.
		path, tics := filepath.Join(folder, who), map[string]int{"host": 25, "guest": 1_000_000}[who]
		if err := os.WriteFile(path, fmt.Appendf(nil, "hold forward 5\nwait %d\ndump %q", tics, path+".json"), 0o644); err != nil {
			t.Fatal(err)
		}
		playing.Go(func() {
			if status := engine.Run(append(strings.Fields(flags), "-iwad", "freedoom2.wad", "-headless", "-exec", path)); status != 0 {
				t.Errorf("the %s's status is %d:\n%s", who, status, must(os.ReadFile(log.Name())))
			}
		})
	}
	playing.Wait()
	host, guest := must(os.ReadFile(filepath.Join(folder, "host.json"))), must(os.ReadFile(filepath.Join(folder, "guest.json")))
	if !bytes.Equal(host, guest) || !bytes.Contains(host, []byte(`"tic": 30`)) {
		t.Errorf("the dumps differ, or are not of tic 30:\n%.300s\n%.300s", host, guest)
	}
}
