package view

import (
	"slices"
	"time"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/internal/wording"
)

// A Glance is what a phone or a scorekeeper's sheet shows of a night and of one table.
type Glance struct {
	Tournament string           `json:"tournament"`
	Game       string           `json:"game"`
	Title      string           `json:"title"`
	Format     events.Format    `json:"format"`
	Cards      events.Cards     `json:"cards"`
	State      tournament.State `json:"state"`
	Rounds     int              `json:"rounds,omitzero"`
	InFinal    bool             `json:"in_final,omitzero"`
	Clock      Clock            `json:"clock"`

	tournament.Phase

	OpenTables   int  `json:"open_tables,omitzero"`
	LeagueClosed bool `json:"league_closed,omitzero"` // so only the director can open a dispute

	Table   *Table         `json:"table,omitzero"`
	Step    *Step          `json:"step,omitzero"`    // the last of its hand
	Notices []wording.News `json:"notices,omitzero"` // of that hand and the one before
}

// A Phone is one player's whole view of a night.
type Phone struct {
	Glance
	Player  string      `json:"player"`
	Spot    events.Spot `json:"spot,omitzero"`
	Bye     bool        `json:"bye,omitzero"`
	Dropped bool        `json:"dropped,omitzero"`
	Out     bool        `json:"out,omitzero"`
	Away    bool        `json:"away,omitzero"`
	Place   int         `json:"place,omitzero"` // once it has finished
	Devices []time.Time `json:"devices"`        // when each first opened the link
	Moved   bool        `json:"moved,omitzero"` // in the table's hand

	Disqualified bool `json:"disqualified,omitzero"`
	MayComeBack  bool `json:"may_come_back,omitzero"` // they have dropped out of a format that takes late entries

	AmountPrefix string `json:"amount_prefix,omitzero"` // as the club's [Identity] has it

	Variants []string `json:"variants,omitzero"` // in play at their table
	ByeSays  string   `json:"bye_says,omitzero"` // what their bye is worth
	Placing  Placing  `json:"placing,omitzero"`  // once they are out, or it has finished
	Rulings  []Ruling `json:"rulings,omitzero"`  // on what they played in, disputed or are adjusted for
	Owed     []Debt   `json:"owed,omitzero"`     // by them or to them
	Onlooker *Glimpse `json:"onlooker,omitzero"` // their hand, with nothing that they alone may see

	Aftermath

	News        OwnNews      `json:"news,omitzero"`
	OwnDisputes []OwnDispute `json:"own_disputes,omitzero"`

	Calls CallRecord `json:"calls,omitzero"` // of this night, in hands that have ended

	// With real cards:
	Lines  []SheetLine `json:"lines,omitzero"`  // the last results to be entered at their table
	Checks []OwnCheck  `json:"checks,omitzero"` // the latest first

	MayTakeSheet bool `json:"may_take_sheet,omitzero"`

	LastHand events.HandID `json:"last_hand,omitzero"`
	LastVoid bool          `json:"last_void,omitzero"` // a ruling has made that hand void
	Showdown *Replay       `json:"showdown,omitzero"`  // of that hand if Cardroom dealt it, until they move in another
}

// PhoneOf returns what a player's link shows.
func PhoneOf(tx *projections.Tx, link league.Link) (Phone, error) {
	t, err := tx.Tournament(link.Tournament)
	if err != nil {
		return Phone{}, err
	}
	at, _ := t.Whereabouts(link.Player)
	p := Phone{Player: tx.Club().Name(link.Player), Spot: at.Spot, Bye: at.Bye, Dropped: at.Dropped, Out: at.Out, LastHand: at.LastHand}
	p.Disqualified = at.Disqualified
	p.AmountPrefix = tx.Club().Currency().Prefix()
	p.Away = at.Away && t.State == tournament.Running && !at.Out && !at.Dropped
	p.Rulings, p.Owed = rulingsFor(tx, t, link.Player), debtsOf(tx, t, p.Player)
	p.News, p.OwnDisputes = ownNews(tx, t, link.Player), ownDisputes(t, link.Player)
	issue, _ := t.Issue(link)
	for _, device := range issue.Devices {
		p.Devices = append(p.Devices, device.Opened)
	}
	p.MayComeBack = at.Dropped && t.Outline(tx.Env()).Offers(tournament.ActionLateEntry)
	if at.Bye {
		p.ByeSays = t.Outline(tx.Env()).Bye
	}
	if at.Out || t.State == tournament.Finished {
		p.Placing = placingOf(tx, t, link.Player)
	}
	if t.State == tournament.Finished {
		p.Place = p.Placing.Place
	}
	if p.Aftermath, err = aftermathForPhones(tx, t); err != nil {
		return p, err
	}
	addChecks(tx, &p, t, link.Player)
	p.MayTakeSheet = t.Settings.Cards == events.RealCards && t.MayTakeSheet(link.Player)
	if p.Calls, err = callsOfNight(tx, t, link.Player, at.LastHand); err != nil {
		return p, err
	}
	var hand tournament.Hand
	if p.Glance, hand, err = glanceFrom(tx, t, at.Spot, Watcher{Link: link}); err != nil {
		return p, err
	}
	addOwnHand(&p, t, hand)
	err = addLastHand(tx, &p, t, link.Player)
	return p, err
}

// addOwnHand adds what follows from the hand at the player's table, which is the zero Hand if there is none.
func addOwnHand(p *Phone, t *tournament.Tournament, hand tournament.Hand) {
	if hand.Hand == nil {
		p.Variants = t.Settings.Variants
		return
	}
	p.Variants, p.Moved = hand.Start().Variants, hand.HasMoved(p.Spot.Seat)
	if p.Table.As != events.NoSeat {
		p.Onlooker = glimpseOf(t, hand)
	}
}

func addLastHand(tx *projections.Tx, p *Phone, t *tournament.Tournament, player events.PlayerID) error {
	if p.LastHand.IsZero() {
		return nil
	}
	last, err := t.Case(p.LastHand)
	if err != nil {
		return err
	}
	p.LastVoid = last.Void
	// The last hand of a round is still news when the next has been seated.
	if p.Cards == events.DealtCards && !p.Moved && p.LastHand.Round >= t.Round()-1 {
		p.Showdown, err = lastShowdown(tx, t, player, p.LastHand)
	} else {
		forgetShowdown(tx, t, player)
	}
	return err
}

// rulingsFor returns those that count, on the disputes that concern a player.
func rulingsFor(tx *projections.Tx, t *tournament.Tournament, player events.PlayerID) (rulings []Ruling) {
	isTheirs := func(chair events.Chair) bool { return chair.Player == player }
	for _, d := range t.Disputes {
		if !d.IsOpen() && (d.Player == player || slices.ContainsFunc(concerned(tx, t, d), isTheirs)) {
			rulings = append(rulings, lastRuling(tx, t, d))
		}
	}
	return rulings
}

func debtsOf(tx *projections.Tx, t *tournament.Tournament, player string) (debts []Debt) {
	for _, debt := range debtsIn(tx, t) {
		if debt.From == player || debt.To == player {
			debts = append(debts, debt)
		}
	}
	return debts
}

// glanceFrom looks from a spot, which may have no seat, or no table in this round.
// It also returns the hand at that table, or the zero Hand.
func glanceFrom(tx *projections.Tx, t *tournament.Tournament, spot events.Spot, watcher Watcher) (g Glance, hand tournament.Hand, err error) {
	s := t.Settings
	game, err := tx.Games().Find(s.Game)
	if err != nil {
		return g, hand, err
	}
	g = Glance{
		Tournament: t.Name, Game: s.Game, Title: game.Rules().Describe(s.Variants), Format: s.Format, Cards: s.Cards,
		State: t.State, Rounds: s.Rounds, InFinal: t.InFinal(), Clock: readClock(tx, t),
		Phase: t.Phase(tx.Env()), OpenTables: t.CountOpenTables(), LeagueClosed: tx.Club().InClosedLeague(t.ID),
	}
	state, missing := t.Table(tx.Env(), t.Round(), spot.Table)
	if missing == nil {
		g.Notices = noticesOf(tx, t, state.Latest, watcher)
		hand, err = addTable(tx, &g, t, spot, watcher)
	}
	return g, hand, err
}

func addTable(tx *projections.Tx, g *Glance, t *tournament.Tournament, spot events.Spot, watcher Watcher) (none tournament.Hand, err error) {
	table, err := describeTable(tx, t, t.Round(), spot.Table)
	if err != nil {
		return none, err
	}
	// A phone with dealt cards has its own showdown, so each move is spared a query for every seat.
	if g.Cards == events.RealCards || spot.Seat == events.NoSeat {
		if err := addLast(tx, &table, t); err != nil {
			return none, err
		}
	}
	// Someone who has just arrived is not in the hand, and with real cards a phone knows no more than the table does.
	if g.Cards == events.DealtCards {
		said, _ := t.Case(table.latest)
		table.As = handAccess{Case: said, of: t}.own(watcher)
	}
	hand, err := addHand(tx, &table, t, watcher)
	g.Table = &table
	if err != nil || hand.Hand == nil {
		table.As = events.NoSeat
		return none, err
	}
	if spot.Seat == events.NoSeat {
		view := hand.View(engine.Viewer{})
		for _, seat := range table.ToAct {
			table.offer(view.AppendLegal(nil, seat))
		}
	}
	g.Step = lastStep(t, hand, engine.Viewer{Seat: table.As})
	return hand, nil
}

// noticesOf returns what a table should know of its latest hand, and of the one before.
func noticesOf(tx *projections.Tx, t *tournament.Tournament, latest events.HandID, watcher Watcher) (notices []wording.News) {
	before := latest
	before.Number--
	for _, id := range []events.HandID{before, latest} {
		hand, err := t.Case(id)
		if err == nil {
			notices = append(notices, noticesOfHand(tx, t, hand, watcher)...)
		}
	}
	return notices
}

func noticesOfHand(tx *projections.Tx, t *tournament.Tournament, hand tournament.Case, watcher Watcher) (notices []wording.News) {
	c := wordingOf(tx, t)
	for _, e := range hand.Asides {
		notice := wording.AsideNotice(e, c)
		if !slices.ContainsFunc(notices, func(given wording.News) bool { return given.Says == notice.Says }) {
			notices = append(notices, notice)
		}
	}
	disputes := watcher.known(hand.Disputes)
	for _, d := range disputes {
		if d.IsOpen() {
			notices = append(notices, wording.DisputeNotice(d.Opened, c))
		} else {
			notices = append(notices, lastRuling(tx, t, d).News)
		}
	}
	if hand.GivenUp != "" && len(disputes) == 0 {
		notices = append(notices, wording.VoidNotice(events.HandVoided{Hand: hand.ID, Why: hand.GivenUp}))
	}
	return notices
}
