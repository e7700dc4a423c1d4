package store

import (
	"bufio"
	"cmp"
	"encoding/binary"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"cardroom.example/cardroom.git/events/refusal"
)

// When JetStream trusts its index, it loads a block of messages without checking
// them, and takes memory for each number that they skip. So one flipped bit in a
// message's number takes all the memory that there is. This file looks for such
// a leap before JetStream can.

// blocks are the files of an embedded log. The zero value is for a log that has none.
type blocks struct {
	mu     sync.Mutex
	unseen []string // oldest first
	seen   uint64   // the first message of the oldest that has been looked at
	leaps  []leap   // newest first
}

// A leap spoils a block, from its first message up to the first of the next.
type leap struct{ first, at, next uint64 }

// find lists the blocks before the server starts. By itself the server loads the
// last, and any with a message in its duplicate window, as all have if the clock has
// been set back. If one of those has a leap it is denied its index, and checks every message.
func (b *blocks) find(dir string, now time.Time) {
	entries, _ := os.ReadDir(dir) // the server will say if they cannot be read
	for _, entry := range entries {
		if strings.HasSuffix(entry.Name(), ".blk") {
			b.unseen = append(b.unseen, filepath.Join(dir, entry.Name()))
		}
	}
	slices.SortFunc(b.unseen, func(x, y string) int { return cmp.Or(len(x)-len(y), cmp.Compare(x, y)) })
	b.seen = math.MaxUint64
	for recent := true; recent && len(b.unseen) > 0; {
		recent = b.lookAtNext() >= now.Add(-duplicateWindow).UnixNano()
	}
	if b.leaps != nil && os.Remove(filepath.Join(dir, "index.db")) == nil {
		b.unseen, b.leaps = nil, nil
	}
}

// lookAtNext takes the newest block that is unseen, and returns when it began.
func (b *blocks) lookAtNext() (unixNano int64) {
	found := scan(b.unseen[len(b.unseen)-1])
	if found.leapsAt > 0 {
		b.leaps = append(b.leaps, leap{found.first, found.leapsAt, b.seen})
	}
	b.unseen, b.seen = b.unseen[:len(b.unseen)-1], min(b.seen, found.first)
	return found.began
}

// vet refuses a run of messages if any is in a block with a leap.
func (b *blocks) vet(first, last uint64) error {
	b.mu.Lock()
	defer b.mu.Unlock()
	for len(b.unseen) > 0 && first < b.seen {
		b.lookAtNext()
	}
	for _, l := range slices.Backward(b.leaps) {
		if first < l.next && last >= l.first {
			return atMessage(l.at, refusal.New(refusal.Damaged, "Its number has been changed."))
		}
	}
	return nil
}

// A block is one file of messages. An empty one begins after all others.
type block struct {
	first   uint64
	began   int64  // in nanoseconds of Unix time
	leapsAt uint64 // 0 if it does not
}

func scan(path string) block {
	const (
		header      = 20 // a record's length, its number and its time
		lengthFlags = 1 << 31
		numberFlags = 3 << 62
		harmless    = 1 << 20
	)
	b := block{first: math.MaxUint64, began: math.MaxInt64}
	file, err := os.Open(path)
	if err != nil {
		return b
	}
	defer file.Close()
	records, le := bufio.NewReaderSize(file, 64<<10), binary.LittleEndian
	for last := b.first; ; {
		record, err := records.Peek(header)
		if err != nil {
			return b
		}
		length, number, at := le.Uint32(record)&^lengthFlags, le.Uint64(record[4:])&^numberFlags, int64(le.Uint64(record[12:]))
		if _, err := records.Discard(int(length)); err != nil || length < header {
			return b // which JetStream notices for itself
		}
		if number > last && number-last > harmless {
			b.leapsAt = last + 1
			return b
		}
		b.first, b.began, last = min(b.first, number), min(b.began, at), number
	}
}
