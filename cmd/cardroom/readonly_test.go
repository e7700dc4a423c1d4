//go:build unix

package main

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

// unprivileged returns a folder, and a function that runs cardroom on a club in
// it as a user whom file modes bind. They do not bind root.
func unprivileged(t *testing.T) (home string, run func(args ...string) (string, error)) {
	t.Helper()
	const nobody = 65534
	home = t.TempDir()
	self, err := os.Executable()
	check(t, err)
	program, err := os.ReadFile(self)
	check(t, err)
	check(t, os.WriteFile(filepath.Join(home, "cardroom"), program, 0o755))
	var user *syscall.Credential
	if os.Getuid() == 0 {
		user = &syscall.Credential{Uid: nobody, Gid: nobody}
		check(t, os.Chmod(filepath.Dir(home), 0o755))
		check(t, os.Chown(home, nobody, nobody))
	}
	return home, func(args ...string) (string, error) {
		cmd := exec.Command(filepath.Join(home, "cardroom"), append([]string{"--club", "club"}, args...)...)
		cmd.Dir, cmd.SysProcAttr = home, &syscall.SysProcAttr{Credential: user}
		said, err := cmd.CombinedOutput()
		return string(said), err
	}
}

// This is not parallel: a process that another test forked would hold the new program open for writing.
func TestAReadOnlyClubIsRefusedInPlainWordsAndCanBeBackedUp(t *testing.T) {
	home, run := unprivileged(t)
	if said, err := run("player", "add", "Ann"); err != nil {
		t.Fatal(err, said)
	}
	f := folder{t: t, dir: filepath.Join(home, "club")}
	for _, c := range []struct {
		path string
		mode fs.FileMode
	}{{".", 0o500}, {".", 0}, {journal, 0o400}, {"jetstream", 0o500}, {f.messages(), 0o400}} {
		path := filepath.Join(f.dir, c.path)
		was, err := os.Stat(path)
		check(t, err)
		check(t, os.Chmod(path, c.mode))
		for _, line := range []string{"status", "player add Bo", "repair"} {
			if said, err := run(strings.Fields(line)...); err == nil || !strings.Contains(said, "cannot write to "+filepath.Join("club", c.path)+" (permission denied)") {
				t.Errorf("%s, with %s at %v: %v: %s", line, c.path, c.mode, err, said)
			}
		}
		if said, err := run("backup", "backup"); (err == nil) != (c.mode != 0) {
			t.Errorf("backup, with %s at %v: %v: %s", c.path, c.mode, err, said)
		}
		check(t, os.Chmod(path, was.Mode()))
	}
	f.restores(t, filepath.Join(home, "backup"))
}

func TestAClubOnAReadOnlyDiskIsRefusedInPlainWordsAndCanBeBackedUp(t *testing.T) {
	f := newFolder(t)
	disk, file := filepath.Dir(f.dir), filepath.Join(t.TempDir(), "backup")
	mountDisk(t, disk, "12m")
	f.run("player add Ann")
	check(t, exec.Command("mount", "-o", "remount,ro", disk).Run())
	f.refuses("(read-only file system), and must do so", "player list")
	f.run("backup", file)
	check(t, exec.Command("mount", "-o", "remount,rw", disk).Run())
	f.restores(t, file)
}
