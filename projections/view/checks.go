package view

import (
	"slices"
	"time"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
)

// mostLines is how many of a table's last results a phone is sent.
const mostLines = 30

// A Check is the figures that a real-card table's players are asked to agree to, and who has.
type Check struct {
	Round     int       `json:"round"`
	Table     int       `json:"table"`
	Name      string    `json:"name,omitzero"`  // of the round, unless the figures are a count
	Figures   string    `json:"figures"`        // for an agreement to name
	Seats     []Seat    `json:"seats"`          // each score is one of them
	Count     bool      `json:"count,omitzero"` // they are the coins that were last counted
	Time      time.Time `json:"time"`
	EnteredBy []string  `json:"entered_by"` // players, "the scorekeeper" or "the director"
	AgreedBy  []string  `json:"agreed_by"`
	QueriedBy []string  `json:"queried_by,omitzero"` // who await a ruling on the table
	Agreed    bool      `json:"agreed"`              // by a second person, who did not enter it
}

// A SheetLine is one result that was entered at a real-card table.
type SheetLine struct {
	Kind      tournament.LineKind `json:"kind"`
	Hand      events.HandID       `json:"hand,omitzero"`
	Void      bool                `json:"void,omitzero"`
	Seats     []Seat              `json:"seats"` // each score is the figure given: of a hand, as it counts after rulings
	Time      time.Time           `json:"time"`
	EnteredBy string              `json:"entered_by"`
}

// An OwnCheck is a Check, as one of its players is shown it.
type OwnCheck struct {
	Check
	Lines      []SheetLine `json:"lines,omitzero"` // that led to it
	YouAgreed  bool        `json:"you_agreed,omitzero"`
	YouEntered bool        `json:"you_entered,omitzero"` // all of it
}

// Checks returns the checks of every table of a tournament, in the order of rounds.
func Checks(tx *projections.Tx, tournament string, w Watcher) (checks []Check, _ error) {
	t, err := tx.TournamentNamed(tournament)
	if err != nil || t.Settings.Cards != events.RealCards {
		return nil, err
	}
	outline := t.Outline(tx.Env())
	for round := 1; round <= t.Round(); round++ {
		tables, _, _ := t.Seating(round) // it is one of the tournament's
		for _, table := range tables {
			if check, ok := t.Check(tx.Env(), round, table.Number); ok {
				checks = append(checks, describeCheck(tx, check, outline, w))
			}
		}
	}
	return checks, nil
}

func describeCheck(tx *projections.Tx, c tournament.Check, o tournament.Outline, w Watcher) Check {
	check := Check{
		Round: c.Round, Table: c.Table, Figures: c.Figures, Seats: seatsAt(tx, tournament.Table{Seats: c.Seats}), Count: c.Count, Time: c.Time,
		EnteredBy: c.Authors, AgreedBy: Names(tx, c.Agreed), Agreed: c.Seconded,
	}
	for _, dispute := range w.known(c.Disputes) {
		if !dispute.IsOpen() || dispute.Player == 0 {
			continue
		}
		if name := tx.Club().Name(dispute.Player); !slices.Contains(check.QueriedBy, name) {
			check.QueriedBy = append(check.QueriedBy, name)
		}
	}
	if !c.Count {
		check.Name = o.Rounds[c.Round-1]
	}
	return check
}

// keeperName names a player who has or had a sheet, or gives "" for none.
func keeperName(tx *projections.Tx, player events.PlayerID) string {
	if player == 0 {
		return ""
	}
	return tx.Club().Name(player)
}

// addPaper says who has a table's sheet, and who has agreed to it.
func addPaper(tx *projections.Tx, table *Table, t *tournament.Tournament, state tournament.Table) {
	table.Keeper = keeperName(tx, state.Keeper)
	if check, ok := t.Check(tx.Env(), state.Round, state.Number); ok {
		table.Check = new(describeCheck(tx, check, t.Outline(tx.Env()), anyone))
	}
}

func sheetLines(tx *projections.Tx, t *tournament.Tournament, round, table int) (lines []SheetLine) {
	for _, l := range t.Lines(tx.Env(), round, table, mostLines) {
		lines = append(lines, SheetLine{l.Kind, l.Hand, l.Void, seatsAt(tx, tournament.Table{Seats: l.Seats}), l.Time, l.Author})
	}
	return lines
}

// addChecks gives a phone at a night with real cards its table's results so far, and its player's checks.
func addChecks(tx *projections.Tx, p *Phone, t *tournament.Tournament, player events.PlayerID) {
	if t.Settings.Cards != events.RealCards {
		return
	}
	p.Lines = sheetLines(tx, t, t.Round(), p.Spot.Table)
	p.Checks = ownChecks(tx, t, player)
}

// ownChecks returns each check that a player has a part in: this round's, and any earlier one that still awaits their word.
func ownChecks(tx *projections.Tx, t *tournament.Tournament, player events.PlayerID) (checks []OwnCheck) {
	outline, reader := t.Outline(tx.Env()), Watcher{Link: league.Link{Tournament: t.ID, Player: player}}
	for round := t.Round(); round >= 1; round-- {
		check, ok := t.Check(tx.Env(), round, t.TableToCheck(player, round))
		if !ok {
			continue
		}
		own := OwnCheck{Check: describeCheck(tx, check, outline, reader), YouAgreed: slices.Contains(check.Agreed, player), YouEntered: check.AllEnteredBy(player)}
		if round < t.Round() && (own.YouAgreed || own.YouEntered) {
			continue
		}
		if !check.Count {
			own.Lines = sheetLines(tx, t, round, check.Table)
		}
		checks = append(checks, own)
	}
	return checks
}

// A Keeping is how a player stands with their table's sheet.
type Keeping struct {
	Table   int    // whose sheet they have, or else last had in this round
	NotKept string // why they have none now
	OwnPart
}

// An OwnPart is what a player needs of their phone while it is showing the sheet.
type OwnPart struct {
	Spot   events.Spot `json:"spot,omitzero"` // where they are playing
	Bye    bool        `json:"bye,omitzero"`
	Checks []OwnCheck  `json:"checks,omitzero"` // the latest first
}

// KeepingOf returns how the player of a link stands with their table's sheet.
func KeepingOf(tx *projections.Tx, link league.Link) (Keeping, error) {
	t, err := tx.Tournament(link.Tournament)
	if err != nil {
		return Keeping{}, err
	}
	own := ownPart(tx, t, link.Player)
	table, err := t.KeptBy(tx.Env(), link.Player)
	if refused, ok := refusal.From(err); ok {
		return Keeping{t.LastKeptBy(link.Player), refused.Cause, own}, nil
	}
	return Keeping{Table: table, OwnPart: own}, err
}

func ownPart(tx *projections.Tx, t *tournament.Tournament, player events.PlayerID) (own OwnPart) {
	if t.Settings.Cards != events.RealCards {
		return own
	}
	own.Checks = ownChecks(tx, t, player)
	at, _ := t.Whereabouts(player)
	if t.State == tournament.Running && !at.Out && !at.Dropped {
		own.Spot, own.Bye = at.Spot, at.Bye
	}
	return own
}
