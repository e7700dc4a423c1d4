package backup

import (
	"path/filepath"
	"testing"

	"cardroom.example/cardroom.git/cmd/internal/folder"
)

func TestACopyThatWasNotedInTheClubsOwnFolderIsNoBackup(t *testing.T) {
	dir := t.TempDir()
	for file, counts := range map[string]bool{
		filepath.Join(dir, "copies", "club.backup"): false,
		dir + "-copies/club.backup":                 true,
		"a download from the desk":                  true,
	} {
		noted := Saved{File: file, Events: 3}
		if err := folder.WriteNote(dir, folder.BackupsFile, History{Last: noted, Auto: noted}); err != nil {
			t.Fatal(err)
		}
		if got := HistoryOf(dir); (got.Last.File != "") != counts || (got.Auto.File != "") != counts {
			t.Errorf("for %s, the folder remembers %+v", file, got)
		}
	}
}
