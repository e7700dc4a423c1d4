package pages

import (
	"context"

	"cardroom.example/cardroom.git/events"
)

// inPlayPage is the number of the page that holds a tournament's seqs in play.
const inPlayPage = -1

// SetInPlay records the seqs, in order, of the events inside a tournament's dealt
// hands in play. They are not in its list, since they are needed only until each hand ends.
func (s *Store) SetInPlay(ctx context.Context, id events.TournamentID, seqs []int64) error {
	return s.write(ctx, Tournament(id).page(inPlayPage), PackSeqs(seqs))
}

// Snapshot returns a tournament's list, merged with the events last given to SetInPlay.
func (s *Store) Snapshot(ctx context.Context, id events.TournamentID) ([]events.Event, error) {
	seqs, err := s.read(ctx, Tournament(id).page(inPlayPage))
	if err != nil {
		return nil, err
	}
	inPlay, err := s.packedAt(ctx, UnpackSeqs(seqs))
	if err != nil {
		return nil, err
	}
	listed, err := s.packedList(ctx, Tournament(id))
	if err != nil {
		return nil, err
	}
	return decode(merge(listed, inPlay))
}

// merge joins two runs of packed events, each in order of seq.
func merge(a, b [][]byte) [][]byte {
	seq := func(packed unpacker) int64 { return packed.number() }
	merged := make([][]byte, 0, len(a)+len(b))
	for len(a) > 0 && len(b) > 0 {
		if seq(b[0]) < seq(a[0]) {
			a, b = b, a
		}
		merged, a = append(merged, a[0]), a[1:]
	}
	return append(append(merged, a...), b...)
}
