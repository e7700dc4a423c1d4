package view

import (
	"slices"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
)

// Seating is who sits where in one round.
type Seating struct {
	Tournament Tournament    `json:"tournament"`
	Round      int           `json:"round"`
	Tables     []SeatedTable `json:"tables"`
	Byes       []string      `json:"byes"`

	Summary []engine.Verb `json:"summary,omitzero"` // what a score sheet records of each hand, with real cards
	Primer  []string      `json:"primer"`           // the game's rules in brief, for the foot of that sheet
}

// A SeatedTable is one table's players.
type SeatedTable struct {
	Table     int    `json:"table"`
	Seats     []Seat `json:"seats"`
	Rehearsal bool   `json:"rehearsal,omitzero"`
	tournament.Shortfall
}

func seatedTable(tx *projections.Tx, table tournament.Table) SeatedTable {
	return SeatedTable{Table: table.Number, Seats: seatsAt(tx, table), Shortfall: table.Shortfall}
}

// A Seat is a player at a table, and their score there.
type Seat struct {
	Seat   events.Seat `json:"seat"`
	Player string      `json:"player"`
	Score  int         `json:"score"`
	Coins  *int        `json:"coins,omitzero"` // in a freezeout, if they are known
	Left   bool        `json:"left,omitzero"`  // they have dropped, and rank last here
	Away   bool        `json:"away,omitzero"`

	Adjusted int             `json:"adjusted,omitzero"` // the part of Score that the director gave
	Fate     tournament.Fate `json:"fate,omitzero"`     // in a bracket, once it is known
	PlayOff  []int           `json:"play_off,omitzero"` // their score in each extra hand that came with tied totals, which Score leaves out

	ID events.PlayerID `json:"-"`
}

// SeatingOf returns the seats in a round, or with nil the seats now.
func SeatingOf(tx *projections.Tx, name string, round *int) (Seating, error) {
	t, err := tx.TournamentNamed(name)
	if err != nil {
		return Seating{}, err
	}
	described, err := describe(tx, t)
	if err != nil {
		return Seating{}, err
	}
	seating := Seating{Tournament: described, Round: t.Round()}
	if round != nil {
		seating.Round = *round
	}
	game, err := tx.Games().Find(t.Settings.Game)
	if err != nil {
		return Seating{}, err
	}
	seating.Primer = primerOf(game.Rules(), t.Settings.Variants)
	if t.Settings.Cards == events.RealCards {
		seating.Summary = game.Rules().SummaryVerbs(t.Settings.Variants)
	}
	tables, byes, err := t.Seating(seating.Round)
	for _, table := range tables {
		seated := seatedTable(tx, table)
		seated.Rehearsal = described.Rehearsal
		seating.Tables = append(seating.Tables, seated)
	}
	seating.Byes = Names(tx, byes)
	return seating, err
}

// primerOf gives a game's rules in brief, and then each variant that is played.
func primerOf(rules *engine.Rules, played []string) []string {
	primer := slices.Clone(rules.Primer)
	for _, variant := range rules.Variants {
		if slices.Contains(played, variant.Name) {
			primer = append(primer, variant.Title+": "+variant.Help)
		}
	}
	return primer
}

// A BracketRound is one column of a bracket.
type BracketRound struct {
	Name   string        `json:"name"`
	Tables []SeatedTable `json:"tables"`
	Byes   []string      `json:"byes"`
}

// bracketOf returns every round so far, if the format draws them side by side.
func bracketOf(tx *projections.Tx, t *tournament.Tournament, o tournament.Outline) []BracketRound {
	if !o.Bracket {
		return nil
	}
	return roundsOf(tx, t, o)
}

func roundsOf(tx *projections.Tx, t *tournament.Tournament, o tournament.Outline) (rounds []BracketRound) {
	for i, name := range o.Rounds {
		tables, byes, _ := t.Seating(i + 1) // it has a name, so it is there
		round := BracketRound{Name: name, Byes: Names(tx, byes)}
		for _, table := range tables {
			round.Tables = append(round.Tables, seatedTable(tx, table))
		}
		rounds = append(rounds, round)
	}
	return rounds
}

func seatsAt(tx *projections.Tx, table tournament.Table) []Seat {
	seats := make([]Seat, len(table.Seats))
	for i, seat := range table.Seats {
		seats[i] = Seat{
			Seat: seat.Seat, Player: tx.Club().Name(seat.Player), ID: seat.Player,
			Score: seat.Score, Coins: seat.Coins, Adjusted: seat.Adjusted,
			Left: seat.Left, Away: seat.Away, Fate: seat.Fate, PlayOff: seat.PlayOff,
		}
	}
	return seats
}
