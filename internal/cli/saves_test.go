package cli_test

import (
	"bufio"
	"flag"
	"fmt"
	"image"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/landmark/landmark/internal/cli"
	"github.com/landmark/landmark/internal/slots"
	"github.com/landmark/landmark/saves"
	"github.com/landmark/landmark/systems"
)

// TestMain lets the test program stand in for landmark, when it is given a command line after "--".
func TestMain(m *testing.M) {
	if flag.Parse(); flag.NArg() > 0 {
		os.Exit((&cli.Program{Book: systems.NewRulebook(), Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr}).Run(flag.Args()))
	}
	os.Exit(m.Run())
}

// process is landmark in a process of its own, whose script and messages are pipes.
type process struct {
	*exec.Cmd
	script io.WriteCloser
	said   *bufio.Scanner
}

func (r *rig) process(flags ...string) *process {
	p := &process{Cmd: exec.CommandContext(r.Context(), must(os.Executable()), append(strings.Fields("-- -iwad freedoom2.wad -nodraw -exec -"), flags...)...)}
	p.Dir, p.Env = r.folder, append(os.Environ(), "XDG_DATA_HOME="+r.path("data"))
	p.script, p.said = must(p.StdinPipe()), bufio.NewScanner(must(p.StderrPipe()))
	if err := p.Start(); err != nil {
		r.Fatal(err)
	}
	return p
}

func (p *process) await(line string) {
	for p.said.Scan() && p.said.Text() != line {
	}
}

func TestAProcessKilledWhileSavingLeavesAWholeSave(t *testing.T) {
	r := newRig(t)
	for round := range 4 {
		p := r.process()
		fmt.Fprint(p.script, strings.Repeat("wait 1\nsave 1\n", round+1), "echo saved\n", strings.Repeat("wait 1\nsave 1\n", 1000))
		p.await("saved")
		if err := p.Process.Kill(); err != nil || p.Wait() == nil {
			t.Fatalf("it was not killed: %v", err)
		}
		r.succeed("-nodraw ~/data/landmark/saves/freedoom2/1.save", "")
	}
}

func TestAnInterruptionLeavesTheRecordingWhole(t *testing.T) {
	r := newRig(t)
	p := r.process("-record", "run")
	fmt.Fprint(p.script, "hold forward 25\necho walked\n")
	p.await("walked")
	if err := p.Process.Signal(os.Interrupt); err != nil {
		t.Skip("this system has no such signal:", err)
	}
	if p.await("landmark: interrupted"); p.Wait() == nil {
		t.Error("the status tells of success")
	}
	if tics := len(must(saves.ReadDemo(r.path("run.lmp"))).Tics); tics != 25 {
		t.Errorf("recorded %d tics", tics)
	}
}

func TestASaveOpensWithTheContentThatItNames(t *testing.T) {
	r := newRig(t)
	const mod = "[mod]\nname = \"frost\"\n[thing.frost_imp]\ninherits = \"imp\"\n"
	r.write("v1/mod.toml", mod)
	r.play("-mod ~/v1", "spawn frost_imp 500 64;wait 9;save ~/x.save;wait 50;dump ~/a")
	r.succeed("-nodraw -exec - ~/x.save", "wait 50;dump ~/b")
	r.same("a", "b")
	r.succeed("-nodraw -exec - -iwad freedoom1.wad", "wait 1;load ~/x.save;wait 50;dump ~/c")
	r.same("a", "c")

	// A newer version on the command line stands in for the one that is named.
	r.write("v2/mod.toml", mod+"fields = { rage = 7 }\n")
	o := r.succeed("-nodraw -exec - -mod ~/v2 -loadgame ~/x.save", "dump -")
	r.contains(o.stderr, "frost is not as it was")
	r.contains(o.stdout, "rage")

	if err := os.RemoveAll(r.path("v1")); err != nil {
		t.Fatal(err)
	}
	r.refuse(r.run("-nodraw ~/x.save", ""), cli.Failure, "x.save", "frost is needed")
}

func (r *rig) launch() *cli.Launch {
	flags := must(cli.Parse([]string{"-iwad", "freedoom2.wad", "-file", r.path("maps.wad"), "-savedir", r.path("slots"), "-warp", "1"}))
	l := must((&cli.Program{Book: r.book, Stderr: io.Discard}).Launch(flags))
	l.Saves.Thumbnail = func() image.Image { return image.NewRGBA(image.Rect(0, 0, 32, 20)) }
	if err := l.Start(); err != nil {
		r.Fatal(err)
	}
	l.Saves.Autosave(func() bool { return true })
	return l
}

func (r *rig) script(l *cli.Launch, script string) error {
	l.Console.Queue("script", strings.NewReader(strings.ReplaceAll(script, ";", "\n")))
	return l.Console.Finish(r.Context())
}

func TestAFailedLoadLeavesTheGameAsItWas(t *testing.T) {
	r := newRig(t)
	l := r.launch()
	if err := r.script(l, "save 1;hold forward 30"); err != nil {
		t.Fatal(err)
	}
	whole, before := r.read("slots/1.save"), l.Session.Game().Checksum()
	r.write("slots/1.save", whole[:len(whole)-9])
	if err := l.Console.Run("load 1"); err == nil || l.Session.Game().Checksum() != before {
		t.Errorf("loading a cut save gave %v", err)
	}
	if err := l.Close(); err != nil {
		t.Error(err)
	}
}

func TestAutosavesAreWrittenInTheBackgroundOnArrivalOnly(t *testing.T) {
	r := newRig(t)
	l := r.launch()
	autosaved := func(script string) *saves.Save {
		if err := r.script(l, script); err != nil {
			t.Fatal(err)
		}
		return must(l.Saves.Read(slots.Auto))
	}
	if save := autosaved("wait 9"); save.Map != "MAP01" || len(save.Thumbnail) == 0 || save.Comment == "" {
		t.Errorf("the first map's is %+v", save.Header)
	}
	second := autosaved("changelevel MAP02;wait 9")
	if later := autosaved("kill;wait 70;hold use 1;wait 9"); second.Map != "MAP02" || string(later.Payload) != string(second.Payload) {
		t.Errorf("the second map's is of %s, or a death replaced it", second.Map)
	}
	if entries := l.Saves.List(); len(entries) != 1 || entries[0].Name != slots.Auto || entries[0].Header.Map != "MAP02" {
		t.Errorf("the slots are %+v", entries)
	}
	if err := l.Saves.SaveSoon(r.path("maps.wad/x"), ""); err != nil || l.Close() == nil {
		t.Errorf("a save that could not be written was not reported, or was too early: %v", err)
	}
}

// The samples were made by the first version of each format, and must load for good.
func TestStoredSamplesStillPlay(t *testing.T) {
	r := newRig(t)
	for sample, script := range map[string]string{"version1.save": "wait 35", "version1.lmp": "wait 9999"} {
		d := r.afterLine("-nodraw -exec - ../../testdata/samples/"+sample, script)
		if d.Tic != 105 || d.Flags["sample"] != 1 || d.body(0).Position[0] <= -192 {
			t.Errorf("%s leads to tic %d, flags %v and %+v", sample, d.Tic, d.Flags, d.body(0))
		}
	}
}
