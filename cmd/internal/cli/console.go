package cli

import (
	"bytes"
	"context"
	"io"
	"sync/atomic"
	"time"
)

const (
	// consolePatience is how long a write may take before the console counts as blocked.
	consolePatience = 100 * time.Millisecond
	// lastWordsWait is how long a program that has been told to stop waits for a blocked console.
	lastWordsWait = time.Second
	// maxUnwritten is how many writes are kept for a blocked console. Later ones are dropped.
	maxUnwritten = 4096
)

// A console writes to a terminal or a pipe, and holds nobody up if that is blocked. A click
// in a Windows console blocks it until a key is pressed, as Ctrl-S does elsewhere.
// What is written meanwhile is kept in order, and appears once it can.
type console struct {
	out     io.Writer
	queue   chan consoleWrite
	blocked atomic.Bool
}

type consoleWrite struct {
	text   []byte
	result chan error
}

func newConsole(out io.Writer) *console {
	c := &console{out: out, queue: make(chan consoleWrite, maxUnwritten)}
	go c.drain()
	return c
}

func (c *console) drain() {
	for write := range c.queue {
		var err error
		if len(write.text) > 0 {
			_, err = c.out.Write(write.text)
		}
		if len(c.queue) == 0 {
			c.blocked.Store(false)
		}
		write.result <- err
	}
}

// Write waits for a console that is working, so that standard output and standard error keep their order.
func (c *console) Write(text []byte) (int, error) {
	write := consoleWrite{bytes.Clone(text), make(chan error, 1)}
	select {
	case c.queue <- write:
	default: // the queue is full
		return len(text), nil
	}
	if c.blocked.Load() {
		return len(text), nil
	}
	select {
	case err := <-write.result:
		return len(text), err
	case <-time.After(consolePatience):
		c.blocked.Store(true)
		return len(text), nil
	}
}

// flush waits until all that was kept has been written. Once the context has ended, it waits only a moment more.
func (c *console) flush(ctx context.Context) {
	flushed := make(chan struct{})
	go func() {
		defer close(flushed)
		last := consoleWrite{result: make(chan error)}
		c.queue <- last
		<-last.result //nolint:errcheck // nothing was written for it
	}()
	select {
	case <-flushed:
		return
	case <-ctx.Done():
	}
	select {
	case <-flushed:
	case <-time.After(lastWordsWait):
	}
}

// detachFromConsole is for a command that serves the room. Nothing that befalls
// its console may then stop the room, or keep the program from quitting.
func (a *app) detachFromConsole() {
	surviveBrokenPipes()
	a.stdout = newConsole(a.stdout)
	a.detached = true
}
