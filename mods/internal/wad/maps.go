package wad

import (
	"regexp"
	"slices"
)

// Map is one map's lumps within a File.
type Map struct {
	Name string
	File *File
	// Marker is the index of the lump that names the map, and Parts are those of its own lumps.
	Marker int
	Parts  []int
}

// Part returns the map's lump of that name, or nil.
func (m *Map) Part(name string) *Lump {
	for _, i := range m.Parts {
		if m.File.Lumps[i].Name == name {
			return &m.File.Lumps[i]
		}
	}
	return nil
}

// Where names the map for a message.
func (m *Map) Where() string { return m.File.Name + ": " + m.Name }

// maxForeign is how many lumps of other kinds may stand in a row among a map's.
const maxForeign = 8

var usualMapName = regexp.MustCompile(`^(E\dM\d+|MAP\d+)$`)

func opensMap(name string) bool { return name == "THINGS" || name == "LINEDEFS" || name == "TEXTMAP" }

func isMapPart(name string) bool {
	switch name {
	case "SIDEDEFS", "VERTEXES", "SEGS", "SSECTORS", "NODES", "SECTORS", "REJECT", "BLOCKMAP",
		"BEHAVIOR", "SCRIPTS", "ZNODES", "DIALOGUE", "ENDMAP":
		return true
	}
	return opensMap(name)
}

// findMaps gathers each map's lumps by name and not by position, so that
// missing, foreign and reordered ones do no harm.
func (f *File) findMaps() {
	free := 0 // the first lump after the last map
	for i := 1; i < len(f.Lumps); i++ {
		if i == free || !isMapPart(f.Lumps[i].Name) {
			continue
		}
		marker, usual := f.markerBefore(i, free)
		if !usual && !opensMap(f.Lumps[i].Name) {
			continue
		}
		m := f.gatherMap(marker, i)
		f.Maps = append(f.Maps, m)
		i = m.Parts[len(m.Parts)-1]
		free = i + 1
	}
}

// markerBefore picks the lump that names the map whose first part is at first.
func (f *File) markerBefore(first, free int) (marker int, usual bool) {
	for i := first - 1; i >= max(free, first-1-maxForeign); i-- {
		if usualMapName.MatchString(f.Lumps[i].Name) {
			return i, true
		}
	}
	return first - 1, false
}

func (f *File) gatherMap(marker, first int) Map {
	m := Map{Name: f.Lumps[marker].Name, File: f, Marker: marker}
	f.Lumps[marker].Space = Structure
	for i, last := first, first; i < len(f.Lumps) && i <= last+1+maxForeign; i++ {
		name := f.Lumps[i].Name
		if !isMapPart(name) {
			if usualMapName.MatchString(name) {
				break
			}
			continue
		}
		if m.Part(name) != nil || name == "TEXTMAP" && slices.ContainsFunc(m.Parts, f.opens) {
			break // the next map's
		}
		f.Lumps[i].Space = Structure
		m.Parts, last = append(m.Parts, i), i
		if name == "ENDMAP" {
			break
		}
	}
	return m
}

func (f *File) opens(lump int) bool { return opensMap(f.Lumps[lump].Name) }
