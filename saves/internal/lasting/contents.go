package lasting

import (
	"encoding/binary"
	"errors"
	"fmt"
	"strings"

	"github.com/fxamacker/cbor/v2"

	"github.com/landmark/landmark/saves/internal/envelope"
)

const version = 1

// ErrCutShort is the refusal of data that ends before what it counts.
var ErrCutShort = errors.New("it is cut short")

// Contents is the table of contents. A lone value has one type, and no fixtures or entities.
type Contents struct {
	Version int     `cbor:"version"`
	Types   []Shape `cbor:"types"`
	// Names holds the rows of each table of content that the values mention.
	Names    map[string][]Row `cbor:"names"`
	Fixtures []Column         `cbor:"fixtures,omitempty"`
	// Layouts lists each set of components, by their places in Types.
	Layouts  [][]uint16 `cbor:"layouts,omitempty"`
	Entities uint32     `cbor:"entities,omitempty"`
}

// Row gives the name that a number stood for.
type Row struct {
	_      struct{} `cbor:",toarray"`
	Number uint32
	Name   string
}

// Column counts the fixtures of one of the Types.
type Column struct {
	Type  uint16 `cbor:"type"`
	Count uint32 `cbor:"count"`
}

func (c *Contents) join(values []byte) ([]byte, error) {
	// Sorted keys make the same world the same bytes.
	mode, err := cbor.CoreDetEncOptions().EncMode()
	if err != nil {
		return nil, err
	}
	c.Version = version
	contents, err := mode.Marshal(c)
	if err != nil {
		return nil, err
	}
	data := binary.LittleEndian.AppendUint32(make([]byte, 0, 4+len(contents)+len(values)), uint32(len(contents)))
	return append(append(data, contents...), values...), nil
}

// Split reads and checks the table of contents, and returns the values that follow it.
func Split(data []byte) (*Contents, []byte, error) {
	if len(data) < 4 || int64(binary.LittleEndian.Uint32(data)) > int64(len(data)-4) {
		return nil, nil, ErrCutShort
	}
	size := int(binary.LittleEndian.Uint32(data))
	if size > envelope.MaxHeader {
		return nil, nil, fmt.Errorf("its table of contents is past the limit of %d MB", envelope.MaxHeader>>20)
	}
	c := new(Contents)
	if err := envelope.Unmarshal(data[4:4+size], c); err != nil {
		return nil, nil, err
	}
	return c, data[4+size:], c.check()
}

// maxLayouts is far more sets of components than the kinds of any mod have.
const maxLayouts = 4096

func (c *Contents) check() error {
	if c.Version != version {
		return fmt.Errorf("its data is of version %d, and this Landmark reads %d", c.Version, version)
	}
	if len(c.Layouts) > maxLayouts || len(c.Fixtures) > maxLayouts {
		return fmt.Errorf("it is past the limit of %d sets of components", maxLayouts)
	}
	seen := map[string]bool{}
	for i := range c.Types {
		t := &c.Types[i]
		if seen[t.Name] || t.Type != "struct" || len(t.Lens) > 0 {
			return fmt.Errorf("the component %q is listed twice, or is no struct", t.Name)
		}
		seen[t.Name] = true
		if err := t.measure(); err != nil {
			return err
		}
	}
	for _, column := range c.Fixtures {
		if int(column.Type) >= len(c.Types) {
			return errors.New("a column is of no component")
		}
	}
	for _, layout := range c.Layouts {
		for i, t := range layout {
			if int(t) >= len(c.Types) || i > 0 && t <= layout[i-1] {
				return errors.New("a set of components is out of order, or has an unknown one")
			}
		}
	}
	return nil
}

// Tables holds the names of the content that is loaded.
type Tables struct {
	rows map[string][]string
	// numbers finds rows by their names in lower case. A table's is made when first needed.
	numbers map[string]map[string]int
}

// NewTables takes each table's names, by number.
func NewTables(rows map[string][]string) *Tables {
	return &Tables{rows, map[string]map[string]int{}}
}

// find is the number that a saved row has now. Where names repeat, a row that has not moved is still itself.
func (t *Tables) find(table string, saved Row) (int, bool) {
	rows := t.rows[table]
	if int64(saved.Number) < int64(len(rows)) && strings.EqualFold(rows[saved.Number], saved.Name) {
		return int(saved.Number), true
	}
	if t.numbers[table] == nil {
		t.numbers[table] = make(map[string]int, len(rows))
		for n := len(rows) - 1; n >= 0; n-- {
			t.numbers[table][strings.ToLower(rows[n])] = n
		}
	}
	n, found := t.numbers[table][strings.ToLower(saved.Name)]
	// Only the empty row may be found by having no name.
	if saved.Name == "" {
		return 0, saved.Number == 0
	}
	return n, found
}
