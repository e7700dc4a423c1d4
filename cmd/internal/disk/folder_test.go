package disk

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func TestAFileManagersFilesAreNotAFoldersContents(t *testing.T) {
	dir := t.TempDir()
	for _, name := range []string{".DS_Store", "._.DS_Store", "._notes.txt", "Thumbs.db", "Desktop.ini", ".gitignore", "notes.txt"} {
		if err := os.WriteFile(filepath.Join(dir, name), nil, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	got, err := Contents(dir)
	if want := []string{".gitignore", "notes.txt"}; err != nil || !slices.Equal(got, want) {
		t.Errorf("got %v (%v), want %v", got, err, want)
	}
}
