// Package pages keeps a copy of the log, packed many events to a checksummed
// page. SQLite spends more on a row than on the bytes in it, so a row for each
// event would be most of the cost of a move.
//
// A change to what is stored needs a new schemaVersion in package projections.
package pages

import (
	"context"
	"encoding/binary"
	"fmt"
	"hash/crc32"

	"cardroom.example/cardroom.git/events"
)

// A List is some of the log's events, in order.
type List int

// The lists that every club has.
const (
	Log  List = iota // every event, so that its seq gives its place
	Club             // those that the club's fold needs
)

// Tournament returns the list of what a tournament's fold needs, less the insides of dealt hands.
func Tournament(id events.TournamentID) List { return Club + List(id) }

const pageSize = 64 // events

// A key is a list, and the number of a page in it.
type key int64

func (l List) page(number int64) key { return key(l)<<32 | key(uint32(number)) }

// A Table is where the pages are stored. Its errors are passed on as they are.
type Table interface {
	ReadPage(ctx context.Context, key int64) ([]byte, error)
	WritePage(ctx context.Context, key int64, page []byte) error
}

// Damage is the error for pages that are not as they were written.
type Damage struct{ error }

func damaged(format string, args ...any) error { return Damage{fmt.Errorf(format, args...)} }

// A Store is the lists in one Table. It is not safe for concurrent use.
type Store struct {
	table     Table
	counts    []int64        // of each list's events
	unwritten map[key][]byte // pages that are not yet full
	scratch   []byte
}

// Open returns the lists in a table, given their Counts at the last Flush.
func Open(table Table, counts []int64) *Store {
	return &Store{table: table, counts: counts, unwritten: map[key][]byte{}}
}

// Counts returns how many events each list holds. The table does not record that.
func (s *Store) Counts() []int64 { return s.counts }

// Count returns how many events a list holds.
func (s *Store) Count(l List) int64 {
	if int(l) >= len(s.counts) {
		return 0
	}
	return s.counts[l]
}

// Append adds an encoded event to a list. A page is written once it is full, or else by Flush.
func (s *Store) Append(ctx context.Context, l List, e *events.Event) error {
	for len(s.counts) <= int(l) {
		s.counts = append(s.counts, 0)
	}
	last := l.page(s.counts[l] / pageSize)
	page, err := s.lastPage(ctx, l)
	if err != nil {
		return err
	}
	if l == Log {
		if e, err = s.setApart(ctx, e); err != nil {
			return err
		}
	}
	s.scratch = pack(s.scratch[:0], e)
	page = appendSized(page, s.scratch)
	s.counts[l]++
	if s.counts[l]%pageSize > 0 {
		s.unwritten[last] = page
		return nil
	}
	delete(s.unwritten, last)
	return s.write(ctx, last, page)
}

// lastPage returns the page that a list's next event goes on.
func (s *Store) lastPage(ctx context.Context, l List) ([]byte, error) {
	const usualEvent = 128 // bytes
	if s.counts[l]%pageSize == 0 {
		return make([]byte, 0, usualEvent*pageSize), nil
	}
	return s.read(ctx, l.page(s.counts[l]/pageSize))
}

// Flush writes the pages that are not yet full.
func (s *Store) Flush(ctx context.Context) error {
	for k, page := range s.unwritten {
		if err := s.write(ctx, k, page); err != nil {
			return err
		}
	}
	clear(s.unwritten)
	return nil
}

var castagnoli = crc32.MakeTable(crc32.Castagnoli)

// checksum ends every page, since commands are decided from what is read there.
func (k key) checksum(page []byte) uint32 {
	return crc32.Update(crc32.Checksum(binary.AppendVarint(nil, int64(k)), castagnoli), castagnoli, page)
}

func (s *Store) write(ctx context.Context, k key, page []byte) error {
	return s.table.WritePage(ctx, int64(k), binary.BigEndian.AppendUint32(page, k.checksum(page)))
}

func (s *Store) read(ctx context.Context, k key) ([]byte, error) {
	if page, ok := s.unwritten[k]; ok {
		return page, nil
	}
	page, err := s.table.ReadPage(ctx, int64(k))
	if err != nil {
		return nil, err
	}
	end := len(page) - crc32.Size
	if end < 0 || binary.BigEndian.Uint32(page[end:]) != k.checksum(page[:end]) {
		return nil, damaged("a page of events does not match its checksum")
	}
	return page[:end], nil
}
