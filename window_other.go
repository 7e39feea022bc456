//go:build !cgo

package landmark

import (
	"errors"

	"github.com/landmark/landmark/internal/cli"
)

func openWindow(*cli.Launch) error {
	return errors.New("this program was built without cgo, so it has no window; give -headless, or build it with CGO_ENABLED=1 and SDL2")
}
