package console

import (
	"fmt"
	"strings"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/internal/settings"
)

// ownCommands leave the game as it is.
func (c *Console) ownCommands() []Command {
	return []Command{
		{"help", "[COMMAND]", "Lists the commands, or explains one", c.help, first(c.names)},
		{"echo", "[WORD...]", "Prints the words", func(args []string) error { c.session.Say(strings.Join(args, " ")); return nil }, nil},
		{"player", "N", "Later commands address player N, from 1", c.player, nil},
		{"option", "[NAME] [VALUE]", "Sets what the menus set, or shows it", c.option, c.optionChoices},
		{"inspect", "[ID]", "Shows the components of the thing under the crosshair, or of the one with that identity", c.inspect, nil},
		{"quit", "", "Ends the program", func([]string) error { c.quitting = true; return nil }, nil},
	}
}

func (c *Console) help(args []string) error {
	if len(args) == 0 {
		args = c.names()
	}
	for _, name := range args {
		command, err := c.named(name)
		if err != nil {
			return err
		}
		c.session.Say(fmt.Sprintf("%-27s %s", command.synopsis(), command.Help))
	}
	return nil
}

func (c *Console) player(args []string) error {
	n, err := whole(args[0], 1, components.MaxPlayers)
	if err != nil {
		return err
	}
	game, err := c.Game()
	if err != nil {
		return err
	}
	if !game.Level().World.Players[n-1].InGame {
		return fmt.Errorf("player %d is not in the game", n)
	}
	c.seat = n - 1
	return nil
}

func (c *Console) option(args []string) error {
	if len(args) == 2 {
		return c.settings.Set(args[0], args[1])
	}
	if len(args) == 0 {
		args = c.optionNames()
	}
	for _, name := range args {
		option, err := c.settings.Option(name)
		if err != nil {
			return err
		}
		c.session.Say(option.Name + " " + Quoted(option.Get()))
	}
	return nil
}

func (c *Console) optionNames() (names []string) {
	for _, option := range c.settings.Options() {
		names = append(names, option.Name)
	}
	return names
}

func (c *Console) optionChoices(given []string) []string {
	if len(given) == 0 {
		return c.optionNames()
	}
	switch option, err := c.settings.Option(given[0]); {
	case err != nil || len(given) > 1:
		return nil
	case option.Kind == settings.Toggle:
		return []string{"true", "false"}
	default:
		return option.Choices
	}
}
