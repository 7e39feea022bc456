// Package cli is the command line: its flags, its subcommands, and a game's life from them to the exit status.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"sync"

	"github.com/landmark/landmark/internal/transport"
	"github.com/landmark/landmark/mods"
	"github.com/landmark/landmark/systems"
)

// The exit statuses.
const (
	Success = iota
	Failure
	BadUsage
)

// Program is the engine with whatever has been added to it, and the world around it.
type Program struct {
	Book *systems.Rulebook
	// BuiltIn holds the mods that can be asked for by name, and InMemory those that are always loaded.
	BuiltIn  map[string]fs.FS
	InMemory []fs.FS
	// Own names mods that load before those of the command line.
	Own []string
	// Extend, unless nil, may add to a launch before its game starts.
	Extend func(*Launch) error
	// Window plays a launch until the player quits.
	Window func(*Launch) error
	// Transport, unless nil, carries network games in place of QUIC.
	Transport transport.Transport

	Stdin          io.Reader
	Stdout, Stderr io.Writer
	// Interactive tells that Stderr is a terminal.
	Interactive bool

	// saying guards Stderr, since content may warn from any goroutine.
	saying sync.Mutex
}

// Run runs a command line, less the program's name, and returns the exit status.
func (p *Program) Run(args []string) int {
	err := p.run(args)
	switch {
	case err == nil:
		return Success
	case errors.As(err, new(usageError)):
		p.say("landmark: " + err.Error() + " (see landmark -help)")
		return BadUsage
	case errors.Is(err, context.Canceled):
		p.say("landmark: interrupted")
	default:
		p.say(err.Error())
	}
	return Failure
}

func (p *Program) run(args []string) error {
	run := p.play
	for _, tool := range tools() {
		if len(args) > 0 && args[0] == tool.name {
			run, args = func(flags *Flags) error { return tool.call(p, flags) }, args[1:]
			break
		}
	}
	flags, err := p.Parse(args)
	switch {
	case err != nil:
	case flags.Help:
		_, err = io.WriteString(p.Stdout, help())
	case flags.Version:
		_, err = fmt.Fprintln(p.Stdout, version())
	default:
		err = run(flags)
	}
	return err
}

// Parse reads a command line, and adds the program's own mods to it.
func (p *Program) Parse(args []string) (*Flags, error) {
	flags, err := Parse(args)
	if err == nil && len(p.Own) > 0 {
		flags.Mods = slices.Concat(p.Own, slices.DeleteFunc(flags.Mods, func(name string) bool { return slices.Contains(p.Own, name) }))
	}
	return flags, err
}

func (p *Program) say(line string) {
	p.saying.Lock()
	defer p.saying.Unlock()
	fmt.Fprintln(p.Stderr, line)
}

// content is what the flags ask to load.
func (p *Program) content(flags *Flags) mods.Options {
	return mods.Options{
		IWAD: flags.IWAD, Files: flags.Files, Mods: flags.Mods, Patches: flags.Patches,
		BuiltIn: p.BuiltIn, InMemory: p.InMemory, Actions: p.Book.Actions(), Registry: p.Book.Registry(),
		Warn: func(warning string) { p.say("warning: " + warning) },
	}
}
