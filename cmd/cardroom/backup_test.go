package main

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestABackupMadeUnderServeRestoresTheClubAndItsLinks(t *testing.T) {
	f := newFolder(t)
	f.rehearse("night", 4, "--game trick")
	f.run("tournament autoplay night --moves 30")
	if status := f.run("status"); !strings.Contains(status, "no backup yet") {
		t.Error(status)
	}
	s, file := f.serve("127.0.0.1:0"), filepath.Join(t.TempDir(), "club.backup")
	f.run("backup", file)
	for _, line := range []string{"repair", "restore " + file} {
		if _, err := f.try(strings.Fields(line)...); err == nil || !strings.Contains(err.Error(), "serve` is running") {
			t.Errorf("%s: %v", line, err)
		}
	}
	log, link, cards := f.run("log export"), f.links("night")["Sample 1"], f.run("table show night 1 --as A")
	if saved, err := os.ReadFile(file); err != nil || string(saved) != get(t, s.Desk+"/api/log/backup") {
		t.Errorf("the desk's backup is another: %v", err)
	}
	f.run("player add Later")
	if status := f.run("status"); !strings.Contains(status, file+". 1 event is newer") {
		t.Error(status)
	}
	s.kill()
	if _, err := f.try("restore", file); err == nil || !strings.Contains(err.Error(), "holds a club already") {
		t.Errorf("restoring over a club: %v", err)
	}

	laptop := folder{t: t, dir: filepath.Join(t.TempDir(), "new")}
	laptop.run("restore", file)
	if diff := cmp.Diff(log+cards, laptop.run("log export")+laptop.run("table show night 1 --as A")); diff != "" {
		t.Error(diff)
	}
	laptop.serve(s.address())
	if phone := get(t, link+"/api/screen/phone"); !strings.Contains(phone, `"player":"Sample 1"`) {
		t.Error(phone)
	}

	stranger := on(t)
	stranger.run("player add Stranger")
	for _, path := range []string{file, filepath.Join(stranger.dir, journal)} {
		if _, err := stranger.try("backup", path); err == nil {
			t.Errorf("%s has been written over", path)
		}
	}
}

// rehash makes a backup agree with itself again, as a careful forger would, all but its hands' receipts.
func rehash(backup []byte) []byte {
	var was, now []byte
	lines := bytes.SplitAfter(backup, []byte("\n"))
	for i, line := range lines {
		if was != nil {
			line = bytes.ReplaceAll(line, was, now)
		}
		if start, message, ok := bytes.Cut(line, []byte(`","message":`)); ok {
			was, now = start[len(start)-64:], fmt.Appendf(nil, "%x", sha256.Sum256(bytes.TrimSuffix(message, []byte("}\n"))))
			line = bytes.Replace(line, was, now, 1)
		}
		lines[i] = line
	}
	return bytes.Join(lines, nil)
}

func TestACutOrEditedBackupIsRefusedBeforeAnythingIsWritten(t *testing.T) {
	s := newSound(t)
	replace := func(old, with string) func([]byte) []byte {
		return func(data []byte) []byte { return bytes.ReplaceAll(data, []byte(old), []byte(with)) }
	}
	lines := func(keep func(lines [][]byte) [][]byte) func([]byte) []byte {
		return func(data []byte) []byte { return bytes.Join(keep(bytes.SplitAfter(data, []byte("\n"))), nil) }
	}
	all := harms(rand.New(rand.NewPCG(5, 5)), 5**damages)
	maps.Copy(all, map[string]func([]byte) []byte{
		"line endings":      replace("\n", "\r\n"),
		"Upgrade Cardroom":  replace(`"version":1`, `"version":2`),
		"has been changed":  replace("Last", "Lost"),
		"cut short":         lines(func(l [][]byte) [][]byte { return l[:len(l)-2] }),
		"has lost some":     lines(func(l [][]byte) [][]byte { return slices.Delete(l, len(l)-3, len(l)-2) }),
		"changed or lost":   lines(func(l [][]byte) [][]byte { return slices.Delete(l, 3, 4) }),
		"has been added":    lines(func(l [][]byte) [][]byte { return append(l, l[1]) }),
		"leaves the secret": func([]byte) []byte { return []byte(s.answers["log export"]) },
		"match its receipt": func(data []byte) []byte { return rehash(replace(`"antes":3`, `"antes":4`)(data)) },
	})
	compressed := map[string]func([]byte) []byte{
		"cut short":                    func(data []byte) []byte { return data[:len(data)/2] },
		"did not finish":               func(data []byte) []byte { return data[:len(data)-1] },
		"changed":                      func(data []byte) []byte { data[len(data)/2] ^= 0xff; return data },
		"does not unpack whole":        func(data []byte) []byte { data[len(data)-5] ^= 1; return data },
		"since it was compressed":      func(data []byte) []byte { return append(data, "and some words after it"...) },
		"has been added":               func(data []byte) []byte { return append(data, data...) },
		"Unpack it first":              func(data []byte) []byte { return gzipped(t, data) },
		"not a Cardroom backup":        func([]byte) []byte { return gzipped(t, []byte("Dear members,\n")) },
		"more than 200 times its size": func(data []byte) []byte { return gzipped(t, append(gunzipped(t, data)[:100], make([]byte, 64<<20)...)) },
	}
	for file, harms := range map[string]map[string]func([]byte) []byte{"backup": all, "backup.gz": compressed} {
		for name, harm := range harms {
			away := on(t)
			s.run("backup", filepath.Join(away.dir, file))
			away.edit(file, harm)
			f := folder{t: t, dir: filepath.Join(away.dir, "club")}
			_, err := f.try("restore", filepath.Join(away.dir, file))
			atRandom := name == "deleted" || strings.ContainsAny(name[len(name)-1:], "0123456789")
			said := atRandom || strings.Contains(fmt.Sprint(err), name)
			if _, written := os.Stat(f.dir); err == nil || !said || written == nil {
				t.Errorf("%s: %s: %v", file, name, err)
			}
		}
	}
}

func TestAnAutomaticBackupCatchesUpAfterItsStickWasOut(t *testing.T) {
	f := newFolder(t)
	stick := filepath.Join(t.TempDir(), "stick")
	file := filepath.Join(stick, "club.backup")
	check(t, os.Mkdir(stick, 0o700))
	f.run("player add Ann")
	f.run("backup --auto", file)
	check(t, os.Rename(stick, stick+" in a pocket"))
	check(t, os.Mkdir(stick, 0o700)) // as where it was mounted
	if said, err := f.command("player", "add", "Bo").CombinedOutput(); err != nil || !strings.Contains(string(said), "warning: The automatic backup is not up to date") {
		t.Errorf("%v: %s", err, said)
	}
	if status := f.run("status"); !strings.Contains(status, "which now it cannot") {
		t.Error(status)
	}
	check(t, errors.Join(os.Remove(stick), os.Rename(stick+" in a pocket", stick)))
	if status := f.run("status"); !strings.Contains(status, "Nothing has happened since") {
		t.Error(status)
	}
	f.run("player add Cy")

	laptop, players := on(t), f.run("player list")
	if laptop.run("restore", file); laptop.run("player list") != players {
		t.Error(laptop.run("player list"))
	}
	check(t, errors.Join(os.RemoveAll(filepath.Join(f.dir, "jetstream")), os.Remove(filepath.Join(f.dir, journal))))
	if _, err := f.try("player", "add", "Di"); err == nil {
		t.Error("a club that has lost its log and its journal takes a write")
	}
	check(t, os.Rename(stick, stick+" in a pocket"))
	f.run("repair")
	check(t, os.Rename(stick+" in a pocket", stick))
	if status := f.run("status"); !strings.Contains(status, "4 events that the club does not") || !strings.Contains(status, "Next: cardroom repair") {
		t.Error(status)
	}
	if done := read[repaired](f, "repair"); done.Lost != nil || f.run("player list") != players {
		t.Errorf("%+v", done)
	}
	f.run("backup --no-auto")
	f.run("player add Di")
	if status := f.run("status"); !strings.Contains(status, "1 event is newer") {
		t.Error(status)
	}
}

// restores fails the test unless a backup brings back the club's whole log.
func (f folder) restores(t *testing.T, file string) {
	t.Helper()
	laptop := on(t)
	laptop.run("restore", file)
	if diff := cmp.Diff(f.run("log export"), laptop.run("log export")); diff != "" {
		t.Error(diff)
	}
}

type backupCheck struct {
	Auto struct {
		Mended bool
		Fault  string
	} `json:"auto_backup"`
}

// failsToVerify returns what `log verify` finds of an automatic backup for which it must exit with 1.
func (f folder) failsToVerify() (found backupCheck) {
	f.t.Helper()
	out, err := f.try("log", "verify", "--json")
	if err == nil || !strings.Contains(err.Error(), "exit status 1") {
		f.t.Errorf("log verify gives %v", err)
	}
	check(f.t, json.Unmarshal([]byte(out), &found))
	return found
}

func TestADamagedAutomaticBackupIsReportedAndMended(t *testing.T) {
	s, stick := newSound(t), on(t)
	file := filepath.Join(stick.dir, "backup")
	s.run("backup --auto", file)
	all := harms(rand.New(rand.NewPCG(7, 7)), *damages)
	delete(all, "deleted")
	maps.Copy(all, map[string]func([]byte) []byte{
		"the middle":    flipIn("Sample 3"),
		"the version":   func(data []byte) []byte { return bytes.Replace(data, []byte(`"version":1`), []byte(`"version":3`), 1) },
		"the last hash": func(data []byte) []byte { copy(data[len(data)-11:], "00000000"); return data },
		"line endings":  func(data []byte) []byte { return bytes.ReplaceAll(data, []byte("\n"), []byte("\r\n")) },
		"emptied":       func(data []byte) []byte { return data[:0] },
	})
	whole := s.run("backup -")
	for name, harm := range all {
		stick.edit("backup", harm)
		status := s.run("status")
		after, err := os.ReadFile(file)
		check(t, err)
		damaged := string(after) != whole // a torn end is mended by any command
		if strings.Contains(status, "would not restore") != damaged || strings.Contains(status, "Nothing has happened since") == damaged {
			t.Errorf("%s: %s", name, status)
		}
		if found := read[backupCheck](s.folder, "log verify").Auto; found.Mended != damaged || found.Fault != "" {
			t.Errorf("%s: %+v", name, found)
		}
		if mended, err := os.ReadFile(file); err != nil || string(mended) != whole {
			t.Fatalf("%s: it is not whole again (%v)", name, err)
		}
	}

	s.serve("127.0.0.1:0")
	stick.edit("backup", flipIn("Sample 3"))
	s.run("player add Later")
	if found := read[backupCheck](s.folder, "log verify").Auto; !found.Mended {
		t.Errorf("under serve: %+v", found)
	}
	s.restores(t, file)
}

func TestLogVerifyWritesOverNothingButItsOwnBackup(t *testing.T) {
	f, stranger := newFolder(t), on(t)
	file := filepath.Join(t.TempDir(), "backup")
	f.run("player add Ann")
	f.run("backup --auto", file)
	stranger.run("player add Stranger")
	stranger.run("player add Another")
	for name, content := range map[string][]byte{
		"another club's":         []byte(stranger.run("backup -")),
		"another club's, broken": flipIn("Stranger")([]byte(stranger.run("backup -"))),
		"a letter":               []byte("Dear members,\n"),
	} {
		check(t, os.WriteFile(file, content, 0o600))
		found := f.failsToVerify().Auto
		if after, err := os.ReadFile(file); err != nil || !bytes.Equal(after, content) || !strings.Contains(found.Fault, "left alone") {
			t.Errorf("%s: %+v, %v", name, found, err)
		}
	}
	check(t, os.Remove(file))
	if said, err := f.command("log", "verify").CombinedOutput(); err == nil || !strings.Contains(string(said), "cannot be relied on") {
		t.Errorf("with the stick out: %v: %s", err, said)
	}
}

// mountDisk puts a small disk at a folder, or skips the test.
func mountDisk(t *testing.T, dir, size string) {
	t.Helper()
	if out, err := exec.Command("mount", "-t", "tmpfs", "-o", "size="+size, "tmpfs", dir).CombinedOutput(); err != nil {
		t.Skipf("a small disk cannot be mounted here: %v: %s", err, out)
	}
	t.Cleanup(func() { check(t, exec.Command("umount", dir).Run()) })
}

// fillDisk takes all the room on a small disk, until the file that it returns is removed.
func fillDisk(t *testing.T, dir string) (filler string) {
	t.Helper()
	filler = filepath.Join(dir, "filler")
	if os.WriteFile(filler, make([]byte, 13<<20), 0o600) == nil {
		t.Fatal("the disk is not full")
	}
	return filler
}

func TestAStickThatFillsKeepsTheBackupThatItHad(t *testing.T) {
	f, stick := newFolder(t), t.TempDir()
	mountDisk(t, stick, "1m")
	file := filepath.Join(stick, "backup")
	f.run("player add Ann")
	f.run("backup --auto", file)
	filler := fillDisk(t, stick)
	f.run("player add Bo") // which fits in the last block
	had := f.run("log export")
	f.run("player add", sampleNames(100)...)
	f.refuses("cannot be written", "backup", file)
	if status := f.run("status"); !strings.Contains(status, "100 events are newer") {
		t.Error(status)
	}
	laptop := on(t)
	laptop.run("restore", file)
	if diff := cmp.Diff(had, laptop.run("log export")); diff != "" {
		t.Error(diff)
	}

	folder{t: t, dir: stick}.edit("backup", flipIn("Ann"))
	if found := f.failsToVerify().Auto; !found.Mended || !strings.Contains(found.Fault, "no space") {
		t.Errorf("mending it while it is full: %+v", found)
	}
	on(t).run("restore", file)
	check(t, os.Remove(filler))
	f.run("status")
	f.restores(t, file)
}

func TestAFullDiskCanBeBackedUpToAnother(t *testing.T) {
	f := newFolder(t)
	disk := filepath.Dir(f.dir)
	mountDisk(t, disk, "12m")
	f.run("player add Ann")
	for _, served := range []bool{false, true} {
		if served {
			f.serve("127.0.0.1:0")
		}
		f.run("player add", fmt.Sprint("Served ", served))
		filler, stick := fillDisk(t, disk), on(t)
		file := filepath.Join(stick.dir, "backup")
		f.run("backup", file)
		f.refuses("will not be kept up to date", "backup --auto", file)
		if piped := f.run("backup -"); len(stick.files(".")) != 1 || !strings.Contains(piped, fmt.Sprint("Served ", served)) {
			t.Errorf("served %v: the stick holds %v, and the pipe %s", served, stick.files("."), piped)
		}
		check(t, os.Remove(filler))
		f.restores(t, file)
	}
}
