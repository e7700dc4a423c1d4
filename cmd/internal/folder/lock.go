package folder

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"cardroom.example/cardroom.git/cmd/internal/disk"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/events/store"
)

const (
	lockWait  = time.Minute
	longWait  = 3 * time.Second
	lockRetry = 10 * time.Millisecond
)

// NoClub is the refusal to use a folder or a stream that has no club in it.
func NoClub(where string) error {
	return refusal.New(refusal.NotFound, "There is no club in %s yet.", where).
		Advise("Start one with %s, point %s at another folder, or try %s.", remedy.Do("player/add").Asking("names"), remedy.Flag("club"), remedy.Run("demo"))
}

// Take locks a folder, unless it is read-only, or its club is kept somewhere other than the options say.
func Take(ctx context.Context, opts Options) (*flock.Flock, error) {
	switch was := ReadNote[home](opts.Dir, homeFile); {
	case opts.Shared() && store.Exists(opts.Dir):
		return nil, refusal.New(refusal.Conflict, "The folder %s keeps a club of its own, so it cannot also be used with %s.", opts.Dir, remedy.Flag("nats")).
			Advise("Point %s at a new folder. To move this club to the server, %s it, and %s it there.", remedy.Flag("club"), remedy.Run("backup"), remedy.Run("restore"))
	case !opts.Shared() && was.Server != "" && !beingServed(opts.Dir):
		return nil, refusal.New(refusal.Conflict, "The club of %s is kept on NATS at %s, in the stream %s.", opts.Dir, was.Server, was.Stream).
			Advise("Give %s, or set CARDROOM_NATS.", remedy.Flag("nats"))
	case Exists(opts.Dir):
	case !opts.Create && !opts.Shared():
		return nil, NoClub(opts.Dir)
	default:
		if err := makeFolder(opts.Dir); err != nil {
			return nil, refusal.New(refusal.Invalid, "The club's folder cannot be made: %v.", err).Advise("Point %s at a folder that you can write to.", remedy.Flag("club"))
		}
	}
	lock, err := Lock(ctx, opts.Dir, opts.Waiting)
	if err != nil {
		return nil, err
	}
	if err := mustBeWritable(opts.Dir); err != nil {
		return nil, errors.Join(err, lock.Unlock())
	}
	return lock, nil
}

// makeFolder makes a folder that only its owner can enter, since it will hold
// everyone's cards. One that is already in use for other things is left as it
// is, and the club's own files in it are private.
func makeFolder(dir string) error {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	contents, err := disk.Contents(dir)
	if err != nil || len(contents) > 0 {
		return err
	}
	return os.Chmod(dir, 0o700)
}

// Lock waits its turn behind another command, but not behind a server.
func Lock(ctx context.Context, dir string, waiting func()) (*flock.Flock, error) {
	if waiting != nil {
		defer time.AfterFunc(longWait, waiting).Stop()
	}
	lock := flock.New(filepath.Join(dir, lockFile))
	for deadline := time.Now().Add(lockWait); ctx.Err() == nil; time.Sleep(lockRetry) {
		switch locked, err := lock.TryLock(); {
		case forbidsWriting(err):
			return nil, refuseReadOnly(dir, err)
		case err != nil:
			return nil, fmt.Errorf("lock the club's folder: %w", err)
		case locked:
			return lock, nil
		case time.Now().After(deadline):
			return nil, refusal.New(refusal.Busy, "Another Cardroom command is still using the club in %s.", dir).
				Advise("Let it finish, or stop it, and try again.")
		}
		if err := CheckUnserved(dir); err != nil {
			return nil, err
		}
	}
	return nil, ctx.Err()
}
