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

// find lists the blocks before the server starts. The server may load the last
// by itself, so if that has a leap it is denied its index, and checks every message.
func (b *blocks) find(dir string) {
	entries, _ := os.ReadDir(dir) // the server will say if they cannot be read
	for _, entry := range entries {
		if strings.HasSuffix(entry.Name(), ".blk") {
			b.unseen = append(b.unseen, filepath.Join(dir, entry.Name()))
		}
	}
	slices.SortFunc(b.unseen, func(x, y string) int { return cmp.Or(len(x)-len(y), cmp.Compare(x, y)) })
	if b.seen = math.MaxUint64; b.vet(math.MaxUint64-1, math.MaxUint64) != nil && os.Remove(filepath.Join(dir, "index.db")) == nil {
		b.unseen, b.leaps = nil, nil
	}
}

// vet refuses a run of messages if any is in a block with a leap.
func (b *blocks) vet(first, last uint64) error {
	b.mu.Lock()
	defer b.mu.Unlock()
	for ; len(b.unseen) > 0 && first < b.seen; b.unseen = b.unseen[:len(b.unseen)-1] {
		begins, at := scan(b.unseen[len(b.unseen)-1])
		if at > 0 {
			b.leaps = append(b.leaps, leap{begins, at, b.seen})
		}
		b.seen = min(b.seen, begins)
	}
	for _, l := range slices.Backward(b.leaps) {
		if first < l.next && last >= l.first {
			return atMessage(l.at, refusal.New(refusal.Damaged, "Its number has been changed."))
		}
	}
	return nil
}

// scan returns the number of a block's first message, and where there is a leap, or 0.
func scan(path string) (first, leapsAt uint64) {
	const (
		header      = 12 // a record's length, and its number
		lengthFlags = 1 << 31
		numberFlags = 3 << 62
		harmless    = 1 << 20
	)
	first = math.MaxUint64
	file, err := os.Open(path)
	if err != nil {
		return first, 0
	}
	defer file.Close()
	records := bufio.NewReaderSize(file, 64<<10)
	for last := first; ; {
		record, err := records.Peek(header)
		if err != nil {
			return first, 0
		}
		length, number := binary.LittleEndian.Uint32(record)&^lengthFlags, binary.LittleEndian.Uint64(record[4:])&^numberFlags
		if _, err := records.Discard(int(length)); err != nil || length < header {
			return first, 0 // which JetStream notices for itself
		}
		if number > last && number-last > harmless {
			return first, last + 1
		}
		first, last = min(first, number), number
	}
}
