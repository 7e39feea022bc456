package saves_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/ecs"
	"github.com/landmark/landmark/saves"
)

var quarterTurn = saves.Frame{From: fixed.Point{X: 100, Y: 200, Z: 8}, To: fixed.Point{X: -50, Z: 520}, Turn: fixed.Deg90, Tics: -30}

func TestEveryPolicy(t *testing.T) {
	type inner struct {
		Heights [2]fixed.Unit `save:"heights,height"`
	}
	type all struct {
		Plain     fixed.Point  `save:"plain"`
		Position  fixed.Point  `save:"position,position"`
		Direction fixed.Vector `save:"direction,direction"`
		Heading   fixed.Angle  `save:"heading,heading"`
		Deadline  int32        `save:"deadline,deadline"`
		Ref       ecs.Ref      `save:"ref,ref"`
		Name      kind         `save:"name,name"`
		Nested    inner        `save:"nested"`
		Local     inner        `save:"local,local"`
		Scratch   int32        `save:"-"`
	}
	at, heights := fixed.Point{X: 110, Y: 201, Z: 9}, inner{[2]fixed.Unit{1, 2}}
	value := all{at, at, fixed.Vector{X: 3, Y: 4, Z: 5}, fixed.Deg270, 100, 7, 2, heights, heights, 1}
	saves.Reframe(quarterTurn, &value)
	same(t, value, all{
		at, fixed.Point{X: -51, Y: 10, Z: 521}, fixed.Vector{X: -4, Y: 3, Z: 5}, 0, 70, 7, 2, inner{[2]fixed.Unit{513, 514}}, inner{}, 0,
	})
}

func TestACarriedThingKeepsItsIdentityAndWounds(t *testing.T) {
	here, _ := small.busy()
	there, demon := small.empty(here.Registry()), here.Thing(2)
	arrival := there.AsThing(quarterTurn.Carry(&demon.Entity, there.World))
	same(t, there.Thing(2) == arrival, true)
	same(t, *arrival.Health, *demon.Health)
	same(t, arrival.Point, quarterTurn.Point(demon.Point))
	same(t, arrival.Monster.Course, demon.Monster.Course+fixed.Deg90)
	same(t, arrival.Sector, 0)
	same(t, quarterTurn.Carry(here.Get(10), there.World).Removed(), true)
	same(t, components.TheOrigin.Of(&arrival.Entity).At, components.TheOrigin.Of(&demon.Entity).At)
}

func TestRoundTrips(t *testing.T) {
	const trips = 1000
	for degrees, allowed := range map[int]fixed.Unit{0: 0, 90: 0, 180: 0, 270: 0, 30: fixed.One / 256, -133: fixed.One / 256} {
		f := quarterTurn
		f.Turn = fixed.Degrees(fixed.Whole(degrees))
		start := fixed.Point{X: fixed.Whole(1000) + 123, Y: fixed.Whole(-700) - 77, Z: 5}
		p := start
		for range trips {
			p = saves.Frame{From: f.To, To: f.From, Turn: -f.Turn}.Point(f.Point(p))
		}
		if drift := fixed.Distance(p.X-start.X, p.Y-start.Y); drift > allowed || p.Z != start.Z {
			t.Errorf("at %d degrees, %d trips drift by %v units in all", degrees, trips, drift.Float())
		}
	}
}

func TestTurningAgreesWithRealNumbers(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 2000 {
		turn := fixed.Angle(random.Uint32())
		v := fixed.Vector{X: fixed.Unit(random.Int32N(1<<30) - 1<<29), Y: fixed.Unit(random.Int32N(1<<30) - 1<<29)}
		sin, cos := math.Sincos(float64(turn) * 2 * math.Pi / (1 << 32))
		got := saves.Frame{Turn: turn}.Vector(v)
		x, y := float64(v.X), float64(v.Y)
		if max(math.Abs(float64(got.X)-(x*cos-y*sin)), math.Abs(float64(got.Y)-(x*sin+y*cos))) > 1 {
			t.Fatalf("%v turned by %d is %v", v, turn, got)
		}
	}
}
