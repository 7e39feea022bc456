package attack

import (
	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems/internal/damage"
	"github.com/landmark/landmark/systems/internal/sim"
	"github.com/landmark/landmark/systems/internal/space"
)

// Blast is an explosion. Its damage falls evenly from the middle to nothing at Radius whole units.
type Blast struct {
	At, By         *sim.Thing
	Damage, Radius int32
	Type           defs.NameID
}

// Detonate hurts all that can see a blast (P_RadiusAttack). One that another sets
// off at once takes the first one's place for the rest of its walk; demos depend on it.
func (a *Attack) Detonate(b Blast) {
	a.blast = b
	a.ByRows(a.Covering(space.Square(b.At.X, b.At.Y, fixed.Whole(b.Radius)), 0), a.scorch)
}

func (a *Attack) scorch(t *sim.Thing) bool {
	b := &a.blast
	if !t.Flags.Any(defs.Shootable) {
		return true
	}
	gap := int32(max((max((t.X-b.At.X).Abs(), (t.Y-b.At.Y).Abs()) - t.Radius).Int(), 0))
	if gap < b.Radius && !a.KindOf(t).Health.SplashProof && a.Sees(t, b.At) {
		amount := int32(int64(b.Damage) * int64(b.Radius-gap) / int64(b.Radius))
		a.Damage.Hurt(t, damage.Blow{From: b.At, By: b.By, Amount: amount, Type: b.Type})
	}
	return true
}
