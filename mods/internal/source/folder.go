package source

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// OpenFS reads a mod that is built in, or held in memory.
func OpenFS(name string, files fs.FS) (*Source, error) {
	s := &Source{Name: name}
	return s, s.readTree(name, files, everything)
}

// OpenFSManifest is to [OpenFS] what [OpenManifest] is to [Open].
func OpenFSManifest(name string, files fs.FS) (*Source, error) {
	s := &Source{Name: name}
	return s, s.readTree(name, files, onlyTOML)
}

// readFolder goes through an os.Root, which no link can lead out of.
func (s *Source) readFolder(name string, wanted filter) error {
	root, err := os.OpenRoot(name)
	if err != nil {
		return Failure(name, err)
	}
	defer root.Close()
	return s.readTree(name, root.FS(), wanted)
}

func (s *Source) readTree(name string, files fs.FS, wanted filter) error {
	tree := tree{Source: s, name: name, files: files}
	if err := fs.WalkDir(files, ".", tree.visit); err != nil {
		return err
	}
	return errors.Join(append(tree.problems, s.readMod(name, tree.entries, wanted))...)
}

// tree is a walk over a mod's folders.
type tree struct {
	*Source
	name     string
	files    fs.FS
	seen     int
	entries  []entry
	problems []error
}

func (t *tree) visit(path string, found fs.DirEntry, err error) error {
	name := filepath.Join(t.name, filepath.FromSlash(path))
	t.seen++
	switch {
	case err != nil:
		return Failure(name, err)
	case t.seen > maxEntries:
		return tooManyEntries(t.name)
	case strings.Count(path, "/") > maxFolderDepth:
		return tooDeep(t.name)
	case path != "." && isLitter(found.Name()):
		if found.IsDir() {
			return fs.SkipDir
		}
	case found.IsDir():
		if t.Path != "" {
			t.Folders = append(t.Folders, filepath.Join(t.Path, filepath.FromSlash(path)))
		}
	default:
		t.addEntry(name, path, found.Type()&fs.ModeSymlink != 0)
	}
	return nil
}

func (t *tree) addEntry(name, path string, isLink bool) {
	// A link may stand where a folder of art would.
	if _, holdsArt := spaceOf(path + "/"); roleOf(path) == ignored && (!isLink || !holdsArt) {
		return
	}
	info, err := fs.Stat(t.files, path)
	switch {
	case isLink && (err != nil || info.IsDir()):
		t.problems = append(t.problems, fmt.Errorf("%s: a link must lead, by a relative path, to a file inside the mod's own folder", name))
	case err != nil:
		t.problems = append(t.problems, Failure(name, err))
	case !info.Mode().IsRegular():
		t.problems = append(t.problems, fmt.Errorf("%s: not a file", name))
	default:
		open := func() (io.ReadCloser, error) { return t.files.Open(path) }
		t.entries = append(t.entries, entry{path: path, name: name, size: info.Size(), open: open})
	}
}
