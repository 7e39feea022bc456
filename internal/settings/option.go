package settings

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/landmark/landmark/internal/spelling"
)

// Kind is the sort of value that an option takes.
type Kind uint8

// The kinds of option.
const (
	Toggle Kind = iota
	Number
	Choice
	Text
)

// Option is one field of a Settings, as the menus and the console see it.
type Option struct {
	Name     string // in the file and the console
	Label    string // in the menu
	Hint     string // in the menu and the manual
	Kind     Kind
	Min, Max int // a Number's range, or a Text's length
	Step     int // how far the menu moves a Number
	Unit     string
	Choices  []string

	toggle *bool
	number *int
	text   *string
}

// Option finds an option by its name.
func (s *Settings) Option(name string) (Option, error) {
	var names []string
	for _, option := range s.Options() {
		if strings.EqualFold(option.Name, name) {
			return option, nil
		}
		names = append(names, option.Name)
	}
	return Option{}, spelling.Unknown("option", name, names)
}

// Set is the console's `option NAME VALUE`.
func (s *Settings) Set(name, value string) error {
	option, err := s.Option(name)
	if err != nil {
		return err
	}
	return option.Set(value)
}

// Get is the value, as Set takes it.
func (o Option) Get() string {
	switch o.Kind {
	case Toggle:
		return strconv.FormatBool(*o.toggle)
	case Number:
		return strconv.Itoa(*o.number)
	default:
		return *o.text
	}
}

// Int is a Number's value, a Choice's place in Choices, or 1 for a Toggle that is on.
func (o Option) Int() int {
	switch {
	case o.Kind == Number:
		return *o.number
	case o.Kind == Choice:
		return slices.Index(o.Choices, *o.text)
	case o.Kind == Toggle && *o.toggle:
		return 1
	}
	return 0
}

// Shown is the value as a menu shows it.
func (o Option) Shown() string {
	switch {
	case o.Kind == Toggle && *o.toggle:
		return "on"
	case o.Kind == Toggle, o.Kind == Number && *o.number == 0:
		return "off"
	}
	return o.Get() + o.Unit
}

// Set changes the value, or says what the option takes and changes nothing.
func (o Option) Set(value string) error {
	word := strings.ToLower(value)
	switch o.Kind {
	case Toggle:
		on := slices.Contains([]string{"true", "on", "yes", "1"}, word)
		if !on && !slices.Contains([]string{"false", "off", "no", "0"}, word) {
			return fmt.Errorf("%s: %q is not true or false", o.Name, value)
		}
		*o.toggle = on
	case Number:
		n, err := strconv.Atoi(strings.TrimSuffix(value, o.Unit))
		if err != nil || n < o.Min || n > o.Max {
			return fmt.Errorf("%s: %q is not a whole number from %d to %d", o.Name, value, o.Min, o.Max)
		}
		*o.number = n
	case Choice:
		if !slices.Contains(o.Choices, word) {
			return fmt.Errorf("%s: %q is not one of %s", o.Name, value, strings.Join(o.Choices, ", "))
		}
		*o.text = word
	case Text:
		if utf8.RuneCountInString(value) > o.Max || !utf8.ValidString(value) || strings.ContainsFunc(value, unicode.IsControl) {
			return fmt.Errorf("%s: %q is not printable text of at most %d characters", o.Name, value, o.Max)
		}
		*o.text = value
	}
	return nil
}

// Nudge moves the value one step up (1) or down (-1). A Number stops at its ends, a Toggle and a
// Choice go round, and a Text stays.
func (o Option) Nudge(direction int) {
	switch o.Kind {
	case Toggle:
		*o.toggle = !*o.toggle
	case Number:
		*o.number = min(max(*o.number+direction*o.Step, o.Min), o.Max)
	case Choice:
		*o.text = o.Choices[(o.Int()+direction+len(o.Choices))%len(o.Choices)]
	case Text:
	}
}
