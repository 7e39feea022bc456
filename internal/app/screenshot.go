package app

import (
	"errors"
	"fmt"
	"image"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/adrg/xdg"
)

// takeScreenshot keeps the present picture in the user's data folder, packing it in the background.
func (a *App) takeScreenshot() {
	picture := a.paintAside(a.pictureSize()).Image()
	stem := filepath.Join(a.screenshots, a.pacer.time.Now().Format("2006-01-02_15.04.05"))
	a.chores.start(func() news {
		path, err := writeNewPNG(stem, picture)
		if err != nil {
			return news{err: fmt.Errorf("no screenshot: %w", err)}
		}
		return news{text: "Screenshot " + filepath.Base(path)}
	})
}

func screenshotFolder() string { return filepath.Join(xdg.DataHome, "landmark", "screenshots") }

// writeNewPNG never replaces a file: it numbers the name until it is free.
func writeNewPNG(stem string, picture image.Image) (path string, err error) {
	if err := os.MkdirAll(filepath.Dir(stem), 0o755); err != nil {
		return "", err
	}
	path = stem + ".png"
	for number := 2; ; number++ {
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
		if err == nil {
			return path, errors.Join(png.Encode(file, picture), file.Close())
		} else if !errors.Is(err, fs.ErrExist) {
			return "", err
		}
		path = fmt.Sprintf("%s_%d.png", stem, number)
	}
}
