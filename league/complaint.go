package league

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

// Open is Hear for a public complaint about a hand, which the director opens.
func (t *Tournament) Open(env Env, id events.HandID, by, claim string, move int) ([]events.Event, error) {
	if _, err := t.findHand(id); err != nil {
		return nil, err
	}
	return t.Hear(env, Complaint{Hand: id, By: by, Claim: claim, Move: move})
}

// Complain is Open for a player at their own phone.
func (t *Tournament) Complain(env Env, id events.HandID, player events.PlayerID, claim string, move int) ([]events.Event, error) {
	if _, err := t.findHand(id); err != nil {
		return nil, err
	}
	return t.Hear(env, Complaint{Hand: id, From: player, Claim: claim, Move: move})
}

// Hear decides to open a dispute. From their own phone, a player may dispute only
// their own hands and tables, and each only once at a time.
func (t *Tournament) Hear(env Env, c Complaint) ([]events.Event, error) {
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
func (t *Tournament) complainant(club *Club, by string, about subject) (events.PlayerID, error) {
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
	claim, err := TidyWords("claim", c.Claim)
	switch {
	case err == nil || !c.Private:
		return claim, err
	case strings.TrimSpace(c.Claim) == "":
		return "", refusal.New(refusal.Invalid, "This needs a claim.").Advise("{Give one with %s.}", remedy.Change("claim").Called("Give a claim"))
	}
	return "", refusal.New(refusal.Invalid, "The claim is too long, or holds a control character.").Advise("Use up to %d characters of plain text.", MaxWordsLength)
}
