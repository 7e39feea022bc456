package levels_test

import (
	"testing"

	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/levels"
)

const friend = "[thing.friend]\ninherits = \"demon\"\nbody.friendly = true\n"

func TestAFollowingFriendCrossesHoweverFarBehind(t *testing.T) {
	near, far := newHall(a, 0, 0, 0, 0), plainHall(b, 512, 0, 1, 32)
	near.room(-3000, -128, 3000, 128)
	near.thing(1, -64, 0)
	p := start(t, friend+near.placed("pal", "friend", -2800, 0, "")+near.placed("stranger", "friend", 2800, 0, ""), near, far)
	p.thing("pal").Monster.Follows = true
	p.cross(b)
	p.wantThings(b, "pal")
	pal, player := p.thing("pal"), p.body(0)
	if gap := fixed.Distance(pal.X-player.X, pal.Y-player.Y); gap > 80*fixed.One {
		t.Errorf("the friend lands %d from the player", gap.Int())
	}
	if bearing := fixed.Heading(pal.X-player.X, pal.Y-player.Y) - player.Angle; bearing.Cos() > 0 {
		t.Error("the friend appears before the player's eyes")
	}
}

func TestACrowdLeavesATravellerNoRoom(t *testing.T) {
	near, far := plainHall(a, 0, 0, 0, 0), plainHall(b, 0, 0, 0, 0)
	crowd := far.placed("one", "barrel", 190, 20, "") + far.placed("two", "barrel", 210, 40, "")
	p := start(t, near.placed("pet", "demon", 200, 30, "")+crowd, near, far)
	p.cross(b)
	if p.thing("pet") != nil {
		t.Error("the demon landed among the barrels")
	}
}

func TestAFarOffPlayerArrivesFacingTheWayOn(t *testing.T) {
	near := newHall(a, 0, 0, 0, 0)
	near.room(-3000, -128, 512, 128)
	near.thing(1, -64, 0)
	near.thing(2, -2500, 0)
	p := start(t, link(a, "on", b, "seamless", ""), near, plainHall(b, 0, 0, 1, 0))
	p = p.again(levels.Setup{Map: a, InGame: [components.MaxPlayers]bool{true, true}, Options: components.Options{Mode: components.Coop}})
	// The first walks backward along the hall, and the second looks at its wall.
	p.body(0).Angle, p.body(1).Angle = fixed.Deg180, fixed.Deg90
	p.check(p.Tick(&components.Commands{{Forward: -25}}))
	p.take("on")
	if off := int32(p.body(1).Angle - fixed.Deg90); max(off, -off) > int32(fixed.Deg45/45) {
		t.Errorf("the hall leads north, and the second player faces %v", p.body(1).Angle)
	}
}
