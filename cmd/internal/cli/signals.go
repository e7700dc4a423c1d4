package cli

import (
	"context"
	"os"
	"os/signal"
	"syscall"
)

// untilStopped returns a context that ends at the first signal to stop, so that
// the command in hand can land and the club can close.
//
// Only a second Ctrl-C kills. Closing a terminal can send two hang-ups, one from
// the shell and one from the system, and the automatic backup must outlast both.
func untilStopped() (context.Context, context.CancelFunc) {
	ctx, stop := context.WithCancel(context.Background())
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	if !signal.Ignored(syscall.SIGHUP) { // as nohup asks
		signal.Notify(signals, syscall.SIGHUP)
	}
	go func() {
		for received := range signals {
			if received == os.Interrupt {
				signal.Reset(os.Interrupt)
			}
			stop()
		}
	}()
	return ctx, stop
}

// surviveBrokenPipes has a write to a closed pipe fail, where it would kill the
// program. With `serve 2>&1 | tee`, closing the terminal ends tee first.
func surviveBrokenPipes() { signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE) }
