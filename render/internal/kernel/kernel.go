package kernel

// StripWidth is how many columns a strip has.
const StripWidth = 64

// Slack is how many bytes a kernel may touch, and leave as they were, past the end of what it is given.
const Slack = 64

// Set is one version of every kernel.
type Set struct {
	Name string
	// Columns paints columns in order.
	Columns func(strip []byte, columns []Column)
	// Flats paints columns of one floor or ceiling.
	Flats func(strip []byte, plane *Plane, columns []FlatColumn)
	// Show turns a strip into rows of colours.
	Show func(s *Showing)
}

// Sets lists the versions that this processor can run, from the plain Go to the fastest.
func Sets() []Set {
	return append([]Set{{"go", columnsGo, flatsGo, showGo}}, vectorSets()...)
}

// Fastest is the last of Sets.
func Fastest() Set {
	sets := Sets()
	return sets[len(sets)-1]
}
