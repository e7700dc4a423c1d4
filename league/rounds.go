package league

import (
	"cmp"
	"strconv"
	"time"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/league/seating"
)

// Start decides to begin play.
func (t *Tournament) Start(d Desk) ([]events.Event, error) {
	switch {
	case t.State == Running:
		return nil, refusal.New(refusal.Conflict, "%s has started already.", t.Name).
			Advise("`cardroom tournament seating %s` shows who sits where.", phrase.Arg(t.Name))
	case t.State != Registering:
		return nil, t.mustBeRunning()
	case len(t.entries) < 2:
		return nil, refusal.New(refusal.Conflict, "%s has %s, and needs at least 2.", t.Name, phrase.Count(len(t.entries), "player")).
			Advise("Enter more with `cardroom tournament register %s`.", phrase.Arg(t.Name))
	}
	started := events.TournamentStarted{Date: cmp.Or(t.Settings.Date, d.Now.Format(time.DateOnly))}
	return append(t.events(started), t.seatRound(d)...), nil
}

// Next decides to seat the next round, or after the last to finish.
func (t *Tournament) Next(d Desk) ([]events.Event, error) {
	if err := t.mustBeRunning(); err != nil {
		return nil, err
	}
	var open []string
	for _, number := range t.OpenTables() {
		open = append(open, strconv.Itoa(number))
	}
	if n := len(open); n > 0 {
		return nil, refusal.New(refusal.Conflict, "Round %d is not over: %s %s %s still open.",
			t.Round(), phrase.Agree(n, "table", "tables"), phrase.And(phrase.Some(open)), phrase.Agree(n, "is", "are")).
			Advise("`cardroom table show %s %s` says what it is waiting for.", phrase.Arg(t.Name), open[0])
	}
	if t.Round() == t.Settings.Rounds {
		return t.events(events.TournamentFinished{}), nil
	}
	return t.seatRound(d), nil
}

// OpenTables returns the numbers of the tables that are still playing.
func (t *Tournament) OpenTables() []int {
	if t.State != Running {
		return nil
	}
	var open []int
	for _, table := range t.round().tables {
		if !table.closed {
			open = append(open, table.number)
		}
	}
	return open
}

func (t *Tournament) mustBeRunning() error {
	switch t.State {
	case Registering:
		return refusal.New(refusal.Conflict, "%s has not started.", t.Name).
			Advise("Start it with `cardroom tournament start %s`.", phrase.Arg(t.Name))
	case Finished:
		return refusal.New(refusal.Conflict, "%s has finished.", t.Name).
			Advise("`cardroom tournament standings %s` shows how it ended.", phrase.Arg(t.Name))
	}
	return nil
}

func (t *Tournament) seatRound(d Desk) []events.Event {
	number := t.Round() + 1
	drawn := seating.Random(t.field(), t.Settings.TableSize, t.dice(d, "seating %d", number))
	facts := []events.Fact{events.RoundStarted{Round: number}}
	for i, players := range drawn.Tables {
		seated := events.TableSeated{Round: number, Table: i + 1}
		for at, player := range players {
			seated.Seats = append(seated.Seats, events.Chair{Seat: 'A' + events.Seat(at), Player: player})
		}
		facts = append(facts, seated)
	}
	if drawn.Bye != 0 {
		facts = append(facts, events.ByeGiven{Round: number, Player: drawn.Bye})
	}
	return t.events(facts...)
}

// field returns who is to be seated, in order of standing, with what they have had so far.
func (t *Tournament) field() []seating.Player {
	byes, shortTables := map[events.PlayerID]int{}, map[events.PlayerID]int{}
	for _, r := range t.rounds {
		for _, entry := range r.byes {
			byes[entry.player]++
		}
		longest := 0
		for _, table := range r.tables {
			longest = max(longest, len(table.seats))
		}
		for _, table := range r.tables {
			for _, seat := range table.seats {
				if len(table.seats) < longest {
					shortTables[seat.player]++
				}
			}
		}
	}
	var field []seating.Player
	for _, s := range t.Standings() {
		field = append(field, seating.Player{ID: s.Player, Place: s.Place, Byes: byes[s.Player], ShortTables: shortTables[s.Player]})
	}
	return field
}
