package bsp

import (
	"fmt"
	"strings"

	"github.com/landmark/landmark/bsp/internal/plan"
	"github.com/landmark/landmark/bsp/internal/udmf"
)

const (
	maxTextBytes = 64 << 20
	defaultLight = 160
)

// textReader reads a map in UDMF. Fields and blocks that it does not know are
// passed over, as the format asks.
type textReader struct {
	*draft
	names map[string]string
}

func (d *draft) readText(text []byte) error {
	if len(text) > maxTextBytes {
		return fmt.Errorf("TEXTMAP is larger than the limit of %d MB", maxTextBytes>>20)
	}
	r := textReader{draft: d, names: map[string]string{}}
	if err := udmf.Parse(text, r.field); err != nil {
		return fmt.Errorf("TEXTMAP %w", err)
	}
	return nil
}

func (r *textReader) field(f *udmf.Field) error {
	if len(f.Key) == 0 {
		return r.startBlock(f.Block)
	}
	switch string(f.Block) {
	case "":
		if string(f.Key) == "namespace" {
			return checkNamespace(string(f.Text()))
		}
	case "thing":
		readThingField(last(r.Things), f)
	case "vertex":
		switch string(f.Key) {
		case "x":
			last(r.vertices).X = f.Unit()
		case "y":
			last(r.vertices).Y = f.Unit()
		}
	case "linedef":
		readLineField(last(r.Lines), last(r.ends), f)
	case "sidedef":
		r.readSideField(last(r.Sides), f)
	case "sector":
		r.readSectorField(last(r.Sectors), f)
	}
	return nil
}

func last[T any](all []T) *T { return &all[len(all)-1] }

func checkNamespace(name string) error {
	if name == "" || strings.EqualFold(name, "doom") {
		return nil
	}
	return fmt.Errorf("this map is in UDMF's %.40q namespace, whose specials and things Landmark lacks; it plays the \"doom\" namespace", name)
}

func (r *textReader) startBlock(name []byte) error {
	switch string(name) {
	case "thing":
		r.Things = append(r.Things, Thing{Flags: MultiplayerOnly | NotInCoop | NotInDeathmatch})
	case "vertex":
		r.vertices = append(r.vertices, plan.Vertex{})
	case "linedef":
		r.Lines, r.ends = append(r.Lines, Line{Sides: [2]int32{None, None}}), append(r.ends, [2]int32{None, None})
	case "sidedef":
		r.Sides = append(r.Sides, Side{Sector: None})
	case "sector":
		r.Sectors = append(r.Sectors, Sector{Light: defaultLight})
	}
	if max(len(r.Things), len(r.vertices), len(r.Lines), len(r.Sides), len(r.Sectors)) > maxRecords {
		return fmt.Errorf("there are more %s blocks than the limit of %d", name, maxRecords)
	}
	return nil
}

// raise sets a flag if the field is true.
func raise[F ThingFlags | LineFlags](flags *F, flag F, f *udmf.Field) {
	if f.Bool() {
		*flags |= flag
	}
}

func readThingField(t *Thing, f *udmf.Field) {
	switch string(f.Key) {
	case "x":
		t.X = f.Unit()
	case "y":
		t.Y = f.Unit()
	case "angle":
		t.Degrees = udmf.Int[int16](f)
	case "type":
		t.Number = udmf.Int[int32](f)
	case "skill1", "skill2":
		raise(&t.Flags, Easy, f)
	case "skill3":
		raise(&t.Flags, Medium, f)
	case "skill4", "skill5":
		raise(&t.Flags, Hard, f)
	case "ambush":
		raise(&t.Flags, Ambush, f)
	case "single":
		lower(&t.Flags, MultiplayerOnly, f)
	case "coop":
		lower(&t.Flags, NotInCoop, f)
	case "dm":
		lower(&t.Flags, NotInDeathmatch, f)
	}
}

func lower(flags *ThingFlags, flag ThingFlags, f *udmf.Field) {
	if f.Bool() {
		*flags &^= flag
	}
}

func readLineField(l *Line, ends *[2]int32, f *udmf.Field) {
	switch string(f.Key) {
	case "v1":
		ends[0] = udmf.Int[int32](f)
	case "v2":
		ends[1] = udmf.Int[int32](f)
	case "sidefront":
		l.Sides[0] = udmf.Int[int32](f)
	case "sideback":
		l.Sides[1] = udmf.Int[int32](f)
	case "special":
		l.Special = udmf.Int[uint16](f)
	case "id", "arg0":
		// The format stores a tag as both, and some editors write only one.
		if tag := udmf.Int[int32](f); tag != 0 && tag != -1 && (l.Tag == 0 || string(f.Key) == "arg0") {
			l.Tag = tag
		}
	default:
		if flag := lineFlagNamed(f.Key); flag != 0 {
			raise(&l.Flags, flag, f)
		}
	}
}

func lineFlagNamed(key []byte) LineFlags {
	for bit, name := range [...]string{
		"blocking", "blockmonsters", "twosided", "dontpegtop", "dontpegbottom", "secret", "blocksound", "dontdraw", "mapped",
	} {
		if string(key) == name {
			return 1 << bit
		}
	}
	return 0
}

func (r *textReader) readSideField(s *Side, f *udmf.Field) {
	switch string(f.Key) {
	case "offsetx":
		s.OffsetX = f.Unit()
	case "offsety":
		s.OffsetY = f.Unit()
	case "texturetop":
		s.Upper = r.texture(f)
	case "texturemiddle":
		s.Middle = r.texture(f)
	case "texturebottom":
		s.Lower = r.texture(f)
	case "sector":
		s.Sector = udmf.Int[int32](f)
	}
}

func (r *textReader) readSectorField(s *Sector, f *udmf.Field) {
	switch string(f.Key) {
	case "heightfloor":
		s.Floor = f.Unit()
	case "heightceiling":
		s.Ceiling = f.Unit()
	case "texturefloor":
		s.FloorFlat = r.texture(f)
	case "textureceiling":
		s.CeilingFlat = r.texture(f)
	case "lightlevel":
		s.Light = udmf.Int[int16](f)
	case "special":
		s.Special = udmf.Int[uint16](f)
	case "id":
		s.Tag = udmf.Int[int32](f)
	}
}

func (r *textReader) texture(f *udmf.Field) string {
	text := f.Text()
	name, known := r.names[string(text)]
	if !known {
		name = textureName(string(text))
		r.names[string(text)] = name
	}
	return name
}
