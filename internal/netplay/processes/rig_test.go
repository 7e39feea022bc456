package processes

import (
	"bufio"
	"context"
	"errors"
	"io"
	"math/rand/v2"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// program is a headless game whose script is typed to it. It writes game.trace, in a folder of its own.
type program struct {
	t      *testing.T
	cmd    *exec.Cmd
	script io.WriteCloser
	lines  *bufio.Scanner
	said   strings.Builder
}

func start(t *testing.T, flags string) *program {
	self, err := os.Executable()
	check(t, err)
	// A program that never says what is awaited is ended, so that the test can show what it did say.
	ctx, cancel := context.WithTimeout(t.Context(), time.Duration(5+*minutes)*time.Minute)
	t.Cleanup(cancel)
	p := &program{t: t, cmd: exec.CommandContext(ctx, self, strings.Fields("-iwad freedoom2.wad -mod station -headless -exec - -trace game.trace -savedir . "+flags)...)}
	p.cmd.Env, p.cmd.Dir = append(os.Environ(), gameVariable+"=1"), t.TempDir()
	p.script, err = p.cmd.StdinPipe()
	check(t, err)
	messages, err := p.cmd.StderrPipe()
	check(t, err)
	p.lines = bufio.NewScanner(messages)
	check(t, p.cmd.Start())
	t.Cleanup(func() { _ = p.cmd.Wait() })
	return p
}

// run types lines. A semicolon ends each.
func (p *program) run(script string) {
	_, err := io.WriteString(p.script, strings.ReplaceAll(script, ";", "\n")+"\n")
	check(p.t, err)
}

// await reads until a line has the words, and gives the rest of it.
func (p *program) await(words string) string {
	p.t.Helper()
	for p.lines.Scan() {
		p.said.WriteString(p.lines.Text() + "\n")
		if _, rest, found := strings.Cut(p.lines.Text(), words); found {
			return rest
		}
	}
	p.t.Fatalf("it ended without saying %q:\n%s", words, &p.said)
	return ""
}

// finish waits for the end, and wants that status.
func (p *program) finish(status int) {
	p.t.Helper()
	for p.lines.Scan() {
		p.said.WriteString(p.lines.Text() + "\n")
	}
	if _ = p.cmd.Wait(); p.cmd.ProcessState.ExitCode() != status {
		p.t.Fatalf("%v:\n%s", p.cmd.ProcessState, &p.said)
	}
}

func (p *program) file(name string) string {
	data, err := os.ReadFile(filepath.Join(p.cmd.Dir, name))
	check(p.t, err)
	return string(data)
}

// relay passes one caller's packets to a host and back: 75 ms each way, give or take 15, and 5% lost.
type relay struct {
	address string
	// up and down count bytes, with the headers of IP and UDP.
	up, down atomic.Int64
}

func newRelay(t *testing.T, host string) *relay {
	near, err := net.ListenPacket("udp4", "127.0.0.1:0")
	check(t, err)
	far, err := net.Dial("udp4", host)
	check(t, err)
	t.Cleanup(func() { _, _ = near.Close(), far.Close() })
	r := &relay{address: near.LocalAddr().String()}
	var caller atomic.Value
	go carry(1, &r.up, func(p []byte) (int, error) {
		n, from, err := near.ReadFrom(p)
		if err == nil {
			caller.Store(from)
		}
		return n, err
	}, func(p []byte) { _, _ = far.Write(p) })
	go carry(2, &r.down, far.Read, func(p []byte) { _, _ = near.WriteTo(p, caller.Load().(net.Addr)) })
	return r
}

func carry(seed uint64, count *atomic.Int64, read func([]byte) (int, error), write func([]byte)) {
	chance := rand.New(rand.NewPCG(seed, 5))
	for {
		packet := make([]byte, 2048)
		n, err := read(packet)
		if errors.Is(err, net.ErrClosed) {
			return
		}
		if count.Add(int64(n) + 28); err == nil && chance.IntN(100) >= 5 {
			time.AfterFunc(time.Duration(60+chance.IntN(31))*time.Millisecond, func() { write(packet[:n]) })
		}
	}
}
