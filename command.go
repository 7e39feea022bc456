package landmark

import (
	"fmt"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/internal/cli"
	"github.com/landmark/landmark/internal/console"
	"github.com/landmark/landmark/levels"
	"github.com/landmark/landmark/systems"
)

// Command is a command for the console and for -exec.
type Command struct {
	Name string
	// Usage names the arguments, as in "X Y [ANGLE]" or "[WORD...]". Their count is checked against it.
	Usage string
	Help  string
	// Run is called between tics, and may change the game. Rewind and recordings keep the change.
	Run func(*Request) error
}

// Request is one use of a [Command].
type Request struct {
	// Args are the words after the command's name.
	Args  []string
	Level *systems.Level
	// Player is the body of the player that the console addresses, or nil if they have left the game.
	Player *components.Thing

	say func(string)
}

// Printf writes a line to the console.
func (r *Request) Printf(format string, args ...any) { r.say(fmt.Sprintf(format, args...)) }

// AddCommand adds a command to the console.
func (e *Engine) AddCommand(c Command) {
	e.commands = append(e.commands, c)
	// A launch loads nothing, and tells whether the console will have it.
	if _, err := e.program().Launch(&cli.Flags{Match: cli.Match{Players: 1}}); err != nil {
		e.commands = e.commands[:len(e.commands)-1]
		e.note(err)
	}
}

func (e *Engine) addCommands(l *cli.Launch) error {
	for _, c := range e.commands {
		command := console.Command{Name: c.Name, Usage: c.Usage, Help: c.Help}
		if c.Run != nil {
			command.Run = func(args []string) error {
				return l.Console.Edit(func(game *levels.Game) error {
					return c.Run(&Request{args, game.Level(), bodyOf(game.Level(), l.Console.Seat()), l.Session.Say})
				})
			}
		}
		if err := l.Console.Add(command); err != nil {
			return err
		}
	}
	return nil
}

func bodyOf(level *systems.Level, seat int) *components.Thing {
	if player := &level.World.Players[seat]; player.InGame {
		return level.World.Thing(player.Thing)
	}
	return nil
}
