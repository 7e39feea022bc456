package bsp

import "strings"

// Lump is one named entry of a WAD.
type Lump struct {
	Name string
	Data []byte
}

// IsMapLump reports whether a lump of this name belongs to the map whose
// marker comes before it, in any format that editors save.
func IsMapLump(name string) bool {
	switch name = strings.ToUpper(name); name {
	case "THINGS", "LINEDEFS", "SIDEDEFS", "VERTEXES", "SEGS", "SSECTORS", "NODES", "SECTORS",
		"REJECT", "BLOCKMAP", "BEHAVIOR", "SCRIPTS", "TEXTMAP", "ZNODES", "DIALOGUE", "ENDMAP",
		"GL_VERT", "GL_SEGS", "GL_SSECT", "GL_NODES", "GL_PVS":
		return true
	}
	return false
}

// lumpSet is the lumps of one map, in any order and among any others.
type lumpSet []Lump

func (s lumpSet) find(name string) (data []byte, found bool) {
	for _, lump := range s {
		if strings.EqualFold(lump.Name, name) {
			return lump.Data, true
		}
	}
	return nil, false
}

func (s lumpSet) data(name string) []byte {
	data, _ := s.find(name)
	return data
}

func (s lumpSet) has(name string) bool {
	_, found := s.find(name)
	return found
}
