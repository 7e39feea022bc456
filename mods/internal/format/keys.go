// Package format reads the mod format off the Go structs that hold it, so that
// the loader, the schema and the reference page cannot disagree.
package format

import (
	"cmp"
	"reflect"
	"strings"
	"unicode"
)

// Key is one key of a table.
type Key struct {
	Name, Doc string
	// Default is TOML, or empty.
	Default string
	// Index leads to the field, through any embedded structs.
	Index []int
	Type  reflect.Type
}

// Keys lists a struct's keys, in the order of its fields.
func Keys(t reflect.Type) []Key {
	var keys []Key
	for i := range t.NumField() {
		f := t.Field(i)
		name := cmp.Or(f.Tag.Get("toml"), snakeCase(f.Name))
		switch {
		case f.Anonymous && f.Type.Kind() == reflect.Struct:
			for _, inner := range Keys(f.Type) {
				inner.Index = append([]int{i}, inner.Index...)
				keys = append(keys, inner)
			}
		case name != "-" && f.IsExported():
			keys = append(keys, Key{name, f.Tag.Get("doc"), f.Tag.Get("default"), f.Index, f.Type})
		}
	}
	return keys
}

// IsNamedTables reports whether a type is a list that a mod writes as tables under their names, such as a map's links.
func IsNamedTables(t reflect.Type) bool {
	if t.Kind() != reflect.Slice || t.Elem().Kind() != reflect.Struct {
		return false
	}
	name, named := t.Elem().FieldByName("Name")
	return named && name.Tag.Get("toml") == "-"
}

// HasSingular reports whether a list's key may be written without its s, for one value.
func HasSingular(key string) bool { return key == "lines" || key == "sectors" || key == "slots" }

func snakeCase(name string) string {
	var key strings.Builder
	for i, r := range name {
		if i > 0 && unicode.IsUpper(r) && !unicode.IsUpper(rune(name[i-1])) {
			key.WriteByte('_')
		}
		key.WriteRune(unicode.ToLower(r))
	}
	return key.String()
}
