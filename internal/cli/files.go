package cli

import (
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/landmark/landmark/saves"
)

// fileKind is what a FILE argument turns out to be.
type fileKind uint8

const (
	contentFile fileKind = iota
	modFolder
	demoFile
	saveFile
)

// kindOf goes by a file's extension where that is one of content's, and otherwise by its first bytes.
// What cannot be read counts as content, whose loader looks further and explains.
func kindOf(path string) fileKind {
	extension := strings.ToLower(filepath.Ext(path))
	info, err := os.Stat(path)
	switch {
	case err == nil && info.IsDir():
		return modFolder
	case slices.Contains([]string{".wad", ".zip", ".pk3", ".deh", ".bex"}, extension):
		return contentFile
	}
	start := make([]byte, 16)
	if err == nil && info.Mode().IsRegular() {
		if file, err := os.Open(path); err == nil {
			defer file.Close()
			size, _ := io.ReadFull(file, start)
			start = start[:size]
		}
	} else {
		start = nil
	}
	switch {
	case saves.IsSave(start):
		return saveFile
	case saves.IsDemo(start) || extension == ".lmp":
		return demoFile
	case extension == ".save":
		return saveFile
	}
	return contentFile
}

// sortOperands gives each FILE to the flag that it stands for. A demo or a save
// may also come at the end of a list, as in "-file maps.wad run.lmp".
func (f *Flags) sortOperands() error {
	var played []string
	for _, values := range []*[]string{&f.Files, &f.Mods, &f.Patches} {
		*values = slices.DeleteFunc(*values, func(path string) bool {
			if kindOf(path) >= demoFile {
				played = append(played, path)
				return true
			}
			return false
		})
	}
	for _, path := range append(played, f.Operands...) {
		switch kind := kindOf(path); {
		case kind == modFolder:
			f.Mods = append(f.Mods, path)
		case kind == contentFile:
			f.Files = append(f.Files, path)
		case kind == demoFile && f.Demo != "":
			return misuse("%s and %s are both demos; give one", f.Demo, path)
		case kind == demoFile:
			f.Demo = path
		case f.Save != "":
			return misuse("%s and %s are both saves; give one", f.Save, path)
		default:
			f.Save = asPath(path)
		}
	}
	// A save's file needs no slash here, as it does in the console, where a bare name is a slot.
	if _, err := os.Stat(f.Save); err == nil && kindOf(f.Save) == saveFile {
		f.Save = asPath(f.Save)
	}
	f.Operands = nil
	return f.agree()
}

// asPath keeps a file's name from being taken for a slot's.
func asPath(name string) string {
	if filepath.Base(name) == name {
		return "./" + name
	}
	return name
}
