package source

import (
	"fmt"

	"github.com/landmark/landmark/mods/internal/wad"
)

// The limits, which docs/content.md states. Each is checked before the work that it bounds.
const (
	// maxFileSize bounds a WAD or a zip, and maxModSize all that is read from one zip or folder.
	maxFileSize = wad.MaxSize
	maxModSize  = 512 << 20
	// maxLooseSize bounds a picture, a sound or another lump in a file of its own.
	maxLooseSize = 128 << 20
	// maxTextSize bounds a DeHackEd patch or UMAPINFO, and all of one mod's TOML and patches.
	maxTextSize = 8 << 20
	// maxTOMLSize is low because the decoder can take hundreds of bytes for each one that it reads.
	maxTOMLSize = 1 << 20
	// maxEntries bounds the files and folders in a zip or folder.
	maxEntries = 100_000
	// maxZipIndex bounds the bytes of a zip's list of files.
	maxZipIndex    = 16 << 20
	maxFolderDepth = 32
	maxZipDepth    = 3
	maxTOMLDepth   = 32
	maxKeyParts    = 10
	maxKeyLength   = 512
	// maxFileKeys and maxModKeys count each part of a dotted key.
	maxFileKeys = 50_000
	maxModKeys  = 200_000
	maxRequires = 256
)

func checkSize(name string, size, limit int64) error {
	if size > limit {
		return fmt.Errorf("%s: %d bytes; the limit is %d MiB", name, size, limit>>20)
	}
	return nil
}

func tooManyEntries(name string) error {
	return fmt.Errorf("%s: too many files; the limit is %d", name, maxEntries)
}

func tooDeep(name string) error {
	return fmt.Errorf("%s: folders are nested too deep; the limit is %d", name, maxFolderDepth)
}
