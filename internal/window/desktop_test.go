//go:build cgo && linux

package window_test

import (
	"bufio"
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"
)

// patience is long, so that a loaded machine fails nothing. A test that passes never uses it up.
const patience = 3 * time.Minute

var scratch string

func TestMain(m *testing.M) {
	var err error
	if scratch, err = os.MkdirTemp("", "landmark-window-"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(scratch)
	m.Run()
}

func build(name string, command ...string) func(*testing.T) string {
	once := sync.OnceValues(func() ([]byte, error) {
		args := append([]string{command[1], "-o", filepath.Join(scratch, name)}, command[2:]...)
		return exec.Command(command[0], args...).CombinedOutput()
	})
	return func(t *testing.T) string {
		t.Helper()
		if output, err := once(); err != nil {
			t.Fatalf("building %s: %v\n%s", name, err, output)
		}
		return filepath.Join(scratch, name)
	}
}

var (
	landmark   = build("landmark", "go", "build", "../../cmd/landmark")
	virtualPad = build("virtualpad.so", "cc", "-shared", "-fPIC", "testdata/virtualpad.c", "-ldl")
)

// desktop is an X server of the test's own, and a user with an empty home.
type desktop struct {
	*testing.T
	home string
	env  []string
}

func newDesktop(t *testing.T) *desktop {
	t.Helper()
	for _, tool := range []string{"Xvfb", "xdotool"} {
		if _, err := exec.LookPath(tool); err != nil {
			t.Skip(err)
		}
	}
	d := &desktop{T: t, home: t.TempDir()}
	// -r turns off repeating, which a slow machine would start in the middle of a tap.
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "800x600x24", "-fbdir", d.home, "-r", "-noreset", "-nolisten", "tcp")
	server.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGTERM}
	announced, err := server.StdoutPipe()
	d.must(err)
	d.must(server.Start())
	t.Cleanup(func() {
		_ = server.Process.Signal(syscall.SIGTERM)
		_ = server.Wait()
	})
	number, err := bufio.NewReader(announced).ReadString('\n')
	d.must(err)
	d.env = []string{
		"DISPLAY=:" + strings.TrimSpace(number), "HOME=" + d.home, "DOOMWADDIR=" + os.Getenv("DOOMWADDIR"),
		"SDL_VIDEODRIVER=x11", "SDL_RENDER_DRIVER=software", "SDL_FRAMEBUFFER_ACCELERATION=0",
		"SDL_AUDIODRIVER=disk", "SDL_DISKAUDIOFILE=" + d.path("sound.raw"),
	}
	return d
}

func (d *desktop) path(name string) string { return filepath.Join(d.home, name) }

func (d *desktop) must(err error) {
	d.Helper()
	if err != nil {
		d.Fatal(err)
	}
}

func (d *desktop) until(what string, holds func() bool) {
	d.Helper()
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			d.Fatalf("gave up waiting until %s", what)
		}
	}
}

func (d *desktop) xdotool(format string, args ...any) string {
	d.Helper()
	tool := exec.Command("xdotool", strings.Fields(fmt.Sprintf(format, args...))...)
	tool.Env = d.env
	output, err := tool.CombinedOutput()
	if err != nil {
		d.Fatalf("%v: %v\n%s", tool.Args, err, output)
	}
	return strings.TrimSpace(string(output))
}

// screen is what the monitor shows, read from the server's own memory, an XWD file.
func (d *desktop) screen() *image.RGBA {
	d.Helper()
	dump, err := os.ReadFile(d.path("Xvfb_screen0"))
	d.must(err)
	field := func(n int) int { return int(binary.BigEndian.Uint32(dump[4*n:])) }
	const headerSize, width, height, rowBytes, colours, colourBytes = 0, 4, 5, 12, 19, 12
	pixels := dump[field(headerSize)+field(colours)*colourBytes:]
	picture := image.NewRGBA(image.Rect(0, 0, field(width), field(height)))
	for y := range field(height) {
		for x := range field(width) {
			bgr := pixels[y*field(rowBytes)+4*x:]
			picture.SetRGBA(x, y, color.RGBA{bgr[2], bgr[1], bgr[0], 255})
		}
	}
	return picture
}

// heard is every sample that has gone to the speaker, left and right in turn.
func (d *desktop) heard() []int16 {
	d.Helper()
	raw, err := os.ReadFile(d.path("sound.raw"))
	d.must(err)
	samples := make([]int16, len(raw)/4*2)
	_, err = binary.Decode(raw, binary.NativeEndian, samples)
	d.must(err)
	return samples
}
