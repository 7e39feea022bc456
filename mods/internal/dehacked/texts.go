package dehacked

import (
	"hash/crc32"
	"slices"
	"strconv"
	"strings"

	"github.com/landmark/landmark/mods/internal/wad"
)

// namedString follows "GOTARMOR = ...", under [STRINGS]. A backslash carries it on to the next line.
func (r *reader) namedString(key, value string) {
	var words strings.Builder
	for value != "" {
		before, after, escaped := strings.Cut(value, `\`)
		words.WriteString(before)
		switch {
		case !escaped:
			value = ""
		case after == "":
			value, _ = r.nextLine()
		case after[0] == 'n' || after[0] == 'N':
			words.WriteByte('\n')
			value = after[1:]
		default:
			words.WriteByte(after[0])
			value = after[1:]
		}
	}
	r.t.Texts[key] = strings.ToValidUTF8(words.String(), "?")
}

// text follows "Text 4 6", after which come so many bytes of one of Doom's strings, and then of what replaces it.
func (r *reader) text(lengths []string) {
	if len(lengths) < 2 {
		r.Skip("a Text block starts with two lengths")
		return
	}
	was, ok := r.number("the old length", lengths[0])
	is, alsoOK := r.number("the new length", lengths[1])
	if !ok || !alsoOK {
		return
	}
	if was < 0 || is < 0 || int(was) > len(r.rest) {
		r.Skip("the file has no %d and %d bytes of text after this", was, is)
		return
	}
	// An editor may have trimmed the spaces from the end of the file.
	both := r.rest[:min(int(was)+int(is), len(r.rest))]
	r.rest, r.Line = r.rest[len(both):], r.Line+strings.Count(both, "\n")
	old, words := both[:was], strings.ToValidUTF8(both[was:], "?")
	if r.originals == nil {
		r.originals = originals()
	}
	if name := r.originals[checksum(old)]; name != "" {
		r.t.Texts[name] = words
	} else if !r.renameSprite(old, words) {
		// The block does not say what sort of name it changes. Only sounds and music are in lower case.
		r.renameSky(old, words)
		r.renameSound(old, words)
		if old == wad.Upper(old) {
			r.renameLump(old, words)
		}
		r.renameMusic(old, words)
	}
}

// checksum is blind to case and spacing, in which the releases of Doom differ.
func checksum(text string) uint32 {
	return crc32.ChecksumIEEE([]byte(strings.ToLower(strings.Join(strings.Fields(text), ""))))
}

// renaming is a BEX section of "old = new" names.
func (r *reader) renaming(rename func(old, name string) bool) block {
	return func(key, value string) {
		if _, err := strconv.Atoi(key); err == nil {
			r.Need("DSDhacked", "new names by number")
		} else if !rename(wad.Upper(key), value) {
			r.Skip("cannot rename %q to %q", key, value)
		}
	}
}

func (p *Patcher) renameSprite(old, name string) bool {
	id := slices.Index(p.sprites, old)
	if id < 0 || len(name) != len(old) {
		return false
	}
	p.t.Sprites[id] = strings.ToUpper(name)
	return true
}

func (p *Patcher) renameSound(old, name string) bool { return p.renameLump("DS"+old, "DS"+name) }
func (p *Patcher) renameMusic(old, name string) bool { return p.renameLump("D_"+old, "D_"+name) }

func (p *Patcher) renameLump(old, name string) bool {
	fits := len(old) <= wad.NameSize && len(name) <= wad.NameSize
	if fits {
		p.Lumps[wad.Upper(old)] = wad.Upper(name)
	}
	return fits
}

func (p *Patcher) renameSky(old, name string) {
	was, is := p.t.TextureIDs[old], p.t.TextureIDs[wad.Upper(name)]
	for i, sky := range p.skies {
		if was != 0 && is != 0 && sky == was {
			p.t.Maps[i].Sky = is
		}
	}
}

// sound has only a priority to set. Its other keys are addresses and scratch space in DOOM.EXE.
func (r *reader) sound(n int32) block {
	if !r.has(soundRows(), n) {
		return nil
	}
	return func(key, value string) {
		switch key {
		case "value":
			set(r, &r.t.Sounds[n].Priority, key, value)
		case "offset", "zero/one", "zero 1", "zero 2", "zero 3", "zero 4", "neg. one 1", "neg. one 2":
		default:
			r.Skip("a sound has no %q", key)
		}
	}
}
