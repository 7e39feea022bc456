package processes

import (
	"bytes"
	"flag"
	"fmt"
	"io"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/landmark/landmark/internal/cli"
	"github.com/landmark/landmark/internal/transport"
	"github.com/landmark/landmark/mods/defs"
)

var minutes = flag.Int("minutes", 0, "play the campaign's tour for so long, in place of one link")

// fidget is a guest's script. It outlasts the game, so the dump is of the host's last tic.
func fidget() string {
	return "echo playing now;" + strings.Repeat("hold turnleft+use 40;hold forward 1;wait 30;hold back 1;hold turnright 60;hold fire 1;wait 200;", 6*(*minutes+2)) +
		"wait 1000000;dump game.json"
}

// Nothing here depends on how fast the machine is: each step waits for the words that tell of the last.
func TestCoopThroughABadNetworkEndsOnTheSameDump(t *testing.T) {
	t.Parallel()
	role, legs := "host", [3]string{"place 2700 832 0;hold forward 30", "hold back 45", "hold forward 45;wait 35"}
	if *minutes > 0 {
		role = "tour"
		for i := range legs {
			legs[i] = fmt.Sprint("until ", (i+1)**minutes*60*defs.TicRate/3)
		}
	}
	host := start(t, role, "-host 127.0.0.1:0 -nodes 3 -password sesame -skill 2")
	address, _, _ := strings.Cut(host.await("Hosting at "), ",")
	join := func(flags string) (*program, *relay) {
		r := newRelay(t, address)
		guest := start(t, "guest", "-password sesame -join "+r.address+" "+flags)
		guest.run(fidget())
		return guest, r
	}
	steady, line := join("-name ann")
	began := time.Now()
	killed, _ := join("-name bob")
	host.run("god;give all;" + legs[0] + ";echo first leg")
	host.await("first leg")

	late, _ := join("-name cy -players 2")
	watcher, _ := join("-spectate")
	seat := killed.await("bob (")[:1]
	check(t, killed.cmd.Process.Kill())
	back, _ := join("-name bob")
	host.run(legs[1] + ";echo second leg")
	host.await("second leg")
	back.await("bob (" + seat + ") is back")
	guests := []*program{steady, late, watcher, back}
	for _, guest := range guests {
		guest.await("playing now")
	}
	host.run(legs[2] + ";dump game.json;quit")
	host.finish(cli.Success)
	seconds := time.Since(began).Seconds()

	for i, guest := range guests {
		guest.finish(cli.Success)
		if guest.file("game.json") != host.file("game.json") {
			t.Errorf("guest %d ended on another dump:\n%s", i, &guest.said)
		}
		if trace := guest.file("game.trace"); trace == "" || !strings.HasSuffix(host.file("game.trace"), trace) {
			t.Errorf("guest %d has another trace:\n%s", i, &guest.said)
		}
	}
	if said := host.said.String(); strings.Contains(said, "out of sync") || !strings.Contains(said, "crossed from DOCK to PUMPS") {
		t.Errorf("a guest went astray, or no link was crossed")
	}
	t.Logf("a guest sent %.0f bytes a second, and was sent %.0f; the host said:\n%s", float64(line.up.Load())/seconds, float64(line.down.Load())/seconds, &host.said)
}

func TestStrangersAreRefusedAndTheGameGoesOn(t *testing.T) {
	t.Parallel()
	host := start(t, "host", "-host 127.0.0.1:0 -password sesame")
	address := host.await("Hosting at ")
	for flags, reason := range map[string]string{
		"-password open":              "refused: wrong password",
		"-password sesame -deh PATCH": "refused: the host does not have extra.deh",
	} {
		patch := filepath.Join(t.TempDir(), "extra.deh")
		check(t, os.WriteFile(patch, []byte("Patch File for DeHackEd v3.0\nThing 12\nHit points = 5\n"), 0o644))
		stranger := start(t, "guest", "-join "+address+" "+strings.Replace(flags, "PATCH", patch, 1))
		stranger.await(address + ": " + reason)
		stranger.finish(cli.Failure)
	}

	udp, err := net.Dial("udp4", address)
	check(t, err)
	defer udp.Close()
	for size := range 200 {
		_, _ = udp.Write(bytes.Repeat([]byte{byte(size)}, size*7))
	}
	conn, err := transport.QUIC{}.Dial(t.Context(), address)
	check(t, err)
	_, err = io.WriteString(conn, "GET / HTTP/1.1\r\n\r\n")
	check(t, err)
	host.await("not a message")
	_, _ = io.ReadAll(conn)
	_ = conn.Close()

	guest := start(t, "guest", "-password sesame -join "+address)
	guest.run("say hello there;wait 5;spawn imp 0 0")
	host.await("Player 2: hello there")
	guest.await("spawn: in a network game, only the host can do that")
	guest.finish(cli.Failure)
	host.await("Player 2 has left")
	host.run("quit")
	host.finish(cli.Success)
}
