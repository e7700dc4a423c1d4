package site

import (
	"context"

	"cardroom.example/cardroom.git/cmd/internal/export"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/view"
)

// An entry is one file of a site or, if its address ends in a slash, a night's hands that the folder has already.
type entry struct {
	address string
	stamp   Stamp
}

// entries lists all that is published, always in the same order.
func (s *Site) entries(ctx context.Context, opts Options) (all []entry, _ error) {
	pages, err := s.pages()
	if err != nil {
		return nil, err
	}
	for _, address := range pages {
		all = append(all, entry{address: address})
	}
	common, err := projections.Read(ctx, s.db, s.stamper)
	if err != nil {
		return nil, err
	}
	err = inOrder(s.nights, func(night view.IndexedTournament) ([]entry, error) {
		return s.handEntries(ctx, night, common, opts)
	}, func(hands []entry) error {
		all = append(all, hands...)
		return nil
	})
	return all, err
}

func (s *Site) handEntries(ctx context.Context, night view.IndexedTournament, common stamper, opts Options) (entries []entry, err error) {
	if night.State != tournament.Finished {
		return nil, nil
	}
	var stamp Stamp
	if opts.Stored {
		stamp, err = projections.Read(ctx, s.db, func(tx *projections.Tx) (Stamp, error) { return stampOf(tx, common, night) })
		if err != nil || opts.Has.has(stamp) {
			return []entry{{handsFolder(night.ID), stamp}}, err
		}
	}
	addresses, err := s.handAddresses(ctx, night)
	for _, address := range addresses {
		entries = append(entries, entry{address, stamp})
	}
	return entries, err
}

// pages lists the address of every file but those of hands.
func (s *Site) pages() ([]string, error) {
	all := []string{Front, calendarFile, honours, styles, stepping, nightList, playerList}
	if logo := s.logoAddress(); logo != "" {
		all = append(all, logo)
	}
	if len(s.leagues) > 0 {
		all = append(all, leagueList)
	}
	for _, l := range s.leagues {
		all = append(all, leagueAddress(l.ID))
	}
	players, err := s.players()
	for _, player := range players {
		for _, id := range player.IDs { // so that no merge breaks a link
			all = append(all, playerAddress(id))
		}
	}
	for _, night := range s.nights {
		all = append(all, export.NightAddress(night.ID))
	}
	return all, err
}
