package cli_test

import (
	"io"
	"strings"
	"testing"

	"github.com/landmark/landmark/bsp/sketch"
	"github.com/landmark/landmark/internal/cli"
)

func TestAScriptWithLoneCarriageReturnsRuns(t *testing.T) {
	r := newRig(t)
	if d := r.after("-warp 1", "# a comment\rwait 7\rwait 2"); d.Tic != 9 {
		t.Errorf("it ran to tic %d", d.Tic)
	}
}

func TestARecordingOfNoTicLeavesTheOldOne(t *testing.T) {
	r := newRig(t)
	r.play("-warp 1 -record ~/keep", "hold forward 20")
	before := r.read("keep.lmp")
	r.contains(r.run(onSmallMaps+"-warp 1 -record ~/keep -exec -", "bogus").stderr, "left as it was")
	if r.read("keep.lmp") != before {
		t.Error("the demo was replaced")
	}
}

func TestADemoIsFoundWithItsExtensionInUpperCase(t *testing.T) {
	r := newRig(t)
	r.play("-warp 1 -record ~/UP.LMP", "hold forward 20")
	r.contains(r.play("-timedemo ~/UP", "").stderr, "timed 20 gametics")
}

func TestADemoOfAnEpisodeWarnsInAGameWithNone(t *testing.T) {
	r := newRig(t)
	r.succeed("-iwad freedoom1.wad -nodraw -warp 2 1 -record ~/e2 -exec -", "wait 5")
	r.contains(r.play("-playdemo ~/e2", "").stderr, "the demo is of episode 2")
}

func TestCheckFindsAMapWithNoWayIn(t *testing.T) {
	r := newRig(t)
	empty := sketch.New("MAP01")
	empty.Room(0, 0, 512, 512)
	r.write("empty.wad", string(must(sketch.WAD(empty))))
	r.refuse(r.run("check -iwad freedoom2.wad -file ~/empty.wad", ""), cli.Failure, "empty.wad", "MAP01", "no start")
}

// The end of a network game hurries a script, and must find its last line however far off that is.
func TestAStreamIsTakenInWhileTheScriptWaits(t *testing.T) {
	r := newRig(t)
	l := r.launch()
	stream, typist := io.Pipe()
	defer typist.Close()
	l.Console.Listen(r.Context(), "stream", stream)
	typed := make(chan struct{})
	go func() {
		defer close(typed)
		_, _ = io.WriteString(typist, strings.Repeat("wait 1000\n", 5000)+"set last 1\n")
		// This is read only once every line before it has been handed on.
		_, _ = io.WriteString(typist, "\n")
	}()
	for done := false; !done; {
		select {
		case <-typed:
			done = true
		default:
		}
		if err := l.Console.Advance(); err != nil {
			t.Fatal(err)
		}
	}
	if err := l.Console.Hurry(); err != nil || l.Session.Game().Level().Flag("last") != 1 {
		t.Errorf("the last line did not run: %v", err)
	}
}
