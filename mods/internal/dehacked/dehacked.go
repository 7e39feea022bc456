// Package dehacked applies DeHackEd and BEX patches to compiled tables.
//
// A line that cannot be followed is skipped with a warning, as every port skips
// it: patches were edited by hand for thirty years, and few are spotless.
package dehacked

import (
	"bytes"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/mods/internal/notes"
)

// How many rows Doom has, the empty ones included. Later ports number theirs from here.
const (
	classicKinds   = 138
	classicStates  = 967
	classicSprites = 138
	classicSounds  = 109
	classicWeapons = 9
	classicAmmo    = 4
)

// Patcher applies patches one after another. Like DeHackEd, it takes every name
// and code pointer in a patch to mean what it did before any patch.
type Patcher struct {
	// Lumps holds, for each lump that Doom would ask for, the one that patches ask for in its place.
	Lumps map[string]string

	t        *defs.Tables
	pointers map[string]*defs.Deed
	deeds    [classicStates]*defs.Deed
	// copies lists, by classic number, the states that mods' things have inherited.
	copies map[int32][]*defs.State

	sprites []string
	skies   []defs.TextureID
	loose   bool
	// originals is made for the first Text block.
	originals map[uint32]string
}

// New returns a Patcher. pointers holds the action of each code pointer, by its name in lower case.
func New(tables *defs.Tables, pointers map[string]*defs.Deed) *Patcher {
	p := &Patcher{Lumps: map[string]string{}, t: tables, pointers: pointers, copies: map[int32][]*defs.State{}, sprites: slices.Clone(tables.Sprites)}
	for id := range tables.States {
		if state := &tables.States[id]; id < classicStates {
			p.deeds[id] = state.Deed
		} else if state.Classic > 0 {
			p.copies[state.Classic] = append(p.copies[state.Classic], state)
		}
	}
	for i := range tables.Maps {
		p.skies = append(p.skies, tables.Maps[i].Sky)
	}
	return p
}

// Apply follows one patch. It fails only for a file that is no patch in text.
func (p *Patcher) Apply(name string, data []byte) (warnings []string, err error) {
	// Lumps are padded with NULs, and DOS ended a file with Ctrl-Z.
	data = bytes.TrimRight(data, "\x00\x1a")
	if bytes.IndexByte(data[:min(len(data), 64)], 0) >= 0 {
		return nil, fmt.Errorf("%s: not a patch in text; if DeHackEd 1 or 2 wrote it, save it again with DeHackEd 3", name)
	}
	r := &reader{Patcher: p, Notes: notes.Notes{File: name}, rest: notes.Newlines(data)}
	for line, more := r.nextLine(); more; line, more = r.nextLine() {
		r.follow(line)
	}
	return r.Warnings(), nil
}

// A block takes the "key = value" lines under its header. The key is in lower case.
type block func(key, value string)

// reader is one patch being read.
type reader struct {
	*Patcher
	notes.Notes
	rest  string
	block block
	// section is the name of the BEX section being read, with its brackets, or empty.
	section string
}

func (r *reader) nextLine() (line string, more bool) {
	if r.rest == "" {
		return "", false
	}
	r.Line++
	line, r.rest, _ = strings.Cut(r.rest, "\n")
	return strings.TrimSpace(line), true
}

func (r *reader) follow(line string) {
	if line == "" || line[0] == '#' {
		return
	}
	key, value, assigns := strings.Cut(line, "=")
	// A thing's name, which follows its number in brackets, may hold anything.
	if !assigns || strings.Contains(key, "(") {
		r.begin(strings.Fields(strings.ToLower(line)))
		return
	}
	switch key = plain(key); {
	case key == "doom version", key == "patch format":
	case r.block == nil:
		r.Skip("%q is outside any block, such as Thing 1", key)
	default:
		r.block(key, strings.TrimSpace(value))
	}
}

// plain is a key in lower case, with single spaces.
func plain(key string) string {
	if key = strings.ToLower(strings.TrimSpace(key)); strings.Contains(key, "  ") || strings.Contains(key, "\t") {
		return strings.Join(strings.Fields(key), " ")
	}
	return key
}

// begin follows a line that assigns nothing: as a rule, the header of a block.
func (r *reader) begin(words []string) {
	if words[0] == "par" && r.section == "[pars]" {
		r.par(words[1:])
		return
	}
	if words[0] == "patch" || words[0] == "include" {
		if words[0] == "include" {
			r.Skip("a patch may not include another; give both to -deh")
		}
		return
	}
	header := r.headerOf(words)
	if header == nil {
		r.Skip("%q is neither the start of a block, such as Thing 1, nor a key = value", strings.Join(words, " "))
		return
	}
	if r.block, r.section = header(), words[0]; r.block == nil {
		r.block = ignore
	}
}

func ignore(string, string) {}

// headerOf returns what begins a block, or nil if the words are no header. A block that is refused comes back nil.
func (r *reader) headerOf(words []string) func() block {
	numbered := func(begin func(int32) block) func() block {
		return func() block {
			text, _, _ := strings.Cut(strings.Join(words[1:], " "), "(")
			if n, ok := r.number(words[0], text); ok {
				return begin(n)
			}
			return nil
		}
	}
	always := func(b block) func() block { return func() block { return b } }
	switch words[0] {
	case "thing":
		return numbered(r.thing)
	case "frame":
		return numbered(r.frame)
	case "weapon":
		return numbered(r.weapon)
	case "ammo":
		return numbered(r.ammo)
	case "sound":
		return numbered(r.sound)
	case "pointer":
		return func() block { return r.pointer(words) }
	case "text":
		return func() block { r.text(words[1:]); return r.unknown("text") }
	case "sprite":
		return func() block {
			r.Skip("a Sprite block points into DOOM.EXE; rename the sprite with a Text block")
			return nil
		}
	case "misc":
		return always(r.misc)
	case "cheat":
		return always(r.cheat)
	case "[codeptr]":
		return always(r.namedPointer)
	case "[strings]":
		return always(r.namedString)
	case "[pars]":
		return always(r.unknown("par"))
	case "[sprites]":
		return always(r.renaming(r.renameSprite))
	case "[sounds]":
		return always(r.renaming(r.renameSound))
	case "[music]":
		return always(r.renaming(r.renameMusic))
	case "[helper]":
		return func() block { r.Need("MBF", "helper dogs"); return nil }
	}
	return nil
}

// unknown is a block that has no keys.
func (r *reader) unknown(what string) block {
	return func(key, _ string) { r.Skip("a %s has no %q", what, key) }
}

// number reads a value, which a comment may follow. Bits are written both signed and unsigned.
func (r *reader) number(key, value string) (int32, bool) {
	value, _, _ = strings.Cut(value, "#")
	digits, base := strings.ToLower(strings.TrimSpace(value)), 10
	if hex, is := strings.CutPrefix(digits, "0x"); is {
		digits, base = hex, 16
	}
	n, err := strconv.ParseInt(digits, base, 64)
	if err != nil || n < math.MinInt32 || n > math.MaxUint32 {
		r.Skip("%s must be a whole number of 32 bits, not %q", key, strings.TrimSpace(value))
		return 0, false
	}
	return int32(n), true
}

// set reads a number into a field.
func set[Field ~int32 | ~int](r *reader, field *Field, key, value string) {
	if n, ok := r.number(key, value); ok {
		*field = Field(n)
	}
}

// A numbering is the rows of one of Doom's tables.
type numbering struct {
	what       string
	first, end int32
	// mbf and extra end the rows that MBF and DEHEXTRA add. DSDhacked has any number. Both are 0 if no port adds any.
	mbf, extra int32
}

// has reports whether Doom has a row, and otherwise says who does.
func (r *reader) has(rows numbering, n int32) bool {
	switch row := rows.what + " " + strconv.Itoa(int(n)); {
	case n >= rows.first && n < rows.end:
		return true
	case n < rows.first || rows.extra == 0:
		r.Skip("no %s; they go from %d to %d", row, rows.first, rows.end-1)
	case n < rows.mbf:
		r.Need("MBF", row)
	case n < rows.extra:
		r.Need("DEHEXTRA", row)
	default:
		r.Need("DSDhacked", row)
	}
	return false
}

// row reads the number of one of Doom's rows.
func (r *reader) row(rows numbering, key, value string) (int32, bool) {
	n, ok := r.number(key, value)
	return n, ok && r.has(rows, n)
}

// setRow reads the number of one of Doom's rows into a field.
func setRow[ID defs.StateID | defs.SoundID](r *reader, rows numbering, field *ID, key, value string) {
	if n, ok := r.row(rows, key, value); ok {
		*field = ID(n)
	}
}

func kindRows() numbering   { return numbering{"thing", 1, classicKinds, 146, 251} }
func stateRows() numbering  { return numbering{"frame", 0, classicStates, 1089, 4000} }
func spriteRows() numbering { return numbering{"sprite", 0, classicSprites, 145, 245} }
func soundRows() numbering  { return numbering{"sound", 0, classicSounds, 114, 700} }
