package site

import (
	"context"
	"sync"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/stats"
)

// digests are those of the finished nights whose hands have been read. A report needs one night's, and a player's page needs them all.
type digests struct {
	mu sync.Mutex
	of map[events.TournamentID]*stats.Digest
}

func (s *Site) digest(ctx context.Context, night events.TournamentID) (*stats.Digest, error) {
	d := s.digests
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.of[night] == nil {
		digest, err := projections.ReadWith(ctx, s.db, stats.DigestOf, night)
		if err != nil {
			return nil, err
		}
		d.of[night] = digest
	}
	return d.of[night], nil
}
