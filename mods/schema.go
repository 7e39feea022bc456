package mods

import (
	"github.com/landmark/landmark/ecs"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/mods/internal/manual"
)

// Schema is the JSON Schema of a mod's TOML file, for a program that has these actions and components.
func Schema(actions []defs.Action, registry *ecs.Registry) ([]byte, error) {
	m, err := manual.New(actions, registry)
	if err != nil {
		return nil, err
	}
	return m.Schema()
}
