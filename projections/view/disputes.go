package view

import (
	"cmp"
	"time"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/internal/wording"
)

// A Dispute is a complaint about a hand, a table or a tournament, and the rulings on it.
type Dispute struct {
	ID        string        `json:"id"`
	Hand      events.HandID `json:"hand,omitzero"`
	By        string        `json:"by"`
	Claim     string        `json:"claim"`       // "" if it is Private, but see Unsealed
	At        int           `json:"at,omitzero"` // the move that it is about
	Seq       int64         `json:"seq"`
	Time      time.Time     `json:"time"`
	Open      bool          `json:"open"`
	Rulings   []Ruling      `json:"rulings"`        // only the last counts
	Owed      []Debt        `json:"owed,omitempty"` // still, by the rulings on its hand
	Rehearsal bool          `json:"rehearsal,omitzero"`

	ByDirector bool   `json:"by_director,omitzero"` // it was opened for no player
	Helper     string `json:"helper,omitzero"`      // who opened it, if a helper did

	About        string `json:"about"`          // the id of its hand, table or tournament
	Subject      string `json:"subject"`        // the same without the tournament
	PlainSubject string `json:"plain_subject"`  // and that as a page shows it
	Round        int    `json:"round,omitzero"` // of a dispute about a table
	Table        int    `json:"table,omitzero"`
	Private      bool   `json:"private,omitzero"` // the claim is for the director alone

	// Where there is no hand, these say how it may be ruled on.
	Options []events.Ruling `json:"options,omitzero"`
	Scored  bool            `json:"scored,omitzero"` // adjust changes its table's scores, and is not the tournament's penalty or bonus

	confided string // unexported, so that no answer holds it by accident
}

// Unsealed returns the dispute as the director may read it, with a private claim.
func (d Dispute) Unsealed() Dispute {
	d.Claim = cmp.Or(d.confided, d.Claim)
	return d
}

// A Ruling is one decision on a dispute.
type Ruling struct {
	Ruling events.Ruling       `json:"ruling"`
	Reason string              `json:"reason"`
	Scores map[events.Seat]int `json:"scores,omitempty"` // corrected, or the adjustments
	wording.News
	Seq  int64     `json:"seq"`
	Time time.Time `json:"time"`
}

// Disputes lists every dispute that the watcher may know of, a tournament's at a time.
func Disputes(tx *projections.Tx, watcher Watcher) ([]Dispute, error) {
	listings, err := tx.Listings(projections.ListingFilter{Disputed: true})
	var disputes []Dispute
	for _, listing := range listings {
		t, err := tx.Tournament(listing.ID)
		if err != nil {
			return nil, err
		}
		disputes = append(disputes, describeDisputes(tx, t, t.Disputes, watcher)...)
	}
	return disputes, err
}

// DisputeOf returns the dispute with that id, if the watcher may know of it.
func DisputeOf(tx *projections.Tx, id string, watcher Watcher) (Dispute, error) {
	name, number, err := tournament.ParseDisputeID(id)
	if err != nil {
		return Dispute{}, err
	}
	t, err := tx.TournamentNamed(name)
	if err != nil {
		return Dispute{}, err
	}
	dispute, err := t.Dispute(number)
	if err != nil {
		return Dispute{}, err
	}
	if !watcher.mayKnowOf(dispute) {
		return Dispute{}, t.NoDispute(number)
	}
	return describeDispute(tx, t, dispute), nil
}

// describeDisputes describes those that the watcher may know of.
func describeDisputes(tx *projections.Tx, t *tournament.Tournament, of []*tournament.Dispute, watcher Watcher) (disputes []Dispute) {
	for _, dispute := range watcher.known(of) {
		disputes = append(disputes, describeDispute(tx, t, dispute))
	}
	return disputes
}

func describeDispute(tx *projections.Tx, t *tournament.Tournament, d *tournament.Dispute) Dispute {
	dispute := Dispute{
		ID: tournament.DisputeID(t.Name, d.Dispute), Hand: d.Hand, By: events.ByDirector.Author(d.Opened.Helper), Helper: d.Opened.Helper,
		ByDirector: d.Player == 0, Claim: d.Claim, At: d.Move,
		Seq: d.Opened.Seq, Time: d.Opened.Time, Open: d.IsOpen(), Rehearsal: t.Settings.Rehearsal,
		About: t.Subject(d), Subject: subject(d).String(), PlainSubject: subject(d).InWords(),
		Round: d.Round, Table: d.Table, Private: d.Confided != "", confided: d.Confided,
	}
	if d.Player != 0 {
		dispute.By = tx.Club().Name(d.Player)
	}
	for _, decision := range d.Rulings {
		dispute.Rulings = append(dispute.Rulings, describeRuling(tx, t, decision))
	}
	if d.Hand.IsZero() {
		dispute.Options, dispute.Scored = t.RulingOptions(d)
		return dispute
	}
	for _, debt := range debtsIn(tx, t) {
		if debt.Hand == d.Hand && !dispute.Open {
			dispute.Owed = append(dispute.Owed, debt)
		}
	}
	return dispute
}

// idsOfOpen returns the ids of those disputes that have had no ruling.
func idsOfOpen(t *tournament.Tournament, disputes []*tournament.Dispute) (ids []string) {
	for _, dispute := range disputes {
		if dispute.IsOpen() {
			ids = append(ids, tournament.DisputeID(t.Name, dispute.Dispute))
		}
	}
	return ids
}

// subject names what a dispute is about, without its tournament.
func subject(d *tournament.Dispute) phrase.Worded {
	if !d.Hand.IsZero() {
		return phrase.Either(d.Hand.Short(), d.Hand.InWords())
	}
	named := "the night"
	if d.Table != 0 {
		named = wording.Table(d.Round, d.Table)
	}
	return phrase.Alike(named)
}

func describeRuling(tx *projections.Tx, t *tournament.Tournament, d tournament.Decision) Ruling {
	return Ruling{
		Ruling: d.Ruling, Reason: d.Reason, Scores: d.Scores,
		News: wording.Tell(d.Event, wordingOf(tx, t)), Seq: d.Event.Seq, Time: d.Event.Time,
	}
}

// lastRuling describes the ruling that counts, on a dispute that has had one.
func lastRuling(tx *projections.Tx, t *tournament.Tournament, d *tournament.Dispute) Ruling {
	return describeRuling(tx, t, d.Decision())
}

// concerned returns the players of a dispute's hand or table, and anyone whom its rulings have named.
func concerned(tx *projections.Tx, t *tournament.Tournament, d *tournament.Dispute) []events.Chair {
	night := wordedNight{tx: tx, t: t}
	if !d.Hand.IsZero() {
		return night.HandSeats(d.Hand)
	}
	chairs := night.TableSeats(d.Round, d.Table)
	for _, decision := range d.Rulings {
		for _, award := range decision.Awards {
			chairs = append(chairs, events.Chair{Player: award.Player})
		}
	}
	return chairs
}
