package settings

import (
	"fmt"
	"os"
	"strings"
	"testing"
)

func TestTheManualHasEveryOptionWithItsValuesAndDefault(t *testing.T) {
	manual, err := os.ReadFile("../../docs/playing.md")
	if err != nil {
		t.Fatal(err)
	}
	s := Default()
	for _, o := range s.Options() {
		values := map[Kind]string{
			Toggle: "true, false",
			Number: fmt.Sprintf("%d to %d", o.Min, o.Max),
			Choice: strings.Join(o.Choices, ", "),
			Text:   fmt.Sprintf("Up to %d characters", o.Max),
		}[o.Kind]
		if row := fmt.Sprintf("| `%s` | %s | %s | %s |", o.Name, values, o.Get(), o.Hint); !strings.Contains(string(manual), row) {
			t.Errorf("docs/playing.md lacks the row %s", row)
		}
	}
}
