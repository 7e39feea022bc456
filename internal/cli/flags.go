package cli

import (
	"errors"
	"fmt"
	"image"
	"math"
	"strconv"
	"strings"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/internal/input"
	"github.com/landmark/landmark/mods/defs"
)

// Flags is a command line. A field that was not given is zero, unless its comment says otherwise.
type Flags struct {
	IWAD                 string
	Files, Mods, Patches []string

	Match
	// Turbo is 100 unless it is given.
	Turbo int

	Nodes          int
	Host, Join     string
	Name, Password string
	Spectate       bool

	// Demo is what -playdemo, -timedemo or a FILE names, and Save what -loadgame or a FILE does.
	Demo, Save      string
	Timed, LongTics bool
	Record, SaveDir string

	Geom                      image.Point
	Threads                   int
	Config                    string
	Window, Fullscreen        bool
	Left, Right               bool
	NoSound, NoSFX, NoMusic   bool
	Headless, NoDraw, NoBlit  bool
	Script, Trace, Statistics string
	Help, Version             bool
	// Operands are the words that belong to no flag.
	Operands []string

	// lastList is the list that was added to last.
	lastList *[]string
}

// The limits of -geom.
var smallest, largest = image.Pt(32, 20), image.Pt(16384, 8192)

// flag is a row of the table that both parsing and -help go by.
type flag struct {
	name string
	// values names what follows it. Square brackets mark a number that may be left out, and dots a list.
	values string
	help   string
	set    func(values []string) error
}

type section struct {
	title string
	flags []flag
}

func (f *Flags) table() []section {
	return []section{
		{"Content", []flag{
			{"iwad", "WAD", "The game: a path, or a name to look for in $DOOMWADDIR, $DOOMWADPATH and the usual folders", text(&f.IWAD)},
			{"file", "FILE...", "Add WADs or zips; sprites and flats are merged", f.list(&f.Files)},
			{"merge", "FILE...", "The same as -file", f.list(&f.Files)},
			{"deh", "FILE...", "Apply DeHackEd or BEX patches", f.list(&f.Patches)},
			{"mod", "MOD...", "Load mods: folders, zips, or the names of built-in or installed ones", f.list(&f.Mods)},
		}},
		{"A new game", []flag{
			{"warp", "MAP [N]", "Start on a map: its number, its episode and number, or its name", func(v []string) error { f.Warp = v; return nil }},
			{"episode", "N", "Start that episode", number(&f.Episode, 1, math.MaxUint8)},
			{"skill", "N", "From 1 to 5; the default is 3", number(&f.Skill, 1, int(components.Nightmare)+1)},
			{"nomonsters", "", "Leave the monsters out", on(&f.NoMonsters)},
			{"fast", "", "Fast monsters", on(&f.Fast)},
			{"respawn", "", "Monsters come back", on(&f.Respawn)},
			{"turbo", "[PERCENT]", "Move at this speed, from 10 to 400; alone, 200", f.setTurbo},
		}},
		{"Several players", []flag{
			{"players", "N", "Players on this machine, on a split screen; with 0, watch the first bot", number(&f.Players, 0, input.MaxSeats)},
			{"bots", "N", "Add bots: opponents in deathmatch, and otherwise followers", number(&f.Bots, 0, components.MaxPlayers)},
			{"deathmatch", "", "Deathmatch, in which weapons stay", on(&f.Deathmatch)},
			{"altdeath", "", "Deathmatch, in which items come back", on(&f.AltDeath)},
			{"timer", "MINUTES", "End each map of a deathmatch after so long", number(&f.Minutes, 0, math.MaxInt32/(60*defs.TicRate))},
			{"fraglimit", "N", "End each map of a deathmatch once a player or a team scores so much", number(&f.FragLimit, 0, math.MaxInt32)},
			{"teams", "N", "Deathmatch, with the players dealt into so many teams", number(&f.Teams, 2, components.MaxPlayers)},
			{"host", "ADDRESS", "Host a network game at HOST or HOST:PORT; 0.0.0.0 is every IPv4 address of this machine", text(&f.Host)},
			{"join", "ADDRESS", "Join the network game at HOST or HOST:PORT", text(&f.Join)},
			{"password", "WORD", "The password of the network game", text(&f.Password)},
			{"name", "NAME", "What the others call you, and how the host knows you again after a drop", text(&f.Name)},
			{"spectate", "", "Join only to watch; -left and -right imply it", on(&f.Spectate)},
			{"nodes", "N", "The host starts once N machines, itself included, are in", number(&f.Nodes, 1, components.MaxPlayers)},
		}},
		{"Demos and saves", []flag{
			{"playdemo", "DEMO", "Play a demo: a file or a lump's name", text(&f.Demo)},
			{"timedemo", "DEMO", "Play a demo as fast as it goes, and say how fast that was", func(v []string) error { f.Demo, f.Timed = v[0], true; return nil }},
			{"record", "FILE", "Record the game, in Doom's format whenever that can hold it", text(&f.Record)},
			{"longtics", "", "Record turning at full resolution", on(&f.LongTics)},
			{"loadgame", "SAVE", "Load a slot or a file. With a demo, resume it where the save was made", text(&f.Save)},
			{"savedir", "FOLDER", "Keep the slots there", text(&f.SaveDir)},
		}},
		{"Picture and sound", []flag{
			{"geom", "WxH", "The size of the picture drawn; 320x200 has Doom's tall pixels", f.setGeom},
			{"threads", "N", "Draw on N threads; the default is all cores", number(&f.Threads, 1, 256)},
			{"window", "", "Play in a window", on(&f.Window)},
			{"fullscreen", "", "Play on the whole screen", on(&f.Fullscreen)},
			{"left", "", "Be the left screen of three", on(&f.Left)},
			{"right", "", "Be the right screen of three", on(&f.Right)},
			{"nosound", "", "No effects and no music", on(&f.NoSound)},
			{"nosfx", "", "No effects", on(&f.NoSFX)},
			{"nomusic", "", "No music", on(&f.NoMusic)},
			{"config", "FILE", "Keep the settings there", text(&f.Config)},
		}},
		{"Scripts and tests", []flag{
			{"headless", "", "Open no window or audio device, use no settings file, never wait for the clock", on(&f.Headless)},
			{"nodraw", "", "Draw nothing; implies -headless", func([]string) error { f.NoDraw, f.Headless = true, true; return nil }},
			{"noblit", "", "Draw each frame, but do not show it", on(&f.NoBlit)},
			{"exec", "FILE", "Run console commands, one a line; - is standard input", text(&f.Script)},
			{"trace", "FILE", "Write a line for each tic; - is standard output", text(&f.Trace)},
			{"statdump", "FILE", "Write the statistics of each finished map; - is standard output", text(&f.Statistics)},
			{"help", "", "Print this", on(&f.Help)},
			{"version", "", "Print the version", on(&f.Version)},
		}},
	}
}

func on(field *bool) func([]string) error {
	return func([]string) error { *field = true; return nil }
}

func text(field *string) func([]string) error {
	return func(values []string) error { *field = values[0]; return nil }
}

func (f *Flags) list(field *[]string) func([]string) error {
	return func(values []string) error { *field, f.lastList = append(*field, values...), field; return nil }
}

func number(field *int, least, most int) func([]string) error {
	return func(values []string) (err error) {
		if *field, err = strconv.Atoi(values[0]); err != nil || *field < least || *field > most {
			return fmt.Errorf("%q is not a whole number from %d to %d", values[0], least, most)
		}
		return nil
	}
}

// setTurbo takes any number, as Doom does, and keeps it within bounds.
func (f *Flags) setTurbo(values []string) error {
	err := number(&f.Turbo, 0, math.MaxInt32)(append(values, "200"))
	f.Turbo = min(max(f.Turbo, 10), 400)
	return err
}

func (f *Flags) setGeom(values []string) error {
	across, down, _ := strings.Cut(strings.ToLower(values[0]), "x")
	width := number(&f.Geom.X, smallest.X, largest.X)([]string{across})
	if errors.Join(width, number(&f.Geom.Y, smallest.Y, largest.Y)([]string{down})) != nil {
		return fmt.Errorf("%q is not a size from %dx%d to %dx%d", values[0], smallest.X, smallest.Y, largest.X, largest.Y)
	}
	return nil
}
