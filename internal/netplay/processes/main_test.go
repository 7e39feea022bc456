package processes

import (
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"testing"

	"github.com/landmark/landmark/bsp"
	"github.com/landmark/landmark/internal/cli"
	"github.com/landmark/landmark/internal/console"
	"github.com/landmark/landmark/internal/loop"
	"github.com/landmark/landmark/internal/station"
	"github.com/landmark/landmark/systems"
)

// The test's own program is the game when this is set.
const gameVariable = "LANDMARK_TEST_GAME"

func TestMain(m *testing.M) {
	if os.Getenv(gameVariable) == "" {
		os.Exit(m.Run())
	}
	p := cli.Program{
		Book: systems.NewRulebook(), BuiltIn: map[string]fs.FS{station.Name: station.Mod()}, Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr,
		Extend: func(l *cli.Launch) error {
			l.Session.Watch(loop.Watcher{Confirmed: func() {
				if a := l.Session.Confirmed().Arrival(); a != nil && a.From != nil {
					l.Session.Say("crossed to " + a.To.Def.Name)
				}
			}})
			return l.Console.Add(approach(l))
		},
	}
	os.Exit(p.Run(os.Args[1:]))
}

// approach puts the player before the line of whichever link it has been put before least, so that by turns it comes to all.
func approach(l *cli.Launch) console.Command {
	const runUp = 40
	times := map[string]int{}
	return console.Command{Name: "approach", Run: func([]string) error {
		level := l.Session.Game().Level()
		var way string
		var line *bsp.Line
		for _, link := range level.Def.Links {
			name := fmt.Sprint(level.ID, " to ", link.To)
			for i := range level.Map.Lines {
				if link.Tag != 0 && level.Map.Lines[i].Tag == link.Tag && (line == nil || times[name] < times[way]) {
					way, line = name, &level.Map.Lines[i]
				}
			}
		}
		if line == nil {
			return errors.New("this map has no link with a line")
		}
		times[way]++
		// A line's front is to its right.
		across := math.Atan2((line.To.Y-line.From.Y).Float(), (line.To.X-line.From.X).Float()) + math.Pi/2
		x, y := (line.From.X.Float()+line.To.X.Float())/2, (line.From.Y.Float()+line.To.Y.Float())/2
		return l.Console.Run(fmt.Sprintf("place %.0f %.0f %.0f", x-runUp*math.Cos(across), y-runUp*math.Sin(across), across*180/math.Pi))
	}}
}
