package club

import (
	"path/filepath"
	"testing"
)

func TestACopyThatWasNotedInTheClubsOwnFolderIsNoBackup(t *testing.T) {
	dir := t.TempDir()
	for file, counts := range map[string]bool{
		filepath.Join(dir, "copies", "club.backup"): false,
		dir + "-copies/club.backup":                 true,
		"a download from the desk":                  true,
	} {
		noted := Backup{File: file, Events: 3}
		if err := writeNote(dir, backupsFile, Backups{Last: noted, Auto: noted}); err != nil {
			t.Fatal(err)
		}
		if got := BackupsOf(dir); (got.Last.File != "") != counts || (got.Auto.File != "") != counts {
			t.Errorf("for %s, the folder remembers %+v", file, got)
		}
	}
}
