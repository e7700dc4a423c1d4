package backup

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"io"
	"math"
	"os"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
)

// A Journal is a backup that is added to. Each message is written over the last
// line together with a new one, so between writes the file is a whole backup.
type Journal struct {
	Head events.Head

	file     *os.File
	end      int64 // where the last line begins
	unsynced bool
	line     []byte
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
	if j.Head, j.end, whole = End(file); !whole {
		if err := j.mend(); err != nil {
			return nil, errors.Join(err, file.Close())
		}
	}
	return j, nil
}

func (j *Journal) mend() (err error) {
	whole := func() io.Reader { return io.NewSectionReader(j.file, 0, math.MaxInt64) }
	if err := readFirstLine(bufio.NewReader(whole())); err != nil && !refusal.Is(err, refusal.Damaged) {
		return err
	}
	var last Record
	j.end = 0
	if err := Salvage(whole(), func(r Record, _, to int64) { last, j.end = r, to }); err != nil {
		return err
	}
	if j.Head, err = last.head(); err != nil {
		return err
	}
	ending := lastLine(j.Head)
	at := j.end
	if j.end == 0 {
		ending, j.end = append([]byte(firstLine), ending...), int64(len(firstLine))
	}
	_, err = j.file.WriteAt(ending, at)
	j.unsynced = true
	return cmp.Or(err, j.file.Truncate(at+int64(len(ending))))
}

// Add appends the message that leads to head, which must come next.
func (j *Journal) Add(m events.Message, head events.Head) error {
	j.line = Record{head.Position, m.Hash, m.JSON}.appendTo(j.line[:0])
	length := int64(len(j.line))
	j.line = append(j.line, lastLine(head)...)
	if _, err := j.file.WriteAt(j.line, j.end); err != nil {
		return err
	}
	j.Head, j.end, j.unsynced = head, j.end+length, true
	return nil
}

// Copy returns the journal as it is now. That may be read while more is added.
func (j *Journal) Copy() io.Reader {
	return io.MultiReader(io.NewSectionReader(j.file, 0, j.end), bytes.NewReader(lastLine(j.Head)))
}

// Unsynced returns a function that puts all that has been added on the disk.
// That may be called while more is added.
func (j *Journal) Unsynced() (sync func() error) {
	if !j.unsynced {
		return func() error { return nil }
	}
	j.unsynced = false
	return j.file.Sync
}

// Close syncs the file, and closes it.
func (j *Journal) Close() error { return errors.Join(j.Unsynced()(), j.file.Close()) }
