package console_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/landmark/landmark/internal/console"
)

func FuzzScript(f *testing.F) {
	for _, seed := range []string{"map MAP01 4\r\nhold forward+run 35 # go\n", "\ufeffsave \"my game\"\rquit", "\xff\xfew\x00a\x00\n\x00", `dump "C:\a`} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, script []byte) {
		for line, err := range console.Lines(bytes.NewReader(script)) {
			words, wordsErr := console.Words(line)
			if err != nil || wordsErr != nil || len(words) == 0 {
				continue
			}
			again, err := console.Words(`"` + strings.Join(words, `" "`) + `"`)
			if err != nil || !slices.Equal(again, words) {
				t.Errorf("%q reads as %q, and that in quotes as %q (%v)", line, words, again, err)
			}
		}
	})
}
