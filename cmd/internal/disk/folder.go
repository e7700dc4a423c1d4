package disk

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// clutter names, in lower case, the hidden files that a file manager leaves in a folder that it has shown.
var clutter = []string{".ds_store", ".localized", "thumbs.db", "desktop.ini", ".directory"}

// Contents returns the names of what someone has put in a folder. A folder with none looks empty, and counts as empty.
func Contents(dir string) (names []string, err error) {
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		if !isClutter(entry.Name()) {
			names = append(names, entry.Name())
		}
	}
	return names, err
}

// isClutter also knows the ._ files in which a Mac keeps its notes on a stick or a share.
func isClutter(name string) bool {
	return slices.Contains(clutter, strings.ToLower(name)) || strings.HasPrefix(name, "._")
}

// Inside reports whether a path is in a folder, at any depth. The path need not exist yet.
// It compares the folders and not their names, since a Mac and Windows ignore case.
func Inside(dir, path string) bool {
	folder, err := os.Stat(dir)
	if err != nil {
		return false
	}
	for path = Resolve(path); path != filepath.Dir(path); path = filepath.Dir(path) {
		parent, err := os.Stat(filepath.Dir(path))
		if err == nil && os.SameFile(parent, folder) {
			return true
		}
	}
	return false
}
