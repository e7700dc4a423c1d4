package club

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gofrs/flock"
	"github.com/rogpeppe/go-internal/robustio"

	"cardroom.example/cardroom.git/cmd/internal/disk"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/events/store"
)

// What a club's folder holds, besides the log.
const (
	databaseFile  = "projections.db"
	journalFile   = "journal.jsonl"
	homeFile      = "nats.json"
	backupsFile   = "backups.json"
	damageFile    = "damage.json"
	lossFile      = "loss.json"
	timeFile      = "time.json"
	lockFile      = "lock"
	autoLockFile  = "auto-backup.lock"
	addressFile   = "serve.json"
	serveLockFile = "serve.lock"
)

const (
	lockWait  = time.Minute
	longWait  = 3 * time.Second
	lockRetry = 10 * time.Millisecond
)

// Exists reports whether a folder holds a club, or may: one that cannot be entered does not say.
func Exists(dir string) bool {
	return store.Exists(dir) || slices.ContainsFunc([]string{journalFile, databaseFile, homeFile}, func(name string) bool {
		info, err := os.Stat(filepath.Join(dir, name))
		return err == nil && info.Mode().IsRegular() || errors.Is(err, fs.ErrPermission)
	})
}

// Owns reports whether a path is one of a club's own files.
func Owns(dir, path string) bool {
	inside, err := filepath.Rel(dir, path)
	first, _, _ := strings.Cut(inside, string(filepath.Separator))
	return err == nil && (strings.HasPrefix(first, databaseFile) || strings.HasPrefix(first, draftFolder) || strings.HasPrefix(first, keptPrefix) ||
		slices.Contains([]string{store.Folder, journalFile, homeFile, backupsFile, damageFile, lossFile, timeFile, lockFile, autoLockFile, addressFile, serveLockFile}, first))
}

// readNote returns one of the folder's small files, or the zero value if that cannot be read.
func readNote[T any](dir, name string) (note T) {
	if data, err := robustio.ReadFile(filepath.Join(dir, name)); err != nil || json.Unmarshal(data, &note) != nil {
		return *new(T)
	}
	return note
}

// writeNote replaces one whole, so that another process never reads half of it.
// On Windows a reader and a rename each make the other fail, so both try again for a moment.
func writeNote(dir, name string, note any) error {
	draft, err := os.CreateTemp(dir, "."+name)
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	if err := errors.Join(json.NewEncoder(draft).Encode(note), draft.Close()); err != nil {
		return err
	}
	return robustio.Rename(draft.Name(), filepath.Join(dir, name))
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

// lockFolder waits its turn behind another command, but not behind a server.
func lockFolder(ctx context.Context, dir string, waiting func()) (*flock.Flock, error) {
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

// An Address is where a club is served.
type Address struct {
	URL  string `json:"url"`  // for the room
	Desk string `json:"desk"` // the director's link, as this machine reaches it
}

// Served is the refusal to open a club that another process is serving.
type Served struct {
	Address
	error
}

func (s Served) Unwrap() error { return s.error }

// beingServed goes by a lock, which dies with its process. The address alone
// outlives a crash, and the director's key must not go to whoever has the port now.
func beingServed(dir string) bool {
	lock := flock.New(filepath.Join(dir, serveLockFile), flock.SetFlag(os.O_RDONLY)) // which does not make the file
	free, err := lock.TryRLock()
	return errors.Join(err, lock.Close()) == nil && !free
}

// LastAddress returns where a club is or was last served, or the zero Address.
func LastAddress(dir string) Address { return readNote[Address](dir, addressFile) }

// CheckUnserved returns a [Served] if a process is serving the club in a folder.
func CheckUnserved(dir string) error {
	if !beingServed(dir) {
		return nil
	}
	return Served{LastAddress(dir), refusal.New(refusal.Busy, "%s is running on the club in %s.", remedy.Run("serve"), dir).Advise("Stop it, and try again.")}
}

// Announce sends other commands on a folder to an address, until withdraw is called.
func Announce(dir string, address Address) (withdraw func() error, err error) {
	if err := Readdress(dir, address); err != nil {
		return nil, err
	}
	lock := flock.New(filepath.Join(dir, serveLockFile))
	return lock.Unlock, lock.Lock()
}

// Readdress changes the address that has been announced.
func Readdress(dir string, address Address) error { return writeNote(dir, addressFile, address) }
