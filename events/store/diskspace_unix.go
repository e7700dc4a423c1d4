//go:build linux || darwin || freebsd

package store

import "syscall"

func freeSpace(dir string) (bytes uint64, known bool) {
	var disk syscall.Statfs_t
	err := syscall.Statfs(dir, &disk)
	return uint64(disk.Bavail) * uint64(disk.Bsize), err == nil && disk.Blocks > 0 //nolint:unconvert // the types differ between systems
}
