//go:build cgo

package landmark

import (
	"errors"

	"github.com/landmark/landmark/internal/cli"
)

func openWindow(*cli.Launch) error { return errors.New("there is no window yet; give -headless") }
