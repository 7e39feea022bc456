//go:build cgo

package landmark

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"github.com/landmark/landmark/internal/app"
	"github.com/landmark/landmark/internal/cli"
	"github.com/landmark/landmark/internal/window"
)

func openWindow(launch *cli.Launch) error {
	// An interruption must leave a recording and the settings whole.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	return app.Run(ctx, window.SDL{}, launch)
}
