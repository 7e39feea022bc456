package processes

import (
	"bytes"
	"flag"
	"io"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/landmark/landmark/internal/cli"
	"github.com/landmark/landmark/internal/transport"
)

var minutes = flag.Int("minutes", 0, "play for so long, round all of the campaign's links")

// fidget is a guest's script. It outlasts the game, so the dump is of the host's last tic.
func fidget() string {
	const round = "hold turnleft+use 20;hold forward+run 15;hold right+fire 25;hold back+turnright 20;wait 20;"
	return "echo playing now;" + strings.Repeat(round, 21*(*minutes+1)) + "wait 1000000;dump game.json"
}

// leg is a third of the host's script: a walk through one link, or through one every five seconds.
func leg() string {
	const walk = "approach;hold forward 35;"
	if *minutes == 0 {
		return walk
	}
	return strings.Repeat(walk+"hold forward+turnleft+fire 70;hold left+use 70;", *minutes*60/5/3)
}

// Nothing here depends on how fast the machine is: each step waits for the words that tell of the last.
func TestCoopThroughABadNetworkEndsOnTheSameDump(t *testing.T) {
	t.Parallel()
	host := start(t, "-host 127.0.0.1:0 -nodes 3 -password sesame -skill 2")
	address, _, _ := strings.Cut(host.await("Hosting at "), ",")
	join := func(flags string) (*program, *relay) {
		r := newRelay(t, address)
		guest := start(t, "-password sesame -join "+r.address+" "+flags)
		guest.run(fidget())
		return guest, r
	}
	steady, line := join("-name ann")
	began := time.Now()
	killed, _ := join("-name bob")
	host.run("god;give all;" + leg() + "echo first leg")
	host.await("first leg")

	late, _ := join("-name cy -players 2")
	watcher, _ := join("-spectate")
	seat := killed.await("bob (")[:1]
	check(t, killed.cmd.Process.Kill())
	back, _ := join("-name bob")
	host.run(leg() + "echo second leg")
	host.await("second leg")
	back.await("bob (" + seat + ") is back")
	guests := []*program{steady, late, watcher, back}
	for _, guest := range guests {
		guest.await("playing now")
	}
	host.run(leg() + "dump game.json;quit")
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
	said, reached := host.said.String(), map[string]int{}
	for line := range strings.Lines(said) {
		if name, is := strings.CutPrefix(strings.TrimSpace(line), "crossed to "); is {
			reached[name]++
		}
	}
	if strings.Contains(said, "out of sync") || len(reached) == 0 || *minutes > 0 && len(reached) < 4 {
		t.Errorf("a guest went astray, or a map was not reached:\n%s", said)
	}
	t.Logf("crossings: %v; a guest sent %.0f bytes a second, and was sent %.0f", reached, float64(line.up.Load())/seconds, float64(line.down.Load())/seconds)
}

func TestStrangersAreRefusedAndTheGameGoesOn(t *testing.T) {
	t.Parallel()
	host := start(t, "-host 127.0.0.1:0 -password sesame")
	address := host.await("Hosting at ")
	for flags, reason := range map[string]string{
		"-password open":              "refused: wrong password",
		"-password sesame -deh PATCH": "refused: the host does not have extra.deh",
	} {
		patch := filepath.Join(t.TempDir(), "extra.deh")
		check(t, os.WriteFile(patch, []byte("Patch File for DeHackEd v3.0\nThing 12\nHit points = 5\n"), 0o644))
		stranger := start(t, "-join "+address+" "+strings.Replace(flags, "PATCH", patch, 1))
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

	guest := start(t, "-password sesame -join "+address)
	guest.run("say hello there;wait 5;spawn imp 0 0")
	host.await("Player 2: hello there")
	guest.await("spawn: in a network game, only the host can do that")
	guest.finish(cli.Failure)
	host.await("Player 2 has left")
	host.run("quit")
	host.finish(cli.Success)
}
