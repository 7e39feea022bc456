package menu

import (
	"slices"
	"strconv"
	"strings"
)

// Choice is a row that goes round a list of names.
func Choice(label string, names []string, chosen func() int, choose func(int)) Row {
	return Row{
		Label: label, Value: func() string { return names[chosen()] },
		Nudge: func(way int) { choose((chosen() + way + len(names)) % len(names)) },
	}
}

// Count is a row that goes round some numbers, in rising order. It shows 0 as none.
func Count(label string, count *int, numbers ...int) Row {
	return Row{
		Label: label,
		Value: func() string {
			if *count == 0 {
				return "none"
			}
			return strconv.Itoa(*count)
		},
		Nudge: func(way int) {
			place, found := slices.BinarySearch(numbers, *count)
			if !found && way > 0 {
				place--
			}
			*count = numbers[(place+way+len(numbers))%len(numbers)]
		},
	}
}

// Typed is a row of text that the player types.
func Typed(label string, text *string, limit int) Row {
	return Row{Label: label, Value: func() string { return *text }, Edit: func(typed string) { *text = strings.TrimSpace(typed) }, Limit: limit}
}
