// Package ecs keeps a map's entities in arche's tables and adds what a Doom
// engine needs of them: identities that outlast saves and travel, spawn order,
// rows that never move, and a registry that knows every field of every component.
//
// A pointer to an entity or a component is good for the whole tic. To hold an
// entity for longer, keep its Ref in a component.
package ecs
