package backup

import (
	"errors"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"cardroom.example/cardroom.git/cmd/internal/folder"
)

// History is what a folder remembers of its club's backups.
type History struct {
	Last Saved `json:"last,omitzero"`
	Auto Saved `json:"auto,omitzero"` // that is kept up to date
}

// A Saved backup is a file that held the whole log at some time.
type Saved struct {
	File     string    `json:"file"`
	Time     time.Time `json:"time"`
	Events   int64     `json:"events"`
	Messages uint64    `json:"messages"`
}

// HistoryOf returns what a folder remembers. A copy in the folder itself is no backup, since it would be lost with the club.
func HistoryOf(dir string) History {
	backups := folder.ReadNote[History](dir, folder.BackupsFile)
	if backups.Last.isIn(dir) {
		backups.Last = Saved{}
	}
	if backups.Auto.isIn(dir) {
		backups.Auto = Saved{}
	}
	return backups
}

// isIn goes by the names alone, so that it never waits for a slow stick.
func (b Saved) isIn(dir string) bool {
	dir, _ = filepath.Abs(dir) // if that fails, so does the next step
	inside, err := filepath.Rel(dir, b.File)
	return err == nil && filepath.IsLocal(inside)
}

// Note changes what a folder remembers. It needs no lock on the club, since that may be being served.
func Note(dir string, change func(*History)) error {
	lock := flock.New(filepath.Join(dir, folder.BackupsFile+".lock"))
	if err := lock.Lock(); err != nil {
		return err
	}
	backups := HistoryOf(dir)
	change(&backups)
	return errors.Join(folder.WriteNote(dir, folder.BackupsFile, backups), lock.Unlock())
}
