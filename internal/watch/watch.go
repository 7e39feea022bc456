// Package watch reloads a session's content when its files change.
package watch

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"

	"github.com/landmark/landmark/internal/loop"
	"github.com/landmark/landmark/mods"
)

// settling is how long files must lie still. An editor saves in several steps, and a tool saves several files.
const settling = 100 * time.Millisecond

// Reloader reads content again in the background, and changes the game only in Poll.
type Reloader struct {
	session *loop.Session
	files   *fsnotify.Watcher
	// content is what the watches are for, and paths its files and folders.
	content *mods.Content
	paths   map[string]bool
	// changed is when a file last did, or zero if a reading has begun since.
	changed time.Time
	// reading is nil unless one is under way.
	reading chan reading
	problem error
}

type reading struct {
	content *mods.Content
	err     error
}

// New watches the session's content, whatever that is from time to time.
func New(session *loop.Session) (*Reloader, error) {
	// The room is for the events of one frame. Past it, they wait in the system's queue.
	files, err := fsnotify.NewBufferedWatcher(1024)
	if err != nil {
		return nil, fmt.Errorf("cannot watch the mods for changes: %w", err)
	}
	r := &Reloader{session: session, files: files}
	r.follow()
	return r, nil
}

// Close stops watching.
func (r *Reloader) Close() error { return r.files.Close() }

// Problem is what was wrong with the last edit, or nil once that is mended. The game runs on the last good content.
func (r *Reloader) Problem() error { return r.problem }

// Poll never waits. Call it between tics, in every frame.
func (r *Reloader) Poll() {
	r.follow()
	for r.hear() {
	}
	select {
	case read := <-r.reading:
		r.reading = nil
		r.adopt(read)
	default:
	}
	if r.reading == nil && !r.changed.IsZero() && time.Since(r.changed) >= settling {
		done, options := make(chan reading, 1), r.session.Options()
		r.reading, r.changed = done, time.Time{}
		go func() {
			content, err := mods.Load(options)
			done <- reading{content, err}
		}()
	}
}

func (r *Reloader) adopt(read reading) {
	if !r.changed.IsZero() {
		return // It may have seen half of a later edit.
	}
	if r.problem = read.err; r.problem == nil {
		r.problem = r.session.Adopt(read.content)
	}
	if r.problem != nil {
		r.session.Say(r.problem.Error())
		return
	}
	r.session.Say("Reloaded the mods")
	r.follow()
}

// follow moves the watches to the session's present content.
func (r *Reloader) follow() {
	content := r.session.Content()
	if content == r.content {
		return
	}
	r.content, r.paths, r.reading, r.problem = content, map[string]bool{}, nil, nil
	folders := map[string]bool{}
	for _, path := range content.WatchPaths() {
		r.paths[path] = true
		// An editor replaces a file and does not write to it, so the watch is on the folder.
		if folders[filepath.Dir(path)] = true; isFolder(path) {
			folders[path] = true
		}
	}
	for _, folder := range r.files.WatchList() {
		if !folders[folder] {
			_ = r.files.Remove(folder) // One that is gone is no longer watched anyway.
		}
	}
	for folder := range folders {
		r.watch(folder)
	}
}

func (r *Reloader) watch(folder string) {
	if err := r.files.Add(folder); err != nil {
		r.session.Say(fmt.Sprintf("warning: cannot watch %s for changes: %v", folder, err))
	}
}

// hear takes one event, and reports whether there was one.
func (r *Reloader) hear() bool {
	select {
	case event, open := <-r.files.Events:
		if !open || event.Op == fsnotify.Chmod || !r.paths[event.Name] && (!r.paths[filepath.Dir(event.Name)] || isScratch(event.Name)) {
			return open
		}
		r.changed = time.Now()
		if event.Has(fsnotify.Create) && isFolder(event.Name) {
			r.paths[event.Name] = true
			r.watch(event.Name)
		}
		return true
	case _, open := <-r.files.Errors:
		r.changed = time.Now() // Events were lost.
		return open
	default:
		return false
	}
}

// isScratch reports whether a file in a mod's folder is an editor's, or one that the game itself wrote.
func isScratch(path string) bool {
	name := filepath.Base(path)
	switch filepath.Ext(name) {
	case ".save", ".lmp", ".json", ".log", ".swp", ".tmp", ".bak":
		return true
	}
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "#") || strings.HasSuffix(name, "~")
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}
