//go:build !(linux || darwin || freebsd || windows)

package store

func freeSpace(string) (bytes uint64, known bool) { return 0, false }
