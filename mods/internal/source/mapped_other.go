//go:build !unix

package source

import (
	"io/fs"
	"os"
)

// mapFile returns nil, so that the file is read.
func mapFile(*os.File, fs.FileInfo) []byte { return nil }
