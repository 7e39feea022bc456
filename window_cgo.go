//go:build cgo

package landmark

import (
	"context"

	"github.com/landmark/landmark/internal/app"
	"github.com/landmark/landmark/internal/cli"
	"github.com/landmark/landmark/internal/window"
)

func openWindow(launch *cli.Launch) error {
	// An interruption must leave a recording and the settings whole.
	ctx, stop := cli.UntilInterrupted(context.Background())
	defer stop()
	return app.Run(ctx, window.SDL{}, launch)
}
