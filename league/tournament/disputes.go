package tournament

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
)

// A Dispute is a complaint, and the rulings on it. It is about a hand, or else a table, or else the
// tournament. The log stores a dispute about a hand in other facts than the rest, and both fold into this shape.
type Dispute struct {
	Dispute int // its number in the tournament, from 1
	Opened  events.Event
	Player  events.PlayerID // who complained, or 0 for the director

	Hand         events.HandID
	Move         int // of the hand, if the dispute is about one move
	Round, Table int // of a dispute about a table

	Claim    string
	Confided string // the claim, if that is for the director alone; Claim is then ""

	Rulings []Decision // oldest first; only the last counts

	hand   *playedHand
	table  *table  // nil once its seating has been undone
	awards []award // of the ruling that counts
	offset tally   // by which that ruling's corrected totals differ from the table's own
}

// IsOpen reports whether the dispute has yet to be ruled on.
func (d *Dispute) IsOpen() bool { return len(d.Rulings) == 0 }

// Decision returns the ruling that counts. It is zero while the dispute is open.
func (d *Dispute) Decision() Decision {
	if d.IsOpen() {
		return Decision{}
	}
	return d.Rulings[len(d.Rulings)-1]
}

func (t *Tournament) applyToDisputes(e events.Event) {
	switch f := e.Fact.(type) {
	case events.DisputeOpened:
		t.foldOpening(&Dispute{Dispute: f.Dispute, Opened: e, Player: f.Player, Claim: f.Claim, Hand: f.Hand, Move: f.Move})
	case events.DisputeRaised:
		t.foldOpening(&Dispute{Dispute: f.Dispute, Opened: e, Player: f.Player, Claim: f.Claim, Round: f.Round, Table: f.Table})
	case events.DisputeRuled:
		t.foldDecision(f.Dispute, Decision{Event: e, Ruling: f.Ruling, Reason: f.Reason, Scores: f.Scores, Record: f.Record})
	case events.DisputeSettled:
		t.foldDecision(f.Dispute, Decision{Event: e, Ruling: f.Ruling, Reason: f.Reason, Scores: f.Scores, Awards: f.Awards})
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

// foldOpening lists a new dispute, both in the tournament and with its hand or its table.
func (t *Tournament) foldOpening(d *Dispute) {
	t.Disputes = append(t.Disputes, d)
	t.disputed = d.Dispute
	if !d.Hand.IsZero() {
		d.hand = t.handAt(d.Hand)
		d.hand.disputes = append(d.hand.disputes, d)
		d.hand.table.markRecorded() // so that its seats stay as the ruling will find them
		return
	}
	if table, err := t.tableIn(d.Round, d.Table); err == nil {
		d.table = table
		table.disputes = append(table.disputes, d)
	}
}

// foldWithdrawal forgets a dispute, so that it pauses nothing and a private one is never made public.
func (t *Tournament) foldWithdrawal(withdrawn events.DisputeWithdrawn) {
	dispute, err := t.Dispute(withdrawn.Dispute)
	if err != nil { // it has been undone since
		return
	}
	t.withdrawals[dispute.Player]++
	t.Disputes = withoutDispute(t.Disputes, dispute)
	if dispute.table != nil {
		dispute.table.disputes = withoutDispute(dispute.table.disputes, dispute)
	}
	if dispute.hand != nil {
		dispute.hand.disputes = withoutDispute(dispute.hand.disputes, dispute)
	}
}

// withoutDispute returns nil if no other dispute is left.
func withoutDispute(disputes []*Dispute, gone *Dispute) (left []*Dispute) {
	for _, d := range disputes {
		if d != gone {
			left = append(left, d)
		}
	}
	return left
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
	return refusal.New(refusal.NotFound, "There is no {dispute %s|such dispute}.", DisputeID(t.Name, number)).Advise("{%s shows them.}", remedy.See("dispute/list"))
}

// pausedBy returns the open dispute that holds up a table's hand, or nil.
func (tb *table) pausedBy() *Dispute {
	if tb.inPlay == nil {
		return nil
	}
	for _, dispute := range tb.latest().disputes {
		if dispute.IsOpen() {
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
	return refusal.New(refusal.Conflict, "Table %d is paused by {dispute %s|a dispute}.", table.number, id).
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

// DisputeID returns what a tournament's dispute is called: "week-1/d2".
func DisputeID(tournament string, number int) string { return tournament + "/d" + strconv.Itoa(number) }

// ParseDisputeID reads what DisputeID writes.
func ParseDisputeID(typed string) (tournament string, number int, err error) {
	slash := strings.LastIndexByte(typed, '/')
	digits, ok := strings.CutPrefix(strings.ToLower(typed[slash+1:]), "d")
	number, err = strconv.Atoi(digits)
	if slash < 1 || !ok || err != nil {
		return "", 0, refusal.New(refusal.Invalid, "%s is not a dispute's id.", phrase.Quote(typed)).
			Advise("An id is a tournament and a number, as in week-1/d2.{ %s shows them.}", remedy.See("dispute/list"))
	}
	return typed[:slash], number, nil
}

// Subject returns what ParseSubject reads.
func (t *Tournament) Subject(d *Dispute) string {
	switch {
	case !d.Hand.IsZero():
		return d.Hand.String()
	case d.Table != 0:
		return fmt.Sprintf("%s/r%dt%d", t.Name, d.Round, d.Table)
	}
	return t.Name
}

var (
	tableID   = regexp.MustCompile(`(?i)^(.+)/r([1-9]\d{0,8})t([1-9]\d{0,8})$`)
	partOfOne = regexp.MustCompile(`(?i)/[rth]\d[rth\d]*$|^r\d+t\d+(h\d+)?$`)
)

// ParseSubject reads what a complaint is about: "week-1/r2t3h7", "week-1/r2t3" or "week-1".
func ParseSubject(typed string) (tournament string, about Complaint, err error) {
	if hand, ok := events.ParseHandID(typed); ok {
		return hand.Tournament, Complaint{Hand: hand}, nil
	}
	if parts := tableID.FindStringSubmatch(typed); parts != nil {
		about.Round, _ = strconv.Atoi(parts[2]) // both are a few digits
		about.Table, _ = strconv.Atoi(parts[3])
		return parts[1], about, nil
	}
	if partOfOne.MatchString(typed) {
		return "", about, refusal.New(refusal.Invalid, "%s is not the id of a hand or a table.", phrase.Quote(typed)).
			Advise("Give a hand as week-1/r2t3h7, a table as week-1/r2t3, or a tournament as week-1.{ %s shows the hands.}", remedy.See("hand/list"))
	}
	return typed, about, nil
}
