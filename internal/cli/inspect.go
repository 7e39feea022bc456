package cli

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/landmark/landmark/mods"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/saves"
)

func (p *Program) inspect(flags *Flags, paths []string) error {
	switch path := paths[0]; kindOf(path) {
	case saveFile:
		flags.Save, flags.Headless = asPath(path), true
		l, err := p.Launch(flags)
		if err == nil {
			err = l.Saves.Load(flags.Save)
		}
		if err != nil {
			return err
		}
		return l.Session.Game().Dump(p.Stdout)
	case demoFile:
		demo, err := saves.ReadDemo(path)
		if err == nil {
			_, err = io.WriteString(p.Stdout, describeDemo(demo))
		}
		return err
	default:
		return mods.DescribeWAD(p.Stdout, path)
	}
}

func describeDemo(d *saves.Demo) string {
	var text strings.Builder
	row := func(label, format string, args ...any) {
		fmt.Fprintf(&text, "%-10s %s\n", label+":", fmt.Sprintf(format, args...))
	}
	seconds, o := len(d.Tics)/defs.TicRate, d.Options
	row("Format", "%s", d.Format)
	row("Length", "%s (%d:%02d)", counted(len(d.Tics), "tic"), seconds/60, seconds%60)
	switch {
	case len(d.Start) > 0:
		row("Start", "a save made on %+q", d.Map)
	case d.Map != "":
		row("Start", "map %+q", d.Map)
	default:
		row("Start", "episode %d, map %d", d.Episode, d.MapNumber)
	}
	if len(d.Start) == 0 {
		row("Skill", "%d", o.Skill+1)
		players := len(slices.DeleteFunc(slices.Clone(d.InGame[:]), func(taken bool) bool { return !taken }))
		row("Game", "%s, %s, seen by player %d", []string{"solo", "co-op", "deathmatch", "altdeath"}[o.Mode], counted(players, "player"), d.Viewer+1)
	}
	for _, option := range []struct {
		set  bool
		flag string
	}{
		{o.NoMonsters, "-nomonsters"}, {o.Fast, "-fast"}, {o.Respawn, "-respawn"},
		{o.TimeLimit > 0, fmt.Sprint("-timer ", o.TimeLimit/(60*defs.TicRate))},
		{o.FragLimit > 0, fmt.Sprint("-fraglimit ", o.FragLimit)}, {o.Teams > 0, fmt.Sprint("-teams ", o.Teams)},
	} {
		if option.set {
			row("Option", "%s", option.flag)
		}
	}
	if d.Format == saves.LandmarkFormat {
		row("Checks", "%s, %s", counted(len(d.Checks), "checksum"), counted(len(d.Edits), "edit"))
	}
	for _, content := range d.Content {
		row("Content", "%q", content.Name)
	}
	return text.String()
}
