package pages

import (
	"context"
	"slices"

	"cardroom.example/cardroom.git/events"
)

// All returns the events in a list.
func (s *Store) All(ctx context.Context, l List) ([]events.Event, error) {
	packed, err := s.packedList(ctx, l)
	if err != nil {
		return nil, err
	}
	return decode(packed)
}

// At returns the events with those seqs. It is quickest if they are in order.
func (s *Store) At(ctx context.Context, seqs []int64) ([]events.Event, error) {
	packed, err := s.packedAt(ctx, seqs)
	if err != nil {
		return nil, err
	}
	return decode(packed)
}

// Latest returns up to that many of a list's events, the last first. Most are
// not wanted, so wanted is given each before its Fact has been decoded.
func (s *Store) Latest(ctx context.Context, l List, most int, wanted func(events.Event) bool) ([]events.Event, error) {
	var found [][]byte
	for number := s.pagesIn(l) - 1; number >= 0 && len(found) < most; number-- {
		page, err := s.packedPage(ctx, l, number)
		if err != nil {
			return nil, err
		}
		for _, packed := range slices.Backward(page) {
			if len(found) < most && wanted(unpack(packed)) {
				found = append(found, packed)
			}
		}
	}
	return decode(found)
}

// After returns those of a list's events that follow a seq, in order. It reads no page before theirs.
func (s *Store) After(ctx context.Context, l List, seq int64) ([]events.Event, error) {
	var found [][]byte
	for number := s.pagesIn(l) - 1; number >= 0; number-- {
		page, err := s.packedPage(ctx, l, number)
		if err != nil {
			return nil, err
		}
		later := slices.DeleteFunc(slices.Clone(page), func(packed []byte) bool { return unpack(packed).Seq <= seq })
		slices.Reverse(later)
		found = append(found, later...)
		if len(later) < len(page) {
			break
		}
	}
	slices.Reverse(found)
	return decode(found)
}

func (s *Store) pagesIn(l List) int64 { return (s.Count(l) + pageSize - 1) / pageSize }

func (s *Store) packedPage(ctx context.Context, l List, number int64) ([][]byte, error) {
	page, err := s.read(ctx, l.page(number))
	if err != nil {
		return nil, err
	}
	packed := make([][]byte, 0, pageSize)
	for rest := unpacker(page); len(rest) > 0; {
		packed = append(packed, rest.sized())
	}
	if want := min(s.Count(l)-number*pageSize, pageSize); int64(len(packed)) != want {
		return nil, damaged("a page holds %d events, and should hold %d", len(packed), want)
	}
	return packed, nil
}

func (s *Store) packedList(ctx context.Context, l List) ([][]byte, error) {
	all := make([][]byte, 0, s.Count(l))
	for number := range s.pagesIn(l) {
		packed, err := s.packedPage(ctx, l, number)
		if err != nil {
			return nil, err
		}
		all = append(all, packed...)
	}
	return all, nil
}

func (s *Store) packedAt(ctx context.Context, seqs []int64) (found [][]byte, err error) {
	var page [][]byte
	loaded := int64(-1) // the number of that page
	for _, seq := range seqs {
		if seq < 1 || seq > s.Count(Log) {
			return nil, damaged("there is no event %d", seq)
		}
		if number := (seq - 1) / pageSize; number != loaded {
			loaded = number
			if page, err = s.packedPage(ctx, Log, number); err != nil {
				return nil, err
			}
		}
		packed, err := s.rejoin(ctx, page[(seq-1)%pageSize], seq)
		if err != nil {
			return nil, err
		}
		found = append(found, packed)
	}
	return found, nil
}
