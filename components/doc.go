// Package components is the state of a game, as plain tagged data with no
// behaviour. Systems change it, the renderer reads it, and the serializer saves
// and carries it by its tags: see [ecs.Field].
package components
