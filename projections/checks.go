package projections

import (
	"context"
	"slices"
	"time"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/tournament"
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

// Checks returns those of every table of a tournament, in the order of rounds.
func (db *DB) Checks(ctx context.Context, tournament string) ([]Check, error) {
	return ask(ctx, db, func(r *rows) (checks []Check, _ error) {
		t, err := r.tournamentNamed(ctx, tournament)
		if err != nil || t.Settings.Cards != events.RealCards {
			return nil, err
		}
		outline := t.Outline(r.leagueInputs())
		for round := 1; round <= t.Round(); round++ {
			tables, _, _ := t.Seating(round) // it is one of the tournament's
			for _, table := range tables {
				if check, ok := t.Check(r.leagueInputs(), round, table.Number); ok {
					checks = append(checks, r.check(check, outline))
				}
			}
		}
		return checks, nil
	})
}

func (r *rows) check(c tournament.Check, o tournament.Outline) Check {
	check := Check{
		Round: c.Round, Table: c.Table, Figures: c.Figures, Seats: r.seats(tournament.Table{Seats: c.Seats}), Count: c.Count, Time: c.Time,
		EnteredBy: c.Authors, AgreedBy: r.names(c.Agreed), Agreed: c.Seconded,
	}
	if c.Queried != nil {
		check.QueriedBy = r.names(c.Queried)
	}
	if !c.Count {
		check.Name = o.Rounds[c.Round-1]
	}
	return check
}

// keeper names a player who has or had a sheet, or gives "" for none.
func (r *rows) keeper(player events.PlayerID) string {
	if player == 0 {
		return ""
	}
	return r.club.Name(player)
}

// addPaper says who has a table's sheet, and who has agreed to it.
func (r *rows) addPaper(table *Table, t *tournament.Tournament, state tournament.Table) {
	table.Keeper = r.keeper(state.Keeper)
	if check, ok := t.Check(r.leagueInputs(), state.Round, state.Number); ok {
		table.Check = new(r.check(check, t.Outline(r.leagueInputs())))
	}
}

func (r *rows) lines(t *tournament.Tournament, round, table int) (lines []SheetLine) {
	for _, l := range t.Lines(r.leagueInputs(), round, table, mostLines) {
		lines = append(lines, SheetLine{l.Kind, l.Hand, l.Void, r.seats(tournament.Table{Seats: l.Seats}), l.Time, l.Author})
	}
	return lines
}

// addChecks gives a phone at a night with real cards its table's results so far, and its player's checks.
func (r *rows) addChecks(p *Phone, t *tournament.Tournament, player events.PlayerID) {
	if t.Settings.Cards != events.RealCards {
		return
	}
	p.Lines = r.lines(t, t.Round(), p.Spot.Table)
	p.Checks = r.ownChecks(t, player)
}

// ownChecks returns each check that a player has a part in: this round's, and any earlier one that still awaits their word.
func (r *rows) ownChecks(t *tournament.Tournament, player events.PlayerID) (checks []OwnCheck) {
	outline := t.Outline(r.leagueInputs())
	for round := t.Round(); round >= 1; round-- {
		check, ok := t.Check(r.leagueInputs(), round, t.TableToCheck(player, round))
		if !ok {
			continue
		}
		own := OwnCheck{Check: r.check(check, outline), YouAgreed: slices.Contains(check.Agreed, player), YouEntered: check.AllEnteredBy(player)}
		if round < t.Round() && (own.YouAgreed || own.YouEntered) {
			continue
		}
		if !check.Count {
			own.Lines = r.lines(t, round, check.Table)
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

// Keeping returns that of a player's link.
func (db *DB) Keeping(ctx context.Context, link league.Link) (Keeping, error) {
	return ask(ctx, db, func(r *rows) (Keeping, error) {
		t, err := r.tournament(ctx, link.Tournament)
		if err != nil {
			return Keeping{}, err
		}
		own := r.ownPart(t, link.Player)
		table, err := t.KeptBy(r.leagueInputs(), link.Player)
		if refused, ok := refusal.From(err); ok {
			return Keeping{t.LastKeptBy(link.Player), refused.Cause, own}, nil
		}
		return Keeping{Table: table, OwnPart: own}, err
	})
}

func (r *rows) ownPart(t *tournament.Tournament, player events.PlayerID) (own OwnPart) {
	if t.Settings.Cards != events.RealCards {
		return own
	}
	own.Checks = r.ownChecks(t, player)
	at, _ := t.Whereabouts(player)
	if t.State == tournament.Running && !at.Out && !at.Dropped {
		own.Spot, own.Bye = at.Spot, at.Bye
	}
	return own
}
