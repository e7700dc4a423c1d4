package sqlite

import (
	"errors"

	"golang.org/x/sys/windows"
)

// NoSpace reports whether an error is the system's for a full disk. Windows never gives ENOSPC.
func NoSpace(err error) bool {
	return errors.Is(err, windows.ERROR_DISK_FULL) || errors.Is(err, windows.ERROR_HANDLE_DISK_FULL)
}
