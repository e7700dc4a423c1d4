package projections

import (
	"context"
	"time"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/projections/internal/wording"
)

// A Dispute is a complaint about a hand, and the rulings on it.
type Dispute struct {
	ID        string        `json:"id"`
	Hand      events.HandID `json:"hand"`
	By        string        `json:"by"`
	Claim     string        `json:"claim"`
	At        int           `json:"at,omitzero"` // the move that it is about
	Seq       int64         `json:"seq"`
	Time      time.Time     `json:"time"`
	Open      bool          `json:"open"`
	Rulings   []Ruling      `json:"rulings"`        // only the last counts
	Owed      []Debt        `json:"owed,omitempty"` // still, by the rulings on its hand
	Rehearsal bool          `json:"rehearsal,omitzero"`
}

// A Ruling is one decision on a dispute.
type Ruling struct {
	Ruling events.Ruling       `json:"ruling"`
	Reason string              `json:"reason"`
	Scores map[events.Seat]int `json:"scores,omitempty"` // corrected, or the adjustments
	Says   string              `json:"says"`
	Seq    int64               `json:"seq"`
	Time   time.Time           `json:"time"`
}

// Disputes lists every dispute, a tournament's at a time.
func (db *DB) Disputes(ctx context.Context) ([]Dispute, error) {
	return ask(ctx, db, func(r *rows) ([]Dispute, error) {
		listings, err := r.listings(ctx, "WHERE disputes > 0 ORDER BY id")
		disputes := []Dispute{}
		for _, listing := range listings {
			t, err := r.tournament(ctx, listing.id)
			if err != nil {
				return nil, err
			}
			disputes = append(disputes, r.disputes(t, t.Disputes)...)
		}
		return disputes, err
	})
}

// Dispute returns the dispute with that id.
func (db *DB) Dispute(ctx context.Context, id string) (Dispute, error) {
	name, number, err := league.ParseDisputeID(id)
	if err != nil {
		return Dispute{}, err
	}
	return ask(ctx, db, func(r *rows) (Dispute, error) {
		t, err := r.tournamentNamed(ctx, name)
		if err != nil {
			return Dispute{}, err
		}
		dispute, err := t.Dispute(number)
		if err != nil {
			return Dispute{}, err
		}
		return r.dispute(t, dispute), nil
	})
}

func (r *rows) disputes(t *league.Tournament, of []*league.Dispute) (disputes []Dispute) {
	for _, dispute := range of {
		disputes = append(disputes, r.dispute(t, dispute))
	}
	return disputes
}

func (r *rows) dispute(t *league.Tournament, d *league.Dispute) Dispute {
	dispute := Dispute{
		ID: league.DisputeID(t.Name, d.Dispute), Hand: d.Hand, By: r.club.Name(d.Player), Claim: d.Claim, At: d.Move,
		Seq: d.Opened.Seq, Time: d.Opened.Time, Open: d.Rulings == nil, Rulings: []Ruling{}, Rehearsal: t.Settings.Rehearsal,
	}
	c := wording.Context{Name: r.club.Name, Seats: seatsOfHand(t, d.Hand)}
	for _, e := range d.Rulings {
		f := e.Fact.(events.DisputeRuled)
		dispute.Rulings = append(dispute.Rulings, Ruling{f.Ruling, f.Reason, f.Scores, wording.Ruling(f, c), e.Seq, e.Time})
	}
	for _, debt := range r.debts(t) {
		if debt.Hand == d.Hand && !dispute.Open {
			dispute.Owed = append(dispute.Owed, debt)
		}
	}
	return dispute
}
