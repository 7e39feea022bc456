package cli

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/schollz/progressbar/v3"

	"github.com/landmark/landmark/internal/atlas"
	"github.com/landmark/landmark/mods"
)

// tool is a subcommand.
type tool struct {
	name, usage, help string
	// operands is how many of the last words are its own. Any before them are content.
	operands int
	run      func(p *Program, flags *Flags, operands []string) error
}

func tools() []tool {
	return []tool{
		{"check", "[flags]", "Load the same content, report every problem in it, and play nothing", 0, (*Program).check},
		{"new", "FOLDER", "Write a small working mod", 1, (*Program).newMod},
		{"schema", "", "Print the JSON Schema of the mod format", 0, (*Program).schema},
		{"inspect", "FILE", "Print a save as JSON; describe a demo or a WAD", 1, (*Program).inspect},
		{"build", "IN OUT", "Write IN's maps with nodes, blockmap and REJECT", 2, (*Program).build},
		{"graph", "[flags] OUT", "Draw a campaign's maps, landmarks and links as SVG", 1, (*Program).graph},
	}
}

func (t tool) call(p *Program, flags *Flags) error {
	takesContent := strings.Contains(t.usage, "[flags]")
	// In "graph -mod a b OUT", the list runs on into the operand.
	if last := flags.lastList; last != nil && len(flags.Operands) == t.operands-1 && len(*last) > 1 {
		flags.Operands, *last = append(flags.Operands, (*last)[len(*last)-1]), (*last)[:len(*last)-1]
	}
	own := len(flags.Operands) - t.operands
	if own < 0 || own > 0 && !takesContent {
		return misuse("usage: landmark %s %s", t.name, t.usage)
	}
	operands := flags.Operands[own:]
	flags.Operands = flags.Operands[:own:own]
	return t.run(p, flags, operands)
}

// load gives the content that the flags name, or that their save or demo does.
func (p *Program) load(flags *Flags) (*mods.Content, error) {
	flags.Headless = true
	l, err := p.Launch(flags)
	switch {
	case err != nil:
		return nil, err
	case flags.Demo+flags.Save != "":
		err = l.begin()
	default:
		err = l.Session.Prepare()
	}
	return l.Session.Content(), err
}

// check fails for what stops a game. What a game would only warn of is printed as it is found.
func (p *Program) check(flags *Flags, _ []string) error {
	content, err := p.load(flags)
	if err != nil {
		return err
	}
	problems := content.Check()
	warnings := len(content.Warnings())
	faults := problems[:len(problems)-warnings]
	for _, finding := range atlas.Check(content) {
		if finding.Warning {
			p.say("warning: " + finding.Text)
			warnings++
		} else {
			faults = append(faults, errors.New(finding.Text))
		}
	}
	if len(faults) > 0 {
		return errors.Join(faults...)
	}
	p.say(fmt.Sprintf("Checked %s: no errors, %s", counted(len(content.MapNames()), "map"), counted(warnings, "warning")))
	return nil
}

func (p *Program) graph(flags *Flags, paths []string) error {
	content, err := p.load(flags)
	if err != nil {
		return err
	}
	if paths[0] == "-" {
		return atlas.Graph(p.Stdout, content)
	}
	var drawing bytes.Buffer
	if err := atlas.Graph(&drawing, content); err != nil {
		return err
	}
	return os.WriteFile(paths[0], drawing.Bytes(), 0o644)
}

func counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

func (p *Program) build(_ *Flags, paths []string) error {
	var bar *progressbar.ProgressBar
	building := ""
	warnings, err := mods.BuildWAD(paths[0], paths[1], func(mapName string, done, total int) {
		if !p.Interactive {
			return
		}
		if mapName != building {
			building = mapName
			bar = progressbar.NewOptions(total, progressbar.OptionSetWriter(p.Stderr), progressbar.OptionSetDescription(mapName), progressbar.OptionClearOnFinish())
		}
		_ = bar.Set(done) // A bar that cannot be drawn is no reason to stop.
	})
	for _, warning := range warnings {
		p.say("warning: " + warning)
	}
	return err
}
