package main

import (
	"bytes"
	"compress/gzip"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// These tests pack and unpack with another implementation than the program's, as its users' tools do.

func gzipped(t *testing.T, plain []byte) []byte {
	t.Helper()
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, err := w.Write(plain)
	check(t, err)
	check(t, w.Close())
	return packed.Bytes()
}

func gunzipped(t *testing.T, packed []byte) []byte {
	t.Helper()
	r, err := gzip.NewReader(bytes.NewReader(packed))
	check(t, err)
	plain, err := io.ReadAll(r)
	check(t, err)
	return plain
}

func bytesOf(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	check(t, err)
	return data
}

// fileOf returns the path of a new file.
func fileOf(t *testing.T, name string, data []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	check(t, os.WriteFile(path, data, 0o600))
	return path
}

func TestABackupIsCompressedByItsNameAndReadByItsBytes(t *testing.T) {
	s := newSound(t)
	plain := []byte(s.run("backup -"))
	var packed []byte
	for _, name := range []string{"club.backup.gz", "CLUB.GZ"} {
		file := filepath.Join(t.TempDir(), name)
		s.run("backup", file)
		packed = bytesOf(t, file)
		if !bytes.Equal(gunzipped(t, packed), plain) {
			t.Errorf("%s does not unpack to the backup", name)
		}
	}
	for name, data := range map[string][]byte{
		"as-saved.gz":        packed,
		"renamed.backup":     packed,
		"unpacked.backup.gz": plain,
		"by-another-tool.gz": gzipped(t, plain),
	} {
		file := fileOf(t, name, data)
		s.restores(t, file)
		laptop := on(t)
		if done := read[repaired](laptop, "repair --from", file); done.Lost != nil || s.reported(laptop) {
			t.Errorf("%s: %+v", name, done)
		}
	}
}

func TestRepairTakesWhatUnpacksOfADamagedBackup(t *testing.T) {
	f, backupAfter := threePlayers(t)
	packed := gzipped(t, bytesOf(t, backupAfter["Cyril"]))
	f.lose("Boris")
	f.refuses("cannot be used: it unpacks to more than", "repair --from", fileOf(t, "enormous.gz", gzipped(t, make([]byte, 64<<20))))
	if done := read[repaired](f, "repair --from", fileOf(t, "cut.gz", packed[:len(packed)-30])); done.Lost != nil {
		t.Errorf("lost: %+v", done.Lost)
	}
	for _, path := range f.files(".") {
		if strings.Contains(path, "unpacked") {
			t.Errorf("%s is left behind", path)
		}
	}
}

func TestACompressedBackupIsReplacedOnlyByOneThatHoldsItAll(t *testing.T) {
	f, backupAfter := threePlayers(t)
	ours := gzipped(t, bytesOf(t, backupAfter["Boris"]))
	for _, name := range []string{"club.gz", "renamed.backup"} {
		for _, old := range []struct {
			data         []byte
			line, reason string
		}{
			{ours, "log export --out", "is a backup, so it is left alone"},
			{ours[:len(ours)-30], "backup", "is a backup, so it is left alone"},
			{gzipped(t, bytesOf(t, strangersBackup(t))), "backup", "holds what this club does not"},
		} {
			file := fileOf(t, name, old.data)
			f.refuses(old.reason, old.line, file)
			if !bytes.Equal(bytesOf(t, file), old.data) {
				t.Errorf("%s has written over %s", old.line, name)
			}
		}
		file := fileOf(t, name, ours)
		f.run("backup", file)
		f.restores(t, file)
	}
}

func TestTheAutomaticBackupIsNotCompressed(t *testing.T) {
	f, stick := newFolder(t), t.TempDir()
	auto, packed := filepath.Join(stick, "club.backup"), filepath.Join(stick, "club.backup.gz")
	f.run("player add Ann")
	f.refuses("cannot be compressed", "backup --auto", packed)
	f.run("backup --auto", auto)
	if err := os.Symlink(auto, packed); err != nil {
		t.Skip(err)
	}
	f.refuses("cannot be compressed", "backup", packed)
}

// damagedLate returns a served club whose backup fails only after much of it has been sent.
func damagedLate(t *testing.T) (folder, *server) {
	t.Helper()
	f := newFolder(t)
	f.run("player add", sampleNames(2000)...)
	f.run("player add Annabel")
	f.run("player add Bo")
	f.edit(f.messages(), flipIn("Annabel"))
	return f, f.serve("127.0.0.1:0")
}

func TestADownloadThatFailsMidwayDoesNotLookWhole(t *testing.T) {
	f, s := damagedLate(t)
	for _, query := range []string{"noted=true", "noted=true&compressed=true"} {
		response, err := http.Get(s.Desk + "/api/log/backup?" + query)
		check(t, err)
		_, err = io.Copy(io.Discard, response.Body)
		check(t, response.Body.Close())
		if response.StatusCode != http.StatusOK || err == nil {
			t.Errorf("%s: the status is %d, and the download ends with %v", query, response.StatusCode, err)
		}
	}
	if status := get(t, s.Desk+"/api/log/status"); strings.Contains(status, "download") {
		t.Errorf("it counts as the last backup: %s", status)
	}
	f.refuses("damaged at message 2", "backup", filepath.Join(t.TempDir(), "club.backup.gz"))
}
