package cli_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/landmark/landmark/internal/cli"
)

type dumpedThing struct {
	ID       int
	Type     string
	Position [3]float64
	Angle    float64
	Health   int
}

type dumped struct {
	Tic     int
	Map     string
	Flags   map[string]int
	Players []struct {
		Thing, Health int
		Keys          []string
	}
	Maps map[string]struct{ Things []dumpedThing }
}

// after plays a script, and gives the dump at its end.
func (r *rig) after(flags, script string) dumped {
	r.Helper()
	return r.afterLine(onSmallMaps+flags+" -exec -", script)
}

func (r *rig) afterLine(line, script string) (d dumped) {
	r.Helper()
	if err := json.Unmarshal([]byte(r.succeed(line, script+";dump -").stdout), &d); err != nil {
		r.Fatal(err)
	}
	return d
}

func (d dumped) body(seat int) dumpedThing {
	for _, thing := range d.Maps[d.Map].Things {
		if thing.ID == d.Players[seat].Thing {
			return thing
		}
	}
	return dumpedThing{}
}

func TestOnlyWaitAndHoldLetTimePass(t *testing.T) {
	d := newRig(t).after("", "wait 3;place 100.5 200 90;spawn demon 900 64 -90;set power -2;give all;hold use 4")
	things := d.Maps["MAP01"].Things
	if demon := things[len(things)-1]; demon.Type != "demon" || demon.Position != [3]float64{900, 64, 0} || demon.Angle != 270 {
		t.Errorf("spawned %+v", demon)
	}
	if body := d.body(0); d.Tic != 7 || body.Position != [3]float64{100.5, 200, 0} || body.Angle != 90 || d.Flags["power"] != -2 || len(d.Players[0].Keys) != 6 {
		t.Errorf("got %+v", d)
	}
}

func TestHeldKeysMoveTheAddressedPlayer(t *testing.T) {
	r := newRig(t)
	walked, ran := r.after("", "hold forward 20").body(0), r.after("", "hold forward+run 20").body(0)
	if far, further := walked.Position[0]-64, ran.Position[0]-64; far < 50 || further < 1.99*far || further > 2.01*far {
		t.Errorf("walked %v and ran %v", far, further)
	}
	d := r.after("-players 2", "player 2;hold left 10;hold turnleft 10")
	if first, second := d.body(0), d.body(1); first.Position != [3]float64{64, 64, 0} || second.Position[1] <= 256 || second.Angle != (5*320+5*640)*360.0/65536 {
		t.Errorf("the players are %+v and %+v", first, second)
	}
}

func TestGodNotargetAndKill(t *testing.T) {
	r := newRig(t)
	for script, hurt := range map[string]bool{"": true, "god": false, "god;god": true, "notarget": false} {
		if health := r.after("", script+";spawn demon 130 64 180;wait 350").Players[0].Health; health < 100 != hurt {
			t.Errorf("after %q the player has %d health", script, health)
		}
	}
	if health := r.after("", "god;kill").Players[0].Health; health > 0 {
		t.Errorf("killed, the player has %d health", health)
	}
	if x := r.after("", "noclip;hold back 40").body(0).Position[0]; x >= 0 {
		t.Errorf("a wall stopped the player at %v", x)
	}
}

func TestChangingAndStartingMaps(t *testing.T) {
	r := newRig(t)
	if d := r.after("", "wait 5;set a 1;changelevel map02"); d.Map != "MAP02" || d.Tic != 5 || d.Flags["a"] != 1 {
		t.Errorf("changelevel gave %+v", d)
	}
	if d := r.after("", "wait 5;set a 1;map map02 4"); d.Map != "MAP02" || d.Tic != 0 || d.Flags["a"] != 0 {
		t.Errorf("map gave %+v", d)
	}
	r.contains(r.play("-statdump -", "place 32 64 180;wait 70;hold use 1;wait 2").stdout, "MAP01", "Time: 0:02", "Kills: 0 / 1")
}

func TestAScriptStopsAtItsFirstMistake(t *testing.T) {
	r := newRig(t)
	for script, words := range map[string]string{
		"wiat 1": `did you mean "wait"?`, "wait": "usage: wait TICS", "wait -1": "whole number", "hold forwad 1": `"forward"`,
		"spawn impp 0 0": `"imp"`, "place NaN 0": "NaN", "place 40000 0": "40000", "player 2": "not in the game", "seek 9": "from 0 to 0",
		"map nowhere": "NOWHERE", "changelevel MAP02 hall": "hall", "load none": "slot none is empty", "option hud sideways": "bar",
		"set a/b 1": "a/b", "give half": "all", `dump "x`: "quotation", "inspect 999": "999", strings.Repeat("x", 1<<17): "limit",
	} {
		o := r.run(onSmallMaps+"-exec -", "# first;"+script+";dump -")
		if r.refuse(o, cli.Failure, "standard input:2: ", words); o.stdout != "" {
			t.Errorf("the script went on after %.40q", script)
		}
	}
	if o := r.play("", "quit;wiat 1"); o.stderr != "" {
		t.Errorf("the script went on after quit: %s", o.stderr)
	}
}

func TestInspectShowsAModsFields(t *testing.T) {
	r := newRig(t)
	r.write("frost/mod.toml", "[thing.imp]\nfields = { rage = 2.5 }\n")
	r.contains(r.play("~/frost", "spawn imp 300 64;inspect").stderr, "imp, identity", "position: at (300 64 0)", "health: points 60", "rage 2.5")
}

func TestCompletion(t *testing.T) {
	r := newRig(t)
	l := must((&cli.Program{Book: r.book}).Launch(&cli.Flags{IWAD: "freedoom2.wad", Match: cli.Match{Players: 1}}))
	if err := l.Start(); err != nil {
		t.Fatal(err)
	}
	for line, want := range map[string]string{
		"no": "noclip|notarget", "spawn cyb": "spawn cyberdemon", "hold run+turn": "hold run+turnleft|hold run+turnright",
		"option hud f": "option hud full", "map map3": "map MAP30|map MAP31|map MAP32", "spawn imp ": "", "nothing x": "",
	} {
		if got := strings.Join(l.Console.Complete(line), "|"); got != want {
			t.Errorf("%q completes to %q, want %q", line, got, want)
		}
	}
}
