// Package tree holds TOML as values that remember where they were written, so
// that files can be merged and a mistake still be pointed at.
package tree

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// Kind is what a value is.
type Kind uint8

// The kinds of value. Other is a date or a time, which no key takes.
const (
	Table Kind = iota
	List
	String
	Number
	Bool
	Other
)

func (k Kind) String() string {
	return [...]string{"a table", "a list", "text", "a number", "true or false", "a date"}[k]
}

// File is one TOML file.
type File struct {
	Name string
	// Mod is the mod that it belongs to, and empty for the base game.
	Mod  string
	Data []byte
	// lines is worked out at the first mistake.
	lines map[string]int
}

// Node is a value.
type Node struct {
	Kind Kind
	Bool bool
	// Key is its name in its table. In a list it is empty, and Index counts from 0.
	Key   string
	Index int
	Text  string
	// Number is 16.16.
	Number int64
	// Items is a list's values, or a table's in order of their keys.
	Items  []*Node
	Parent *Node
	File   *File
}

// Get is the value under a key, or nil. It is nil too if n is nil or no table.
func (n *Node) Get(key string) *Node {
	if n == nil || n.Kind != Table {
		return nil
	}
	if i, found := n.find(key); found {
		return n.Items[i]
	}
	return nil
}

func (n *Node) find(key string) (int, bool) {
	return slices.BinarySearchFunc(n.Items, key, func(item *Node, key string) int { return strings.Compare(item.Key, key) })
}

// Entries is a table's values. It is nil if n is nil or no table.
func (n *Node) Entries() []*Node {
	if n == nil || n.Kind != Table {
		return nil
	}
	return n.Items
}

// IsFalse reports whether the value is false, by which a mod takes something away.
func (n *Node) IsFalse() bool { return n != nil && n.Kind == Bool && !n.Bool }

// InBase reports whether the value is the base game's, or a default.
func (n *Node) InBase() bool { return n == nil || n.File == nil || n.File.Mod == "" }

// Without is a table less some keys.
func (n *Node) Without(keys ...string) *Node {
	rest := *n
	rest.Items = slices.DeleteFunc(slices.Clone(n.Items), func(item *Node) bool { return slices.Contains(keys, item.Key) })
	return &rest
}

// Merge lays one value over another. Tables merge key by key, and all else replaces whole. Neither is changed.
func Merge(under, over *Node) *Node {
	if under == nil || over == nil || under.Kind != Table || over.Kind != Table {
		return cmp.Or(over, under)
	}
	merged := *over
	merged.Items = make([]*Node, 0, len(under.Items)+len(over.Items))
	old := under.Items
	for _, item := range over.Items {
		for len(old) > 0 && old[0].Key < item.Key {
			merged.Items, old = append(merged.Items, old[0]), old[1:]
		}
		if len(old) > 0 && old[0].Key == item.Key {
			item, old = Merge(old[0], item), old[1:]
		}
		merged.Items = append(merged.Items, item)
	}
	merged.Items = append(merged.Items, old...)
	return &merged
}

// Path is the keys that lead to the value, with places in lists counted from 1: thing.imp.states.see[2].do.
func (n *Node) Path() string {
	switch {
	case n.Parent == nil:
		return ""
	case n.Parent.Kind == List:
		return join(n.Parent.Path(), n.Index)
	}
	return dotted(n.Parent.Path(), n.Key)
}

func join(path string, index int) string { return path + "[" + strconv.Itoa(index+1) + "]" }

func dotted(path, key string) string {
	if path == "" {
		return key
	}
	return path + "." + key
}

// Line is where the value is written, from 1.
func (n *Node) Line() int {
	if n.File.lines == nil {
		n.File.lines = locate(n.File.Data)
	}
	for at := n; at != nil; at = at.Parent {
		if line := n.File.lines[strings.ToLower(at.Path())]; line != 0 {
			return line
		}
	}
	return 1
}
