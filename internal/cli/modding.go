package cli

import (
	_ "embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/landmark/landmark/internal/console"
	"github.com/landmark/landmark/mods"
)

// starter is the mod that the subcommand new writes. NAME stands for its name.
//
//go:embed starter.toml
var starter string

func (p *Program) schema(*Flags, []string) error {
	schema, err := mods.Schema(p.Book.Actions(), p.Book.Registry())
	if err == nil {
		_, err = fmt.Fprintf(p.Stdout, "%s\n", schema)
	}
	return err
}

var notInName = regexp.MustCompile(`[^a-z0-9_]+`)

// newMod writes a small working mod, and never over anything.
func (p *Program) newMod(_ *Flags, paths []string) error {
	folder, err := filepath.Abs(paths[0])
	if err != nil {
		return err
	}
	entries, _ := os.ReadDir(folder)
	if slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return !strings.HasPrefix(e.Name(), ".") }) {
		return fmt.Errorf("%s: this folder is not empty; name a new one", paths[0])
	}
	name := strings.Trim(notInName.ReplaceAllString(strings.ToLower(filepath.Base(folder)), "_"), "_")
	if name == "" || name[0] <= '9' {
		name = strings.TrimSuffix("mod_"+name, "_")
	}
	schema, err := mods.Schema(p.Book.Actions(), p.Book.Registry())
	if err != nil {
		return err
	}
	for _, inner := range []string{"sprites", "sounds"} {
		if err := os.MkdirAll(filepath.Join(folder, inner), 0o755); err != nil {
			return err
		}
	}
	if err := errors.Join(
		os.WriteFile(filepath.Join(folder, "mod.toml"), []byte(strings.Replace(starter, "NAME", name, 1)), 0o644),
		os.WriteFile(filepath.Join(folder, "schema.json"), schema, 0o644),
	); err != nil {
		return err
	}
	p.say(fmt.Sprintf("Wrote %s. Play it, and edit it as you play:\n  landmark -mod %s -warp 1", filepath.Join(paths[0], "mod.toml"), console.Quoted(paths[0])))
	return nil
}
