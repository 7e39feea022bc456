//go:build unix

package source

import (
	"io/fs"
	"os"
	"sync"
	"syscall"
)

// mapped holds every file mapped so far. Lumps point into them from anywhere,
// so they stay until the process ends, and loading again reuses them.
var mapped struct {
	sync.Mutex
	files []mapping
}

type mapping struct {
	info fs.FileInfo
	data []byte
}

// mapFile returns a file's bytes without reading them, or nil if its file system does not allow that.
func mapFile(file *os.File, info fs.FileInfo) []byte {
	mapped.Lock()
	defer mapped.Unlock()
	for _, m := range mapped.files {
		if os.SameFile(m.info, info) && m.info.Size() == info.Size() {
			return m.data
		}
	}
	data, err := syscall.Mmap(int(file.Fd()), 0, int(info.Size()), syscall.PROT_READ, syscall.MAP_SHARED)
	if err != nil {
		return nil
	}
	mapped.files = append(mapped.files, mapping{info, data})
	return data
}
