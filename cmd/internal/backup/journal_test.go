package backup

import (
	"errors"
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"cardroom.example/cardroom.git/events"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// A failingFile is a real file that can be made to fill, or to fail a sync.
type failingFile struct {
	*os.File
	capacity  int64 // 0 for no limit
	failSyncs bool
	syncs     int // that succeeded
}

func (f *failingFile) WriteAt(data []byte, at int64) (int, error) {
	if f.capacity == 0 || at+int64(len(data)) <= f.capacity {
		return f.File.WriteAt(data, at)
	}
	n, _ := f.File.WriteAt(data[:f.capacity-at], at)
	return n, syscall.ENOSPC
}

func (f *failingFile) Sync() error {
	if f.failSyncs {
		return syscall.EIO
	}
	f.syncs++
	return f.File.Sync()
}

// newJournal returns one with a message in it, which has been synced.
func newJournal(t *testing.T) (*Journal, *failingFile) {
	t.Helper()
	j, err := OpenJournal(filepath.Join(t.TempDir(), "journal"))
	must(t, err)
	file := &failingFile{File: j.file.(*os.File)}
	j.file = file
	t.Cleanup(func() { must(t, j.Close()) })
	must(t, addOne(t, j))
	must(t, j.Sync())
	return j, file
}

func addOne(t *testing.T, j *Journal) error {
	t.Helper()
	head := j.Head()
	e := events.Event{Seq: head.Seq + 1, Time: time.Unix(1e9, 0).UTC(), By: events.ByDirector, Fact: events.PlayerAdded{Name: "Ann"}}
	must(t, e.Encode())
	m := events.Message{Prev: head.Hash, Commands: []events.Command{{ID: "id", Digest: "digest", Events: []events.Event{e}}}}
	must(t, m.Encode())
	next, err := head.Then(m)
	must(t, err)
	return j.Add(m, next)
}

func wantWhole(t *testing.T, file *failingFile, messages uint64) {
	t.Helper()
	in, err := os.Open(file.Name())
	must(t, err)
	defer in.Close()
	if head, err := Read(in, nil); err != nil || head.Position != messages {
		t.Fatalf("got %d messages (%v), want %d", head.Position, err, messages)
	}
}

func TestAJournalStaysWholeWhereverItsDiskFills(t *testing.T) {
	j, file := newJournal(t)
	info, err := file.Stat()
	must(t, err)
	for file.capacity = info.Size(); addOne(t, j) != nil; file.capacity++ {
		wantWhole(t, file, 1)
	}
	wantWhole(t, file, 2)
	if file.capacity == info.Size() {
		t.Error("the disk never filled")
	}
}

func TestWhatFailedToSyncIsWrittenAndSyncedAgain(t *testing.T) {
	j, file := newJournal(t)
	must(t, addOne(t, j))
	file.failSyncs = true
	for range 2 {
		if err := j.Sync(); !errors.Is(err, syscall.EIO) || j.Head().Position != 1 {
			t.Fatalf("it claims %d messages, after %v", j.Head().Position, err)
		}
	}
	wantWhole(t, file, 1)

	file.failSyncs, file.syncs = false, 0
	must(t, addOne(t, j))
	must(t, j.Sync())
	wantWhole(t, file, 2)
	if file.syncs != 1 {
		t.Errorf("it was synced %d times", file.syncs)
	}
}
