package levels_test

import (
	"testing"

	"github.com/landmark/landmark/bsp/fixed"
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
