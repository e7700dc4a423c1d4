package view

import (
	"maps"
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
)

// A Listing is a tournament in brief.
type Listing struct {
	Name      string           `json:"name"`
	Game      string           `json:"game"`
	Format    events.Format    `json:"format"`
	State     tournament.State `json:"state"`
	Date      string           `json:"date,omitzero"`
	At        string           `json:"at,omitzero"` // HH:MM, when it is to start
	League    string           `json:"league,omitzero"`
	Players   int              `json:"players"`
	Rehearsal bool             `json:"rehearsal"`
	Receipt   events.Receipt   `json:"receipt,omitzero"` // once it has finished
	Amended   bool             `json:"amended,omitzero"` // since it first finished

	ID events.TournamentID `json:"-"`
}

// Tournaments lists every tournament, oldest first.
func Tournaments(tx *projections.Tx) ([]Listing, error) {
	rows, err := tx.Listings(projections.ListingFilter{})
	listings := make([]Listing, len(rows))
	for i, row := range rows {
		listings[i] = listingOf(tx, row)
	}
	return listings, err
}

// recentNights is how many of the nights that are over a live screen lists.
const recentNights = 12

// Current returns those of the club's tournaments that are not over, and the last few that were played.
// A screen is sent them at every change, so they must not grow with the club's age.
func Current(all []Listing) (current []Listing) {
	room := recentNights
	for _, night := range slices.Backward(all) {
		switch {
		case !night.State.Over():
			current = append(current, night)
		case night.Players > 0 && room > 0:
			current = append(current, night)
			room--
		}
	}
	slices.Reverse(current)
	return current
}

func listingOf(tx *projections.Tx, row projections.ListingRow) Listing {
	return Listing{
		ID: row.ID, Name: row.Name, Game: row.Game, Format: row.Format, State: row.State, Date: row.Date, At: row.At,
		League: tx.Club().LeagueName(row.League), Players: row.Players, Rehearsal: row.Rehearsal, Receipt: row.Receipt, Amended: row.Amended,
	}
}

// notOver picks the tournaments that have neither finished nor been cancelled.
var notOver = projections.ListingFilter{States: []tournament.State{tournament.Registering, tournament.Running}}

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

	Currency       events.Currency `json:"currency,omitzero"`        // the club's
	RemembersTeams bool            `json:"remembers_teams,omitzero"` // it has teams, and was made like another

	BuyIn  events.Hundredths   `json:"buy_in,omitzero"`
	Fee    events.Hundredths   `json:"fee,omitzero"`
	Payout []events.Hundredths `json:"payout,omitempty"`
	Prices
	HasMoney bool   `json:"has_money,omitzero"` // so there is a book to keep
	Money    string `json:"money,omitzero"`     // the prices and the prizes, in words

	PlainMoney string              `json:"plain_money,omitzero"` // the same as a page shows it
	Pool       events.Hundredths   `json:"pool,omitzero"`
	Prizes     []events.Hundredths `json:"prizes,omitempty"` // by place, and after a deal as they were paid
	Deal       []Share             `json:"deal,omitempty"`   // in order of place
	Owed       []Debt              `json:"owed,omitempty"`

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
	PlainNotes   []string `json:"plain_notes"`    // the same as a page shows them

	Aftermath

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

// TournamentOf describes the tournament of that name.
func TournamentOf(tx *projections.Tx, name string) (Tournament, error) {
	t, err := tx.TournamentNamed(name)
	if err != nil {
		return Tournament{}, err
	}
	return describe(tx, t)
}

func describe(tx *projections.Tx, t *tournament.Tournament) (Tournament, error) {
	s := t.Settings
	game, err := tx.Games().Find(s.Game)
	if err != nil {
		return Tournament{}, err
	}
	listing, err := tx.Listing(t.ID)
	if err != nil {
		return Tournament{}, err
	}
	aftermath, err := aftermathOf(tx, t)
	described := Tournament{
		Listing: listingOf(tx, listing), Title: game.Rules().Describe(s.Variants), Variants: s.Variants,
		Cards: s.Cards, TableSize: s.TableSize, ShotClock: s.ShotClock, ChallengeClock: s.ChallengeClock, EndBy: s.EndBy,
		RoundsSettings: s.RoundsSettings, FreezeoutSettings: s.FreezeoutSettings, KnockoutSettings: s.Knockout,
		Outline: t.Outline(tx.Env()),
		BuyIn:   s.BuyIn, Fee: s.Fee, Payout: t.Payout(), Prices: pricesOf(s.Cash), HasMoney: t.HasMoney(),
		Pool: t.Pool(), Prizes: t.Prizes(), Owed: debtsIn(tx, t),
		Round: t.Round(), InFinal: t.InFinal(), HandForHand: isHandForHand(t), OpenTables: t.OpenTables(),
		Active: t.Active(), Entrants: Names(tx, t.Players()), NoShows: noShows(tx, t), Former: Names(tx, former(t)),
		Currency: tx.Club().Currency(), Aftermath: aftermath,
	}
	described.Notes, described.PlainNotes = remedy.Split(slices.Concat(Redraws(t), notesOn(tx, t)))
	described.OpenDisputes = idsOfOpen(t, anyone.known(t.Disputes))
	described.everyOpenDispute = idsOfOpen(t, t.Disputes)
	switch {
	case t.State == tournament.Cancelled:
		described.Prizes = nil
	case slices.ContainsFunc(t.Changes, isDeal) && !t.DealSetAside():
		described.Prizes, described.Deal = paidOut(tx, t)
	}
	described.AsOf = tx.Until()
	described.RemembersTeams = t.HasTeams() && len(tx.Club().Originals(t.ID)) > 0
	money := describeMoney(described)
	described.Money = money.Terminal
	described.PlainMoney = money.Plain
	return described, err
}

// notesOn returns whatever has moved a place or a prize, other than play.
func notesOn(tx *projections.Tx, t *tournament.Tournament) (notes []remedy.Text) {
	for _, news := range announce(tx, t, t.Changes).Told {
		notes = append(notes, remedy.Text{Terminal: news.Says, Plain: news.Plain})
	}
	for _, twice := range tx.Club().EnteredTwice(t.Name, t.Players()) {
		notes = append(notes, remedy.Say("%s", twice))
	}
	if t.DealSetAside() && t.State != tournament.Cancelled {
		notes = append(notes, remedy.Say("The deal is set aside, since a player who was part of it has no place. The prizes go by place."))
	}
	return notes
}

// noShows leaves out a spare entry of someone who played under another.
func noShows(tx *projections.Tx, t *tournament.Tournament) []string {
	return Names(tx, slices.DeleteFunc(t.NoShows(), func(player events.PlayerID) bool { return t.EnteredOtherwise(tx.Club(), player) }))
}

func isDeal(e events.Event) bool {
	finished, _ := e.Fact.(events.TournamentFinished)
	return len(finished.Deal) > 0
}

// paidOut returns what each place got, down to the last that got anything, and who got theirs by a deal.
func paidOut(tx *projections.Tx, t *tournament.Tournament) (prizes []events.Hundredths, deal []Share) {
	places := 0
	for i, s := range t.Standings() {
		prizes = append(prizes, s.Prize)
		if s.Prize > 0 {
			places = i + 1
		}
		if s.ByDeal {
			deal = append(deal, Share{tx.Club().Name(s.Player), s.Prize})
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

func isHandForHand(t *tournament.Tournament) bool {
	freezeout, ok := t.Freezeout()
	return ok && freezeout.HandForHand()
}
