package compile

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/agnivade/levenshtein"

	"github.com/landmark/landmark/mods/internal/tree"
)

// maxMistakes is how many are listed.
const maxMistakes = 100

// fail notes a mistake at a value.
func (c *compiler) fail(at *tree.Node, message string, args ...any) {
	c.failIn(at, at, message, args...)
}

// failIn is fail with the line of one value and the name of another, the table that holds it.
func (c *compiler) failIn(table, at *tree.Node, message string, args ...any) {
	if len(c.mistakes) > maxMistakes {
		return
	}
	line := "a default: " + fmt.Sprintf(message, args...)
	if at != nil && at.File != nil {
		line = fmt.Sprintf("%s:%d: %s: %s", at.File.Name, at.Line(), table.Path(), fmt.Sprintf(message, args...))
	}
	// An heir repeats the mistakes in what it inherits.
	if !slices.Contains(c.mistakes, line) {
		c.mistakes = append(c.mistakes, line)
	}
}

// unknown notes a name that is not among those known.
func (c *compiler) unknown(at *tree.Node, what, name string, known []string) {
	if len(c.mistakes) <= maxMistakes {
		c.fail(at, "no %s %q%s", what, name, suggest(name, known))
	}
}

func (c *compiler) expect(n *tree.Node, kind tree.Kind) bool {
	if n.Kind != kind {
		c.fail(n, "this must be %s, not %s", kind, n.Kind)
	}
	return n.Kind == kind
}

func (c *compiler) report() error {
	if len(c.mistakes) > maxMistakes {
		c.mistakes[maxMistakes] = "and more"
	}
	slices.SortStableFunc(c.mistakes[:min(len(c.mistakes), maxMistakes)], byPlace)
	var all []error
	for _, mistake := range c.mistakes[:min(len(c.mistakes), maxMistakes+1)] {
		all = append(all, errors.New(mistake))
	}
	return errors.Join(all...)
}

// byPlace orders messages by the file and line that they start with.
func byPlace(a, b string) int {
	split := func(message string) (file string, line int) {
		place, _, _ := strings.Cut(message, ": ")
		colon := strings.LastIndexByte(place, ':')
		line, _ = strconv.Atoi(place[colon+1:])
		return place[:colon+1], line
	}
	fileA, lineA := split(a)
	fileB, lineB := split(b)
	return cmp.Or(cmp.Compare(fileA, fileB), cmp.Compare(lineA, lineB))
}

// suggest is the end of a message that offers the nearest right name, or lists them all if they are few.
func suggest(name string, known []string) string {
	const few = 24
	known = slices.Compact(slices.Sorted(slices.Values(known)))
	if near := nearest(name, known); near != "" || len(known) == 0 || len(known) > few {
		return near
	}
	return "; there are " + strings.Join(known, ", ")
}

// meant offers another row of a table, since a misspelt change to one reads as a new row with little in it.
func (c *compiler) meant(table, name string) string {
	return nearest(name, slices.DeleteFunc(keysOf(c.ids[table]), func(other string) bool { return other == name }))
}

// nearest is the end of a message that offers the nearest right name, or empty if none is near.
func nearest(name string, known []string) string {
	const longest = 64
	slices.Sort(known)
	best, least := "", min(len(name), longest)/3+2
	for _, candidate := range known {
		typed, right := strings.ToLower(name[:min(len(name), longest)]), strings.ToLower(candidate)
		distance := levenshtein.ComputeDistance(typed, right)
		if distance == 2 && slices.Equal(slices.Sorted(slices.Values([]byte(typed))), slices.Sorted(slices.Values([]byte(right)))) {
			// Two letters that changed places are one slip.
			distance = 1
		}
		if distance < least {
			best, least = candidate, distance
		}
	}
	// Failing that, one name may end in the other, as damage_type does in type.
	for _, candidate := range known {
		if best == "" && min(len(name), len(candidate)) > 3 && (strings.Contains(candidate, name) || strings.HasSuffix(name, candidate)) {
			best = candidate
		}
	}
	if best == "" {
		return ""
	}
	return fmt.Sprintf("; did you mean %q?", best)
}

func keysOf[V any](m map[string]V) []string { return slices.Collect(maps.Keys(m)) }
