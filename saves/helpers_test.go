package saves_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
	"unsafe"

	"github.com/google/go-cmp/cmp"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/ecs"
	"github.com/landmark/landmark/saves"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func same[T any](t *testing.T, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("(-want +got)\n%s", cmp.Diff(want, got))
	}
}

// refused wants an error of one line that says these words.
func refused(t *testing.T, err error, words string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) || strings.Contains(err.Error(), "\n") {
		t.Errorf("got the error %v, want one line with %q", err, words)
	}
}

// A filler gives every saved number a value that is not zero, and makes up the names that takes.
type filler struct {
	random *rand.Rand
	tables map[string][]string
}

const tableRows = 20

func newFiller() *filler { return &filler{rand.New(rand.NewPCG(1, 2)), map[string][]string{}} }

func (f *filler) table(name string) {
	for row := len(f.tables[name]); row < tableRows; row++ {
		f.tables[name] = append(f.tables[name], fmt.Sprint(name, row))
	}
}

func (f *filler) fill(v reflect.Value) {
	// A field may be unexported, and saved all the same.
	v = reflect.NewAt(v.Type(), v.Addr().UnsafePointer()).Elem()
	n := f.random.Uint64() | 1
	if named, ok := v.Interface().(ecs.Named); ok {
		f.table(named.Table())
		n = 1 + n%(tableRows-1)
	}
	switch {
	case v.Kind() == reflect.Struct:
		for i := range v.NumField() {
			tag := v.Type().Field(i).Tag.Get("save")
			if _, by, ok := strings.Cut(tag, "by="); ok {
				f.table(by)
			}
			if tag != "-" {
				f.fill(v.Field(i))
			}
		}
	case v.Kind() == reflect.Array:
		for i := range v.Len() {
			f.fill(v.Index(i))
		}
	case v.Kind() == reflect.Bool:
		v.SetBool(true)
	case v.CanInt():
		v.SetInt(int64(n))
	default:
		v.SetUint(n)
	}
}

func valueIn(t *ecs.Type, memory []byte) reflect.Value {
	return reflect.NewAt(t.Go, unsafe.Pointer(unsafe.SliceData(memory))).Elem()
}

func (f *filler) fillWorld(w *ecs.World) {
	for _, fixtures := range w.Fixtures() {
		for row := range fixtures.Count {
			f.fill(valueIn(fixtures.Type, fixtures.Bytes[row*int(fixtures.Type.Go.Size()):]))
		}
	}
	for _, e := range w.Queue() {
		for _, t := range e.Layout().Types {
			f.fill(valueIn(t, e.Bytes(t)))
		}
	}
}

// dump is all of a world in words, read by reflection and so by none of the code under test.
func dump(w *ecs.World) (lines []string) {
	for _, f := range w.Fixtures() {
		for row := range f.Count {
			lines = append(lines, fmt.Sprintf("%s %d %+v", f.Type.Name, row, valueIn(f.Type, f.Bytes[row*int(f.Type.Go.Size()):])))
		}
	}
	for _, e := range w.Queue() {
		line := fmt.Sprint("entity ", e.Ref())
		if e.Removed() {
			line += " removed"
		}
		for _, t := range e.Layout().Types {
			line += fmt.Sprintf(" %s%+v", t.Name, valueIn(t, e.Bytes(t)))
		}
		lines = append(lines, line)
	}
	return lines
}

// A size is that of a map.
type size struct{ sectors, sides, lines, things int }

var small = size{3, 8, 5, 40}

func (s size) empty(registry *ecs.Registry) *components.World {
	return components.NewWorld(registry, new(components.Playthrough), s.sectors, s.sides, s.lines)
}

// busy is a world with monsters, items and lights in it, some of them removed, and a codec that knows its names.
func (s size) busy() (*components.World, *saves.Codec) {
	w := s.empty(components.NewRegistry())
	item := components.ThingSet().With(components.TheOrigin.ID(), components.TheCarried.ID())
	sets := []ecs.Set{item, item.With(components.TheMonster.ID()), components.ThingSet()}
	for i := range s.things {
		e := w.Spawn(w.Layout(sets[i%len(sets)]))
		if i%10 == 9 {
			w.Remove(e)
			w.Spawn(w.Layout(ecs.SetOf(components.TheLight.ID(), components.TheInSector.ID())))
		}
	}
	f := newFiller()
	f.fillWorld(w.World)
	return w, saves.NewCodec(f.tables)
}

func lastOf(w *components.World) ecs.Ref { return *w.Playthrough.Identities() }
