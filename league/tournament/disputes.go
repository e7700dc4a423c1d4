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

func (t *Tournament) raise(e events.Event, f events.DisputeRaised) {
	dispute := &Dispute{Opened: e, Round: f.Round, Table: f.Table}
	dispute.DisputeOpened = events.DisputeOpened{Dispute: f.Dispute, Player: f.Player, Claim: f.Claim}
	if table, err := t.tableIn(f.Round, f.Table); err == nil {
		dispute.table, table.disputes = table, append(table.disputes, dispute)
	}
	t.Disputes, t.disputed = append(t.Disputes, dispute), f.Dispute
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
	var confided []events.Fact
	if c.Private {
		confided, claim = []events.Fact{events.ClaimConfided{Dispute: number, Claim: claim}}, ""
	}
	var opened events.Fact = events.DisputeRaised{Dispute: number, Round: c.Round, Table: c.Table, Player: player, Claim: claim}
	if about.hand != nil {
		opened = events.DisputeOpened{Dispute: number, Hand: about.hand.id, Player: player, Claim: claim, Move: c.Move}
	}
	return t.events(slices.Insert(confided, 0, opened)...), nil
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
		return d.Player == c.From && d.Rulings == nil && (d.Confided != "") == c.Private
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
	return d.Rulings == nil && d.Opened.By == events.ByPlayer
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
	if hand := t.handAt(dispute.Hand); hand != nil {
		hand.disputes = withoutDispute(hand.disputes, dispute)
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
