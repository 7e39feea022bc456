// Package defs holds the tables that content compiles to: kinds of thing,
// states, weapons, specials, maps and scripts. They are plain data, and nothing
// writes to them once they are loaded.
//
// The structs are also the mod format. A field's TOML key is its name in
// snake_case unless a toml tag gives another, or "-" for a field that the
// loader works out. The doc tag is the key's line in the reference and the
// schema, and the default tag is its value, in TOML, when a mod leaves it out.
package defs
