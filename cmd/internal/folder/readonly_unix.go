//go:build unix

package folder

import "golang.org/x/sys/unix"

// errReadOnlyDisk is the system's error for a disk that cannot be written.
const errReadOnlyDisk = unix.EROFS

// checkAccess says why a file or a folder cannot be both read and written.
func checkAccess(path string) error { return unix.Access(path, unix.R_OK|unix.W_OK) }
