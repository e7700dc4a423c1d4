//go:build cgo

package sqlite

import (
	"errors"

	"github.com/mattn/go-sqlite3"
)

const (
	driver      = "sqlite3"
	cacheOf32MB = "_cache_size=-32768"
)

// Full reports whether an error is SQLite's for a full disk.
func Full(err error) bool {
	failed, ok := errors.AsType[sqlite3.Error](err)
	return ok && (failed.Code == sqlite3.ErrFull || NoSpace(failed.SystemErrno))
}
