package mods

import (
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/mods/internal/compile"
	"github.com/landmark/landmark/mods/internal/dehacked"
	"github.com/landmark/landmark/mods/internal/source"
	"github.com/landmark/landmark/mods/internal/umapinfo"
)

// compile turns the base game and every text that was loaded into tables.
func (c *Content) compile(edition defs.Edition, options Options) (*defs.Tables, error) {
	in := compile.Input{
		Edition: edition, Art: c.Art, Maps: c.MapNames(), Map: c.geometry, Texts: c.texts(),
		Actions: options.Actions, Registry: options.Registry,
	}
	if in.Registry == nil {
		in.Registry = components.NewRegistry()
	}
	return compile.Compile(in, c.patch)
}

// patch applies every DeHackEd patch, in load order, and then UMAPINFO.
func (c *Content) patch(tables *defs.Tables, pointers map[string]*defs.Deed) error {
	patcher := dehacked.New(tables, pointers)
	for _, text := range c.texts() {
		if text.Format != source.Dehacked {
			continue
		}
		warnings, err := patcher.Apply(text.Name, text.Data)
		if err != nil {
			return err
		}
		c.warnings.add(warnings...)
	}
	c.lumps.Redirect(patcher.Lumps)
	warnings, err := umapinfo.Apply(tables, c.Art, c.texts())
	c.warnings.add(warnings...)
	return err
}

// texts returns the TOML, DeHackEd and UMAPINFO in load order.
func (c *Content) texts() []source.Text {
	var texts []source.Text
	for _, s := range c.sources {
		texts = append(texts, s.Texts...)
	}
	return texts
}
