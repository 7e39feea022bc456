package landmark_test

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// The copies cannot reach internal/, so this also shows that the public packages are enough.
func TestTheGoExamplesBuildInAnotherModule(t *testing.T) {
	if testing.Short() {
		t.Skip("it links four programs")
	}
	const module = "github.com/landmark/landmark"
	folder := t.TempDir()
	// The checkout's own requirements are all in the module cache, so nothing is fetched.
	goMod := strings.Replace(string(must(os.ReadFile("go.mod"))), module, "example.com/outside", 1) +
		fmt.Sprintf("\nrequire %s v0.0.0\nreplace %[1]s => %q\n", module, must(os.Getwd()))
	if err := errors.Join(
		os.CopyFS(folder, os.DirFS("examples/go")),
		os.WriteFile(filepath.Join(folder, "go.mod"), []byte(goMod), 0o644),
		os.WriteFile(filepath.Join(folder, "go.sum"), must(os.ReadFile("go.sum")), 0o644),
	); err != nil {
		t.Fatal(err)
	}
	run := func(input, program string, args ...string) string {
		t.Helper()
		command := exec.CommandContext(t.Context(), program, args...)
		command.Dir, command.Stdin, command.Env = folder, strings.NewReader(input), append(os.Environ(), "GOPROXY=off", "GOWORK=off")
		output, err := command.CombinedOutput()
		if err != nil {
			t.Fatalf("%s %s: %v\n%s", program, args, err, output)
		}
		return string(output)
	}
	run("", "go", "test", "-vet=off", "./...")
	run("", "go", "build", "-buildvcs=false", "-o", "bin/", "./...")
	for name, c := range map[string]struct{ script, want string }{
		"aura":  {"spawn barrel 0 0\ndump -", `"aura"`},
		"blink": {"blinks", "Blinks so far: 0"},
	} {
		program := filepath.Join(folder, "bin", name)
		if output := run(c.script, program, "-iwad", "freedoom2.wad", "-nodraw", "-exec", "-"); !strings.Contains(output, c.want) {
			t.Errorf("%s did not print %s:\n%.500s", name, c.want, output)
		}
		run("", program, "check", "-iwad", "freedoom2.wad")
	}
}

func TestTheListingsInTheManualAreTheExamples(t *testing.T) {
	listing := regexp.MustCompile("(?s)<!-- from (\\S+) -->\n```\\w+\n(.*?)```")
	listings := listing.FindAllStringSubmatch(string(must(os.ReadFile("docs/extending.md"))), -1)
	if len(listings) == 0 {
		t.Fatal("found no listing")
	}
	for _, l := range listings {
		if !strings.Contains(string(must(os.ReadFile(l[1]))), l[2]) {
			t.Errorf("%s does not have:\n%s", l[1], l[2])
		}
	}
}
