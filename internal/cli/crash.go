package cli

import (
	"errors"
	"fmt"
	"path/filepath"
	"runtime/debug"
	"time"
)

// survive is deferred around a game. If that panics, it writes a save and a demo that lead to the same panic.
func (l *Launch) survive(result *error) {
	cause := recover()
	if cause == nil {
		return
	}
	l.program.say(fmt.Sprintf("panic: %v\n\n%s", cause, debug.Stack()))
	*result = errors.Join(fmt.Errorf("%s crashed after tic %d: %v", version(), l.Session.Tic(), cause), l.salvage())
}

// salvage always returns an error, which says what it wrote or why it could not.
func (l *Launch) salvage() error {
	if l.Session.Game() == nil {
		return errors.New("no game was running")
	}
	folder, err := l.Saves.Folder()
	if err != nil {
		return err
	}
	base := filepath.Join(folder, time.Now().Format("crash-20060102-150405"))
	save, demo, err := l.Session.Salvage()
	keep := func(what, path string, write func(string) error) {
		told := write(path)
		if told == nil {
			told = fmt.Errorf("%s is in %s", what, path)
		}
		err = errors.Join(err, told)
	}
	if save != nil {
		save.Comment = "Just before a crash"
		keep("the game as it was just before", base+".save", save.Write)
	}
	if demo != nil {
		keep("a demo that leads to it", base+".lmp", demo.Write)
	}
	return err
}
