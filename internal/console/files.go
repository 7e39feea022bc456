package console

import (
	"bytes"
	"errors"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"strings"
)

// fileCommands write the game down, or read it back.
func (c *Console) fileCommands() []Command {
	return []Command{
		{"save", "FILE [COMMENT...]", "Saves the game. A bare name is a slot; a name with a / is a path", c.save, first(c.slotNames)},
		{"load", "FILE", "Loads a game, from a slot or a path", func(args []string) error { return c.saves.Load(args[0]) }, first(c.slotNames)},
		{"playdemo", "DEMO", "Plays a demo, from a file or a lump", c.playDemo, nil},
		{"screenshot", "FILE", "Writes the present picture as a PNG", c.screenshot, nil},
		{"dump", "FILE", "Writes the playthrough as JSON", c.dump, nil},
	}
}

func (c *Console) save(args []string) error {
	if _, err := c.Game(); err != nil {
		return err
	}
	return c.saves.Save(args[0], strings.Join(args[1:], " "))
}

func (c *Console) slotNames() (names []string) {
	for _, entry := range c.saves.List() {
		names = append(names, entry.Name)
	}
	return names
}

func (c *Console) playDemo(args []string) error {
	demo, err := c.session.FindDemo(args[0])
	if err != nil {
		return err
	}
	return c.session.Play(demo)
}

func (c *Console) screenshot(args []string) error {
	if c.Screenshot == nil {
		return errors.New("there is no picture")
	}
	picture, err := c.Screenshot()
	if err != nil {
		return err
	}
	return c.write(args[0], func(w io.Writer) error { return png.Encode(w, picture) })
}

func (c *Console) dump(args []string) error {
	if _, err := c.Game(); err != nil {
		return err
	}
	return c.write(args[0], c.session.Confirmed().Dump)
}

// write leaves the old file alone unless all of the new one is ready. The path - is the console's Output.
func (c *Console) write(path string, compose func(io.Writer) error) error {
	if path == "-" {
		return compose(c.Output)
	}
	var whole bytes.Buffer
	if err := compose(&whole); err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, whole.Bytes(), 0o644)
}
