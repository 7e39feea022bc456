package cli

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"strings"
)

func help() string {
	var text strings.Builder
	row := func(left, right string) { fmt.Fprintf(&text, "  %-28s %s\n", left, right) }
	text.WriteString("Landmark is a Doom engine.\n\nUsage\n")
	row("landmark [flags] [FILE...]", "Play; a FILE is a WAD, zip, DeHackEd patch, mod folder, demo or save")
	for _, tool := range tools() {
		row("landmark "+tool.name+" "+tool.usage, tool.help)
	}
	for _, section := range new(Flags).table() {
		text.WriteString("\n" + section.title + "\n")
		for _, flag := range section.flags {
			row("-"+flag.name+" "+flag.values, flag.help)
		}
	}
	row("@RESPONSE", "Read more of the command line from that file")
	text.WriteString("\nThe exit status is 0 on success, 1 for bad content or a failed command, and 2 for bad usage.\n")
	text.WriteString("The console's commands: echo help | landmark -headless -exec -\n")
	return text.String()
}

// version is what the Go tool stamped the build with.
func version() string {
	return fmt.Sprintf("landmark %s (%s, %s/%s)", release(), runtime.Version(), runtime.GOOS, runtime.GOARCH)
}

// release is the engine's version, on whatever it was built for.
func release() string {
	const module = "github.com/landmark/landmark"
	stamp := "(devel)"
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, m := range append(info.Deps, &info.Main) {
			if m.Path == module && m.Version != "" {
				stamp = m.Version
			}
		}
	}
	return stamp
}
