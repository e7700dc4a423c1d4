package view

import (
	"context"
	"maps"
	"reflect"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/scoring"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
)

// A Forecast is what the seasons' running nights would come to if they finished now.
// It is never changed, so every screen can share one. A nil Forecast knows of no night.
type Forecast struct {
	basis   basis
	results map[events.TournamentID]scoring.Event // of the nights of which something would count
	seasons map[events.TournamentID]*LiveSeason
}

// A basis is all that a forecast depends on.
type basis struct {
	leagues int64 // their revision
	nights  map[events.TournamentID]nightBasis
}

type nightBasis struct {
	seq   int64 // of the last event in its history
	lapse tournament.Lapse
}

func (b basis) equal(other basis) bool {
	return b.leagues == other.leagues && maps.Equal(b.nights, other.nights)
}

// ForecastAfter returns the last forecast if that still holds, and otherwise works out another.
// It takes the database itself, so that it can let go of the lock while it folds each night again.
func ForecastAfter(ctx context.Context, db *projections.DB, last *Forecast) (*Forecast, error) {
	next := &Forecast{results: map[events.TournamentID]scoring.Event{}, seasons: map[events.TournamentID]*LiveSeason{}}
	histories, err := projections.Read(ctx, db, next.readBasis)
	switch {
	case err != nil:
		return nil, err
	case last != nil && last.basis.equal(next.basis):
		return last, nil
	case len(histories) == 0:
		return next, nil
	}

	for _, history := range histories {
		spare := tournament.Fold(history)
		err := db.Visit(ctx, func(tx *projections.Tx) error {
			if results, counts := spare.Suppose(tx.Env()); counts {
				next.results[spare.ID] = results
			}
			return nil
		})
		if err != nil {
			return nil, err
		}
	}
	return next, db.Visit(ctx, next.addSeasons)
}

// readBasis returns the history of each night that is running in a season.
func (f *Forecast) readBasis(tx *projections.Tx) (histories [][]events.Event, _ error) {
	f.basis = basis{tx.Revision(0).Leagues, map[events.TournamentID]nightBasis{}}
	running, err := Running(tx)
	if err != nil {
		return nil, err
	}
	for _, id := range running {
		if tx.Club().Settings(id).League == 0 {
			continue
		}
		t, err := tx.Tournament(id)
		if err != nil {
			return nil, err
		}
		history, err := tx.History(t)
		if err != nil {
			return nil, err
		}
		f.basis.nights[id] = nightBasis{history[len(history)-1].Seq, t.Lapse(tx.Env())}
		histories = append(histories, history)
	}
	return histories, nil
}

func (f *Forecast) resultsOf(night events.TournamentID) (results scoring.Event, counts bool) {
	if f != nil {
		results, counts = f.results[night]
	}
	return results, counts
}

// Season returns nil unless a night is running in a season that has an earlier result.
func (f *Forecast) Season(night events.TournamentID) *LiveSeason {
	if f == nil {
		return nil
	}
	return f.seasons[night]
}

// IsEmpty reports whether no night was running in any season.
func (f *Forecast) IsEmpty() bool { return f == nil || len(f.basis.nights) == 0 }

// Players counts those whose phones show a part of the forecast.
func (f *Forecast) Players() (players int) {
	for _, season := range f.seasons {
		players += len(season.own)
	}
	return players
}

// Since reports whether any night's results differ from an earlier forecast's, and returns the nights whose live tables do.
func (f *Forecast) Since(earlier *Forecast) (differs bool, seasons []events.TournamentID) {
	if earlier == nil {
		earlier = &Forecast{}
	}
	for night := range earlier.seasons {
		if f.seasons[night] == nil {
			seasons = append(seasons, night)
		}
	}
	for night, season := range f.seasons {
		if !reflect.DeepEqual(season, earlier.seasons[night]) {
			seasons = append(seasons, night)
		}
	}
	same := func(a, b scoring.Event) bool { return reflect.DeepEqual(a, b) }
	return !maps.EqualFunc(f.results, earlier.results, same), seasons
}
