package envelope

import (
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"testing/iotest"
)

func oldFile(t *testing.T) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "slot")
	if err := Write(path, []byte("old")); err != nil {
		t.Fatal(err)
	}
	return path
}

func holds(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(path); string(got) != want {
		t.Errorf("the file holds %q (%v), want %q", got, err, want)
	}
}

func TestAFullDiskLeavesTheOldFile(t *testing.T) {
	path := oldFile(t)
	if replace(path, io.MultiReader(strings.NewReader("half"), iotest.ErrReader(syscall.ENOSPC))) == nil {
		t.Error("the failure was not reported")
	}
	holds(t, path, "old")
	if left, _ := os.ReadDir(filepath.Dir(path)); len(left) != 1 {
		t.Errorf("the folder holds %v", left)
	}
}

func TestAKilledProcessLeavesTheOldFile(t *testing.T) {
	const variable = "LANDMARK_TEST_REPLACE"
	if path := os.Getenv(variable); path != "" {
		t.Fatal("the child was not killed:", replace(path, os.Stdin))
	}
	path := oldFile(t)
	child := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
	child.Env = append(os.Environ(), variable+"="+path)
	input, err := child.StdinPipe()
	if err == nil {
		err = child.Start()
	}
	// No pipe holds this much, so once it is written the child is in mid-save.
	if err == nil {
		_, err = input.Write(make([]byte, 4<<20))
	}
	if err == nil {
		err = child.Process.Kill()
	}
	if err != nil {
		t.Fatal(err)
	}
	_ = child.Wait()
	holds(t, path, "old")
}

func TestALinkIsWrittenThrough(t *testing.T) {
	path := oldFile(t)
	if err := os.Symlink(path, path+".link"); err != nil {
		t.Skip(err)
	}
	if err := Write(path+".link", []byte("new")); err != nil {
		t.Fatal(err)
	}
	holds(t, path, "new")
}
