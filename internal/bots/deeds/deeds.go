// Package deeds reads what compiled steps do, without running them. It knows actions and their
// arguments by the names that mods write, so bots understand a mod's switches and weapons as they do Doom's.
package deeds

import (
	"iter"
	"reflect"

	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/mods/defs"
)

// Book is the actions that content was loaded with.
type Book []defs.Action

// Arguments are those of one step. One that its action lacks reads as zero.
type Arguments struct{ value reflect.Value }

// Read is the name of a deed's action, and its arguments. Both are empty for nil.
func (b Book) Read(deed *defs.Deed) (string, Arguments) {
	if deed == nil {
		return "", Arguments{}
	}
	return b[deed.Action].Name, Arguments{reflect.Indirect(reflect.ValueOf(deed.Args))}
}

// Script yields each step of a script as Read gives it, whatever its conditions.
func (b Book) Script(tables *defs.Tables, script defs.ScriptID) iter.Seq2[string, Arguments] {
	return func(yield func(string, Arguments) bool) {
		for _, step := range tables.Scripts[script].Steps {
			if !yield(b.Read(step.Deed)) {
				return
			}
		}
	}
}

// Frames yields the states that follow from one, until they end or come round again.
func Frames(tables *defs.Tables, first defs.StateID) iter.Seq[*defs.State] {
	return func(yield func(*defs.State) bool) {
		seen := map[defs.StateID]bool{0: true}
		for id := first; !seen[id] && yield(&tables.States[id]); id = tables.States[id].Next {
			seen[id] = true
		}
	}
}

func field[T any](a Arguments, name string) (value T, found bool) {
	if f := a.value.FieldByName(name); f.IsValid() {
		return reflect.TypeAssert[T](f)
	}
	return value, false
}

// Word is an argument that is one of a few words.
func (a Arguments) Word(name string) string {
	choice, found := field[defs.Choice](a, name)
	if !found {
		return ""
	}
	return choice.Choices()[reflect.ValueOf(choice).Convert(reflect.TypeFor[int]()).Int()]
}

// Number is the whole part of an argument that is given, and is no expression.
func (a Arguments) Number(name string) (value int32, known bool) {
	n, _ := field[defs.Number](a, name)
	return int32(n.Value >> fixed.Bits), n.Given && n.Expr == nil
}

// Kind is an argument that names a kind of thing.
func (a Arguments) Kind(name string) defs.KindID {
	kind, _ := field[defs.KindID](a, name)
	return kind
}
