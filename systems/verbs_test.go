package systems_test

import (
	"slices"
	"testing"

	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/components"
)

func TestASpawnedMonsterCountsUntilItIsKilled(t *testing.T) {
	s := start(t, hall())
	imp := s.spawn("imp", 500, 128)
	want(t, "monsters", s.World.Level.Total.Kills, 1)
	s.Damage(imp, s.body, 10)
	want(t, "health", imp.Health.Points, 50)
	want(t, "it turns on the player", imp.Target.Thing, s.body.Ref())
	want(t, "it is pushed away", imp.Velocity.X > 0, true)
	s.Kill(imp)
	want(t, "kills", s.player.Tally.Kills, 1)
	want(t, "a corpse is healed", s.Heal(imp, 5), false)
}

func TestASpawnedThingIsWhatAModPutsInItsPlace(t *testing.T) {
	s := start(t, hall(), `thing.brute = { inherits = "imp", replaces = "imp", health.points = 300 }`)
	want(t, "health", s.spawn("imp", 500, 128).Health.Points, 300)
}

func TestAnUnknownKindSpawnsNothing(t *testing.T) {
	s := start(t, hall())
	kind, known := s.KindNamed("impp")
	want(t, "known", known, false)
	want(t, "spawned", s.Spawn(kind, at(500, 128)), nil)
}

func TestHealingStopsAtFullHealthAndDamageNeverHeals(t *testing.T) {
	s := start(t, hall())
	s.Damage(s.body, nil, 30)
	s.Damage(s.body, nil, -500)
	s.Heal(s.body, 10)
	want(t, "the status bar", s.player.Health, 80)
	s.Heal(s.body, 1000)
	want(t, "health", s.body.Health.Points, 100)
	want(t, "healed again", s.Heal(s.body, 1), false)
}

func TestMoveIsStoppedAndPlaceIsNot(t *testing.T) {
	s := start(t, hall())
	s.spawn("barrel", 100, 128)
	want(t, "into a barrel", s.Move(s.body, 80*fixed.One, s.body.Y), false)
	want(t, "into a wall", s.Move(s.body, 8*fixed.One, s.body.Y), false)
	want(t, "into the open", s.Move(s.body, 50*fixed.One, s.body.Y), true)
	want(t, "x", s.body.X.Int(), 50)
	s.Place(s.body, 100*fixed.One, s.body.Y)
	want(t, "x", s.body.X.Int(), 100)
}

func TestARemovedThingStaysGoneButAPlayerStays(t *testing.T) {
	s := start(t, hall())
	imp := s.spawn("imp", 500, 128)
	s.Remove(imp)
	s.Remove(imp)
	s.Remove(s.body)
	s.Place(imp, 300*fixed.One, imp.Y)
	s.Damage(imp, nil, 100)
	s.SetState(imp, s.Tables.Kinds[imp.Kind].States.See)
	want(t, "it moved", s.Move(imp, 510*fixed.One, imp.Y), false)
	want(t, "kills", s.player.Tally.Kills, 0)
	want(t, "things", len(slices.Collect(s.World.Things())), 1)
	s.hold(components.Command{Forward: 50}, 70)
	want(t, "the player ran through where it was", s.body.X.Int() > 600, true)
}

func TestSetStateSkipsOneThatTheKindLacks(t *testing.T) {
	s := start(t, hall())
	demon := s.spawn("demon", 500, 128)
	states := s.Tables.Kinds[demon.Kind].States
	s.SetState(demon, states.Pain)
	s.SetState(demon, states.Missile)
	want(t, "state", demon.State, states.Pain)
}

func TestAPillarHidesWhatIsBehindIt(t *testing.T) {
	m := hall()
	m.Pillar(400, 96, 464, 160)
	s := start(t, m)
	hidden := s.spawn("barrel", 600, 128)
	want(t, "sees behind it", s.Sees(s.body, hidden), false)
	want(t, "aim", s.Aim(s.body), nil)
	near := s.spawn("barrel", 300, 128)
	want(t, "sees before it", s.Sees(s.body, near), true)
	want(t, "aim", s.Aim(s.body), near)
}

func TestNearbyIsACircleOfAnySize(t *testing.T) {
	s := start(t, hall())
	s.spawn("barrel", 500+60, 128+80)
	s.spawn("barrel", 500+80, 128+80)
	s.spawn("rocket", 500, 128)
	for radius, count := range map[fixed.Unit]int{-fixed.One: 0, 99 * fixed.One: 0, 100 * fixed.One: 1, 120 * fixed.One: 2, fixed.Max: 3} {
		want(t, "things in reach", len(slices.Collect(s.Nearby(at(500, 128), radius))), count)
	}
	want(t, "things near the end of the world", len(slices.Collect(s.Nearby(at(-32768, -32768), fixed.Max))), 0)
}

func TestSoundsAndMessagesAreEvents(t *testing.T) {
	s := start(t, hall())
	s.ClearEvents()
	pistol, _ := s.SoundNamed("pistol")
	s.Sound(s.body, pistol)
	s.Say(components.Everyone, "Hello")
	if e := s.Events(); len(e) != 2 || e[0].Sound != pistol || e[0].Thing != s.body.Ref() || e[1].Text != "Hello" || e[1].Seat != components.Everyone {
		t.Errorf("the events are %+v", e)
	}
}

func TestRandomCoversItsRangeAndNoMore(t *testing.T) {
	s := start(t, hall())
	seen := map[int32]bool{}
	for range 256 {
		seen[s.Random(-2, 3)] = true
	}
	if len(seen) != 6 || !seen[-2] || !seen[3] {
		t.Errorf("drew %v", seen)
	}
}

func TestABodyFromElsewhereIsTriedAmongThings(t *testing.T) {
	s := start(t, hall())
	s.spawn("barrel", 500, 120)
	s.spawn("barrel", 500, 141)
	visitor := *s.body.Body
	visitor.Cell = 1 << 20
	fits, _ := s.Fits(visitor, at(500, 128))
	want(t, "between the barrels", fits, false)
	fits, _ = s.Fits(visitor, at(400, 128))
	want(t, "beside them", fits, true)
}
