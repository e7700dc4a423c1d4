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
	"cardroom.example/cardroom.git/league"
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
	if reason, err = league.TidyWords("reason", reason); err != nil || !hand.inPlay() {
		return nil, err
	}
	return t.events(events.HandRevealed{Hand: hand.id, Reason: reason}), nil
}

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

// A subject is what a complaint is about.
type subject struct {
	name     string // completes "about …"
	where    string // completes "You did not play …"
	hand     *playedHand
	seats    []*seat
	earlier  []*playedHand // whose players may have moved to other tables since
	disputes []*Dispute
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
		return subject{name: "this hand", where: "in " + hand.id.String(), hand: hand, seats: hand.seats, disputes: hand.disputes}, nil
	case ofTable:
		table, err := t.tableIn(c.Round, c.Table)
		if err != nil {
			return subject{}, err
		}
		where := fmt.Sprintf("%s in round %d", table.where(), c.Round)
		return subject{name: "this table", where: where, seats: table.seats, earlier: table.begun, disputes: table.disputes}, nil
	}
	disputes := slices.DeleteFunc(slices.Clone(t.Disputes), func(d *Dispute) bool { return !d.Hand.IsZero() || d.Table != 0 })
	return subject{name: t.Name, disputes: disputes}, nil
}

func (s subject) concerns(player events.PlayerID) bool {
	theirs := func(s *seat) bool { return s.player == player }
	playedIn := func(h *playedHand) bool { return slices.ContainsFunc(h.seats, theirs) }
	return s.where == "" || slices.ContainsFunc(s.seats, theirs) || slices.ContainsFunc(s.earlier, playedIn)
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
