//go:build cgo && linux

package window_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"io"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"syscall"

	"github.com/landmark/landmark/bsp/sketch"
	"github.com/landmark/landmark/internal/settings"
)

// game is the real program on a desktop. The tests play it by its devices, and use its console to look.
type game struct {
	*desktop
	console io.Writer
	pad     *os.File
	window  string
	ended   chan struct{}
	status  error
	asked   int
}

// start runs Freedoom with a quiet first map: a long hall, with the player at its west end facing east.
func (d *desktop) start(flags ...string) *game {
	d.Helper()
	hall := sketch.New("MAP01")
	hall.Room(0, -256, 4096, 256)
	hall.Pillar(512, 96, 576, 160)
	hall.Thing(1, 128, 0)
	hall.Thing(2, 128, -128)
	wad, err := sketch.WAD(hall)
	d.must(err)
	d.must(os.WriteFile(d.path("hall.wad"), wad, 0o600))

	program := exec.Command(landmark(d.T), append([]string{"-iwad", "freedoom2.wad", "-file", "hall.wad", "-exec", "-"}, flags...)...)
	program.Dir, program.Env = d.home, append(slices.Clone(d.env), "LD_PRELOAD="+virtualPad(d.T))
	program.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	g := &game{desktop: d, ended: make(chan struct{})}
	orders, pad, err := os.Pipe()
	d.must(err)
	defer orders.Close()
	log, err := os.Create(d.path("stderr"))
	d.must(err)
	defer log.Close()
	g.pad, program.ExtraFiles, program.Stderr = pad, []*os.File{orders}, log
	g.console, err = program.StdinPipe()
	d.must(err)
	d.must(program.Start())
	go func() {
		g.status = program.Wait()
		close(g.ended)
	}()
	d.Cleanup(func() {
		_ = program.Process.Kill()
		<-g.ended
		if pad.Close(); d.Failed() {
			d.Log(g.said())
		}
	})

	g.picture() // the main loop has begun
	g.window = d.xdotool("search --onlyvisible --name ^Landmark$")
	d.xdotool("windowfocus --sync %s", g.window)
	return g
}

// said leaves out SDL's notice that the sound goes to a file.
func (g *game) said() string {
	text, _ := os.ReadFile(g.path("stderr"))
	return regexp.MustCompile(`(?m)^.*(SDL disk i/o|Writing to file).*\n`).ReplaceAllString(string(text), "")
}

func (g *game) over() bool {
	select {
	case <-g.ended:
		return true
	default:
		return false
	}
}

func (g *game) awaitExit() {
	g.Helper()
	g.until("the game quits", g.over)
	g.must(g.status)
}

func (g *game) run(format string, args ...any) {
	g.Helper()
	_, err := fmt.Fprintf(g.console, format+"\n", args...)
	g.must(err)
}

// ask has the console write a file, and reads it once it is whole.
func (g *game) ask(command string, read func(io.Reader) error) {
	g.Helper()
	g.asked++
	path := g.path(fmt.Sprint("answer", g.asked))
	_ = os.Remove(path)
	g.run("%s %q", command, path)
	g.until(command+" is answered", func() bool {
		if g.over() {
			g.Fatalf("the game ended: %v", g.status)
		}
		file, err := os.Open(path)
		return err == nil && errors.Join(read(file), file.Close()) == nil
	})
	g.must(os.Remove(path))
}

func (g *game) picture() (picture *image.RGBA) {
	g.Helper()
	g.ask("screenshot", func(r io.Reader) error {
		decoded, err := png.Decode(r)
		if err == nil {
			picture = image.NewRGBA(decoded.Bounds())
			draw.Draw(picture, picture.Rect, decoded, image.Point{}, draw.Src)
		}
		return err
	})
	return picture
}

// glance is what the tests read of the first player.
type glance struct {
	tic, bullets int
	x, angle     float64
}

func (g *game) look() glance {
	g.Helper()
	var dump struct {
		Tic     int
		Map     string
		Players []struct {
			Thing int
			Ammo  map[string]int
		}
		Maps map[string]struct {
			Things []struct {
				ID       int
				Position [3]float64
				Angle    float64
			}
		}
	}
	g.ask("dump", func(r io.Reader) error { return json.NewDecoder(r).Decode(&dump) })
	for _, thing := range dump.Maps[dump.Map].Things {
		if thing.ID == dump.Players[0].Thing {
			return glance{dump.Tic, dump.Players[0].Ammo["bullet"], thing.Position[0], thing.Angle}
		}
	}
	g.Fatal("the player has no body")
	return glance{}
}

// awaitPlay returns once a game has begun and run a tic, which is when it is first saved.
func (g *game) awaitPlay() {
	g.Helper()
	g.until("a game begins", func() bool { return g.saved("auto") })
}

func (g *game) saved(slot string) bool {
	_, err := os.Stat(g.path(".local/share/landmark/saves/freedoom2/" + slot + ".save"))
	return err == nil
}

func (g *game) settings() settings.Settings {
	g.Helper()
	kept, err := settings.Load(g.path(".config/landmark/settings.toml"))
	g.must(err)
	return kept
}

// hold keeps a key down until it has had its effect.
func (g *game) hold(key, what string, holds func() bool) {
	g.Helper()
	g.xdotool("keydown %s", key)
	g.until(what, holds)
	g.xdotool("keyup %s", key)
}

// shown is the part of the monitor that the window covers.
func (g *game) shown() *image.RGBA {
	g.Helper()
	var id, x, y, width, height int
	_, err := fmt.Sscanf(g.xdotool("getwindowgeometry --shell %s", g.window), "WINDOW=%d\nX=%d\nY=%d\nWIDTH=%d\nHEIGHT=%d", &id, &x, &y, &width, &height)
	g.must(err)
	part := image.NewRGBA(image.Rect(0, 0, width, height))
	draw.Draw(part, part.Rect, g.screen(), image.Pt(x, y), draw.Src)
	return part
}

// awaitSamePicture returns once the monitor shows what the game says that it draws.
func (g *game) awaitSamePicture() {
	g.Helper()
	g.until("the monitor shows the game's picture", func() bool { return alike(g.shown(), g.picture()) > 0.98 })
}

// alike is the share of pixels that two pictures have in common.
func alike(a, b *image.RGBA) float64 {
	if a.Rect != b.Rect {
		return 0
	}
	same := 0
	for i := 0; i < len(a.Pix); i += 4 {
		if [3]byte(a.Pix[i:]) == [3]byte(b.Pix[i:]) {
			same++
		}
	}
	return float64(same) / float64(len(a.Pix)/4)
}

// SDL's numbers for a pad's buttons and axes.
const (
	padA, padStart         = 0, 6
	padLeftY, padFireAxis  = 1, 5
	padFullBack, padFullOn = -128, 127
)

func (g *game) order(kind byte, number, value int8) {
	g.Helper()
	_, err := g.pad.Write([]byte{kind, byte(number), byte(value)})
	g.must(err)
}

func (g *game) pressPad(buttons ...int8) {
	g.Helper()
	for _, button := range buttons {
		g.order('b', button, 1)
		g.order('b', button, 0)
	}
}

func loudest(samples []int16) (peak int) {
	for _, sample := range samples {
		peak = max(peak, int(sample), -int(sample))
	}
	return peak
}
