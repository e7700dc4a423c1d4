//go:build unix

package main

import (
	"encoding/json"
	"errors"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/gofrs/flock"
)

func waitUntil(t *testing.T, what string, happened func() bool) {
	t.Helper()
	for deadline := time.Now().Add(30 * time.Second); !happened(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("waited in vain for %s", what)
		}
	}
}

func fileHolds(path, text string) bool {
	data, _ := os.ReadFile(path) // it may not be there yet
	return strings.Contains(string(data), text)
}

func TestOnlyASecondCtrlCCutsTheLastBackupShort(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		first, second syscall.Signal
		kills         bool
	}{
		"two hang-ups":         {syscall.SIGHUP, syscall.SIGHUP, false},
		"a shutdown":           {syscall.SIGTERM, syscall.SIGHUP, false},
		"a hang-up and Ctrl-C": {syscall.SIGHUP, syscall.SIGINT, false},
		"Ctrl-C twice":         {syscall.SIGINT, syscall.SIGINT, true},
	} {
		t.Run(name, func(t *testing.T) {
			f, file := newFolder(t), filepath.Join(t.TempDir(), "club.backup")
			f.run("player add Ann")
			f.run("backup --auto", file)
			s := f.serve("127.0.0.1:0")
			// While this lock is held, the backup waits as it would for a slow stick.
			slowStick := flock.New(filepath.Join(f.dir, "auto-backup.lock"))
			check(t, slowStick.Lock())
			t.Cleanup(func() { check(t, slowStick.Close()) })
			f.run("player add Latecomer")

			check(t, s.process.Process.Signal(c.first))
			waitUntil(t, "the room to close", func() bool { return statusOf(s.URL) == 0 })
			check(t, s.process.Process.Signal(c.second))
			if !c.kills {
				check(t, slowStick.Unlock())
			}
			err := s.process.Wait()
			if killed := err != nil; killed != c.kills || fileHolds(file, "Latecomer") == c.kills {
				t.Errorf("it ended with %v, and the backup has the last entry: %v", err, fileHolds(file, "Latecomer"))
			}
		})
	}
}

// fullPipe returns a pipe on which the next write blocks, as one to a Windows console does after a click.
func fullPipe(t *testing.T) *os.File {
	t.Helper()
	unread, pipe, err := os.Pipe()
	check(t, err)
	t.Cleanup(func() { _, _ = unread.Close(), pipe.Close() })
	fd := int(pipe.Fd())
	check(t, syscall.SetNonblock(fd, true))
	for err == nil {
		_, err = syscall.Write(fd, make([]byte, 4096))
	}
	if !errors.Is(err, syscall.EAGAIN) {
		t.Fatal(err)
	}
	check(t, syscall.SetNonblock(fd, false))
	return pipe
}

// brokenPipe returns a pipe whose reader has gone.
func brokenPipe(t *testing.T) *os.File {
	t.Helper()
	unread, pipe, err := os.Pipe()
	check(t, err)
	check(t, unread.Close())
	t.Cleanup(func() { pipe.Close() })
	return pipe
}

func TestNeitherTheBackupNorQuittingWaitsOnTheConsole(t *testing.T) {
	t.Parallel()
	for name, pipes := range map[string]struct{ stdout, stderr *os.File }{
		"blocked": {fullPipe(t), fullPipe(t)},
		"broken":  {fullPipe(t), brokenPipe(t)},
	} {
		t.Run(name, func(t *testing.T) {
			f, file := newFolder(t), filepath.Join(t.TempDir(), "club.backup")
			f.run("player add Ann")
			f.run("backup --auto", file)
			check(t, os.Rename(file, file+" in a pocket")) // so that the backup has a warning to give

			s := &server{process: f.command("serve", "--listen", "127.0.0.1:0")}
			s.process.Stdout, s.process.Stderr = pipes.stdout, pipes.stderr
			check(t, s.process.Start())
			t.Cleanup(s.kill)
			waitUntil(t, "the room to open", func() bool {
				address, _ := os.ReadFile(filepath.Join(f.dir, "serve.json"))
				return json.Unmarshal(address, s) == nil
			})
			waitUntil(t, "the stick to be missed", func() bool { return strings.Contains(get(t, s.Desk+"/api/screen/desk"), `"auto":"missing"`) })
			f.run("player add Latecomer")
			check(t, os.Rename(file+" in a pocket", file))
			waitUntil(t, "the backup to catch up", func() bool { return fileHolds(file, "Latecomer") })

			response, err := http.Post(s.Desk+"/api/laptop/quit", "application/json", strings.NewReader("{}"))
			check(t, err)
			check(t, response.Body.Close())
			defer time.AfterFunc(30*time.Second, func() { _ = s.process.Process.Kill() }).Stop()
			check(t, s.process.Wait())
		})
	}
}
