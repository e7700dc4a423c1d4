package projections

import (
	"context"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
)

// A Listing is a tournament in brief.
type Listing struct {
	Name      string         `json:"name"`
	Game      string         `json:"game"`
	Format    events.Format  `json:"format"`
	State     league.State   `json:"state"`
	Date      string         `json:"date,omitzero"`
	League    string         `json:"league,omitzero"`
	Players   int            `json:"players"`
	Rehearsal bool           `json:"rehearsal"`
	Receipt   events.Receipt `json:"receipt,omitzero"` // once it has finished

	id events.TournamentID
}

// Tournaments lists every tournament, oldest first.
func (db *DB) Tournaments(ctx context.Context) ([]Listing, error) {
	return ask(ctx, db, func(r *rows) ([]Listing, error) { return r.listings(ctx, "ORDER BY id") })
}

func (r *rows) listings(ctx context.Context, clauses string, args ...any) ([]Listing, error) {
	var l Listing
	var season events.LeagueID
	listings := []Listing{}
	err := r.each(ctx, "SELECT id, name, game, format, state, date, league, players, rehearsal, receipt FROM tournaments "+clauses, args,
		[]any{&l.id, &l.Name, &l.Game, &l.Format, &l.State, &l.Date, &season, &l.Players, &l.Rehearsal, &l.Receipt},
		func() error {
			if l.League = ""; season != 0 {
				l.League = r.club.Season(season).Name
			}
			listings = append(listings, l)
			return nil
		})
	return listings, err
}

// A Tournament is one tournament's settings, and how far it has got.
type Tournament struct {
	Listing
	Title     string         `json:"title"` // of the game and its variants
	Variants  []string       `json:"variants"`
	Cards     events.Cards   `json:"cards"`
	TableSize int            `json:"table_size"`
	Rounds    int            `json:"rounds"`
	Hands     int            `json:"hands"`
	Pairing   events.Pairing `json:"pairing"`
	RankBy    events.RankBy  `json:"rank_by"`

	Round      int      `json:"round"`
	OpenTables []int    `json:"open_tables"`
	Entrants   []string `json:"entrants"`
}

// Tournament describes the tournament of that name.
func (db *DB) Tournament(ctx context.Context, name string) (Tournament, error) {
	return aboutTournament(ctx, db, name, func(_ *rows, _ *league.Tournament, described Tournament) (Tournament, error) {
		return described, nil
	})
}

// aboutTournament asks a question that needs a tournament's fold.
func aboutTournament[T any](ctx context.Context, db *DB, name string, question func(*rows, *league.Tournament, Tournament) (T, error)) (T, error) {
	return ask(ctx, db, func(r *rows) (none T, _ error) {
		t, err := r.tournamentNamed(ctx, name)
		if err != nil {
			return none, err
		}
		described, err := r.describe(ctx, t)
		if err != nil {
			return none, err
		}
		return question(r, t, described)
	})
}

func (r *rows) describe(ctx context.Context, t *league.Tournament) (Tournament, error) {
	s := t.Settings
	game, err := r.games.Find(s.Game)
	if err != nil {
		return Tournament{}, err
	}
	listing, err := only(r.listings(ctx, "WHERE id = ?", t.ID))
	return Tournament{
		Listing: listing, Title: game.Rules().Describe(s.Variants), Variants: orEmpty(s.Variants),
		Cards: s.Cards, TableSize: s.TableSize, Rounds: s.Rounds, Hands: s.Hands, Pairing: s.Pairing, RankBy: s.RankBy,
		Round: t.Round(), OpenTables: orEmpty(t.OpenTables()), Entrants: r.names(t.Players()),
	}, err
}

// Standings is a tournament's table of places.
type Standings struct {
	Tournament Tournament `json:"tournament"`
	Rows       []Standing `json:"rows"`
}

// A Standing is one player's place, and the tie-breaks behind it.
type Standing struct {
	Place     int     `json:"place"`
	Player    string  `json:"player"`
	Points    float64 `json:"points"`
	Score     int     `json:"score"`
	Strength  float64 `json:"strength"` // of opponents
	Rounds    int     `json:"rounds"`
	Rehearsal bool    `json:"rehearsal,omitzero"`
}

// Standings ranks a tournament's players.
func (db *DB) Standings(ctx context.Context, name string) (Standings, error) {
	return aboutTournament(ctx, db, name, func(r *rows, t *league.Tournament, described Tournament) (Standings, error) {
		standings := Standings{Tournament: described, Rows: []Standing{}}
		for _, s := range t.Standings() {
			points, _ := s.Points.Float64()
			strength, _ := s.Strength.Float64()
			standings.Rows = append(standings.Rows, Standing{s.Place, r.club.Name(s.Player), points, s.Score, strength, s.Rounds, described.Rehearsal})
		}
		return standings, nil
	})
}

// Seating is who sits where in one round.
type Seating struct {
	Tournament Tournament    `json:"tournament"`
	Round      int           `json:"round"`
	Tables     []SeatedTable `json:"tables"`
	Byes       []string      `json:"byes"`
}

// A SeatedTable is one table's players.
type SeatedTable struct {
	Table     int    `json:"table"`
	Seats     []Seat `json:"seats"`
	Rehearsal bool   `json:"rehearsal,omitzero"`
}

// A Seat is a player at a table, and their score there.
type Seat struct {
	Seat   events.Seat `json:"seat"`
	Player string      `json:"player"`
	Score  int         `json:"score"`
}

// Seating returns the seats in a round, or with nil the seats now.
func (db *DB) Seating(ctx context.Context, name string, round *int) (Seating, error) {
	return aboutTournament(ctx, db, name, func(r *rows, t *league.Tournament, described Tournament) (Seating, error) {
		seating := Seating{Tournament: described, Round: t.Round(), Tables: []SeatedTable{}}
		if round != nil {
			seating.Round = *round
		}
		tables, byes, err := t.Seating(seating.Round)
		for _, table := range tables {
			seating.Tables = append(seating.Tables, SeatedTable{table.Number, r.seats(table), described.Rehearsal})
		}
		seating.Byes = r.names(byes)
		return seating, err
	})
}

func (r *rows) seats(table league.Table) []Seat {
	seats := make([]Seat, len(table.Seats))
	for i, seat := range table.Seats {
		seats[i] = Seat{seat.Seat, r.club.Name(seat.Player), seat.Score}
	}
	return seats
}
