package input

import (
	"strings"

	"github.com/landmark/landmark/mods/defs"
)

// The cheats that the game around the rules answers. The first two are followed by two digits.
const (
	CheatWarp     = "warp"
	CheatMusic    = "music"
	CheatMap      = "map"
	CheatPosition = "position"
)

const remembered = 64 // bytes of typing

// Typist watches what is typed for the words of cheats.
type Typist struct{ typed string }

// Type adds text. If that ends a cheat it gives the cheat's place in the table, and any digits after it.
func (t *Typist) Type(text string, cheats []defs.Cheat) (place int, digits string, found bool) {
	t.typed += strings.ToLower(text)
	t.typed = t.typed[max(len(t.typed)-remembered, 0):]
	longest := 0
	for i, cheat := range cheats {
		word, after := t.typed, ""
		if cheat.Name == CheatWarp || cheat.Name == CheatMusic {
			cut := max(len(word)-2, 0)
			if word, after = word[:cut], word[cut:]; strings.Trim(after, "0123456789") != "" {
				continue
			}
		}
		// The typing is kept, since one cheat's word may be the start of another's.
		if len(cheat.Word) > longest && strings.HasSuffix(word, strings.ToLower(cheat.Word)) {
			place, digits, longest = i, after, len(cheat.Word)
		}
	}
	return place, digits, longest > 0
}
