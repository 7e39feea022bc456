// Package spelling answers a name that a user has mistyped.
package spelling

import (
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Unknown is the error for a name that is not among the known ones. It offers one that is near.
func Unknown(noun, name string, known []string) error {
	const longest = 40
	if letters := []rune(name); len(letters) > longest {
		name = string(letters[:longest]) + "..."
	}
	away := func(other string) int { return levenshtein.ComputeDistance(strings.ToLower(name), other) }
	if len(known) > 0 {
		if nearest := slices.MinFunc(known, func(a, b string) int { return away(a) - away(b) }); away(nearest) <= min(2, len(name)/2) {
			return fmt.Errorf("no %s %q; did you mean %q?", noun, name, nearest)
		}
	}
	return fmt.Errorf("no %s %q", noun, name)
}
