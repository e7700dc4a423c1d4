// Package folder is the folder that a club lives in: what its files are called,
// who has it locked, and the small notes that one process leaves for the next.
package folder

import (
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rogpeppe/go-internal/robustio"

	"cardroom.example/cardroom.git/cmd/internal/disk"
	"cardroom.example/cardroom.git/events/store"
)

// What a club's folder holds, besides the log.
const (
	DatabaseFile = "projections.db"
	JournalFile  = "journal.jsonl"
	BackupsFile  = "backups.json"
	LossFile     = "loss.json"
	TimeFile     = "time.json"
	AutoLockFile = "auto-backup.lock"
	Draft        = "draft"          // a folder where a log is built, so that the club never has half of one
	KeptPrefix   = "before-repair-" // begins the name of each folder that holds what a repair replaced

	homeFile      = "nats.json"
	damageFile    = "damage.json"
	lockFile      = "lock"
	addressFile   = "serve.json"
	serveLockFile = "serve.lock"
)

// Exists reports whether a folder holds a club, or may: one that cannot be entered does not say.
func Exists(dir string) bool {
	return store.Exists(dir) || slices.ContainsFunc([]string{JournalFile, DatabaseFile, homeFile}, func(name string) bool {
		info, err := os.Stat(filepath.Join(dir, name))
		return err == nil && info.Mode().IsRegular() || errors.Is(err, fs.ErrPermission)
	})
}

// Owns reports whether a path is one of a club's own files.
func Owns(dir, path string) bool {
	inside, err := filepath.Rel(dir, path)
	first, _, _ := strings.Cut(inside, string(filepath.Separator))
	return err == nil && (strings.HasPrefix(first, DatabaseFile) || strings.HasPrefix(first, Draft) || strings.HasPrefix(first, KeptPrefix) ||
		slices.Contains([]string{store.Folder, JournalFile, homeFile, BackupsFile, damageFile, LossFile, TimeFile, lockFile, AutoLockFile, addressFile, serveLockFile}, first))
}

// ReadNote returns one of the folder's small files, or the zero value if that cannot be read.
func ReadNote[T any](dir, name string) (note T) {
	if data, err := robustio.ReadFile(filepath.Join(dir, name)); err != nil || json.Unmarshal(data, &note) != nil {
		return *new(T)
	}
	return note
}

// WriteNote replaces one of the folder's small files whole, so that another process never reads half of it.
func WriteNote(dir, name string, note any) error {
	return disk.Replace(filepath.Join(dir, name), 0o600, func(file *os.File) error {
		return json.NewEncoder(file).Encode(note)
	})
}
