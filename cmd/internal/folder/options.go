package folder

import (
	"cmp"
	"context"
	"time"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events/store"
)

// A Server is an existing JetStream server or cluster. It is named here because the command line may not import the store.
type Server = store.Server

// Options say which club to open, and how.
type Options struct {
	Dir    string
	Server Server // that keeps the log, if it has a URL
	Create bool   // found the club if there is none
	Games  engine.Games

	// These may be nil.
	Now      func() time.Time
	Waiting  func()                           // is called if another process keeps the club for long
	Warn     func(format string, args ...any) // is told of trouble that stops nothing
	Progress func(done, of uint64)            // is told, in messages, how a long read is going
}

// WithDefaults fills in the clock and the warnings, if they were left out.
func (o Options) WithDefaults() Options {
	if o.Now == nil {
		o.Now = time.Now
	}
	if o.Warn == nil {
		o.Warn = func(string, ...any) {}
	}
	return o
}

// Shared reports whether the log is on a server, where other processes may write to it too.
func (o Options) Shared() bool { return o.Server.URL != "" }

// Stream returns the name of the log's stream on that server.
func (o Options) Stream() string { return cmp.Or(o.Server.Stream, store.DefaultStream) }

// Connect opens the log as it is: on the server if there is one, and otherwise in a folder.
func Connect(ctx context.Context, opts Options, dir string, create bool) (*store.Log, error) {
	switch {
	case opts.Shared():
		return store.Connect(ctx, opts.Server, create)
	case create:
		return store.Embed(ctx, dir, store.Create)
	}
	return store.Embed(ctx, dir, store.Existing)
}
