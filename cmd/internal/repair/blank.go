package repair

import (
	"context"
	"errors"
	"os"
	"path/filepath"

	"github.com/rogpeppe/go-internal/robustio"

	"cardroom.example/cardroom.git/cmd/internal/backup"
	"cardroom.example/cardroom.git/cmd/internal/folder"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/store"
)

var errUsed = errors.New("the club has been used")

// isBlank reports whether a folder's club has only ever been opened: its log holds what
// that writes, and no witness remembers more. A backup may take the place of such a club.
func isBlank(ctx context.Context, opts folder.Options) bool {
	if opts.Shared() || !store.Exists(opts.Dir) {
		return false
	}
	log, err := store.Embed(ctx, opts.Dir, store.Existing)
	if err != nil {
		return false
	}
	defer log.Close()
	head, err := log.Read(ctx, events.Head{}, func(m events.Message, _ events.Head) error {
		for e := range m.Events() {
			switch e.Fact.(type) {
			case events.ClubFounded, events.ClubKeyed, events.LinkReplaced:
			default:
				return errUsed
			}
		}
		return nil
	})
	return err == nil && witnessed(ctx, opts.Dir) <= head.Position
}

// removeBlank removes a blank club, witnesses first, so that what is left at any point is still blank or is nothing.
func removeBlank(dir string) error {
	for _, name := range []string{folder.BackupsFile, folder.DatabaseFile + "-wal", folder.DatabaseFile + "-shm", folder.DatabaseFile, folder.JournalFile, store.Folder} {
		if err := robustio.RemoveAll(filepath.Join(dir, name)); err != nil {
			return err
		}
	}
	return nil
}

// beginsAClub reports whether a file holds the first message of some club, whole.
func beginsAClub(path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	begins := false
	err = backup.Salvage(backup.Unpack(file), func(r backup.Record, _, _ int64) {
		begins = begins || r.Prev() == events.Hash{}
	})
	return err == nil && begins
}
