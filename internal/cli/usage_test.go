package cli_test

import (
	"image"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/landmark/landmark/internal/cli"
)

func TestFlagsAreReadAsDoomReadsThem(t *testing.T) {
	for line, want := range map[string]cli.Flags{
		"-FILE a b -merge c -deh d e --fast": {Files: []string{"a", "b", "c"}, Patches: []string{"d", "e"}, Match: cli.Match{Fast: true}, Turbo: 100},
		"-warp 2 3 x.wad -turbo":             {Match: cli.Match{Warp: []string{"2", "3"}}, Operands: []string{"x.wad"}, Turbo: 200},
		"-warp 7 x.wad -turbo 999":           {Match: cli.Match{Warp: []string{"7"}}, Operands: []string{"x.wad"}, Turbo: 400},
		"-timedemo demo1 -nodraw -exec -":    {Demo: "demo1", Timed: true, NoDraw: true, Headless: true, Script: "-", Turbo: 100},
		"-geom 640X480 -- -odd.wad":          {Geom: image.Pt(640, 480), Operands: []string{"-odd.wad"}, Turbo: 100},
	} {
		want.Players = 1
		if diff := cmp.Diff(&want, must(cli.Parse(strings.Fields(line))), cmpopts.IgnoreUnexported(cli.Flags{})); diff != "" {
			t.Errorf("%s:\n%s", line, diff)
		}
	}
}

func TestBadUsageGivesOneLineAndStatus2(t *testing.T) {
	r := newRig(t)
	r.write("loop.rsp", "@"+r.path("loop.rsp"))
	r.write("open.rsp", "-fast\n-file \"a b")
	for line, words := range map[string]string{
		"-nomonster": `did you mean "-nomonsters"?`, "-skill 6": "from 1 to 5", "-skill": "-skill needs N", "-file -fast": "-file needs",
		"-geom 0x0": "not a size", "-geom big": "not a size", "-threads -1": "-threads", "-window -fullscreen": "not both",
		"-players 4 -bots 5": "8 seats", "a.lmp b.lmp": "both demos", "@~/none": "none", "@~/loop.rsp": "deep", "@~/open.rsp": "open.rsp:2",
		"build a": "build IN OUT", "inspect": "inspect FILE", "inspect a b": "inspect FILE", "graph": "graph [flags] OUT",
	} {
		r.refuse(r.run(line, ""), cli.BadUsage, words)
	}
}

func TestBadContentGivesOneLineAndStatus1(t *testing.T) {
	r := newRig(t)
	wad := r.read("maps.wad")
	r.write("cut.wad", wad[:len(wad)/2])
	r.write("text.wad", "Dear reader, this is no WAD at all.")
	r.write("old.lmp", "\x6a\x02\x01\x01\x00\x00\x00\x00\x00\x01\x00\x00\x00\x80")
	for line, words := range map[string][]string{
		"-iwad nothing.wad":                     {"nothing.wad", "no such IWAD"},
		"-iwad freedoom2.wad -file ~/cut.wad":   {"cut.wad"},
		"-iwad freedoom2.wad -file ~/text.wad":  {"text.wad", "WAD"},
		"-iwad freedoom2.wad -warp 40":          {"MAP40"},
		"-iwad freedoom2.wad -playdemo ~/old":   {"old.lmp", "Doom 1.6"},
		"-iwad freedoom2.wad -playdemo demo9":   {"demo9", "no such demo"},
		"-savedir ~ -loadgame 3":                {"slot 3 is empty"},
		"-exec ~/none.txt":                      {"none.txt"},
		"-record ~/maps.wad/x":                  {"cannot record"},
		"-iwad freedoom2.wad -trace ~/no/trace": {"trace"},
	} {
		r.refuse(r.run("-nodraw "+line, ""), cli.Failure, words...)
	}
}

func TestHelpNamesEveryPromisedFlag(t *testing.T) {
	r := newRig(t)
	help := r.succeed("-help", "").stdout
	for name := range strings.FieldsSeq(`-iwad -file -merge -deh -warp -skill -episode -nomonsters -fast -respawn -turbo -deathmatch -altdeath
		-timer -record -longtics -playdemo -timedemo -loadgame -savedir -config -nodraw -noblit -nosound -nosfx -nomusic -statdump -left -right
		-window -fullscreen @RESPONSE -mod -geom -threads -headless -exec -trace -players -bots -host -join -nodes check inspect build graph`) {
		r.contains(help, " "+name+" ")
	}
	r.contains(r.succeed("-version", "").stdout, "landmark ")
}

func TestWarpAndEpisodeChooseTheMap(t *testing.T) {
	r := newRig(t)
	for flags, want := range map[string]string{
		"freedoom1.wad": "E1M1", "freedoom1.wad -warp 2 3": "E2M3", "freedoom1.wad -episode 3": "E3M1",
		"freedoom2.wad -warp 7": "MAP07", "freedoom2.wad -warp map03": "MAP03",
	} {
		r.contains(strings.ReplaceAll(r.succeed("-nodraw -exec - -iwad "+flags, "dump -").stdout, " ", ""), `"map":"`+want+`"`)
	}
}

func TestTextReadsAlikeHoweverItWasSaved(t *testing.T) {
	r := newRig(t)
	wide := func(text string) string {
		data := []byte{0xff, 0xfe}
		for _, unit := range utf16.Encode([]rune(text)) {
			data = append(data, byte(unit), byte(unit>>8))
		}
		return string(data)
	}
	windows := func(text string) string { return strings.ReplaceAll(text, "\n", "\r\n") }
	for name, save := range map[string]func(string) string{
		"plain":   func(text string) string { return text },
		"notepad": func(text string) string { return "\ufeff" + windows(text) },
		"utf16":   func(text string) string { return wide(windows(text)) },
		"shouted": func(text string) string {
			return strings.NewReplacer("hold forward ", "\tHOLD  Forward\t", "-skill", "-SKILL").Replace(text)
		},
	} {
		r.write("a script", save("hold forward 20 # déjà vu\n\n# nothing\ndump \""+r.path(name+" é.json")+"\""))
		r.write("flags.rsp", save("-skill 4\n-exec \""+r.path("a script")+"\"\n"))
		r.play("@~/flags.rsp", "")
	}
	for _, name := range []string{"notepad", "utf16", "shouted"} {
		r.same("plain é.json", name+" é.json")
	}
}

func TestSubcommands(t *testing.T) {
	r := newRig(t)
	r.contains(r.succeed("check -iwad freedoom2.wad ~/maps.wad", "").stderr, "32 maps: no errors")
	r.write("bad/mod.toml", "[thing.frost_imp]\ninherits = \"impp\"\n")
	r.refuse(r.run("check -iwad freedoom2.wad -mod ~/bad", ""), cli.Failure, "mod.toml:2", "impp")

	r.succeed("build ~/maps.wad ~/built.wad", "")
	r.contains(r.succeed("inspect ~/built.wad", "").stdout, "MAP02")

	r.succeed("graph -iwad freedoom2.wad -file ~/maps.wad ~/maps.svg", "")
	r.contains(r.read("maps.svg"), "<svg", "MAP02")

	r.play("-record ~/walk -fast", "hold forward 70;save ~/x.save;dump ~/x.json")
	r.contains(r.succeed("inspect ~/walk.lmp", "").stdout, "Doom 1.9", "70 tics", "-fast")
	if r.succeed("inspect ~/x.save", "").stdout != r.read("x.json") {
		t.Error("inspect prints something other than the dump")
	}
}
