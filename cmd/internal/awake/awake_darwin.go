package awake

import (
	"context"
	"os"
	"os/exec"
	"strconv"
)

// hold runs the Mac's own caffeinate. With -i it prevents idle sleep, and with -w it ends when this process does.
func hold(ctx context.Context) (release func(), err error) {
	caffeinate := exec.CommandContext(ctx, "/usr/bin/caffeinate", "-i", "-w", strconv.Itoa(os.Getpid()))
	if err := caffeinate.Start(); err != nil {
		return nil, err
	}
	return func() {
		_ = caffeinate.Process.Kill() // it may have ended already
		_ = caffeinate.Wait()         // which only reports the kill
	}, nil
}
