package tournament

import (
	"fmt"
	"slices"
	"strings"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league"
)

// This file opens a dispute, and lets a player take their own back.

// A Complaint is what opens a dispute: about a hand, or else a table, or else the tournament.
type Complaint struct {
	Hand         events.HandID
	Move         int // of that hand, if it is about one
	Round, Table int

	By   string          // whom the director opens it for, if anyone
	From events.PlayerID // who sends it from their own phone, if anyone

	Claim   string
	Private bool // the claim is for the director alone
}

// A subject is what a complaint is about.
type subject struct {
	name     string        // completes "about …"
	where    phrase.Worded // completes "You did not play …"
	hand     *playedHand
	seats    []*seat
	earlier  []*playedHand // whose players may have moved to other tables since
	disputes []*Dispute
}

// OpenDispute decides to open a dispute. From their own phone, a player may dispute only
// their own hands and tables, and each only once at a time.
func (t *Tournament) OpenDispute(env league.Env, c Complaint) ([]events.Event, error) {
	if t.State == Cancelled {
		return nil, t.mustBeRunning()
	}
	about, err := t.subjectOf(c)
	if err != nil {
		return nil, err
	}
	player := c.From
	if player != 0 {
		err = t.mayComplain(c, about)
	} else if c.By != "" {
		player, err = t.complainant(env.Club, c.By, about)
	}
	if err != nil {
		return nil, err
	}
	claim, err := c.tidyClaim()
	if err != nil {
		return nil, err
	}

	number := t.disputed + 1
	opening := func(claim string) events.Fact {
		if about.hand != nil {
			return events.DisputeOpened{Dispute: number, Hand: about.hand.id, Player: player, Claim: claim, Move: c.Move}
		}
		return events.DisputeRaised{Dispute: number, Round: c.Round, Table: c.Table, Player: player, Claim: claim}
	}
	if c.Private {
		return t.events(opening(""), events.ClaimConfided{Dispute: number, Claim: claim}), nil
	}
	return t.events(opening(claim)), nil
}

func (t *Tournament) subjectOf(c Complaint) (subject, error) {
	ofTable := c.Round != 0 || c.Table != 0
	switch {
	case !c.Hand.IsZero() && ofTable:
		return subject{}, refusal.New(refusal.Invalid, "A dispute is about a hand or a table, and this names both.").Advise("Leave one out.")
	case !c.Hand.IsZero():
		hand, err := t.findHand(c.Hand)
		if err != nil {
			return subject{}, err
		}
		if hand.void != "" {
			return subject{}, refusal.New(refusal.Conflict, "%s is void already: %s.", hand.id, hand.void)
		}
		return subject{name: "this hand", where: hand.where(), hand: hand, seats: hand.seats, disputes: hand.disputes}, nil
	case ofTable:
		table, err := t.tableIn(c.Round, c.Table)
		if err != nil {
			return subject{}, err
		}
		where := phrase.Alike(fmt.Sprintf("%s in round %d", table.where(), c.Round))
		return subject{name: "this table", where: where, seats: table.seats, earlier: table.begun, disputes: table.disputes}, nil
	}
	disputes := slices.DeleteFunc(slices.Clone(t.Disputes), func(d *Dispute) bool { return !d.Hand.IsZero() || d.Table != 0 })
	return subject{name: t.Name, disputes: disputes}, nil
}

func (s subject) concerns(player events.PlayerID) bool {
	theirs := func(s *seat) bool { return s.player == player }
	playedIn := func(h *playedHand) bool { return slices.ContainsFunc(h.seats, theirs) }
	return s.where == nil || slices.ContainsFunc(s.seats, theirs) || slices.ContainsFunc(s.earlier, playedIn)
}

func (t *Tournament) mayComplain(c Complaint, about subject) error {
	if !about.concerns(c.From) {
		return refusal.New(refusal.Forbidden, "You did not play %s.", about.where).Advise("Ask the director to open a dispute for you.")
	}
	// What is said in private is seldom what was said aloud, so there may be one of each.
	waiting := func(d *Dispute) bool {
		return d.Player == c.From && d.IsOpen() && (d.Confided != "") == c.Private
	}
	if slices.ContainsFunc(about.disputes, waiting) {
		return refusal.New(refusal.Conflict, "You have called the director about %s already.", about.name).Advise("Wait for the ruling.")
	}
	return nil
}

// complainant is most often one of the subject's players, but may be anyone in the room.
func (t *Tournament) complainant(club *league.Club, by string, about subject) (events.PlayerID, error) {
	_, member := club.Lookup(by)
	_, isLetter := events.ParseSeat(by)
	if about.seats != nil && (isLetter || !member) {
		if letter, err := FindSitter(sitters(club, about.seats), club.CurrentName(by), about.where); err == nil {
			return about.seats[slices.IndexFunc(about.seats, func(s *seat) bool { return s.letter == letter })].player, nil
		}
	}
	return t.FindPlayer(club, by)
}

// tidyClaim does not repeat a private claim in its refusal.
func (c Complaint) tidyClaim() (string, error) {
	claim, err := league.TidyWords("claim", c.Claim)
	switch {
	case err == nil || !c.Private:
		return claim, err
	case strings.TrimSpace(c.Claim) == "":
		return "", refusal.New(refusal.Invalid, "This needs a claim.").Advise("{Give one with %s.}", remedy.Change("claim").Called("Give a claim"))
	}
	return "", refusal.New(refusal.Invalid, "The claim is too long, or holds a control character.").Advise("Use up to %d characters of plain text.", league.MaxWordsLength)
}

// maxWithdrawals bounds how often a player can stop and restart their table's clocks with no word from the director.
const maxWithdrawals = 3

// Withdraw decides that a player takes back a dispute of their own.
func (t *Tournament) Withdraw(player events.PlayerID, number int) ([]events.Event, error) {
	if t.withdrawals[player] >= maxWithdrawals {
		return nil, refusal.New(refusal.Conflict, "You have withdrawn %d calls in %s, which is the limit.", maxWithdrawals, t.Name).
			Advise("Wait for the ruling.")
	}
	// One refusal serves for every other case, so that it tells nothing of another player's private dispute.
	if !slices.ContainsFunc(t.Withdrawable(player), func(d *Dispute) bool { return d.Dispute == number }) {
		return nil, refusal.New(refusal.Conflict, "That is not a call of yours that is waiting for a ruling.")
	}
	return t.events(events.DisputeWithdrawn{Dispute: number}), nil
}

// Withdrawable returns the open disputes that a player has sent from their own phone, and may still take back.
func (t *Tournament) Withdrawable(player events.PlayerID) (disputes []*Dispute) {
	if t.withdrawals[player] >= maxWithdrawals {
		return nil
	}
	for _, d := range t.Disputes {
		if d.AwaitsRulingForPhone() && d.Player == player {
			disputes = append(disputes, d)
		}
	}
	return disputes
}

// AwaitsRulingForPhone reports whether a dispute is open, and was sent from a player's phone.
func (d *Dispute) AwaitsRulingForPhone() bool {
	return d.IsOpen() && d.Opened.By == events.ByPlayer
}
