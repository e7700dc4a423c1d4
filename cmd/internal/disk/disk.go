// Package disk writes the files that people ask for, and finds the drives to put them on.
package disk

import (
	"cmp"
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"syscall"

	"github.com/rogpeppe/go-internal/robustio"

	"cardroom.example/cardroom.git/events/refusal"
)

// RootCause is an error without the operation and the path that the system put before it, or a refusal without its advice.
func RootCause(err error) error {
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return failed.Err
	}
	if failed, ok := errors.AsType[*os.LinkError](err); ok {
		return failed.Err
	}
	if refused, ok := refusal.From(err); ok {
		return errors.New(refused.Cause)
	}
	return err
}

// Replace writes a file, unless that would destroy a backup. It leaves the old file alone until
// the new one is whole. A file that was there keeps its mode, less whatever the one given leaves out.
func Replace(path string, mode fs.FileMode, write func(*os.File) error) error {
	if err := MustNotBeBackup(path); err != nil {
		return err
	}
	return replace(path, mode, write)
}

// ReplaceBackup is [Replace] for writing a backup, which alone may take the place of another.
// The write must fail if the old backup holds anything that the new one does not.
func ReplaceBackup(path string, write func(*os.File) error) error { return replace(path, 0o600, write) }

// MustNotBeBackup refuses a path that holds a backup of any club. It goes by what is in the file, and not by its name.
func MustNotBeBackup(path string) error {
	if !isFile(path) {
		return nil
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	isBackup, err := resemblesBackup(file)
	if isBackup {
		return refusal.New(refusal.Conflict, "%s is a backup, so it is left alone.", path).Advise("Choose another name, or move the backup.")
	}
	return err
}

// isFile is false for a pipe or a device, which must not be read.
func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

func replace(path string, mode fs.FileMode, write func(*os.File) error) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	name, flag := filepath.Join(filepath.Dir(path), ".cardroom-"+rand.Text()), os.O_RDWR|os.O_CREATE|os.O_EXCL
	if old, err := os.Stat(path); err == nil && old.Mode().IsRegular() {
		mode &= old.Mode()
	} else if err == nil && old.IsDir() {
		return refusal.New(refusal.Invalid, "%s is a folder.", path).Advise("Add a name for the file, as in %s.", filepath.Join(path, "NAME"))
	} else if err == nil { // a device or a pipe is written to, never replaced
		name, flag = path, os.O_WRONLY
	}
	draft, err := os.OpenFile(name, flag, mode)
	if err != nil {
		return err
	}
	if name == path {
		return cmp.Or(write(draft), draft.Close())
	}
	defer os.Remove(name)
	if err := cmp.Or(write(draft), draft.Sync(), draft.Close()); err != nil {
		return err
	}
	// Windows will not replace a file while it is open, as the automatic backup often is for a moment.
	if err := robustio.Rename(name, path); err != nil {
		return err
	}
	return syncFolder(filepath.Dir(path))
}

// syncFolder makes a new name in a folder outlast a power cut, or a stick that is pulled out.
func syncFolder(dir string) error {
	if runtime.GOOS == "windows" { // where a folder cannot be synced
		return nil
	}
	folder, err := os.Open(dir)
	if err == nil {
		err = cmp.Or(folder.Sync(), folder.Close())
	}
	// Nor can one on some shares, or one that may be written to and not read.
	if errors.Is(err, syscall.EINVAL) || errors.Is(err, errors.ErrUnsupported) || errors.Is(err, fs.ErrPermission) {
		return nil
	}
	return err
}

// Unwritable words a failure to write a file, and leaves any other error as it is.
func Unwritable(path string, err error) error {
	if _, refused := refusal.From(err); refused || !errors.As(err, new(*fs.PathError)) && !errors.As(err, new(*os.LinkError)) {
		return err
	}
	return refusal.New(refusal.Invalid, "%s cannot be written: %v.", path, RootCause(err)).
		Advise("Choose a folder that exists and has room, and close the file if another program has it open.")
}

// Resolve returns a whole path with no links in it, even of a file that is not there yet.
func Resolve(path string) string {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	if target, err := filepath.EvalSymlinks(path); err == nil || filepath.Dir(path) == path {
		return target
	}
	return filepath.Join(Resolve(filepath.Dir(path)), filepath.Base(path))
}
