//go:build cgo && linux

package window_test

import (
	"image"
	"strings"
	"testing"

	"github.com/landmark/landmark/internal/settings"
	"github.com/landmark/landmark/saves"
)

func TestAGameIsStartedFromTheMenuPlayedAndQuit(t *testing.T) {
	t.Parallel()
	g := newDesktop(t).start("-geom", "640x480", "-nomusic")
	g.awaitSamePicture()
	title := g.shown()
	g.xdotool("key Escape Return Return Return") // New Game, the loaded game, the middle skill
	g.awaitPlay()
	g.awaitSamePicture()
	before, start := g.shown(), g.look()
	if alike(title, before) > 0.2 || start.x != 128 || start.bullets != 50 {
		t.Fatalf("the game starts at %+v, on a picture %.2f like the title", start, alike(title, before))
	}

	g.hold("w", "the player walks", func() bool { return g.look().x > 400 })
	g.until("the picture changes", func() bool { return alike(before, g.shown()) < 0.7 })
	g.until("the menu's sounds end", func() bool { heard := g.heard(); return loudest(heard[max(len(heard)-20000, 0):]) == 0 })
	quiet := len(g.heard())
	g.hold("Control_L", "the pistol fires", func() bool { return g.look().bullets < 50 })
	g.until("the shot is heard", func() bool { return loudest(g.heard()[quiet:]) > 2000 })
	g.until("the mouse turns the player right", func() bool {
		g.xdotool("mousemove_relative 20 0")
		return g.look().angle > 180
	})

	g.xdotool("key F10 y")
	g.awaitExit()
}

func TestAKeyThatIsReboundIsKeptAfterARestart(t *testing.T) {
	t.Parallel()
	d := newDesktop(t)
	g := d.start("-geom", "320x200", "-nosound")
	g.xdotool("key F4 Return Return i Escape F10 y") // Options, Controls, Forward
	g.awaitExit()
	if keys := g.settings().Keys; !keys.Has(settings.Forward, "i") {
		t.Fatalf("forward is on %v", keys.Of(settings.Forward))
	}
	g = d.start("-geom", "320x200", "-nosound", "-warp", "1")
	g.hold("i", "the new key walks", func() bool { return g.look().x > 200 })
}

func TestTheMenusSaveAndLoad(t *testing.T) {
	t.Parallel()
	g := newDesktop(t).start("-geom", "320x200", "-nosound", "-warp", "1")
	g.xdotool("key F2 Return End space a b Return")
	g.until("the save is written", func() bool { return g.saved("0") })
	header, err := saves.ReadHeader(g.path(".local/share/landmark/saves/freedoom2/0.save"))
	if g.must(err); !strings.HasSuffix(header.Comment, " ab") || len(header.Thumbnail) == 0 {
		t.Fatalf("the save is called %q, with a thumbnail of %d bytes", header.Comment, len(header.Thumbnail))
	}
	g.hold("w", "the player walks", func() bool { return g.look().x > 300 })
	g.xdotool("key F3 Return")
	g.until("the player is back", func() bool { return g.look().x == 128 })
}

func TestThePictureFollowsTheWindowAndShowsTheAutomap(t *testing.T) {
	t.Parallel()
	g := newDesktop(t).start("-nosound", "-warp", "1")
	g.xdotool("windowmove %s 0 0 windowsize %[1]s 700 300", g.window)
	g.until("the picture is as large as the window", func() bool { return g.picture().Rect.Size() == image.Pt(700, 300) })
	g.awaitSamePicture()

	view := g.picture()
	walls := func() (count int) {
		picture := g.picture()
		for i := 0; i < len(picture.Pix)/2; i += 4 {
			if picture.Pix[i] > 200 && picture.Pix[i+1] < 60 {
				count++
			}
		}
		return count
	}
	g.xdotool("key Tab")
	g.until("the automap draws the hall's walls in red", func() bool { return walls() > 300 })
	whole := g.picture()
	g.hold("equal", "it zooms in", func() bool { return alike(whole, g.picture()) < 0.995 })
	g.xdotool("key Tab")
	g.until("the view is back", func() bool { return alike(view, g.picture()) > 0.95 })
}

func TestAPadPluggedInLaterWorksTheMenuAndTheGame(t *testing.T) {
	t.Parallel()
	g := newDesktop(t).start("-geom", "320x200", "-nosound")
	g.order('p', 0, 0)
	g.pressPad(padStart, padA, padA, padA)
	g.awaitPlay()
	g.order('a', padLeftY, padFullBack)
	g.until("the stick walks", func() bool { return g.look().x > 200 })
	g.order('a', padFireAxis, padFullOn)
	g.until("the trigger fires", func() bool { return g.look().bullets < 50 })
	g.order('u', 0, 0)
	var last glance
	g.until("the player stops once it is unplugged", func() bool {
		now := g.look()
		if now.tic < last.tic+35 {
			return false
		}
		still := now.x == last.x && now.bullets == last.bullets
		last = now
		return still
	})
}

func TestMusicIsHeard(t *testing.T) {
	t.Parallel()
	g := newDesktop(t).start("-geom", "320x200", "-nosfx", "-warp", "1")
	g.until("there is music", func() bool { return loudest(g.heard()) > 500 })
	if said := g.said(); said != "" {
		t.Errorf("it said:\n%s", said)
	}
}

func TestWithNoSoundfontThereIsOneWarningAndEffectsAreHeard(t *testing.T) {
	t.Parallel()
	d := newDesktop(t)
	d.env = append(d.env, "SDL_SOUNDFONTS=none.sf2", "TIMIDITY_CFG=none.cfg")
	g := d.start("-geom", "320x200", "-warp", "1")
	g.until("it warns", func() bool { return g.said() != "" })
	g.run("map MAP02")
	g.hold("Control_L", "the pistol is heard", func() bool { return loudest(g.heard()) > 2000 })
	if said := g.said(); strings.Count(said, "\n") != 1 || !strings.Contains(said, "install a soundfont") {
		t.Errorf("it said:\n%s", said)
	}
}

func TestWithNoAudioDeviceThereIsOneWarningAndPlayGoesOn(t *testing.T) {
	t.Parallel()
	d := newDesktop(t)
	d.env = append(d.env, "SDL_AUDIODRIVER=none-such")
	g := d.start("-geom", "320x200", "-warp", "1")
	g.hold("Control_L", "the pistol fires", func() bool { return g.look().bullets < 49 })
	if said := g.said(); strings.Count(said, "\n") != 1 || !strings.Contains(said, "none-such") {
		t.Errorf("it said:\n%s", said)
	}
}
