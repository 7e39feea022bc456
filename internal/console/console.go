// Package console is the table of commands that a player types, and that -exec reads from a script.
//
// No command blocks. Those that let time pass leave a count of tics, which runs down as the session ticks.
package console

import (
	"errors"
	"fmt"
	"image"
	"io"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/landmark/landmark/internal/loop"
	"github.com/landmark/landmark/internal/settings"
	"github.com/landmark/landmark/internal/slots"
	"github.com/landmark/landmark/internal/spelling"
	"github.com/landmark/landmark/levels"
)

// Command is a row of the table.
type Command struct {
	Name string
	// Usage names the arguments, as in "X Y [ANGLE]" or "[WORD...]". Their count is checked against it.
	Usage string
	Help  string
	Run   func(args []string) error
	// Choices, unless nil, lists what may follow the arguments that are given.
	Choices func(given []string) []string
}

// Console runs commands on a session.
type Console struct {
	// Screenshot gives the present picture.
	Screenshot func() (image.Image, error)
	// Setup is how a new game starts where the command does not say. A
	// command that needs a game, and finds none, starts that one.
	Setup func() levels.Setup
	// Output takes what is written to the file "-".
	Output io.Writer
	// Turbo is the speed of held keys, in percent.
	Turbo int
	// IsBot, unless nil, tells of a seat that plays on by itself during a wait.
	IsBot func(seat int) bool

	session  *loop.Session
	saves    *slots.Keeper
	settings *settings.Settings
	commands map[string]Command

	seat     int
	holding  holding
	script   script
	quitting bool
}

// New makes a console with the engine's own commands.
func New(session *loop.Session, saves *slots.Keeper, chosen *settings.Settings) *Console {
	c := &Console{Output: io.Discard, Turbo: 100, session: session, saves: saves, settings: chosen, commands: map[string]Command{}}
	for _, command := range slices.Concat(c.timeCommands(), c.worldCommands(), c.fileCommands(), c.ownCommands()) {
		c.commands[command.Name] = command
	}
	session.Override = &c.holding
	session.Watch(loop.Watcher{AfterTic: c.holding.countDown, Jumped: c.keepToOwnSeats})
	return c
}

// keepToOwnSeats has a guest's commands address its own player.
func (c *Console) keepToOwnSeats() {
	if c.session.Role() == loop.Guest && !slices.Contains(c.session.Seats(), c.seat) {
		c.seat = c.session.Viewer()
	}
}

var plainName = regexp.MustCompile(`^[a-z_][a-z0-9_]*$`)

// Add puts a command in the table.
func (c *Console) Add(command Command) error {
	switch _, taken := c.commands[command.Name]; {
	case !plainName.MatchString(command.Name):
		return fmt.Errorf("command %q: a name is lower-case letters, digits and _", command.Name)
	case taken:
		return fmt.Errorf("command %s: there is one of that name already", command.Name)
	case command.Run == nil:
		return fmt.Errorf("command %s: it has no Run", command.Name)
	}
	c.commands[command.Name] = command
	return nil
}

// Run runs one line. What a command has to tell, it says through the session.
func (c *Console) Run(line string) error {
	words, err := Words(line)
	if err != nil || len(words) == 0 {
		return err
	}
	command, err := c.named(words[0])
	if err != nil {
		return err
	}
	if !command.takes(len(words) - 1) {
		return errors.New("usage: " + command.synopsis())
	}
	if err := command.Run(words[1:]); err != nil {
		return fmt.Errorf("%s: %w", command.Name, err)
	}
	return nil
}

// Seat is the one that commands address, from 0.
func (c *Console) Seat() int { return c.seat }

// Quitting reports whether a command has asked to quit.
func (c *Console) Quitting() bool { return c.quitting }

// Game is the session's, which is started now if there is none.
func (c *Console) Game() (*levels.Game, error) {
	if c.session.Game() == nil {
		if err := c.session.Prepare(); err != nil {
			return nil, err
		}
		if err := c.session.NewGame(c.Setup()); err != nil {
			return nil, err
		}
	}
	return c.session.Game(), nil
}

// Edit changes the game, which is started first if there is none.
func (c *Console) Edit(change func(*levels.Game) error) error {
	if _, err := c.Game(); err != nil {
		return err
	}
	return c.session.Edit(change)
}

// Complete lists the lines that the last word of a line could become.
func (c *Console) Complete(line string) (lines []string) {
	cut := strings.LastIndexAny(line, " +") + 1
	before, begun := line[:cut], strings.ToLower(line[cut:])
	choices := c.names()
	if words := strings.Fields(line[:strings.LastIndex(line, " ")+1]); len(words) > 0 {
		command, err := c.named(words[0])
		if err != nil || command.Choices == nil || c.session.Content() == nil {
			return nil
		}
		choices = command.Choices(words[1:])
	}
	for _, choice := range choices {
		if strings.HasPrefix(strings.ToLower(choice), begun) {
			lines = append(lines, before+Quoted(choice))
		}
	}
	slices.Sort(lines)
	return lines
}

func (c *Console) names() []string { return slices.Sorted(maps.Keys(c.commands)) }

func (c *Console) named(name string) (Command, error) {
	command, found := c.commands[strings.ToLower(name)]
	if !found {
		return command, spelling.Unknown("command", name, c.names())
	}
	return command, nil
}

func (command Command) synopsis() string {
	return strings.TrimSpace(command.Name + " " + command.Usage)
}

func (command Command) takes(count int) bool {
	required, _, _ := strings.Cut(command.Usage, "[")
	return count >= len(strings.Fields(required)) && (count <= len(strings.Fields(command.Usage)) || strings.Contains(command.Usage, "..."))
}

// first offers choices for the first argument alone.
func first(choices func() []string) func([]string) []string {
	return func(given []string) []string {
		if len(given) > 0 {
			return nil
		}
		return choices()
	}
}
