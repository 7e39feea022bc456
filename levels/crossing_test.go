package levels_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/levels"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/render"
)

func TestScenario03AHubMapIsUnchangedButForThePlayer(t *testing.T) {
	near, far := plainHall(a, 0, 0, 0, 0), plainHall(b, 1000, 500, 1, 40)
	near.thing(3001, 300, 0)
	near.thing(2011, -400, 64)
	p := start(t, link(a, "on", b, "hub", "")+link(b, "back", a, "hub", ""), near, far)
	p.Level().GiveAll(0)
	p.hold(fire, 40)
	p.take("on")
	left, body := p.dump(), p.body(0)
	equal(t, "the place", *body.Position, components.Position{Point: fixed.Point{X: fixed.Whole(1000), Y: fixed.Whole(500), Z: fixed.Whole(40)}, Angle: fixed.Deg90})
	equal(t, "the count of keys", len(left.Players[0].Keys), 6)
	equal(t, "the count of things that came", len(left.Maps[b].Things), 1)

	p.hold(forward, 100)
	// The pause keeps the map from running the tic that follows the link.
	p.Level().World.Level.Request.Link = p.name("back")
	p.hold(components.Command{Buttons: components.Pause}, 1)
	back := p.dump().Maps[a]
	back.Things = slices.DeleteFunc(back.Things, func(x dumpedThing) bool { return x.Type == "player" })
	for i := range back.Things {
		if back.Things[i].Type == "imp" && (back.Things[i].Target == nil || *back.Things[i].Target != p.seat(0).Thing) {
			t.Error("the imp has forgotten the player")
		}
		back.Things[i].Target = nil
	}
	if diff := cmp.Diff(left.Maps[a], back); diff != "" {
		t.Error(diff)
	}
}

func TestScenario04ARunAcrossALinkEqualsOneOnAnUnbrokenMap(t *testing.T) {
	near, far := plainHall(a, 0, 0, 0, 0), plainHall(b, 2048, -1024, 0, 64)
	whole := plainHall(a, 0, 0, 0, 0)
	whole.across(0, false)
	for _, h := range []*hall{near, far, whole} {
		h.room(200, -64, 328, 64).Floor += 16
	}
	linked, unbroken := start(t, walkway(near, far), near, far), start(t, "", whole)
	painter := render.New(linked.Content().Art, linked.Content().Tables)
	painter.Options.Threads = 1
	picture := func(p *play) []uint32 {
		frame := render.NewFrame(160, 100)
		painter.Draw(frame, render.NewScene(p.Level().World, p.Level().Map, p.Level().Def), render.View{})
		return frame.Pixels
	}
	for tic := range 70 {
		command := components.Command{Forward: 40, Side: int8(tic%7 - 3), Turn: int16(tic%9-4) * 64}
		if tic > 10 && tic < 14 {
			command.Buttons, command.Turn = components.Fire, 0
		}
		linked.hold(command, 1)
		unbroken.hold(command, 1)
		got, eye := *linked.body(0).Position, linked.seat(0).EyeZ
		if linked.on() == b {
			got.X, got.Y, got.Z, eye = got.X-fixed.Whole(2048), got.Y+fixed.Whole(1024), got.Z-fixed.Whole(64), eye-fixed.Whole(64)
		}
		if want := unbroken.body(0); got != *want.Position || *linked.body(0).Velocity != *want.Velocity || eye != unbroken.seat(0).EyeZ {
			t.Fatalf("at tic %d on %s the player is at %v, want %v", tic, linked.on(), got, *want.Position)
		}
		if !slices.Equal(picture(linked), picture(unbroken)) {
			t.Fatalf("at tic %d on %s the frames differ", tic, linked.on())
		}
	}
	equal(t, "the map", linked.on(), b)
}

func TestScenario05RoundTripsThroughATurn(t *testing.T) {
	for _, turn := range []struct {
		degrees int
		drift   fixed.Unit
	}{{90, 0}, {30, fixed.One / 256}} {
		near, far := plainHall(a, 0, 0, 0, 0), newHall(b, 700, -300, 0, 37)
		far.room(-512, -512, 512, 512)
		p := start(t, fmt.Sprintf("[map.%s.landmark.odd]\nat = [0, 0]\n[map.%s.landmark.odd]\nat = [700, -300]\nangle = %d\n", a, b, turn.degrees)+
			near.placed("keg", "barrel", 77, -51, ""), near, far)
		p.hold(components.Command{Forward: 31, Side: 7, Turn: 123}, 17)
		first, speed, keg := *p.body(0).Position, *p.body(0).Velocity, *p.thing("keg").Position
		for range 1000 {
			before := p.body(0).Point
			p.check(p.ChangeLevel(b, "odd"))
			p.check(p.ChangeLevel(a, "odd"))
			p.ClearEvents()
			if now := p.body(0); (now.X-before.X).Abs() > turn.drift || (now.Y-before.Y).Abs() > turn.drift || now.Z != before.Z {
				t.Fatalf("at %d degrees a trip went from %v to %v", turn.degrees, before, now.Point)
			}
		}
		equal(t, "the heading", p.body(0).Angle, first.Angle)
		if turn.drift == 0 {
			equal(t, "the velocity", *p.body(0).Velocity, speed)
			equal(t, "the barrel's place", *p.thing("keg").Position, keg)
		}
	}
}

func TestScenario06OnlyCarriedThingsInsideCarryGo(t *testing.T) {
	near, far := plainHall(a, 0, 0, 0, 0), plainHall(b, 0, 0, 1, 0)
	inside := near.room(-128, -96, 128, 96)
	lamp := near.Thing(2028, 90, -60)
	p := start(t, link(a, "on", b, "seamless", fmt.Sprintf("carry = { sectors = [%d] }", inside.Number()))+
		link(a, "alone", b, "seamless", `carry = "none"`)+
		near.placed("a_corpse", "imp", -90, 60, "")+near.placed("b_kit", "medikit", 0, 60, "")+near.placed("c_keg", "barrel", 90, 60, "")+
		near.placed("d_boss", "boss_brain", 0, -60, "")+near.placed("e_outside", "barrel", 300, 0, ""), near, far)
	p.Level().Kill(p.thing("a_corpse"))
	p.take("on")
	equal(t, "with no player in the sectors, the map", p.on(), a)

	p.place(p.body(0), near, 0, 0)
	var before levels.Snapshot
	p.Snapshot(&before)
	p.take("on")
	p.wantThings(b, "a_corpse", "b_kit", "c_keg")
	p.wantThings(a, "d_boss", "e_outside")
	p.wantNote("Transferring barrel")
	if stayed := p.dump().Maps[a].Things[0]; stayed.Position != [3]float64{float64(lamp.X), float64(lamp.Y), 0} {
		t.Errorf("the lamp is gone: %v", stayed)
	}

	p.check(p.Restore(&before))
	p.take("alone")
	equal(t, "the map", p.on(), b)
	p.wantThings(b)
}

func TestByDefaultThingsNearTheLandmarkThatSeeItOrAPlayerGo(t *testing.T) {
	near, far := newHall(a, 0, 0, 0, 0), newHall(b, 0, 0, 2, 0)
	for _, h := range []*hall{near, far} {
		h.room(-512, -512, 1200, 512)
		h.thing(1, -256, 0)
	}
	near.Pillar(-64, 128, 0, 192)
	near.Pillar(-400, -200, 200, -150)
	p := start(t, near.placed("a_at_the_limit", "barrel", 1024, 0, "")+near.placed("b_too_far", "barrel", 1000, 300, "")+
		near.placed("c_seen_by_the_player", "barrel", -60, 300, "")+near.placed("d_hidden", "barrel", -100, -300, ""), near, far)
	p.cross(b)
	p.wantThings(b, "a_at_the_limit", "c_seen_by_the_player")
}

func TestScenario07AThingWithNoRoomStaysBehindUnharmed(t *testing.T) {
	near, far := plainHall(a, 0, 0, 0, 0), newHall(b, 300, 300, 3, -24)
	far.room(-320, -128, 400, 128)
	far.Pillar(far.corners(64, 32, 96, 96)...)
	far.room(160, 32, 256, 120).Ceiling -= 100
	far.thing(2028, 330, 64)
	p := start(t, near.placed("a_wall", "demon", 40, 64, "")+near.placed("b_low", "demon", 208, 76, "")+near.placed("c_solid", "demon", 320, 64, "")+
		near.placed("d_void", "demon", 470, 0, "")+near.placed("e_free", "demon", 100, -64, ""), near, far)
	stayers := func() []dumpedThing {
		return p.dump().all(func(x dumpedThing) bool { return x.Type == "demon" && x.Name != "e_free" })
	}
	before := stayers()
	p.cross(b)
	p.wantThings(b, "e_free")
	for _, reason := range []string{"in a wall", "no room", "outside the map"} {
		p.wantNote("Suppressing demon: " + reason)
	}
	p.cross(a)
	if diff := cmp.Diff(before, stayers()); diff != "" || len(before) != 4 {
		t.Error(diff)
	}
}

func TestAnItemSetHalfIntoAWallCrosses(t *testing.T) {
	near, far := plainHall(a, 0, 0, 0, 0), plainHall(b, 0, 0, 1, 0)
	p := start(t, near.placed("kit", "medikit", 0, 120, ""), near, far)
	p.cross(b)
	p.wantThings(b, "kit")
}

func TestScenario08ADemonFollowsRoundALoop(t *testing.T) {
	first, second, third := plainHall(a, 0, 0, 0, 0), plainHall(b, 512, 0, 1, 32), plainHall(c, 0, 900, 2, -64)
	p := start(t, first.placed("pet", "demon", 200, 0, ""), first, second, third)
	id := p.thing("pet").Ref()
	for _, next := range []string{b, c, a} {
		p.Level().Damage(p.thing("pet"), p.body(0), 10)
		p.wait(10)
		p.cross(next)
		p.wantThings(next, "pet")
	}
	demons := p.dump().ofType("demon")
	if len(demons) != 1 || demons[0].ID != id || demons[0].Health != 120 || p.thing("pet") == nil {
		t.Errorf("the demons are %+v", demons)
	}
}

func TestScenario09ATargetLeftBehindIsTheSameOnMeeting(t *testing.T) {
	near, far := plainHall(a, 0, 0, 0, 0), newHall(b, 0, 0, 1, 0)
	far.room(-320, -128, 320, 128)
	p := start(t, near.placed("hunter", "demon", 0, 64, "")+near.placed("prey", "imp", 450, 0, ""), near, far)
	prey := p.thing("prey").Ref()
	p.Level().Damage(p.thing("hunter"), p.thing("prey"), 1)
	p.cross(b)
	if target := p.dump().ofType("demon")[0].Target; target != nil {
		t.Errorf("apart, the target is %d", *target)
	}
	p.reload()
	p.cross(a)
	if target := p.dump().ofType("demon")[0].Target; target == nil || *target != prey {
		t.Errorf("on meeting, the target is %v, want %d", target, prey)
	}
}

func TestScenario10MissilesFlyOnWithoutTheirShooter(t *testing.T) {
	for _, missile := range []string{"rocket", "revenant_missile", "bfg_ball"} {
		near, far := plainHall(a, 0, 0, 0, 0), plainHall(b, 64, 64, 1, 8)
		p := start(t, near.placed("shooter", "cyberdemon", -440, 0, "")+far.placed("victim", "spider_mastermind", 380, 0, ""), near, far)
		shot := p.spawn(missile, near, 0, 0)
		shot.Z, shot.Velocity.X = 32*fixed.One, 20*fixed.One
		shot.Target.Thing, shot.Target.Owner = p.thing("shooter").Ref(), p.thing("shooter").Ref()
		if tracer := components.TheTracer.Of(&shot.Entity); tracer != nil {
			tracer.Thing = p.thing("shooter").Ref()
		}
		p.cross(b)
		p.wantNote("Transferring " + missile)
		p.wantThings(a, "shooter")
		p.seat(0).God = true
		health := p.thing("victim").Health.Points
		p.wait(70)
		if p.thing("victim").Health.Points >= health || len(p.dump().ofType(missile)) > 0 {
			t.Errorf("the %s did not hit", missile)
		}
	}
}

func TestScenario16ShufflingOnTheLineCrossesOnceEachTime(t *testing.T) {
	near, far := plainHall(a, 0, 0, 0, 0), plainHall(b, 640, 0, 1, 0)
	// The far map has a teleporter just short of its landmark, and the near one just past it.
	far.across(-1, false).Special, far.across(-1, false).Tag = 97, 9
	near.across(1, true).Special, near.across(1, true).Tag = 97, 9
	for _, h := range []*hall{near, far} {
		h.room(384, -64, 448, 64).Tag = 9
		h.thing(14, 416, 0)
	}
	p := start(t, walkway(near, far), near, far)
	p.place(p.body(0), near, -6, 0)
	crossings := 0
	for tic := range 300 {
		was := p.on()
		p.hold([]components.Command{forward, backward, backward, forward}[tic/4%4], 1)
		along := p.body(0).X
		if p.on() == b {
			along = p.body(0).Y
		}
		if along != 0 && along > 0 != (p.on() == b) || along.Abs() > 200*fixed.One {
			t.Fatalf("at tic %d the player is %v along, on %s", tic, along.Float(), p.on())
		}
		if arrived := p.Arrival() != nil && p.Arrival().From != nil; arrived != (was != p.on()) {
			t.Fatalf("at tic %d the player bounced", tic)
		} else if arrived {
			crossings++
		}
		p.ClearEvents()
	}
	if crossings < 4 {
		t.Errorf("there were only %d crossings", crossings)
	}
}

func TestScenario17ManyLinksManyTravellersAndOneWay(t *testing.T) {
	near, far := newHall(a, 0, 0, 0, 0), newHall(b, 0, 0, 1, 0)
	for _, h := range []*hall{near, far} {
		h.room(-1200, -1200, 1200, 1200)
		h.thing(1, -1100, 0)
	}
	var toml strings.Builder
	for i := range 300 {
		toml.WriteString(link(a, fmt.Sprint("link_", i), b, "seamless", "carry = { sector = 0 }"))
	}
	p := start(t, toml.String(), near, far)
	var before levels.Snapshot
	p.Snapshot(&before)
	for i := range 300 {
		p.take(fmt.Sprint("link_", i))
		equal(t, "the map", p.on(), b)
		p.check(p.Restore(&before))
	}
	for i := range 5000 {
		p.spawn("barrel", near, i%80*24-960, i/80*24-760)
	}
	p.take("link_299")
	equal(t, "the count of things that came", len(p.dump().Maps[b].Things), 5001)
	p.wait(5)
	equal(t, "with no way back, the map", p.on(), b)
}

func TestScenario19AFollowerIsCountedForItsOwnMap(t *testing.T) {
	near, far := plainHall(a, 0, 0, 0, 0), plainHall(b, 4000, 4000, 1, 0)
	p := start(t, near.placed("pet", "zombieman", 200, 0, ""), near, far)
	p = p.again(levels.Setup{Map: a, Options: components.Options{Skill: components.Nightmare}})
	p.seat(0).God, p.seat(0).NoTarget = true, true
	p.cross(b)
	p.Level().Damage(p.thing("pet"), p.body(0), 25)
	p.reload()
	d := p.dump()
	equal(t, "the kills of the map that it came from", d.Maps[a].Found.Kills, 1)
	equal(t, "the kills of the map that it died on", d.Maps[b].Found.Kills, 0)

	alive := func() *components.Thing {
		for x := range p.Level().World.Things() {
			if x.Monster != nil && x.Health.Points > 0 {
				return x
			}
		}
		return nil
	}
	for tic := 0; alive() == nil && tic < 20000; tic++ {
		p.wait(1)
	}
	if again := alive(); again == nil || !p.Level().Map.Contains(again.X, again.Y) {
		t.Fatalf("it came back as %v", again)
	}
	p.cross(a)
	equal(t, "the player's kills", p.seat(0).Tally.Kills, 1)
}

func TestScenario20FourPlayersFarApartAllArrive(t *testing.T) {
	near, far := newHall(a, 0, 0, 0, 0), newHall(b, 0, 0, 1, 0)
	near.room(-3000, -128, 3000, 128)
	for seat, x := range []int{0, -2500, 2500, 1500} {
		near.thing(seat+1, x, 0)
	}
	far.room(-40, -40, 200, 40)
	far.room(-200, -40, -48, 40)
	far.thing(1, 150, 0)
	p := start(t, link(a, "by_hub", b, "hub", "")+link(a, "on", b, "seamless", ""), near, far)
	for _, way := range []string{"on", "by_hub"} {
		p = p.again(levels.Setup{Map: a, InGame: [components.MaxPlayers]bool{true, true, true, true}, Options: components.Options{Mode: components.Coop}})
		p.Level().Kill(p.body(3))
		p.take(way)
		p.wait(35)
		for seat := range 3 {
			body := p.body(seat)
			if body.Health.Points != 100 || body.Sector != 0 || !p.Level().Map.Contains(body.X, body.Y) {
				t.Errorf("by %s, player %d has %d health at %v", way, seat+1, body.Health.Points, body.Point)
			}
			if next := p.body((seat + 1) % 3); max((next.X-body.X).Abs(), (next.Y-body.Y).Abs()) < 2*body.Radius {
				t.Errorf("by %s, player %d is stuck in another", way, seat+1)
			}
		}
		equal(t, "the dead player's life", p.seat(3).Life, components.Dead)
		p.check(p.Tick(&components.Commands{3: use}))
		p.wait(1)
		equal(t, "the reborn player's health", p.body(3).Health.Points, 100)
		equal(t, "the players on the map left", len(p.dump().Maps[a].Things), 0)
	}
}

func TestALinkTakesOverAnExit(t *testing.T) {
	p := start(t, link(a, "on", c, "hub", `exit = "normal"`)+link(c, "out", b, "classic", `exit = "secret"`),
		plainHall(a, 0, 0, 0, 0), plainHall(b, 0, 0, 0, 0), plainHall(c, 0, 0, 0, 0))
	p.exit(defs.NormalExit)
	equal(t, "the map", p.on(), c)
	equal(t, "the stage", p.Stage(), levels.InMap)
	p.exit(defs.SecretExit)
	equal(t, "the stage", p.Stage(), levels.InIntermission)
	p.skip()
	equal(t, "the map", p.on(), b)
}

func TestMarksGoWhereTheWallsDo(t *testing.T) {
	near, far := plainHall(a, 0, 0, 0, 0), newHall(b, 512, 512, 1, 16)
	far.room(-300, -128, 700, 128)
	p := start(t, "", near, far)
	w := p.Level().World
	for _, at := range []fixed.Point{{X: fixed.Whole(100), Y: fixed.Whole(128)}, {X: fixed.Whole(512)}} {
		for _, line := range p.Level().Map.Lines {
			if box := line.Box; at.X >= box.Left && at.X <= box.Right && at.Y >= box.Bottom && at.Y <= box.Top {
				w.Marks[w.Level.MarkCount] = components.Mark{Stain: components.Scorch, At: at, Side: line.Sides[0]}
				w.Level.MarkCount++
			}
		}
	}
	for range 3 {
		p.cross(b)
		w = p.Level().World
		equal(t, "the count of marks", w.Level.MarkCount, 1)
		equal(t, "the mark's place", w.Marks[0].At, fixed.Point{X: fixed.Whole(384), Y: fixed.Whole(612), Z: fixed.Whole(16)})
		p.cross(a)
		equal(t, "the count of marks on the first map", p.Level().World.Level.MarkCount, 2)
	}
}

func TestTheArrivalSaysHowTheMapsLie(t *testing.T) {
	near, far := plainHall(a, 0, 0, 0, 0), plainHall(b, 640, 0, 1, 8)
	p := start(t, walkway(near, far), near, far)
	left := p.Level()
	p.walkTo(b, forward)
	arrival := p.Arrival()
	if arrival.From != left || arrival.To != p.Level() || arrival.Kind != defs.Seamless {
		t.Errorf("the arrival is %+v", arrival)
	}
	equal(t, "the landmark", arrival.Frame.To, fixed.Point{X: fixed.Whole(640), Z: fixed.Whole(8)})
	equal(t, "the turn", arrival.Frame.Turn, fixed.Deg90)
	if beside := p.Neighbours(); len(beside) != 1 || beside[0] != left {
		t.Errorf("next door is %v", beside)
	}
}
