// Package locate finds games, WADs and mods on this machine. Names are blind to
// case, since files from DOS are in capitals and people type them either way.
package locate

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/adrg/xdg"
)

// Folders lists where WADs are looked for, first to last.
func Folders() []string {
	folders := []string{".", os.Getenv("DOOMWADDIR")}
	folders = append(folders, filepath.SplitList(os.Getenv("DOOMWADPATH"))...)
	if program, err := os.Executable(); err == nil {
		folders = append(folders, filepath.Dir(program))
	}
	for _, data := range append([]string{xdg.DataHome}, xdg.DataDirs...) {
		folders = append(folders, filepath.Join(data, "landmark"), filepath.Join(data, "games", "doom"), filepath.Join(data, "doom"))
	}
	steam := filepath.Join(xdg.DataHome, "Steam")
	if runtime.GOOS == "windows" {
		steam = filepath.Join(os.Getenv("ProgramFiles(x86)"), "Steam")
	} else {
		folders = append(folders, "/usr/local/share/games/doom", "/usr/share/games/doom", "/opt/homebrew/share/games/doom")
	}
	for _, game := range []string{
		"Ultimate Doom/base", "Ultimate Doom/base/doom2", "Ultimate Doom/base/tnt", "Ultimate Doom/base/plutonia",
		"Doom 2/base", "Doom 2/finaldoombase", "Final Doom/base",
	} {
		folders = append(folders, filepath.Join(steam, "steamapps", "common", filepath.FromSlash(game)))
	}
	return slices.DeleteFunc(folders, func(folder string) bool { return folder == "" })
}

// File finds a path as it is, or else in the usual folders. The extension may be left out.
func File(name, extension string) (path string, found bool) {
	if _, err := os.Lstat(name); !os.IsNotExist(err) {
		return name, true
	}
	parent, base := filepath.Split(name)
	folders := []string{parent}
	if parent == "" {
		folders = Folders()
	}
	for _, folder := range folders {
		if path, found = In(folder, base, base+extension); found {
			return path, true
		}
	}
	return "", false
}

// In finds the first of names that a folder has.
func In(folder string, names ...string) (path string, found bool) {
	paths := allIn(folder, names)
	if len(paths) == 0 {
		return "", false
	}
	return paths[0], true
}

func allIn(folder string, names []string) []string {
	entries, _ := os.ReadDir(folder) // most of the usual folders do not exist
	var paths []string
	for _, name := range names {
		for _, entry := range entries {
			if strings.EqualFold(entry.Name(), name) {
				paths = append(paths, filepath.Join(folder, entry.Name()))
			}
		}
	}
	return paths
}

// ModFolder is where mods are installed.
func ModFolder() string { return filepath.Join(xdg.DataHome, "landmark", "mods") }

// Mods lists the folders and zips in a folder, by name.
func Mods(folder string) []string {
	entries, _ := os.ReadDir(folder) // it does not exist until a mod is installed
	var paths []string
	for _, entry := range entries {
		path := filepath.Join(folder, entry.Name())
		extension := strings.ToLower(filepath.Ext(path))
		info, err := os.Stat(path)
		if err == nil && entry.Name()[0] != '.' && (info.IsDir() || extension == ".zip" || extension == ".pk3") {
			paths = append(paths, path)
		}
	}
	return paths
}
