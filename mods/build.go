package mods

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/landmark/landmark/bsp"
	"github.com/landmark/landmark/mods/internal/source"
	"github.com/landmark/landmark/mods/internal/wad"
)

// BuildWAD writes the WAD in to out, with new nodes, blockmap and REJECT for
// each map and every other lump as it was. The two may be the same file: out is
// replaced whole or not at all. Unless progress is nil, it is told how much of
// each map is done, by one goroutine at a time. The warnings name what had to be mended in the maps.
func BuildWAD(in, out string, progress func(mapName string, done, total int)) (warnings []string, err error) {
	s, err := openFile(in, ".wad", source.OpenWAD)
	if err != nil {
		return nil, err
	}
	file := s.Files[0]
	if len(file.Maps) == 0 {
		return nil, fmt.Errorf("%s: has no maps to build", file.Name)
	}
	// A mistake in out shows now, and not after minutes of work.
	target, err := checkTarget(out)
	if err != nil {
		return nil, source.Failure(out, err)
	}
	built := &wad.File{Name: out, IWAD: file.IWAD}
	next := 0
	for i := range file.Maps {
		m := &file.Maps[i]
		lumps, mended, err := buildMap(m, progress)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", file.Name, err)
		}
		for _, warning := range mended {
			warnings = append(warnings, printable(file.Name+": "+warning))
		}
		built.Lumps = append(append(built.Lumps, file.Lumps[next:m.Marker+1]...), lumps...)
		// Other lumps that stood among the map's now follow it, since Doom counts on their places.
		for next = m.Marker + 1; next <= m.Parts[len(m.Parts)-1]; next++ {
			if !slices.Contains(m.Parts, next) {
				built.Lumps = append(built.Lumps, file.Lumps[next])
			}
		}
		// GL nodes describe the old tree.
		for next < len(file.Lumps) && isGLNodes(file.Lumps[next].Name, m.Name) {
			next++
		}
	}
	built.Lumps = append(built.Lumps, file.Lumps[next:]...)
	data, err := built.Encode()
	if err != nil {
		return nil, err
	}
	if err := replaceFile(target, data); err != nil {
		return nil, source.Failure(out, err)
	}
	return warnings, nil
}

func buildMap(m *wad.Map, progress func(string, int, int)) (lumps []wad.Lump, warnings []string, err error) {
	built, err := bsp.Build(m.Name, mapLumps(m), func(done, total int) {
		if progress != nil {
			progress(m.Name, done, total)
		}
	})
	if err != nil {
		return nil, nil, err
	}
	for _, lump := range built {
		lumps = append(lumps, wad.Lump{Name: lump.Name, Data: lump.Data})
	}
	// Reading it back proves that what will be written can be played.
	_, warnings, err = bsp.Read(m.Name, built)
	return lumps, warnings, err
}

func isGLNodes(name, mapName string) bool {
	return strings.HasPrefix(name, "GL_") && (bsp.IsMapLump(name) || name == "GL_"+mapName || name == "GL_LEVEL")
}

// checkTarget returns the file that writing to path would change.
func checkTarget(path string) (string, error) {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return "", errors.New("not a file")
	}
	_, err := os.Stat(filepath.Dir(path))
	return path, err
}

// replaceFile writes beside path and then renames, so that a full disk or a crash leaves the old file.
func replaceFile(path string, data []byte) error {
	mode := os.FileMode(0o644)
	if old, err := os.Stat(path); err == nil {
		mode = old.Mode().Perm()
	}
	draft, err := os.CreateTemp(filepath.Dir(path), ".landmark-*")
	if err != nil {
		return err
	}
	_, err = draft.Write(data)
	if err = errors.Join(err, draft.Chmod(mode), draft.Sync(), draft.Close()); err == nil {
		err = os.Rename(draft.Name(), path)
	}
	if err != nil {
		_ = os.Remove(draft.Name()) // the first failure is the one to report
	}
	return err
}
