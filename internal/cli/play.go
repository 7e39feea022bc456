package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/landmark/landmark/internal/loop"
	"github.com/landmark/landmark/internal/settings"
)

// play is the command line with no subcommand.
func (p *Program) play(flags *Flags) (err error) {
	l, err := p.Launch(flags)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, l.Close()) }()
	defer l.survive(&err)
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	if !flags.Headless {
		l.loadSettings()
	}
	if err := l.queueScript(ctx); err != nil {
		return err
	}
	if err := l.Start(); err != nil {
		return err
	}
	began, first := time.Now(), l.Session.Tic()
	if flags.Headless {
		err = l.runHeadless(ctx)
	} else {
		err = p.Window(l)
	}
	if tics, took := l.Session.Tic()-first, time.Since(began).Seconds(); flags.Timed && err == nil {
		p.say(fmt.Sprintf("timed %d gametics in %.3f s: %.1f a second", tics, took, float64(tics)/took))
	}
	return err
}

// loadSettings leaves them fit to use, whatever is wrong with the file.
func (l *Launch) loadSettings() {
	path := l.Flags.Config
	if path == "" {
		if path, l.BadSettings = settings.DefaultPath(); l.BadSettings != nil {
			return
		}
	}
	var err error
	if *l.Settings, err = settings.Load(path); err != nil {
		l.BadSettings = errors.Join(err, fmt.Errorf("%s is left as it is, and no change to the settings is kept", path))
		return
	}
	l.SettingsFile = path
}

func (l *Launch) queueScript(ctx context.Context) error {
	switch path := l.Flags.Script; path {
	case "":
	case "-":
		l.Console.Listen(ctx, "standard input", l.program.Stdin)
	default:
		file, err := os.Open(path)
		if err != nil {
			return err
		}
		defer file.Close()
		l.Console.Queue(path, file)
	}
	return nil
}

// UntilInterrupted ends when the process is asked to stop, or its terminal closes and nohup has not said to ignore that.
func UntilInterrupted(ctx context.Context) (context.Context, context.CancelFunc) {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) {
		signals = append(signals, syscall.SIGHUP)
	}
	return signal.NotifyContext(ctx, signals...)
}

// runHeadless plays the script, or with none the demo, as fast as it goes.
func (l *Launch) runHeadless(ctx context.Context) error {
	f := l.Flags
	if f.Record+f.Trace+f.Statistics != "" || l.Networked() {
		// An interruption must leave these whole, and say goodbye.
		var stop func()
		ctx, stop = UntilInterrupted(ctx)
		defer stop()
	}
	if l.Networked() {
		return l.runNetworked(ctx)
	}
	if f.Script != "" {
		return l.Console.Finish(ctx)
	}
	for l.Session.Playing() && ctx.Err() == nil {
		if err := l.Session.Tick(); errors.Is(err, loop.ErrDemoOver) {
			break
		} else if err != nil {
			return about(f.Demo, err)
		}
	}
	return ctx.Err()
}
