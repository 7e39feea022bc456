package envelope

import (
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// Write replaces the file at path, making its folder if need be. Whatever fails,
// the file is either the old one or the new one, whole.
func Write(path string, data []byte) error {
	if err := replace(path, bytes.NewReader(data)); err != nil {
		return InFile(path, err)
	}
	return nil
}

func replace(path string, content io.Reader) error {
	// Renaming over a link would cut it, and over a device would destroy it.
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if old, err := os.Stat(path); err == nil && !old.Mode().IsRegular() {
		return errors.New("not an ordinary file")
	}
	folder := filepath.Dir(path)
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	draft, err := os.OpenFile(filepath.Join(folder, "."+rand.Text()+".tmp"), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = io.Copy(draft, content)
	if err == nil {
		err = draft.Sync()
	}
	if closing := draft.Close(); err == nil {
		err = closing
	}
	if err == nil {
		err = os.Rename(draft.Name(), path)
	}
	if err != nil {
		_ = os.Remove(draft.Name()) // The first failure is the one to tell.
	}
	return err
}

// InFile makes an error name the user's file, once.
func InFile(path string, err error) error {
	if system, ok := errors.AsType[*fs.PathError](err); ok {
		err = system.Err
	}
	return fmt.Errorf("%s: %w", path, err)
}
