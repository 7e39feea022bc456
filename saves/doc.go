// Package saves turns tagged data into bytes and back. It names no component:
// all that it knows of a type comes from the tags that [ecs.Field] describes.
//
//   - A [Snapshot] is a quick copy of a world, for rewind and rollback.
//   - A [Hasher] tells whether two games are in the same state.
//   - A [Codec] writes the lasting form, which outlives changes of code and content.
//   - A [Frame] carries an entity from one map to another.
//   - [Save] and [Demo] are the files.
package saves
