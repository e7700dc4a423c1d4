package pages

import (
	"context"
	"slices"

	"cardroom.example/cardroom.git/events"
)

// A bulky fact, such as a logo, is kept on a page of its own. Among other events, it would be
// read with each of them, and written again by every command until their page was full.
const (
	bulkyAbove = 16 << 10 // bytes
	bulkyFacts = List(-1) // whose pages are numbered by seq
	keptApart  = 0        // stands in a packed event for its fact, and is a byte that no JSON ends with
)

// setApart returns an event as the Log's pages are to hold it.
func (s *Store) setApart(ctx context.Context, e *events.Event) (*events.Event, error) {
	if len(e.Data) <= bulkyAbove {
		return e, nil
	}
	stub := *e
	stub.Data = []byte{keptApart}
	return &stub, s.write(ctx, bulkyFacts.page(e.Seq), slices.Clip(e.Data))
}

// rejoin undoes setApart, for a packed event with a seq.
func (s *Store) rejoin(ctx context.Context, packed []byte, seq int64) ([]byte, error) {
	last := len(packed) - 1
	if last < 0 || packed[last] != keptApart {
		return packed, nil
	}
	fact, err := s.read(ctx, bulkyFacts.page(seq))
	return slices.Concat(packed[:last], fact), err
}
