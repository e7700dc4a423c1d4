package projections

import (
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/amendment"
	"cardroom.example/cardroom.git/league/scoring"
	"cardroom.example/cardroom.git/league/tournament"
)

// A ListingRow is a tournament in brief, which can be read without folding it.
type ListingRow struct {
	ID        events.TournamentID
	Name      string
	Game      string
	Format    events.Format
	State     tournament.State
	Date      string
	At        string // HH:MM
	League    events.LeagueID
	Players   int
	HasTeams  bool
	Rehearsal bool
	Receipt   events.Receipt // once it has finished
	Changed   int64          // the seq of the last change outside its hands

	FinishedSince int64 // the seq at which it first finished, or 0 unless it is finished now
	Amended       bool
}

// A ListingFilter picks tournaments. A field that is zero, or nil, leaves none out.
type ListingFilter struct {
	States       []tournament.State
	Game         string
	League       events.LeagueID
	NoRehearsals bool
	WithTeams    bool
	Disputed     bool                // it has had a dispute
	Entered      [][]events.PlayerID // someone from each list is entered

	ByDate bool // they come in the order played, and then those with no date
}

func (f ListingFilter) conditions() (c conditions) {
	if f.States != nil {
		c.add("state "+inList, jsonList(f.States))
	}
	if f.Game != "" {
		c.add("game = ?", f.Game)
	}
	if f.League != 0 {
		c.add("league = ?", f.League)
	}
	if f.NoRehearsals {
		c.add("NOT rehearsal")
	}
	if f.WithTeams {
		c.add("teams")
	}
	if f.Disputed {
		c.add("disputes > 0")
	}
	for _, players := range f.Entered {
		c.add("id IN (SELECT tournament FROM results WHERE player "+inList+")", jsonList(players))
	}
	return c
}

// Listings returns the tournaments that a filter picks, by default in the order that they were created.
func (tx *Tx) Listings(filter ListingFilter) ([]ListingRow, error) {
	order := " ORDER BY id"
	if filter.ByDate {
		order = " ORDER BY date = '', date, id"
	}
	c := filter.conditions()
	return tx.listingRows(c.where()+order, c.args...)
}

// Listing returns a tournament's row or, in a read of the past, the same worked out from its fold.
func (tx *Tx) Listing(id events.TournamentID) (ListingRow, error) {
	listing, err := tx.listing(id)
	if supposed, ok := tx.supposed[id]; ok {
		listing.FinishedSince, listing.Players = supposed.FinishedSince, len(supposed.Results.Finishes)
	}
	return listing, err
}

func (tx *Tx) listing(id events.TournamentID) (ListingRow, error) {
	if tx.past == nil {
		return only(tx.listingRows(" WHERE id = ?", id))
	}
	t, err := tx.Tournament(id)
	if err != nil {
		return ListingRow{}, err
	}
	editions, err := tx.Revised(amendment.Subject{Night: id})
	s := t.Settings
	return ListingRow{
		ID: t.ID, Name: t.Name, Game: s.Game, Format: s.Format, State: t.State,
		Date: s.Date, At: s.Calendar.At, League: s.League, Players: len(t.Players()), HasTeams: t.HasTeams(), Rehearsal: s.Rehearsal,
		FinishedSince: t.FinishedSince(), Amended: editions.Amendments() != nil,
	}, err
}

func (tx *Tx) listingRows(clauses string, args ...any) (listings []ListingRow, err error) {
	var l ListingRow
	const amended = "EXISTS (SELECT * FROM editions WHERE tournament = id AND amends)"
	query := "SELECT id, game, format, state, date, league, players, teams, rehearsal, receipt, changed, finished, " + amended + " FROM tournaments" + clauses
	into := []any{&l.ID, &l.Game, &l.Format, &l.State, &l.Date, &l.League, &l.Players, &l.HasTeams, &l.Rehearsal, &l.Receipt, &l.Changed, &l.FinishedSince, &l.Amended}
	err = tx.rows.each(tx.ctx, query, args, into, func() error {
		if !tx.rows.club.Has(l.ID) {
			return damaged("there is a row for tournament %d, which the club does not have", l.ID)
		}
		l.Name = tx.club.TournamentName(l.ID)
		l.At = tx.club.Settings(l.ID).Calendar.At
		listings = append(listings, l)
		return nil
	})
	return listings, err
}

// Results returns the places in a finished tournament.
func (tx *Tx) Results(id events.TournamentID) (event scoring.Event, err error) {
	if supposed, ok := tx.supposed[id]; ok {
		event = supposed.Results
		event.Finishes = slices.Clone(event.Finishes) // A league marks its guests in them.
		return event, nil
	}
	if tx.past != nil {
		t, err := tx.Tournament(id)
		if err != nil {
			return event, err
		}
		return t.Results(), nil
	}
	var finish scoring.Finish
	event.BuyIn = tx.club.Settings(id).BuyIn.Float()
	into := []any{&finish.Player, &finish.Place, &finish.Entries, &finish.Extras, &finish.Knockouts}
	err = tx.rows.each(tx.ctx, "SELECT player, place, entries, extras, knockouts FROM results WHERE tournament = ?", []any{id}, into, func() error {
		event.Finishes = append(event.Finishes, finish)
		return nil
	})
	return event, err
}

// EverEntered reports whether any tournament has had a player entered, even one that no longer does.
func (tx *Tx) EverEntered(player events.PlayerID) (entered bool, err error) {
	err = tx.rows.one(tx.ctx, "SELECT EXISTS (SELECT 1 FROM entrants WHERE player = ?)", []any{player}, &entered)
	return entered, err
}
