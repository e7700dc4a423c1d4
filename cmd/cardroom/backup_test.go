package main

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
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
	for name, harm := range all {
		away := on(t)
		s.run("backup", filepath.Join(away.dir, "backup"))
		away.edit("backup", harm)
		f := folder{t: t, dir: filepath.Join(away.dir, "club")}
		_, err := f.try("restore", filepath.Join(away.dir, "backup"))
		said := strings.Contains(fmt.Sprint(err), name) || name == "deleted" || strings.ContainsAny(name, "0123456789")
		if _, written := os.Stat(f.dir); err == nil || !said || written == nil {
			t.Errorf("%s: %v", name, err)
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
