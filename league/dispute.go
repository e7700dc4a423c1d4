package league

import (
	"slices"
	"strconv"
	"strings"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
)

// A Dispute is a complaint, and the rulings on it. Only the last counts. With no Hand it is
// about a table, or else the tournament, and its rulings are events.DisputeSettled.
type Dispute struct {
	Opened  events.Event
	Rulings []events.Event

	events.DisputeOpened
	Round, Table int // of a dispute about a table

	// Confided is the claim, if that is for the director alone. Claim is then "".
	Confided string

	table  *table  // nil once its seating has been undone
	awards []award // of the ruling that counts
	offset tally   // by which that ruling's corrected totals differ from the table's own
}

// ruling returns the one that counts, which is zero while the dispute is open.
func (d *Dispute) ruling() (f events.DisputeRuled) {
	if n := len(d.Rulings); n > 0 {
		f = d.Rulings[n-1].Fact.(events.DisputeRuled)
	}
	return f
}

// DisputeID returns what a tournament's dispute is called: "week-1/d2".
func DisputeID(tournament string, number int) string { return tournament + "/d" + strconv.Itoa(number) }

// ParseDisputeID reads what DisputeID writes.
func ParseDisputeID(typed string) (tournament string, number int, err error) {
	slash := strings.LastIndexByte(typed, '/')
	digits, ok := strings.CutPrefix(strings.ToLower(typed[slash+1:]), "d")
	if number, err = strconv.Atoi(digits); slash < 1 || !ok || err != nil {
		return "", 0, refusal.New(refusal.Invalid, "%s is not a dispute's id.", phrase.Quote(typed)).
			Advise("An id is a tournament and a number, as in week-1/d2.{ %s shows them.}", remedy.See("dispute/list"))
	}
	return typed[:slash], number, nil
}

// ParseHandID is events.ParseHandID, with a refusal for what is not one.
func ParseHandID(typed string) (events.HandID, error) {
	id, ok := events.ParseHandID(typed)
	if !ok {
		return id, refusal.New(refusal.Invalid, "%s is not a hand's id.", phrase.Quote(typed)).
			Advise("An id is a tournament, round, table and hand, as in week-1/r2t3h7.{ %s shows them.}", remedy.See("hand/list"))
	}
	return id, nil
}

func (t *Tournament) applyToDisputes(e events.Event) {
	switch f := e.Fact.(type) {
	case events.DisputeOpened:
		dispute := &Dispute{Opened: e, DisputeOpened: f}
		hand := t.handAt(f.Hand)
		hand.table.markRecorded() // so that its seats stay as the ruling will find them
		t.Disputes, hand.disputes = append(t.Disputes, dispute), append(hand.disputes, dispute)
	case events.DisputeRuled:
		t.rule(e, f)
	case events.DisputeRaised:
		t.raise(e, f)
	case events.DisputeSettled:
		t.settle(e, f)
	case events.DisputeWithdrawn:
		t.foldWithdrawal(f)
	case events.ClaimConfided:
		if dispute, err := t.Dispute(f.Dispute); err == nil { // it may have been undone since
			dispute.Confided = f.Claim
		}
	case events.HandRevealed:
		t.noteBeside(f.Hand, e)
	case events.SeatUsed:
		t.noteBeside(f.Hand, e)
	case events.MoveLate:
		t.noteBeside(f.Hand, e)
	}
}

func (t *Tournament) noteBeside(id events.HandID, e events.Event) {
	if hand := t.handAt(id); hand != nil { // its first move may have been undone since
		hand.asides = append(hand.asides, e)
	}
}

// Dispute returns the dispute with that number.
func (t *Tournament) Dispute(number int) (*Dispute, error) {
	at := slices.IndexFunc(t.Disputes, func(d *Dispute) bool { return d.Dispute == number })
	if at < 0 {
		return nil, t.NoDispute(number)
	}
	return t.Disputes[at], nil
}

// NoDispute returns the refusal for a number that no dispute has.
func (t *Tournament) NoDispute(number int) error {
	return refusal.New(refusal.NotFound, "There is no dispute %s.", DisputeID(t.Name, number)).Advise("{%s shows them.}", remedy.See("dispute/list"))
}

// pausedBy returns the open dispute that holds up a table's hand, or nil.
func (tb *table) pausedBy() *Dispute {
	if tb.inPlay == nil {
		return nil
	}
	for _, dispute := range tb.latest().disputes {
		if dispute.Rulings == nil {
			return dispute
		}
	}
	return nil
}

func (t *Tournament) mustNotBePaused(table *table) error {
	dispute := table.pausedBy()
	if dispute == nil {
		return nil
	}
	id := DisputeID(t.Name, dispute.Dispute)
	return refusal.New(refusal.Conflict, "Table %d is paused by dispute %s.", table.number, id).
		Advise("Play goes on once it is ruled on{, as with %s}.", remedy.Do("dispute/rule", t.Name, dispute.Dispute, "stand").Asking("reason").Called("Let the hand stand"))
}

// Paused returns the refusal of the first table that a dispute holds up, if there is one.
func (t *Tournament) Paused() error {
	for _, table := range t.round().open {
		if err := t.mustNotBePaused(table); err != nil {
			return err
		}
	}
	return nil
}

func (t *Tournament) findHand(id events.HandID) (*playedHand, error) {
	if hand := t.handAt(id); hand != nil {
		return hand, nil
	}
	return nil, refusal.New(refusal.NotFound, "%s has no hand %s.", t.Name, id.Short()).
		Advise("{%s shows those that it has.}", remedy.See("hand/list").With("tournament", t.Name))
}

// Reveal decides to log that the director is looking at a hand's cards. One that
// is over is open to them anyway.
func (t *Tournament) Reveal(id events.HandID, reason string) ([]events.Event, error) {
	hand, err := t.findHand(id)
	if err != nil {
		return nil, err
	}
	if reason, err = TidyWords("reason", reason); err != nil || !hand.inPlay() {
		return nil, err
	}
	return t.events(events.HandRevealed{Hand: hand.id, Reason: reason}), nil
}
