// Package notes gathers what a reader of patches or UMAPINFO has to tell about one file.
package notes

import (
	"fmt"
	"slices"
	"strings"
)

// A file that is all mistakes gives only so many warnings, and only so many examples of a port's features.
const (
	maxMistakes = 20
	maxExamples = 3
)

// Notes is the lines that were skipped, and the features of other ports that were asked for.
type Notes struct {
	File string
	// Line is the one being read.
	Line int

	mistakes []string
	skipped  int
	needs    []need
}

type need struct {
	port            string
	features, lines []string
	more            bool
}

// Newlines is a file's text with DOS's and the old Macintosh's line ends as Unix's.
func Newlines(data []byte) string {
	return strings.ReplaceAll(strings.ReplaceAll(string(data), "\r\n", "\n"), "\r", "\n")
}

// Skip says why the line is not followed.
func (n *Notes) Skip(format string, args ...any) {
	if n.skipped++; n.skipped <= maxMistakes {
		n.mistakes = append(n.mistakes, fmt.Sprintf("%s:%d: %.200s", n.File, n.Line, fmt.Sprintf(format, args...)))
	}
}

// Need says that the line asks for a feature of another port.
func (n *Notes) Need(port, feature string) {
	at := slices.IndexFunc(n.needs, func(known need) bool { return known.port == port })
	if at < 0 {
		at, n.needs = len(n.needs), append(n.needs, need{port: port})
	}
	switch known := &n.needs[at]; {
	case slices.Contains(known.features, feature):
	case len(known.features) == maxExamples:
		known.more = true
	default:
		known.features = append(known.features, feature)
		known.lines = append(known.lines, fmt.Sprintf("%.40s (line %d)", feature, n.Line))
	}
}

// Warnings is a line for each port that is needed, and then one for each mistake.
func (n *Notes) Warnings() (lines []string) {
	for _, need := range n.needs {
		examples := strings.Join(need.lines, ", ")
		if need.more {
			examples += " and more"
		}
		lines = append(lines, fmt.Sprintf("%s: needs %s, which Landmark lacks, so these parts will not work: %s", n.File, need.port, examples))
	}
	lines = append(lines, n.mistakes...)
	if n.skipped > maxMistakes {
		lines = append(lines, fmt.Sprintf("%s: %d more lines are skipped", n.File, n.skipped-maxMistakes))
	}
	return lines
}
