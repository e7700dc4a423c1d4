//go:build !unix

package club

import "os"

// checkAccess says why a file cannot be both read and written. On Windows, a folder that is marked read-only can be.
func checkAccess(path string) error {
	if info, err := os.Stat(path); err != nil || info.IsDir() {
		return err
	}
	file, err := os.OpenFile(path, os.O_RDWR, 0)
	if err != nil {
		return err
	}
	return file.Close()
}
