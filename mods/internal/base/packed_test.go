package base

import (
	"flag"
	"io/fs"
	"os"
	"reflect"
	"testing"

	"github.com/landmark/landmark/mods/internal/tree"
)

var update = flag.Bool("update", false, "write the packed files afresh")

func TestPackedFilesAreCurrent(t *testing.T) {
	common, _ := fs.Glob(files, "*.toml")
	editions, _ := fs.Glob(files, "editions/*.toml")
	for _, name := range append(common, editions...) {
		file, err := open(name)
		if err != nil {
			t.Fatal(err)
		}
		parsed, err := tree.Parse(file)
		if err != nil {
			t.Fatal(err)
		}
		packed, _ := files.ReadFile(packedName(name))
		if *update {
			packed = tree.Pack(parsed)
			if err := os.WriteFile(packedName(name), packed, 0o644); err != nil {
				t.Fatal(err)
			}
		}
		if !reflect.DeepEqual(tree.Unpack(file, packed), parsed) {
			t.Errorf("%s has changed since it was packed, which slows every start; run go generate ./mods/internal/base", name)
		}
	}
}

func TestPackOfOtherTextIsIgnored(t *testing.T) {
	old, err := tree.Parse(&tree.File{Data: []byte("speed = 1")})
	if err != nil {
		t.Fatal(err)
	}
	if got := tree.Unpack(&tree.File{Data: []byte("speed = 2")}, tree.Pack(old)); got != nil {
		t.Errorf("unpacked %v from a stale file", got)
	}
}
