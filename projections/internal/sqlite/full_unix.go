//go:build unix

package sqlite

import (
	"errors"
	"syscall"
)

// NoSpace reports whether an error is the system's for a full disk.
func NoSpace(err error) bool { return errors.Is(err, syscall.ENOSPC) }
