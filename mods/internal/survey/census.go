package survey

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/mods/internal/wad"
)

// need is something that a map may be made for.
type need uint8

const (
	boom need = iota
	mbf
	mbf21
	zdoom
	hexenFormat
	otherNamespace
	heretic
	strife
	needCount
)

var needPhrases = [needCount]string{
	boom:           "needs Boom, which Landmark lacks, so parts of these maps will not work",
	mbf:            "needs MBF, which Landmark lacks, so parts of these maps will not work",
	mbf21:          "needs MBF21, which Landmark lacks, so parts of these maps will not work",
	zdoom:          "needs ZDoom, which Landmark lacks, so parts of these maps will not work",
	hexenFormat:    "has maps in Hexen's format, for Hexen or ZDoom, which Landmark cannot play",
	otherNamespace: "has UDMF maps for another game or port, which Landmark cannot play",
	heretic:        "has maps made for Heretic, which Landmark does not play",
	strife:         "has maps made for Strife, which Landmark does not play",
}

// census glances over a map's lumps, which is far quicker than reading the map.
type census struct {
	tables *defs.Tables
	// found has the first sign of each need.
	found [needCount]string
}

func (c *census) note(n need, what string, number int) {
	if c.found[n] == "" {
		c.found[n] = fmt.Sprintf("%s %d", what, number)
	}
}

func (c *census) take(m *wad.Map) {
	if text := m.Part("TEXTMAP"); text != nil {
		c.takeUDMF(text.Data)
		return
	}
	if m.Part("BEHAVIOR") != nil {
		c.found[hexenFormat] = "BEHAVIOR"
		return
	}
	const lineSize, sectorSize, thingSize = 14, 26, 10
	for r := partData(m, "LINEDEFS"); len(r) >= lineSize; r = r[lineSize:] {
		if special := word(r[6:]); special != 0 {
			c.lineSpecial(special)
		}
		c.lineFlags(word(r[4:]), word(r[6:]))
	}
	for r := partData(m, "THINGS"); len(r) >= thingSize; r = r[thingSize:] {
		c.thing(word(r[6:]))
	}
	for r := partData(m, "SECTORS"); len(r) >= sectorSize; r = r[sectorSize:] {
		c.sectorSpecial(word(r[22:]))
		c.flat(r[4:12])
		c.flat(r[12:20])
	}
	// Another game's numbers only look like a port's.
	if c.found[heretic] != "" || c.found[strife] != "" {
		clear(c.found[:hexenFormat])
	}
}

func (c *census) lineSpecial(n int) {
	switch {
	case n < len(c.tables.LineSpecials) && c.tables.LineSpecials[n] != nil:
	case n == 78, n == 85, n >= 142 && n <= 269, n >= 0x2f80 && n <= 0x7fff:
		c.note(boom, "line special", n)
	case n == 271, n == 272:
		c.note(mbf, "line special", n)
	case n >= 1024 && n <= 1026:
		c.note(mbf21, "line special", n)
	}
}

func (c *census) lineFlags(flags, special int) {
	const (
		passUse     = 1 << 9
		blocks      = 3 << 12
		neverInPort = 1<<11 | 3<<14 // some old editors set every bit that Doom ignores
	)
	switch {
	case flags&neverInPort != 0:
	case flags&blocks != 0:
		c.note(mbf21, "line flag", flags&blocks)
	case flags&passUse != 0 && special != 0:
		c.note(boom, "line flag", passUse)
	}
}

func (c *census) sectorSpecial(n int) {
	switch {
	case n < 32, n < len(c.tables.SectorSpecials) && c.tables.SectorSpecials[n] != nil:
	case n < 1<<12:
		c.note(boom, "sector special", n)
	case n < 1<<14:
		c.note(mbf21, "sector special", n)
	}
}

func (c *census) thing(n int) {
	var of need
	switch {
	case n == 5001, n == 5002:
		of = boom
	case n == 888:
		of = mbf
	case n >= 9000 && n <= 9999:
		of = zdoom
	default:
		return
	}
	if _, known := c.tables.EditorNumbers[int32(n)]; !known {
		c.note(of, "thing", n)
	}
}

// flat knows Heretic's and Strife's maps, which are in Doom's format, by their floors.
func (c *census) flat(stored []byte) {
	var of need
	switch {
	case string(stored) == "F_SKY001":
		of = strife
	case string(stored[:5]) == "FLOOR" && stored[5] <= '2' && isDigit(stored[5]) && isDigit(stored[6]) && stored[7] == 0,
		string(stored[:5]) == "FLAT5" && stored[5] <= '2' && isDigit(stored[5]) && isDigit(stored[6]),
		string(stored) == "FLTWAWA1":
		of = heretic
	default:
		return
	}
	name := wad.Name(string(stored))
	if _, known := c.tables.FlatIDs[name]; !known && c.tables.FlatIDs != nil && c.found[of] == "" {
		c.found[of] = "flat " + name
	}
}

var (
	namespaceKey = regexp.MustCompile(`(?im)^\s*namespace\s*=\s*"([^"\n]{0,32})"`)
	specialValue = regexp.MustCompile(`^special\s*=\s*(\d{1,5})\s*;`)
)

func (c *census) takeUDMF(text []byte) {
	const near = 4096 // the namespace comes first, after an editor's comment
	if match := namespaceKey.FindSubmatch(text[:min(len(text), near)]); match != nil && !strings.EqualFold(string(match[1]), "doom") {
		c.found[otherNamespace] = fmt.Sprintf("namespace %q", match[1])
		return
	}
	for block := range bytes.SplitSeq(text, []byte("}")) {
		at := bytes.Index(block, []byte("special"))
		if at < 0 {
			continue
		}
		match := specialValue.FindSubmatch(block[at:])
		if match == nil {
			continue
		}
		number, _ := strconv.Atoi(string(match[1]))
		switch head, _, _ := bytes.Cut(block, []byte("{")); {
		case bytes.Contains(head, []byte("linedef")):
			c.lineSpecial(number)
		case bytes.Contains(head, []byte("sector")):
			c.sectorSpecial(number)
		}
	}
}

func partData(m *wad.Map, name string) []byte {
	if lump := m.Part(name); lump != nil {
		return lump.Data
	}
	return nil
}

func word(data []byte) int { return int(binary.LittleEndian.Uint16(data)) }
