package audio

import (
	"bytes"
	"errors"
	"slices"
	"testing"

	"github.com/landmark/landmark/bsp"
	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/internal/platform"
	"github.com/landmark/landmark/mods/art"
	"github.com/landmark/landmark/mods/defs"
)

const (
	hum defs.SoundID = iota + 1
	alarm
	level = 800 // of both
)

// hall is a machine, its speaker and a library of steady tones, with a player at the origin facing east.
type hall struct {
	platform.Null
	*System
	stage    Stage
	mix      func([]int16)
	broken   error
	played   chan []byte
	warnings []error
}

type speaker struct {
	platform.NullSpeaker
	played chan []byte
}

func (s speaker) PlayMusic(file []byte, _ bool) error {
	if s.played <- file; file != nil {
		return errors.New("no soundfont")
	}
	return nil
}

func (h *hall) OpenSpeaker(mix func([]int16)) (platform.Speaker, error) {
	h.mix = mix
	return speaker{played: h.played}, h.broken
}

func (*hall) Sound(string) *art.Sound {
	return &art.Sound{Samples: slices.Repeat([]int16{level}, 11025), Rate: 11025}
}

func (*hall) Music(name string) []byte {
	return append(slices.Clone(tune[:len(tune)-1]), 0x10, name[0])
}

func newHall(broken error) *hall {
	h := &hall{broken: broken, played: make(chan []byte, 8)}
	h.System = Open(h, Options{Warn: func(err error) { h.warnings = append(h.warnings, err) }})
	h.Use(h, []defs.Sound{hum: {Name: "hum", Priority: 100}, alarm: {Name: "alarm", Priority: 10}})
	world := components.NewWorld(components.NewRegistry(), &components.Playthrough{}, 1, 0, 0)
	h.stage = Stage{World: world, Map: &bsp.Map{Sectors: make([]bsp.Sector, 1)}, Seats: []int{0}}
	world.Players[0].Thing = h.thing(0, 0).Ref()
	return h
}

func (h *hall) thing(x, y int) *components.Thing {
	w := h.stage.World
	thing := w.AsThing(w.Spawn(w.Layout(components.ThingSet())))
	thing.X, thing.Y = fixed.Whole(x), fixed.Whole(y)
	return thing
}

func (h *hall) sound(sound defs.SoundID, from *components.Thing) {
	h.Hear(h.stage, []components.Event{{Sound: sound, Thing: from.Ref(), Sector: components.Nowhere, Seat: components.Everyone}})
}

func (h *hall) expect(t *testing.T, what string, left, right int16) {
	t.Helper()
	frames := make([]int16, 1024)
	h.mix(frames)
	if l, r := frames[1022], frames[1023]; max(l-left, left-l, r-right, right-r) > 2+left/100 {
		t.Errorf("%s: heard %d and %d, want %d and %d", what, l, r, left, right)
	}
}

func TestDistanceAndSide(t *testing.T) {
	for _, c := range []struct {
		what        string
		x, y        int
		left, right int16
	}{
		{"close ahead", 200, 0, level / 2, level / 2},
		{"halfway out", 700, 0, level / 4, level / 4},
		{"out of earshot", 1200, 0, 0, 0},
		{"to the left", 0, 100, level * 7 / 8, level / 8},
		{"to the right", 0, -100, level / 8, level * 7 / 8},
	} {
		h := newHall(nil)
		h.sound(hum, h.thing(c.x, c.y))
		h.expect(t, c.what, c.left, c.right)
	}
}

func TestAThingHasOneVoiceWhichFollowsIt(t *testing.T) {
	h := newHall(nil)
	imp := h.thing(100, 0)
	h.sound(hum, imp)
	h.sound(alarm, imp)
	h.expect(t, "two sounds", level/2, level/2)
	imp.X = fixed.Whole(700)
	h.Hear(h.stage, nil)
	h.expect(t, "moved away", level/4, level/4)
	h.Hear(h.stage, []components.Event{{Kind: components.Silence, Thing: imp.Ref()}})
	h.expect(t, "removed", 0, 0)
}

func TestASoundEnds(t *testing.T) {
	h := newHall(nil)
	h.Play(hum)
	h.mix(make([]int16, 2*platform.SampleRate-2048))
	h.expect(t, "just before a second", level/2, level/2)
	h.mix(make([]int16, 2048))
	h.expect(t, "after it", 0, 0)
}

func TestOnlyAnImportantSoundTakesABusyChannel(t *testing.T) {
	for _, c := range []struct {
		crowd, late defs.SoundID
		want        int16
	}{{hum, alarm, Channels + 1}, {alarm, hum, Channels}} {
		h := newHall(nil)
		for range Channels {
			h.sound(c.crowd, h.thing(700, 0))
		}
		h.sound(c.late, h.thing(100, 0))
		h.expect(t, "a crowd", c.want*level/4, c.want*level/4)
	}
}

func TestADoorIsStillHeardBeyondASeamlessLink(t *testing.T) {
	h := newHall(nil)
	h.stage.Map.Sectors[0].Box = bsp.Box{Top: fixed.Whole(200)}
	h.Hear(h.stage, []components.Event{{Sound: hum, Seat: components.Everyone}})
	h.expect(t, "before", level*7/8, level/8)
	player := h.stage.World.Thing(h.stage.World.Players[0].Thing)
	player.X, player.Angle = fixed.Whole(5000), fixed.Deg90
	h.Cross(func(p fixed.Point) fixed.Point { return fixed.Point{X: fixed.Whole(5000) - p.Y, Y: p.X} })
	h.Hear(h.stage, nil)
	h.expect(t, "after", level*7/8, level/8)
}

func TestNoDeviceGivesOneWarning(t *testing.T) {
	h := newHall(errors.New("no device"))
	h.Play(hum)
	h.PlayMusic("a", true)
	h.Close()
	if len(h.warnings) != 1 {
		t.Errorf("got %v", h.warnings)
	}
}

func TestNoSoundfontGivesOneWarning(t *testing.T) {
	h := newHall(nil)
	for _, name := range []string{"a", "b"} {
		h.PlayMusic(name, true)
		if file := <-h.played; !bytes.HasPrefix(file, []byte("MThd")) {
			t.Errorf("the speaker was given %q", file)
		}
	}
	h.Close()
	if len(h.warnings) != 1 {
		t.Errorf("got %v", h.warnings)
	}
}
