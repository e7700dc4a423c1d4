package site

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"cardroom.example/cardroom.git/cmd/internal/export"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/view"
)

// A nextNight is one that is still to come.
type nextNight struct {
	When      link   // its day, or with none its name
	Details   string // its time, its game and its price
	Dated     bool
	InSeason  bool
	Rehearsal bool
	Calendar  string // the address of the club's
	Later     link   // to the nights after it, if there are any
}

// ahead returns the nights to come, the next first, and then those that have no date yet.
func (s *Site) ahead() []view.IndexedTournament {
	shown := s.shownNights()
	dated := slices.DeleteFunc(slices.Clone(s.club.ToCome), func(night view.IndexedTournament) bool {
		return !slices.ContainsFunc(shown, func(t view.IndexedTournament) bool { return t.ID == night.ID })
	})
	undated := slices.DeleteFunc(shown, func(t view.IndexedTournament) bool { return t.State != tournament.Registering || t.Date != "" })
	return append(dated, undated...)
}

// nextNight returns nil if none is planned.
func (s *Site) nextNight(ctx context.Context, from place) (*nextNight, error) {
	ahead := s.ahead()
	if len(ahead) == 0 {
		return nil, nil
	}
	night, err := projections.ReadWith(ctx, s.db, view.TournamentOf, ahead[0].Name)
	if err != nil {
		return nil, err
	}
	next := s.announce(from, night)
	if later := len(ahead) - 1; later > 0 {
		next.Later = link{fmt.Sprint(later, " more to come"), from.to(nightList)}
	}
	return next, nil
}

func (s *Site) announce(from place, night view.Tournament) *nextNight {
	return &nextNight{
		When:    link{cmp.Or(weekday(night.Date), night.Name), s.nightLink(from, night.Name).To},
		Details: dotted(night.At, night.Title, export.Mark(night.BuyIn > 0, priceOf(night))),
		Dated:   night.Date != "", InSeason: night.League != "", Rehearsal: night.Rehearsal, Calendar: from.to(calendarFile),
	}
}

// priceOf says what a bare number is, since only a currency says so for itself.
func priceOf(night view.Tournament) string {
	return export.Mark(night.Currency == "", "buy-in ") + night.Currency.Format(night.BuyIn)
}
