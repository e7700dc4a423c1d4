package view

import (
	"slices"
	"time"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
)

// Waits is what the shot clocks of one tournament need to know.
type Waits struct {
	Name      string
	Running   bool
	Rehearsal bool
	Clock     Clock
	Overdue   bool // time alone has made something due
	Open      int  // how many tables are open
	Tables    []Wait
}

// A Wait is whom one dealt table is waiting for. It holds no card.
type Wait struct {
	Round, Table int
	Seats        []Seat // that are in its hand; none if it has no hand
	Prompt       tournament.PromptID
	Paused       bool
	PausedByCall int   // the dispute that pauses its hand, if a player sent that from their phone
	UnderWay     bool  // somebody has moved there in this round, or everyone there has opened their link
	Disputes     []int // that are open, and about its hands or its players' other hands
	Asks         []Ask
}

// An Ask is a seat's turn, and how long it may take. With 0 there is no limit.
type Ask struct {
	engine.Ask
	Limit time.Duration
}

// Running returns the tournaments that are being played.
func Running(tx *projections.Tx) (ids []events.TournamentID, _ error) {
	listings, err := tx.Listings(projections.ListingFilter{States: []tournament.State{tournament.Running}})
	for _, l := range listings {
		ids = append(ids, l.ID)
	}
	return ids, err
}

// WaitsOf returns what some of a tournament's tables are waiting for, or with nil all that are open.
func WaitsOf(tx *projections.Tx, id events.TournamentID, tables []int) (Waits, error) {
	t, err := tx.Tournament(id)
	if err != nil {
		return Waits{}, err
	}
	open := t.OpenTables()
	waits := Waits{Name: t.Name, Running: t.State == tournament.Running, Rehearsal: t.Settings.Rehearsal, Clock: readClock(tx, t), Open: len(open)}
	waits.Overdue = t.Overdue(tx.Env())
	if !waits.Running || t.Settings.Cards != events.DealtCards {
		return waits, nil
	}
	if tables == nil {
		tables = open
	}
	for _, number := range tables {
		waits.Tables = append(waits.Tables, waitAt(tx, t, number, waits.Clock.Paused))
	}
	return waits, nil
}

func waitAt(tx *projections.Tx, t *tournament.Tournament, number int, paused bool) Wait {
	table, _ := t.Table(tx.Env(), t.Round(), number) // one that is not there has no hand either
	unopened := slices.ContainsFunc(table.Seats, func(s tournament.Seat) bool { return !t.Opened(s.Player) })
	wait := Wait{Round: t.Round(), Table: number, UnderWay: table.Played > 0 || !unopened}
	hand, err := t.Hand(tx.Env(), number)
	if err != nil { // it is closed, or between hands
		return wait
	}
	start := hand.Start()
	wait.Seats = slices.DeleteFunc(seatsAt(tx, table), func(s Seat) bool { return start.Index(s.Seat) < 0 })
	wait.Prompt, wait.Paused = hand.PromptID(), paused || table.PausedBy != nil
	if table.PausedBy != nil && table.PausedBy.AwaitsRulingForPhone() {
		wait.PausedByCall = table.PausedBy.Dispute
	}
	wait.Disputes = openDisputes(t, wait)
	for _, ask := range hand.Asks() {
		if ask.Until > 0 {
			wait.UnderWay = true
			continue
		}
		limit := t.Settings.ShotClock
		if hand.Offers(ask.Seat, func(verb engine.Verb) bool { return verb.Race }) {
			limit = t.Settings.ChallengeClock
		}
		wait.Asks = append(wait.Asks, Ask{ask, time.Duration(limit)})
	}
	return wait
}

func openDisputes(t *tournament.Tournament, at Wait) (numbers []int) {
	for _, d := range t.Disputes {
		here := d.Hand.Round == at.Round && d.Hand.Table == at.Table
		if d.IsOpen() && !d.Hand.IsZero() && (here || slices.ContainsFunc(at.Seats, func(s Seat) bool { return s.ID == d.Player })) {
			numbers = append(numbers, d.Dispute)
		}
	}
	return numbers
}
