package cli

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"cardroom.example/cardroom.git/events/refusal"
)

// readFile returns a file, or standard input for "-". It reads no further than
// one byte past the limit, and none at all of a file that checkSize refuses.
func (a *app) readFile(ctx context.Context, path string, limit int64, checkSize func(int64) error) ([]byte, error) {
	in := a.stdin
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return nil, unreadable(path, err)
		}
		defer file.Close()
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			if err := checkSize(info.Size()); err != nil {
				return nil, err
			}
		}
		in = file
	}
	// A terminal or a pipe may never end, and Ctrl-C must still work.
	var data []byte
	done := make(chan error, 1)
	go func() {
		var err error
		data, err = io.ReadAll(io.LimitReader(in, limit+1))
		done <- err
	}()
	select {
	case <-ctx.Done():
		return nil, ctx.Err()
	case err := <-done:
		if err != nil {
			return nil, unreadable(path, err)
		}
		return data, checkSize(int64(len(data)))
	}
}

func unreadable(path string, err error) error {
	return refusal.New(refusal.Invalid, "%s cannot be read: %v.", path, rootCause(err)).Advise("Give the name of a file, or - for standard input.")
}

// rootCause is an error without the operation and the path that the system put before it.
func rootCause(err error) error {
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return err
}

// replaceFile leaves the old file alone until the new one is whole.
func replaceFile(path string, data []byte) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	mode := fs.FileMode(0o666)
	if old, err := os.Stat(path); err == nil {
		if !old.Mode().IsRegular() { // a device or a pipe is written to, never replaced
			return os.WriteFile(path, data, mode)
		}
		mode = old.Mode()
	}
	draft, err := os.OpenFile(filepath.Join(filepath.Dir(path), ".cardroom-"+rand.Text()), os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	_, err = draft.Write(data)
	if err := cmp.Or(err, draft.Sync(), draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), path)
}
