package folder

import (
	"os"

	"golang.org/x/sys/windows"
)

// errReadOnlyDisk is the system's error for a disk that cannot be written. Windows never gives EROFS.
const errReadOnlyDisk = windows.ERROR_WRITE_PROTECT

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
