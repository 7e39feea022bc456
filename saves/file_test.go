package saves_test

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"github.com/landmark/landmark/saves"
)

var sampleContent = []saves.Content{{Role: "iwad", Name: "freedoom2.wad", Path: "jeux/\xe9t\xe9/freedoom2.wad", Hash: "0123abcd"}}

func sampleSave() *saves.Save {
	return &saves.Save{
		Header: saves.Header{
			Version: 1, Map: "MAP02", Comment: "before the lift", Thumbnail: []byte("\x89PNG"),
			Content: sampleContent, InDemo: true, DemoTic: 412,
		},
		Payload: must(saves.NewCodec(oldTables).EncodeWorld(oldWorld())),
	}
}

func TestASaveReplacesTheOldOneAndLeavesNothingElse(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "new folder")
	path, save := filepath.Join(folder, "quick.save"), sampleSave()
	same(t, new(saves.Save).Write(path), nil)
	same(t, save.Write(path), nil)
	same(t, must(saves.ReadSave(path)), save)
	same(t, len(must(os.ReadDir(folder))), 1)
	same(t, saves.IsSave(must(os.ReadFile(path))), true)
}

func TestTheHeaderIsReadAlone(t *testing.T) {
	path, data := filepath.Join(t.TempDir(), "cut.save"), must(sampleSave().Encode())
	same(t, os.WriteFile(path, data[:len(data)-20], 0o600), nil)
	same(t, *must(saves.ReadHeader(path)), sampleSave().Header)
	_, err := saves.ReadSave(path)
	refused(t, err, path+": the save is damaged: it is cut short")
}

func TestFilesCutAnywhereOrWithAnyByteChangedAreRefused(t *testing.T) {
	for name, c := range map[string]struct {
		data   []byte
		decode func([]byte) error
	}{
		"save": {must(sampleSave().Encode()), func(b []byte) error { _, err := saves.DecodeSave(b); return err }},
		"demo": {must(landmarkDemo().Encode()), func(b []byte) error { _, err := saves.DecodeDemo(b); return err }},
	} {
		for at := range c.data {
			refused(t, c.decode(c.data[:at]), name)
			for _, flip := range []byte{1, 0x80, 0xff} {
				changed := bytes.Clone(c.data)
				changed[at] ^= flip
				refused(t, c.decode(changed), name)
			}
		}
	}
}

func TestRefusalsNameTheFileAndTheCause(t *testing.T) {
	folder := t.TempDir()
	_, err := saves.ReadSave(filepath.Join(folder, "none"))
	refused(t, err, "none: no such file")
	_, err = saves.ReadSave("testdata/doom.lmp")
	refused(t, err, "doom.lmp: not a Landmark save")
	refused(t, sampleSave().Write(folder), "not an ordinary file")

	newer := must(sampleSave().Encode())
	newer[8] = 2
	_, err = saves.DecodeSave(newer)
	refused(t, err, "format version 2")
}

func TestASaveOfVersion1StillLoads(t *testing.T) {
	save := must(saves.ReadSave("testdata/version1.save"))
	same(t, save.Header, sampleSave().Header)
	checkOldWorld(t, save.Payload)
}
