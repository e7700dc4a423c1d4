package folder

import (
	"errors"
	"io/fs"
	"path/filepath"

	"cardroom.example/cardroom.git/cmd/internal/disk"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/events/store"
)

// readOnly is the refusal to open a club that this user cannot write to.
type readOnly struct{ error }

func (r readOnly) Unwrap() error { return r.error }

func refuseReadOnly(path string, err error) error {
	return readOnly{refusal.New(refusal.Conflict, "Cardroom cannot write to %s (%v), and must do so even to look at a club.", path, disk.RootCause(err)).
		Advise("Make the club's folder and all that is in it yours and writable, or copy it to a disk that is. If you can read it, {%s|a backup} still works.", remedy.Run("backup", "FILE"))}
}

func forbidsWriting(err error) bool {
	return errors.Is(err, fs.ErrPermission) || errors.Is(err, errReadOnlyDisk)
}

// mustBeWritable looks at every file of the log, since JetStream takes one that
// it may not write for a damaged one. Any other fault is for opening to find.
func mustBeWritable(dir string) error {
	paths := []string{dir, filepath.Join(dir, JournalFile)}
	_ = filepath.WalkDir(filepath.Join(dir, store.Folder), func(path string, _ fs.DirEntry, _ error) error {
		paths = append(paths, path)
		return nil
	})
	for _, path := range paths {
		if err := checkAccess(path); forbidsWriting(err) {
			return refuseReadOnly(path, err)
		}
	}
	return nil
}

// CannotWrite reports whether a club did not open because its folder is full or read-only.
func CannotWrite(err error) bool {
	_, isReadOnly := errors.AsType[readOnly](err)
	return isReadOnly || refusal.Is(err, refusal.Full)
}
