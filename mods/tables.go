package mods

import (
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/mods/internal/source"
)

// compile turns the base game and every text that was loaded into tables.
func (c *Content) compile(edition defs.Edition, _ Options) (*defs.Tables, error) {
	_ = c.texts()
	return &defs.Tables{Edition: edition}, nil
}

// texts returns the TOML, DeHackEd and UMAPINFO in load order.
func (c *Content) texts() []source.Text {
	var texts []source.Text
	for _, s := range c.sources {
		texts = append(texts, s.Texts...)
	}
	return texts
}
