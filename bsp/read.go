package bsp

import (
	"errors"
	"fmt"
)

// Read makes a map from the lumps that follow its marker. Their order does not
// matter, and lumps of other names are passed over. It keeps none of their bytes.
//
// Nodes and a blockmap that are missing or broken are built; sound ones are
// used as they are, since demos depend on them. Each kind of fault that could
// change how the map plays gives one warning. Warnings and errors begin with name.
func Read(name string, lumps []Lump) (m *Map, warnings []string, err error) {
	d, err := readDraft(name, lumps)
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w", name, err)
	}
	if err = d.loadNodes(); err == nil {
		err = d.loadBlockmap()
	}
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w", name, err)
	}
	d.readReject()
	return d.Map, d.warnings(), nil
}

// readDraft reads what the mapper drew, and nothing that a builder made of it.
func readDraft(name string, lumps lumpSet) (*draft, error) {
	d := &draft{Map: &Map{Name: name}, lumps: lumps}
	var err error
	switch {
	case lumps.has("TEXTMAP"):
		if err = d.readText(lumps.data("TEXTMAP")); err == nil && lumps.has("BEHAVIOR") {
			d.warn("the map has ACS scripts (BEHAVIOR), which Landmark does not run")
		}
	case lumps.has("BEHAVIOR"):
		err = errors.New("this map is in Hexen's format, which Landmark lacks; it plays Doom's format and UDMF's \"doom\" namespace")
	default:
		err = d.readBinary()
	}
	if err != nil {
		return nil, err
	}
	return d, d.connect()
}
