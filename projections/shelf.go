package projections

import (
	"context"
	"encoding/binary"
	"hash/crc32"

	"cardroom.example/cardroom.git/events"
)

// A shelf is a list of events, kept in pages. SQLite spends more on a row than
// on the bytes in it, so a row for each event would be most of the cost of a move.
type shelf int

const (
	logShelf  shelf = iota // every event, so that its seq gives its place
	clubShelf              // those that the club's fold needs
)

// shelfOf holds what a tournament's fold needs, less the insides of dealt hands.
func shelfOf(id events.TournamentID) shelf { return clubShelf + shelf(id) }

const pageSize = 64 // events

// A pageKey is a shelf, and the number of a page on it.
type pageKey int64

func (s shelf) page(number int64) pageKey { return pageKey(s)<<32 | pageKey(uint32(number)) }

// shelve adds a packed event to a shelf. A page is written once it is full, or else by the commit.
func (r *rows) shelve(ctx context.Context, s shelf, packed []byte) (err error) {
	for len(r.Shelves) <= int(s) {
		r.Shelves = append(r.Shelves, 0)
	}
	key := s.page(r.Shelves[s] / pageSize)
	page, open := r.openPages[key]
	if !open && r.Shelves[s]%pageSize > 0 {
		if page, err = r.readPage(ctx, key); err != nil {
			return err
		}
	}
	if page == nil {
		page = make([]byte, 0, 128*pageSize)
	}
	page = appendCounted(page, packed)
	if r.Shelves[s]++; r.Shelves[s]%pageSize > 0 {
		r.openPages[key] = page
		return nil
	}
	delete(r.openPages, key)
	return r.writePage(ctx, key, page)
}

func (r *rows) writeOpenPages(ctx context.Context) error {
	for key, page := range r.openPages {
		if err := r.writePage(ctx, key, page); err != nil {
			return err
		}
	}
	clear(r.openPages)
	return nil
}

var castagnoli = crc32.MakeTable(crc32.Castagnoli)

// checksum ends every page, since commands are decided from what is read there.
func (key pageKey) checksum(page []byte) uint32 {
	return crc32.Update(crc32.Checksum(binary.AppendVarint(nil, int64(key)), castagnoli), castagnoli, page)
}

func (r *rows) writePage(ctx context.Context, key pageKey, page []byte) error {
	return r.exec(ctx, "REPLACE INTO pages VALUES (?, ?)", int64(key), binary.BigEndian.AppendUint32(page, key.checksum(page)))
}

func (r *rows) readPage(ctx context.Context, key pageKey) ([]byte, error) {
	page, open := r.openPages[key]
	if open {
		return page, nil
	}
	if err := r.one(ctx, "SELECT data FROM pages WHERE key = ?", []any{int64(key)}, &page); err != nil {
		return nil, err
	}
	end := len(page) - crc32.Size
	if end < 0 || binary.BigEndian.Uint32(page[end:]) != key.checksum(page[:end]) {
		return nil, damaged("a page of events does not match its checksum")
	}
	return page[:end], nil
}

// count returns how many events a shelf holds.
func (r *rows) count(s shelf) int64 {
	if int(s) >= len(r.Shelves) {
		return 0
	}
	return r.Shelves[s]
}

// packedIn returns the events on one of a shelf's pages.
func (r *rows) packedIn(ctx context.Context, s shelf, number int64) ([][]byte, error) {
	page, err := r.readPage(ctx, s.page(number))
	packed := make([][]byte, 0, pageSize)
	for rest := unpacker(page); len(rest) > 0; {
		packed = append(packed, rest.counted())
	}
	if want := min(r.count(s)-number*pageSize, pageSize); err == nil && int64(len(packed)) != want {
		err = damaged("a page holds %d events, and should hold %d", len(packed), want)
	}
	return packed, err
}

// packedOn returns all the events on a shelf.
func (r *rows) packedOn(ctx context.Context, s shelf) ([][]byte, error) {
	all := make([][]byte, 0, r.count(s))
	for number := int64(0); number*pageSize < r.count(s); number++ {
		packed, err := r.packedIn(ctx, s, number)
		if err != nil {
			return nil, err
		}
		all = append(all, packed...)
	}
	return all, nil
}

// packedAt returns the events with those seqs, which had best be in order.
func (r *rows) packedAt(ctx context.Context, seqs []int64) (found [][]byte, err error) {
	var packed [][]byte
	for i, seq := range seqs {
		if seq < 1 || seq > r.count(logShelf) {
			return nil, damaged("there is no event %d", seq)
		}
		if number := (seq - 1) / pageSize; i == 0 || number != (seqs[i-1]-1)/pageSize {
			if packed, err = r.packedIn(ctx, logShelf, number); err != nil {
				return nil, err
			}
		}
		found = append(found, packed[(seq-1)%pageSize])
	}
	return found, nil
}
