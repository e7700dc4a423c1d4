package backup

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"io"
	"math"
	"os"
	"sync"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
)

// A Journal is a backup that is added to. Each message is written over the last
// line together with a new one, so between writes the file is a whole backup.
// It is safe for concurrent use.
type Journal struct {
	file storage

	mu       sync.Mutex
	written  mark
	synced   mark
	unsynced bool
	line     []byte
}

// storage is what a Journal needs of its file.
type storage interface {
	io.ReaderAt
	io.WriterAt
	io.Closer
	Truncate(size int64) error
	Sync() error
}

// A mark is a point at which a journal has ended.
type mark struct {
	head   events.Head
	offset int64 // of the last line
}

// End returns where the backup in a file says that it ends, without reading the rest.
func End(file *os.File) (head events.Head, at int64, ok bool) {
	info, err := file.Stat()
	if err != nil {
		return head, 0, false
	}
	tail := make([]byte, min(info.Size(), 200))
	if _, err := file.ReadAt(tail, info.Size()-int64(len(tail))); err != nil {
		return head, 0, false
	}
	tail = tail[max(bytes.LastIndex(tail, []byte(lastLineOpening)), 0):]
	head, ok = parseLastLine(tail)
	return head, info.Size() - int64(len(tail)), ok
}

// OpenJournal opens one, or begins it. If a crash has torn its end, it goes back
// to its last whole message. A file that was never a backup is refused.
func OpenJournal(path string) (*Journal, error) {
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o600)
	if err != nil {
		return nil, err
	}
	j := &Journal{file: file}
	var whole bool
	if j.written.head, j.written.offset, whole = End(file); !whole {
		if err := j.mend(); err != nil {
			return nil, errors.Join(err, file.Close())
		}
	}
	j.synced = j.written
	return j, nil
}

func (j *Journal) mend() (err error) {
	whole := func() io.Reader { return io.NewSectionReader(j.file, 0, math.MaxInt64) }
	if err := readFirstLine(bufio.NewReader(whole())); err != nil && !refusal.Is(err, refusal.Damaged) {
		return err
	}
	var last Record
	var end mark
	if err := Salvage(whole(), func(r Record, _, to int64) { last, end.offset = r, to }); err != nil {
		return err
	}
	if end.head, err = last.head(); err != nil {
		return err
	}
	if end.offset == 0 {
		if _, err := j.file.WriteAt([]byte(firstLine), 0); err != nil {
			return err
		}
		end.offset = int64(len(firstLine))
	}
	return j.cutBack(end)
}

// cutBack makes the file a whole backup that ends at a mark. It takes no more
// room than it did then, so this works on a full disk.
func (j *Journal) cutBack(to mark) error {
	j.written, j.unsynced = to, true
	ending := lastLine(to.head)
	if err := j.file.Truncate(to.offset + int64(len(ending))); err != nil {
		return err
	}
	_, err := j.file.WriteAt(ending, to.offset)
	return err
}

// Head returns where the journal ends.
func (j *Journal) Head() events.Head {
	j.mu.Lock()
	defer j.mu.Unlock()
	return j.written.head
}

// Add appends the message that leads to head, and passes over one that does not
// come next. If it fails, the file is the backup that it was before.
func (j *Journal) Add(m events.Message, head events.Head) error {
	j.mu.Lock()
	defer j.mu.Unlock()
	if m.Prev != j.written.head.Hash {
		return nil
	}
	j.line = Record{head.Position, m.Hash, m.JSON}.appendTo(j.line[:0])
	next := mark{head, j.written.offset + int64(len(j.line))}
	j.line = append(j.line, lastLine(head)...)
	if _, err := j.file.WriteAt(j.line, j.written.offset); err != nil {
		return cmp.Or(err, j.cutBack(j.written))
	}
	j.written, j.unsynced = next, true
	return nil
}

// Copy returns the journal as it is now. That may be read while more is added.
func (j *Journal) Copy() io.Reader {
	j.mu.Lock()
	defer j.mu.Unlock()
	return io.MultiReader(io.NewSectionReader(j.file, 0, j.written.offset), bytes.NewReader(lastLine(j.written.head)))
}

// Sync puts all that has been added on the disk, and does not hold up Add.
//
// If it fails, the journal goes back to where it was last synced, and the rest
// must be added again. To sync again would not do: a system may drop what it
// failed to write, and then report success.
func (j *Journal) Sync() error {
	j.mu.Lock()
	reached, needed := j.written, j.unsynced
	j.unsynced = false
	j.mu.Unlock()
	if !needed {
		return nil
	}
	err := j.file.Sync()

	j.mu.Lock()
	defer j.mu.Unlock()
	if err != nil {
		return cmp.Or(err, j.cutBack(j.synced))
	}
	j.synced = reached
	return nil
}

// Close syncs the file, and closes it.
func (j *Journal) Close() error { return errors.Join(j.Sync(), j.file.Close()) }

// EndOf returns where the backup at a path says that it ends, or the zero Head.
func EndOf(path string) events.Head {
	file, err := os.Open(path)
	if err != nil {
		return events.Head{}
	}
	defer file.Close()
	if head, _, ok := End(file); ok {
		return head
	}
	var head events.Head
	_ = Salvage(file, func(r Record, _, _ int64) { head = events.Head{Position: r.Position, Hash: r.Hash} }) // as far as it can be read
	return head
}

// StartOf returns the hash of the first message in the backup at a path, or the zero Hash.
func StartOf(path string) (first events.Hash) {
	if file, err := os.Open(path); err == nil {
		defer file.Close()
		_, _ = Read(file, func(r Record) error {
			first = r.Hash
			return io.EOF // one is enough
		})
	}
	return first
}
