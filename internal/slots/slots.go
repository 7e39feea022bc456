// Package slots keeps a player's saves: in named slots, in one folder for each game, or at any path.
package slots

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/adrg/xdg"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/internal/loop"
	"github.com/landmark/landmark/levels"
	"github.com/landmark/landmark/saves"
)

// The slots that the game fills.
const (
	Quick = "quick"
	Auto  = "auto"
)

const extension = ".save"

// Keeper saves and loads a session's game. Only the session's goroutine may use it.
type Keeper struct {
	// Thumbnail, unless nil, gives a small picture of the game for each save, or nil.
	Thumbnail func() image.Image
	// Annotate, unless nil, adds to each save's header, and Loaded is told of the header that is loaded.
	Annotate, Loaded func(*saves.Header)

	session *loop.Session
	folder  string
	writes  queue
}

// New makes a Keeper. With no folder, slots are kept under the user's data folder.
func New(session *loop.Session, folder string) *Keeper {
	return &Keeper{session: session, folder: folder}
}

// Folder is where the present game's slots are.
func (k *Keeper) Folder() (string, error) {
	if k.folder != "" {
		return k.folder, nil
	}
	if err := k.session.Prepare(); err != nil {
		return "", err
	}
	iwad := strings.ToLower(k.session.Content().Sources()[0].Name)
	return filepath.Join(xdg.DataHome, "landmark", "saves", strings.TrimSuffix(iwad, ".wad")), nil
}

// Path is the file that a name stands for. A name with a slash is a path, and any other a slot.
func (k *Keeper) Path(name string) (string, error) {
	if isPath(name) {
		return name, nil
	}
	if name == "" {
		return "", errors.New("a slot needs a name")
	}
	folder, err := k.Folder()
	return filepath.Join(folder, strings.TrimSuffix(name, extension)+extension), err
}

func isPath(name string) bool { return strings.ContainsAny(name, "/"+string(filepath.Separator)) }

// Save writes the game as the player's own save. With no comment, the map's title serves.
func (k *Keeper) Save(name, comment string) error {
	write, err := k.capture(name, comment, true)
	if err != nil {
		return err
	}
	k.writes.wait()
	return write()
}

// SaveSoon is Save with the slow part left to another goroutine: see Failure.
func (k *Keeper) SaveSoon(name, comment string) error {
	write, err := k.capture(name, comment, true)
	if err == nil {
		k.writes.add(write)
	}
	return err
}

// Failure reports, once, the saves that could not be written in the background.
func (k *Keeper) Failure() error { return k.writes.failure() }

// Close waits until every save is written.
func (k *Keeper) Close() error {
	k.writes.wait()
	return k.Failure()
}

// capture takes the game as it is now, and returns what writes it.
func (k *Keeper) capture(name, comment string, byPlayer bool) (write func() error, err error) {
	path, err := k.Path(name)
	if err != nil {
		return nil, err
	}
	if byPlayer {
		k.session.Checkpoint()
	}
	save, err := k.session.Capture()
	if err != nil {
		return nil, err
	}
	if save.Comment = comment; comment == "" {
		save.Comment = title(k.session.Game())
	}
	if k.Annotate != nil {
		k.Annotate(&save.Header)
	}
	var picture image.Image
	if k.Thumbnail != nil {
		picture = k.Thumbnail()
	}
	return func() error {
		var encoded bytes.Buffer
		if picture != nil && png.Encode(&encoded, picture) == nil {
			save.Thumbnail = encoded.Bytes()
		}
		return save.Write(path)
	}, nil
}

func title(game *levels.Game) string {
	level := game.Level()
	if title := level.Tables.Say(level.Def.Title); title != "" {
		return title
	}
	return level.Def.Name
}

// Autosave saves to the slot Auto on each entry to a map while enabled says so. A demo, a guest, a
// deathmatch and a return from death leave the slot alone.
func (k *Keeper) Autosave(enabled func() bool) {
	// A game that the command line began has entered its first map already.
	due := k.session.Game() != nil && k.session.Game().Playthrough().Tic == 0
	note := func() {
		if game := k.session.Game(); game == nil || game.Arrival() != nil {
			due = game != nil && !game.Arrival().Restarted
		}
	}
	// It waits for a tic to end, when the picture has caught up with the map.
	save := func() {
		game := k.session.Game()
		if due && !k.session.Playing() && k.session.Role() != loop.Guest && game.Playthrough().Options.Mode < components.Deathmatch && enabled() {
			write, err := k.capture(Auto, "", false)
			if err != nil {
				write = func() error { return err }
			}
			k.writes.add(write)
		}
		due = false
	}
	k.session.Watch(loop.Watcher{
		Jumped: func() { due = false; note() }, Edited: note,
		AfterTic: func() { save(); note() },
	})
}

// Read reads a save without loading it.
func (k *Keeper) Read(name string) (*saves.Save, error) {
	path, err := k.Path(name)
	if err != nil {
		return nil, err
	}
	k.writes.wait()
	if _, err := os.Stat(path); !isPath(name) && errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("slot %s is empty: there is no %s", name, path)
	}
	return saves.ReadSave(path)
}

// Load goes on from a save. If it fails, the game is as it was.
func (k *Keeper) Load(name string) error {
	save, err := k.Read(name)
	if err != nil {
		return err
	}
	if err := k.session.Load(save); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	if k.Loaded != nil {
		k.Loaded(&save.Header)
	}
	return nil
}

// Entry is a slot that holds something.
type Entry struct {
	Name, Path string
	Time       time.Time
	// Header is nil if it cannot be read, and Err then says why.
	Header *saves.Header
	Err    error
}

// List gives the present game's slots, the newest first.
func (k *Keeper) List() (entries []Entry) {
	folder, err := k.Folder()
	if err != nil {
		return nil
	}
	k.writes.wait()
	files, _ := os.ReadDir(folder) // There is no folder before the first save.
	for _, file := range files {
		name, isSave := strings.CutSuffix(file.Name(), extension)
		if info, err := file.Info(); isSave && err == nil && !info.IsDir() {
			entry := Entry{Name: name, Path: filepath.Join(folder, file.Name()), Time: info.ModTime()}
			entry.Header, entry.Err = saves.ReadHeader(entry.Path)
			entries = append(entries, entry)
		}
	}
	slices.SortStableFunc(entries, func(a, b Entry) int { return b.Time.Compare(a.Time) })
	return entries
}
