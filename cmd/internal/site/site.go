// Package site is the club's pages for reading: its leagues, nights, players and hands.
// Each is a Go template with no need of Cardroom, so the very same page is shown under
// serve and written into a published folder. Only a bundle of hands needs script.
//
// A page asks only what the public may, bar a player's ratings and statistics, and it
// depends on the log alone: never on the time, or on who is asking.
package site

import (
	"context"
	"slices"
	"sync"

	"cardroom.example/cardroom.git/cmd/internal/export"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/stats"
	"cardroom.example/cardroom.git/projections/view"
)

// Options narrow what a site holds.
type Options struct {
	League string // only it, its nights and their players

	// Stored is for a zip that is to be unpacked at once, into a [Folder]. It is not compressed,
	// and the comment of each file of hands is its Stamp.
	Stored bool
	Has    Stamps // of the files that the folder has; an empty directory with that comment stands for each stamp's
}

// A Site is a club's pages as they stand. It is safe for concurrent use.
type Site struct {
	db      *projections.DB
	short   bool            // its names are
	only    events.LeagueID // to which it is narrowed, or 0
	club    view.Index
	leagues []view.IndexedLeague     // of the club's, those that it holds
	nights  []view.IndexedTournament // likewise

	nightNamed  map[string]view.IndexedTournament
	playerNamed map[string]events.PlayerID
	playerWith  map[events.PlayerID]view.IndexedPlayer // under each of their ids

	identity view.Identity
	logo     view.Logo
	online   export.Site // where it is published, if the club has said

	// These take a pass over the whole club, so they wait for a page that needs them.
	history func() (*history, error)
	careers func() (map[events.PlayerID]*stats.Career, error)
}

// New returns a club's site, with short names if the club has asked for those. The context must last for as long as it is used.
func New(ctx context.Context, db *projections.DB, opts Options) (*Site, error) {
	settings, err := projections.Read(ctx, db, func(tx *projections.Tx) (events.SiteSet, error) { return tx.Club().Site(), nil })
	if err != nil {
		return nil, err
	}
	if settings.ShortNames {
		db = db.WithShortNames()
	}
	club, err := projections.Read(ctx, db, view.IndexOf)
	if err != nil {
		return nil, err
	}
	s := &Site{
		db: db, short: settings.ShortNames, club: club, leagues: club.Leagues, nights: club.Tournaments,
		nightNamed:  map[string]view.IndexedTournament{},
		playerNamed: map[string]events.PlayerID{}, playerWith: map[events.PlayerID]view.IndexedPlayer{},
	}
	if err := db.Visit(ctx, s.identify); err != nil {
		return nil, err
	}
	if opts.League != "" {
		if err := s.narrow(ctx, opts.League); err != nil {
			return nil, err
		}
	}
	for _, night := range s.nights {
		s.nightNamed[night.Name] = night
	}
	for _, player := range club.Players {
		s.playerNamed[player.Name] = player.ID
		for _, id := range player.IDs {
			s.playerWith[id] = player
		}
	}
	s.history = sync.OnceValues(func() (*history, error) { return s.readHistory(ctx) })
	s.careers = sync.OnceValues(func() (map[events.PlayerID]*stats.Career, error) { return s.traceCareers(ctx) })
	return s, nil
}

func (s *Site) identify(tx *projections.Tx) (err error) {
	s.identity = view.IdentityOf(tx)
	if s.online, err = export.ParseSite(s.identity.Address); err != nil {
		return err
	}
	s.logo, err = view.LogoOf(tx)
	return err
}

func (s *Site) narrow(ctx context.Context, typed string) error {
	table, err := projections.ReadWith(ctx, s.db, view.LeagueStandingsOf, typed) // which finds a name as it is typed anywhere else
	if err != nil {
		return err
	}
	s.leagues = slices.DeleteFunc(slices.Clone(s.leagues), func(l view.IndexedLeague) bool { return l.Name != table.League.Name })
	if len(s.leagues) == 0 {
		return errChanged
	}
	s.only = s.leagues[0].ID
	s.nights = slices.DeleteFunc(slices.Clone(s.nights), func(t view.IndexedTournament) bool {
		return !slices.Contains(s.leagues[0].Tournaments, t.ID)
	})
	return nil
}

var errChanged = refusal.New(refusal.Conflict, "The club's names or results changed while its site was being made.").Advise("Publish it again.")

// traceCareers goes by all the club's nights, even for one league's site, so that a player has one rating wherever it is shown.
func (s *Site) traceCareers(ctx context.Context) (map[events.PlayerID]*stats.Career, error) {
	var finished []view.Listing
	for _, night := range s.club.Tournaments {
		if night.State == tournament.Finished {
			finished = append(finished, night.Listing)
		}
	}
	return stats.Careers(ctx, s.db, finished, s.onlyRehearsed())
}

// onlyRehearsed reports whether no real night has finished, in which case rehearsals are all that there is to show.
func (s *Site) onlyRehearsed() bool {
	return !slices.ContainsFunc(s.club.Tournaments, func(t view.IndexedTournament) bool {
		return t.State == tournament.Finished && !t.Rehearsal
	})
}

func (s *Site) night(id events.TournamentID) (view.IndexedTournament, bool) {
	at := slices.IndexFunc(s.nights, func(t view.IndexedTournament) bool { return t.ID == id })
	if at < 0 {
		return view.IndexedTournament{}, false
	}
	return s.nights[at], true
}
