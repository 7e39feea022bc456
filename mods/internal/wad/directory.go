package wad

import (
	"iter"
	"maps"
)

// Directory is every lump of the loaded files. A later lump hides an earlier
// one of the same name and space. It never changes once the content is loaded.
type Directory struct {
	Files  []*File
	lumps  []*Lump
	latest [Structure]map[string]int32
}

// NewDirectory indexes files, which are in load order.
func NewDirectory(files ...*File) *Directory {
	var counts [Structure + 1]int
	total := 0
	for _, file := range files {
		total += len(file.Lumps)
		for i := range file.Lumps {
			counts[file.Lumps[i].Space]++
		}
	}
	d := &Directory{Files: files, lumps: make([]*Lump, 0, total-counts[Structure])}
	for space := range d.latest {
		d.latest[space] = make(map[string]int32, counts[space])
	}
	for _, file := range files {
		for i := range file.Lumps {
			if lump := &file.Lumps[i]; lump.Space != Structure {
				d.latest[lump.Space][lump.Name] = int32(len(d.lumps))
				d.lumps = append(d.lumps, lump)
			}
		}
	}
	return d
}

// Key is a name, in upper case, in one space.
type Key struct {
	Space Space
	Name  string
}

// Find returns the last global lump of that name, or nil.
func (d *Directory) Find(name string) *Lump { return d.Latest(Key{Global, Upper(name)}) }

// Latest returns the lump loaded last among those that keys name, or nil.
func (d *Directory) Latest(keys ...Key) *Lump {
	best := int32(-1)
	for _, key := range keys {
		if i, ok := d.latest[key.Space][key.Name]; ok {
			best = max(best, i)
		}
	}
	if best < 0 {
		return nil
	}
	return d.lumps[best]
}

// Redirect makes each name that is a key find the global lump that its value names, if there is one.
func (d *Directory) Redirect(names map[string]string) {
	found := map[string]int32{}
	for name, other := range names {
		if i, ok := d.latest[Global][other]; ok {
			found[name] = i
		}
	}
	maps.Copy(d.latest[Global], found)
}

// In yields the lumps of one space in load order, hidden ones too.
func (d *Directory) In(space Space) iter.Seq[*Lump] {
	return func(yield func(*Lump) bool) {
		for _, lump := range d.lumps {
			if lump.Space == space && !yield(lump) {
				return
			}
		}
	}
}

// Named yields every global lump of that name in load order.
func (d *Directory) Named(name string) iter.Seq[*Lump] {
	return func(yield func(*Lump) bool) {
		if d.Find(name) == nil {
			return
		}
		for _, lump := range d.lumps {
			if lump.Space == Global && lump.Name == name && !yield(lump) {
				return
			}
		}
	}
}
