package api

import (
	"encoding/json"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"testing"

	"cardroom.example/cardroom.git/cmd/internal/backup"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/league/settings"

	"github.com/google/go-cmp/cmp"
)

func contents(t *testing.T, dir string) map[string]string {
	t.Helper()
	files := map[string]string{}
	must(t, filepath.WalkDir(dir, func(path string, _ fs.DirEntry, err error) error {
		data, _ := os.ReadFile(path) // a folder has none
		files[path] = string(data)
		return err
	}))
	return files
}

func TestSavingABackupReplacesNothingElse(t *testing.T) {
	h, stick := trick(t, settings.Plan{}), t.TempDir()
	in := func(name string) string { return filepath.Join(stick, name) }
	act(realCards(t, "rounds"), saveBackup, destination{Folder: stick, Name: "theirs.backup"})
	act(realCards(t, "rounds"), saveBackup, destination{Folder: stick, Name: "theirs.backup.gz"})
	for name, text := range map[string]string{
		"notes.txt": "notes", "phone.backup": "photos", "empty.backup": "", "newer.backup": `{"format":"cardroom-backup","version":2}` + "\n",
	} {
		must(t, os.WriteFile(in(name), []byte(text), 0o600))
	}
	must(t, os.Mkdir(in("folder.backup"), 0o700))
	must(t, os.Symlink(in("notes.txt"), in("link.backup")))
	before := contents(t, stick)
	for code, refused := range map[refusal.Code][]destination{
		refusal.Conflict: {
			{stick, "theirs.backup", true}, {stick, "phone.backup", true}, {stick, "empty.backup", true},
			{stick, "newer.backup", true}, {stick, "folder.backup", true}, {stick, "link.backup", true},
			{stick, "theirs.backup.gz", false},
		},
		refusal.Invalid: {
			{stick, "notes.txt", true}, {stick, "", true}, {in("folder.backup"), "../a.backup", true}, {stick, "a\n.backup", true},
			{"", "a.backup", true}, {filepath.Join(h.Dir(), "jetstream"), "a.backup", true},
			{stick, "a.gz", false}, {stick, "a.backup.gz", true},
		},
		refusal.NotFound: {{in("out"), "a.backup", true}, {in("notes.txt"), "a.backup", true}},
	} {
		for _, to := range refused {
			if _, err := saveBackup.Do(t.Context(), Remote(h.desk), "", to); !refusal.Is(err, code) {
				t.Errorf("%+v: got %v, want %s", to, err, code)
			}
		}
	}
	body, _ := json.Marshal(destination{stick, "ours.backup", true})
	h.want(http.StatusOK, h.desk, "POST backup/save?dry_run", string(body))
	if diff := cmp.Diff(before, contents(t, stick)); diff != "" || look(h, LogStatus, None{}).History != (backup.History{}) {
		t.Errorf("something has been saved or noted: %s", diff)
	}

	ours := destination{Folder: `"` + stick + `"`, Name: "ours.backup"}
	first := act(h, saveBackup, ours)
	h.play("")
	for _, repeat := range []bool{false, true} {
		reply, err := saveBackup.Do(t.Context(), Remote(h.desk), "click", ours)
		if err != nil || reply.Repeat != repeat || reply.Result.Events <= first.Events || backup.EndOf(in("ours.backup")).Seq != reply.Result.Events {
			t.Errorf("after %+v, got %+v, %v", first, reply, err)
		}
	}
}

func TestACompressedBackupIsSavedOverAnEarlierOne(t *testing.T) {
	h := trick(t, settings.Plan{})
	to := destination{Folder: t.TempDir(), Name: "OURS.BACKUP.GZ"}
	act(h, saveBackup, to)
	h.play("")
	saved := act(h, saveBackup, to)
	file, err := os.Open(saved.File)
	must(t, err)
	defer file.Close()
	end, err := backup.Read(backup.Unpack(file), nil)
	if err != nil || !backup.IsCompressed(file) || end.Seq != h.lastSeq() {
		t.Errorf("of %d events, it holds %d: %v", h.lastSeq(), end.Seq, err)
	}
}

func TestTheDeskIsToldOfAnAutomaticBackupThatItMustLeaveAlone(t *testing.T) {
	h, stick := trick(t, settings.Plan{}), t.TempDir()
	theirs := act(realCards(t, "rounds"), saveBackup, destination{Folder: stick, Name: "theirs.backup"})
	ours := act(h, saveBackup, destination{stick, "ours.backup", true})
	screen := h.watch(h.desk, "screen/desk")
	must(t, os.Rename(theirs.File, ours.File))
	h.play("")
	h.until("the other club's", func() bool { return screen.has(`"auto":"ahead"`) })
	must(t, os.WriteFile(ours.File, []byte("a shopping list"), 0o600))
	h.until("the other file", func() bool { return screen.has(`"auto":"failing","why":"It is not a Cardroom backup`) })
}
