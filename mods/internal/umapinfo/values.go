package umapinfo

import (
	"strconv"
	"strings"

	"github.com/landmark/landmark/mods/defs"
)

func (e *edit) count(f field, want int) bool {
	if len(f.values) != want {
		e.Skip("%s has %d values, and takes %d", f.key, len(f.values), want)
	}
	return len(f.values) == want
}

// word reads one string, which clear empties.
func (e *edit) word(f field, into *string) bool {
	if !e.count(f, 1) {
		return false
	}
	if *into = f.values[0].text; f.values[0].is("clear") {
		*into = ""
	}
	return true
}

// story is a string for each line, or clear.
func story(f field) defs.Text {
	if f.values[0].is("clear") {
		return ""
	}
	lines := make([]string, len(f.values))
	for i, value := range f.values {
		lines[i] = value.text
	}
	return defs.Text(strings.Join(lines, "\n"))
}

func (e *edit) number(value token, into *int) bool {
	n, err := strconv.ParseUint(value.text, 10, 31)
	if err != nil {
		e.Skip("expected a whole number of 0 or more, and found %v", value)
		return false
	}
	*into = int(n)
	return true
}

func (e *edit) truth(f field, into *bool) bool {
	if !e.count(f, 1) {
		return false
	}
	truth, err := strconv.ParseBool(strings.ToLower(f.values[0].text))
	if err != nil {
		e.Skip("%s is true or false, not %v", f.key, f.values[0])
		return false
	}
	*into = truth
	return true
}

// named reads the name of something that must exist.
func (e *edit) named(f field, what string, into *string, exists func(name string) bool) bool {
	if !e.count(f, 1) {
		return false
	}
	name := strings.ToUpper(f.values[0].text)
	if !exists(name) {
		e.Skip("%s: there is no %s %q", f.key, what, name)
		return false
	}
	*into = name
	return true
}

func (g *game) hasPicture(name string) bool { return g.art.Picture(name) != nil }

func (e *edit) picture(f field, into *string) bool { return e.named(f, "picture", into, e.hasPicture) }

func (e *edit) music(f field, into *string) bool {
	return e.named(f, "music", into, func(name string) bool { return e.art.Music(name) != nil })
}

// lookUp reads a name into an ID.
func lookUp[ID defs.MapID | defs.TextureID](e *edit, f field, what string, ids map[string]ID, into *ID) bool {
	var name string
	found := e.named(f, what, &name, func(name string) bool { _, has := ids[name]; return has })
	if found {
		*into = ids[name]
	}
	return found
}
