// Blink is Landmark with one more action for TOML to use, and one more console command.
package main

import (
	"embed"

	"github.com/landmark/landmark"
	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems"
)

// blinkArgs are the keys that a step may have beside do = "blink".
type blinkArgs struct {
	Behind defs.Number `default:"'target'" doc:"The thing to appear behind."`
	Gap    defs.Number `default:"64" doc:"How far behind it."`
	Flash  defs.KindID `doc:"What to leave where it stood."`
}

func blink(call *systems.Call, args *blinkArgs) bool {
	level, self, mark := call.Level, call.Self, call.Thing(args.Behind)
	if mark == nil {
		return false
	}
	gap := call.Unit(args.Gap)
	to := fixed.Point{X: mark.X - gap.Mul(mark.Angle.Cos()), Y: mark.Y - gap.Mul(mark.Angle.Sin()), Z: mark.Z}
	if fits, _ := level.Fits(*self.Body, to); !fits {
		return false
	}
	level.Spawn(args.Flash, self.Point)
	level.Place(self, to.X, to.Y)
	self.Angle = mark.Angle
	return true
}

func tally(r *landmark.Request) error {
	r.Printf("Blinks so far: %d", r.Level.Flag("blinks"))
	return nil
}

//go:embed mod.toml
var mod embed.FS

func newEngine() *landmark.Engine {
	engine := landmark.New()
	landmark.AddAction(engine, systems.Action[blinkArgs]{
		Name: "blink", Doc: "Puts the thing behind another. It is ok if there was room.", Run: blink,
	})
	engine.AddCommand(landmark.Command{Name: "blinks", Help: "Counts the blinks", Run: tally})
	engine.AddMod("blink", mod)
	return engine
}

func main() { newEngine().Main() }
