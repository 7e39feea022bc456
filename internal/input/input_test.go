package input

import (
	"math"
	"testing"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/internal/platform"
	"github.com/landmark/landmark/internal/settings"
	"github.com/landmark/landmark/mods/defs"
)

type desk struct {
	*Controls
	player  components.Player
	weapons []defs.Weapon
}

func newDesk(seats int) *desk {
	chosen := settings.Default()
	controls := New(&chosen)
	controls.Players = seats
	return &desk{Controls: controls}
}

func (d *desk) send(e platform.Event) {
	d.Track(e)
	if action, bound := d.settings.Keys.Find(settings.InGame, e.Key); bound && e.Kind == platform.KeyDown {
		d.Press(action, e)
	}
}

func (d *desk) down(keys ...platform.Key) {
	for _, key := range keys {
		d.send(platform.Event{Kind: platform.KeyDown, Key: key})
	}
}

func (d *desk) tap(key platform.Key) {
	d.down(key)
	d.send(platform.Event{Kind: platform.KeyUp, Key: key})
}

func (d *desk) tic(seat int) components.Command { return d.Command(seat, &d.player, d.weapons) }

func TestKeysGiveDoomsSpeeds(t *testing.T) {
	for _, c := range []struct {
		keys []platform.Key
		want components.Command
	}{
		{[]platform.Key{"w", "d"}, components.Command{Forward: 50, Side: 40}},
		{[]platform.Key{"s", "a", "left_shift"}, components.Command{Forward: -25, Side: -24}},
		{[]platform.Key{"w", "up", "s"}, components.Command{}},
		{[]platform.Key{"d", "right", "left_alt"}, components.Command{Side: 50}},
		{[]platform.Key{"left"}, components.Command{Turn: 320}},
		{[]platform.Key{"mouse_left", "e", "3"}, components.Command{Buttons: components.Fire | components.Use, Slot: 3}},
	} {
		d := newDesk(1)
		d.down(c.keys...)
		if got := d.tic(0); got != c.want {
			t.Errorf("%v: got %+v, want %+v", c.keys, got, c.want)
		}
	}
}

func TestATurnKeySpeedsUpInItsSixthTic(t *testing.T) {
	d := newDesk(1)
	d.down(platform.Right)
	for tic, want := range []int16{-320, -320, -320, -320, -320, -1280} {
		if got := d.tic(0).Turn; got != want {
			t.Errorf("tic %d: got %d, want %d", tic+1, got, want)
		}
	}
}

func TestATapBetweenTicsCountsOnce(t *testing.T) {
	d := newDesk(1)
	d.tap(platform.MouseLeft)
	if first, second := d.tic(0), d.tic(0); first.Buttons != components.Fire || second.Buttons != 0 {
		t.Errorf("got %+v, then %+v", first, second)
	}
}

func TestLosingFocusLetsGoOfKeys(t *testing.T) {
	d := newDesk(1)
	d.down("w")
	d.send(platform.Event{Kind: platform.FocusLost})
	if got := d.tic(0); got != (components.Command{}) {
		t.Errorf("got %+v", got)
	}
}

func TestTheMouseShowsAtOnceAndLosesNothingToADemosRounding(t *testing.T) {
	d := newDesk(1)
	d.Coarse = true
	var turned float64
	for counts := 1; counts <= 100; counts++ {
		d.MoveMouse(-1, 0)
		if yaw, _ := d.Aim(0, 0.5); math.Abs(turned+yaw-float64(counts)*degreesPerCount) > 1e-6 {
			t.Fatalf("after %d counts the view is at %v degrees", counts, turned+yaw)
		}
		turn := d.tic(0).Turn
		if turn%coarseUnit != 0 {
			t.Fatalf("a demo can't hold a turn of %d", turn)
		}
		turned += float64(turn) / unitsPerDegree
	}
}

func TestLookingIsOptionalAndNeverInACommand(t *testing.T) {
	d := newDesk(1)
	d.MoveMouse(0, -9999)
	if _, pitch := d.Aim(0, 0); pitch != 0 {
		t.Errorf("pitch %v with looking off", pitch)
	}
	d.settings.Look = true
	d.MoveMouse(0, -9999)
	if _, pitch := d.Aim(0, 0); pitch != MaxPitch || d.tic(0) != (components.Command{}) {
		t.Errorf("pitch %v", pitch)
	}
}

func TestPadsAreDealtToSeats(t *testing.T) {
	d := newDesk(2)
	d.send(platform.Event{Kind: platform.PadAdded})
	d.send(platform.Event{Kind: platform.PadAxis, Axis: platform.LeftY, Value: -1})
	if first, second := d.tic(0), d.tic(1); first.Forward != 0 || second.Forward != 50 {
		t.Errorf("with one pad: %+v and %+v", first, second)
	}
	d.send(platform.Event{Kind: platform.PadAdded, Pad: 1})
	d.send(platform.Event{Kind: platform.PadAxis, Pad: 1, Axis: platform.LeftX, Value: 0.1})
	d.send(platform.Event{Kind: platform.KeyDown, Pad: 1, Key: platform.PadRightTrigger})
	if first, second := d.tic(0), d.tic(1); first.Forward != 50 || second != (components.Command{Buttons: components.Fire}) {
		t.Errorf("with two pads: %+v and %+v", first, second)
	}
	d.send(platform.Event{Kind: platform.PadRemoved, Pad: 1})
	if d.Held(settings.Fire) {
		t.Error("an unplugged pad still fires")
	}
}

func TestTheWheelSkipsWeaponsThatCannotBeUsed(t *testing.T) {
	const fist, pistol, shotgun, chaingun, chainsaw = 1, 2, 3, 4, 5
	d := newDesk(1)
	d.weapons = []defs.Weapon{
		fist: {Slots: []int{1}, Outclassed: true}, pistol: {Slots: []int{2}, Ammo: 1, PerShot: 1},
		shotgun: {Slots: []int{3}, Ammo: 2, PerShot: 1}, chaingun: {Slots: []int{4}, Ammo: 1, PerShot: 1},
		chainsaw: {Slots: []int{1, 8}},
	}
	copy(d.player.Weapons[1:], []bool{true, true, true, true, true})
	d.player.Weapon, d.player.Ammo[1] = pistol, 50
	d.tap(platform.WheelUp)
	if got := d.tic(0).Slot; got != 4 {
		t.Errorf("past the empty shotgun: key %d", got)
	}
	if d.player.Pending = chaingun; d.tic(0).Slot != 0 {
		t.Error("the key is still pressed with the weapon on its way")
	}
	d.tap(platform.WheelUp)
	if got := d.tic(0).Slot; got != 8 {
		t.Errorf("round to the chainsaw: key %d", got)
	}
}

func TestCheatsAreFoundAmongOtherTyping(t *testing.T) {
	cheats := []defs.Cheat{{Name: "god", Word: "iddqd"}, {Name: CheatWarp, Word: "idclev"}, {Word: "idbehold"}, {Word: "idbeholdv"}, {}}
	var typist Typist
	var got string
	for _, letter := range "wwiIDDQDwidclevx1idclev07idbeholdv" {
		if place, digits, found := typist.Type(string(letter), cheats); found {
			got += cheats[place].Word + digits + " "
		}
	}
	if want := "iddqd idclev07 idbehold idbeholdv "; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
