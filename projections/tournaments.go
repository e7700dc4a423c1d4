package projections

import (
	"context"
	"maps"
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/tournament"
)

// A Listing is a tournament in brief.
type Listing struct {
	Name      string           `json:"name"`
	Game      string           `json:"game"`
	Format    events.Format    `json:"format"`
	State     tournament.State `json:"state"`
	Date      string           `json:"date,omitzero"`
	League    string           `json:"league,omitzero"`
	Players   int              `json:"players"`
	Rehearsal bool             `json:"rehearsal"`
	Receipt   events.Receipt   `json:"receipt,omitzero"` // once it has finished

	id events.TournamentID
}

// Tournaments lists every tournament, oldest first.
func (db *DB) Tournaments(ctx context.Context) ([]Listing, error) {
	return ask(ctx, db, func(r *rows) ([]Listing, error) { return r.listings(ctx, "ORDER BY id") })
}

// Tonight names the latest tournament that is running or else, unless it was
// cancelled, the last at which anything happened. It is empty if there is none.
func (db *DB) Tonight(ctx context.Context) (string, error) {
	return ask(ctx, db, func(r *rows) (string, error) {
		found, err := r.listings(ctx, "WHERE state != ?1 ORDER BY (state = ?2) * id DESC, changed DESC LIMIT 1", tournament.Cancelled, tournament.Running)
		if len(found) == 0 {
			return "", err
		}
		return found[0].Name, err
	})
}

func (r *rows) listings(ctx context.Context, clauses string, args ...any) ([]Listing, error) {
	var l Listing
	var season events.LeagueID
	listings := []Listing{}
	err := r.each(ctx, "SELECT id, name, game, format, state, date, league, players, rehearsal, receipt FROM tournaments "+clauses, args,
		[]any{&l.id, &l.Name, &l.Game, &l.Format, &l.State, &l.Date, &season, &l.Players, &l.Rehearsal, &l.Receipt},
		func() error {
			l.League = r.club.LeagueName(season)
			listings = append(listings, l)
			return nil
		})
	return listings, err
}

// listing is a tournament's row or, for a past moment, the same worked out from its fold.
func (r *rows) listing(ctx context.Context, id events.TournamentID) (Listing, error) {
	if r.moment == nil {
		return only(r.listings(ctx, "WHERE id = ?", id))
	}
	t, err := r.tournament(ctx, id)
	if err != nil {
		return Listing{}, err
	}
	s := t.Settings
	l := Listing{Name: t.Name, Game: s.Game, Format: s.Format, State: t.State, Date: s.Date, Players: len(t.Players()), Rehearsal: s.Rehearsal, id: t.ID}
	l.League = r.club.LeagueName(s.League)
	return l, nil
}

// A Tournament is one tournament's settings, and how far it has got.
type Tournament struct {
	Listing
	Title          string          `json:"title"` // of the game and its variants
	Variants       []string        `json:"variants"`
	Cards          events.Cards    `json:"cards"`
	TableSize      int             `json:"table_size"`
	ShotClock      events.Duration `json:"shot_clock"`
	ChallengeClock events.Duration `json:"challenge_clock"`
	EndBy          string          `json:"end_by,omitzero"`
	events.RoundsSettings
	events.FreezeoutSettings
	events.KnockoutSettings
	Outline tournament.Outline `json:"outline"`

	BuyIn  events.Hundredths   `json:"buy_in,omitzero"`
	Fee    events.Hundredths   `json:"fee,omitzero"`
	Payout []events.Hundredths `json:"payout,omitempty"`
	Prices
	HasMoney bool                `json:"has_money,omitzero"` // so there is a book to keep
	Money    string              `json:"money,omitzero"`     // the prices and the prizes, in words
	Pool     events.Hundredths   `json:"pool,omitzero"`
	Prizes   []events.Hundredths `json:"prizes,omitempty"` // by place, and after a deal as they were paid
	Deal     []Share             `json:"deal,omitempty"`   // in order of place
	Owed     []Debt              `json:"owed,omitempty"`

	Round        int      `json:"round"`
	InFinal      bool     `json:"in_final,omitzero"`
	HandForHand  bool     `json:"hand_for_hand,omitzero"`
	OpenTables   []int    `json:"open_tables"`
	Active       int      `json:"active"` // players who have neither dropped nor gone out
	Entrants     []string `json:"entrants"`
	NoShows      []string `json:"no_shows,omitempty"` // who were dealt in or entered, and never played
	Former       []string `json:"former,omitempty"`   // entrants no longer, whom the notes or the seats still name
	OpenDisputes []string `json:"open_disputes,omitzero"`
	AsOf         *int64   `json:"as_of,omitzero"` // the seq of the last event that is taken into account
	Notes        []string `json:"notes"`          // whatever moved a place or a prize, other than play

	everyOpenDispute []string // with those that only the director may know of
}

// Unsealed returns the tournament as the director sees it, with its private disputes among the open ones.
func (t Tournament) Unsealed() Tournament {
	t.OpenDisputes = t.everyOpenDispute
	return t
}

// A Share is what a player gets by a deal.
type Share struct {
	Player string            `json:"player"`
	Prize  events.Hundredths `json:"prize"`
}

// Tournament describes the tournament of that name.
func (db *DB) Tournament(ctx context.Context, name string) (Tournament, error) {
	return aboutTournament(ctx, db, name, func(_ *rows, _ *tournament.Tournament, described Tournament) (Tournament, error) {
		return described, nil
	})
}

// aboutTournament asks a question that needs a tournament's fold.
func aboutTournament[T any](ctx context.Context, db *DB, name string, question func(*rows, *tournament.Tournament, Tournament) (T, error)) (T, error) {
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

func (r *rows) describe(ctx context.Context, t *tournament.Tournament) (Tournament, error) {
	s := t.Settings
	game, err := r.games.Find(s.Game)
	if err != nil {
		return Tournament{}, err
	}
	listing, err := r.listing(ctx, t.ID)
	described := Tournament{
		Listing: listing, Title: game.Rules().Describe(s.Variants), Variants: orEmpty(s.Variants),
		Cards: s.Cards, TableSize: s.TableSize, ShotClock: s.ShotClock, ChallengeClock: s.ChallengeClock, EndBy: s.EndBy,
		RoundsSettings: s.RoundsSettings, FreezeoutSettings: s.FreezeoutSettings, KnockoutSettings: s.Knockout,
		Outline: t.Outline(r.leagueInputs()),
		BuyIn:   s.BuyIn, Fee: s.Fee, Payout: t.Payout(), Prices: pricesOf(s.Cash), HasMoney: t.HasMoney(),
		Pool: t.Pool(), Prizes: t.Prizes(), Owed: r.debts(t),
		Round: t.Round(), InFinal: t.InFinal(), HandForHand: t.HandForHand(), OpenTables: orEmpty(t.OpenTables()),
		Active: t.Active(), Entrants: r.names(t.Players()), NoShows: r.noShows(t), Former: r.names(former(t)),
		Notes: r.announce(t, t.Changes),
	}
	described.Notes = append(described.Notes, r.club.EnteredTwice(t.Name, t.Players())...)
	described.OpenDisputes = idsOfOpen(t, anyone.known(t.Disputes))
	described.everyOpenDispute = idsOfOpen(t, t.Disputes)
	switch {
	case t.State == tournament.Cancelled:
		described.Prizes = nil
	case t.DealSetAside():
		described.Notes = append(described.Notes, "The deal is set aside, since a player who was part of it has no place. The prizes go by place.")
	case slices.ContainsFunc(t.Changes, isDeal):
		described.Prizes, described.Deal = r.paid(t)
	}
	described.AsOf, described.Money = r.until(), describeMoney(described)
	return described, err
}

// noShows leaves out a spare entry of someone who played under another.
func (r *rows) noShows(t *tournament.Tournament) []string {
	return r.names(slices.DeleteFunc(t.NoShows(), func(player events.PlayerID) bool { return t.EnteredOtherwise(r.club, player) }))
}

func isDeal(e events.Event) bool {
	finished, _ := e.Fact.(events.TournamentFinished)
	return len(finished.Deal) > 0
}

// paid returns what each place got, down to the last that got anything, and who got theirs by a deal.
func (r *rows) paid(t *tournament.Tournament) (prizes []events.Hundredths, deal []Share) {
	places := 0
	for i, s := range t.Standings() {
		prizes = append(prizes, s.Prize)
		if s.Prize > 0 {
			places = i + 1
		}
		if s.ByDeal {
			deal = append(deal, Share{r.club.Name(s.Player), s.Prize})
		}
	}
	return prizes[:places], deal
}

func former(t *tournament.Tournament) []events.PlayerID {
	named := map[events.PlayerID]bool{}
	for _, player := range t.NoShows() {
		named[player] = true
	}
	for _, e := range t.Changes {
		switch f := e.Fact.(type) {
		case events.PlayerReplaced:
			named[f.Wrong], named[f.Right] = true, true
		case events.PlayerAdjusted:
			named[f.Player] = true
		case events.PlayerDisqualified:
			named[f.Player] = true
		case events.NoShowMarked:
			named[f.Player] = true
		case events.NoShowLifted:
			named[f.Player] = true
		case events.PlayerQualified:
			named[f.Player], named[f.InPlaceOf] = true, true
		case events.DisputeSettled:
			for _, award := range f.Awards {
				named[award.Player] = true
			}
		case events.CoinsMoved:
			named[f.From], named[f.To] = true, true
		}
	}
	for _, entrant := range append(t.Players(), 0) {
		delete(named, entrant)
	}
	return slices.Sorted(maps.Keys(named))
}
