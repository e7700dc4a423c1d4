package league

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/league/internal/seating"
)

// Start decides to begin play, with the clock running or paused.
func (t *Tournament) Start(d Desk, paused bool) ([]events.Event, error) {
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
	return append(t.events(started), t.seatRound(d, paused)...), nil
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
	switch n := len(open); {
	case t.isFreezeout():
		return nil, refusal.New(refusal.Invalid, "%s is a freezeout, and has no next round: it ends when one player is left.", t.Name).
			Advise("For the next level, use `cardroom tournament clock %[1]s next`. To end now, use `cardroom tournament finish %[1]s`.", phrase.Arg(t.Name))
	case n > 0:
		return nil, refusal.New(refusal.Conflict, "Round %d is not over: %s %s %s still open.",
			t.Round(), phrase.Agree(n, "table", "tables"), phrase.And(phrase.Some(open)), phrase.Agree(n, "is", "are")).
			Advise("`cardroom table show %s %s` says what it is waiting for.", phrase.Arg(t.Name), open[0])
	case t.Round() < t.Settings.Rounds && t.Active() < 2:
		return nil, refusal.New(refusal.Conflict, "%s has %s left, and a round needs 2.", t.Name, phrase.Count(t.Active(), "player")).
			Advise("Register more, or end it with `cardroom tournament finish %s`.", phrase.Arg(t.Name))
	case t.Round() < t.Settings.Rounds:
		return t.seatRound(d, false), nil
	case t.Settings.Final > 0 && !t.InFinal() && t.Active() >= 2:
		return t.seatFinal(d), nil
	}
	return t.events(events.TournamentFinished{}), nil
}

// closings closes each table that has played its hands, run out of time or lost its players.
func (t *Tournament) closings(d Desk) (facts []events.Fact) {
	r, clock := t.round(), t.Clock(d)
	timeUp := t.dealt() && clock.Timed && clock.Left == 0
	for _, table := range r.idle {
		if played := table.counting(); played >= r.settings.Hands || timeUp && played > 0 || len(table.playing()) < 2 {
			facts = append(facts, events.TableClosed{Round: r.Round, Table: table.number})
		}
	}
	return facts
}

func (t *Tournament) seatRound(d Desk, paused bool) []events.Event {
	number := t.Round() + 1
	seed, field := t.seedFor(d, "seating %d", number), t.field()
	var lineup events.Lineup
	var later []events.Lineup
	switch t.Settings.Pairing {
	case events.SocialPairing:
		lineup, later = t.social(field, seed)
	case events.SwissPairing:
		lineup = seating.Swiss(field, engine.NewDice(seed))
	default:
		lineup = seating.Random(field, engine.NewDice(seed))
	}
	facts := t.seat(d, events.RoundStarted{Round: number}, lineup, paused)
	if len(later) > 0 {
		facts = append(facts, events.RoundsPlanned{Lineups: later})
	}
	return t.events(facts...)
}

// social returns the next round of the plan, and the rest of it. A bye goes by
// the standings, so the next is whichever round gives it to the right player.
func (t *Tournament) social(field seating.Field, seed events.Seed) (next events.Lineup, later []events.Lineup) {
	bye, plan := seating.Bye(field, engine.NewDice(seed)), t.planned
	at := slices.IndexFunc(plan, func(l events.Lineup) bool { return l.Bye == bye })
	if at < 0 {
		plan, at = seating.Social(field, t.Settings.Rounds-t.Round(), engine.NewDice(seed)), 0
	}
	return plan[at], slices.Concat(plan[:at], plan[at+1:])
}

// seat opens a round. Seat letters are always drawn.
func (t *Tournament) seat(d Desk, started events.RoundStarted, lineup events.Lineup, paused bool) []events.Fact {
	facts := []events.Fact{started}
	dice := t.dice(d, "seats %d", started.Round)
	for i, players := range lineup.Tables {
		seated := events.TableSeated{Round: started.Round, Table: i + 1}
		players = slices.Clone(players)
		engine.Shuffle(dice, players)
		for at, player := range players {
			seated.Seats = append(seated.Seats, events.Chair{Seat: 'A' + events.Seat(at), Player: player})
		}
		facts = append(facts, seated)
	}
	if lineup.Bye != 0 {
		facts = append(facts, events.ByeGiven{Round: started.Round, Player: lineup.Bye})
	}
	clock := events.ClockSet{Left: t.Settings.RoundTime, Paused: paused}
	if t.isFreezeout() {
		clock = t.startOf(0, paused)
	}
	if t.isFreezeout() || clock != t.clock.ClockSet || clock.Left > 0 {
		facts = append(facts, clock)
	}
	return facts
}

// seatFinal passes over those who have dropped, and draws a tie across the cut.
func (t *Tournament) seatFinal(d Desk) []events.Event {
	field := t.field().Players
	engine.Shuffle(t.dice(d, "cut"), field)
	slices.SortStableFunc(field, func(a, b seating.Player) int { return cmp.Compare(a.Place, b.Place) })

	n := min(t.Settings.Final, len(field))
	started := events.RoundStarted{Round: t.Round() + 1, Final: true}
	var finalists []events.PlayerID
	for i, player := range field {
		if i < n {
			finalists = append(finalists, player.ID)
		}
		if n < len(field) && field[n].Place == field[n-1].Place && player.Place == field[n].Place {
			started.Drawn = append(started.Drawn, player.ID)
		}
	}
	return t.events(t.seat(d, started, events.Lineup{Tables: [][]events.PlayerID{finalists}}, false)...)
}

// field returns who is to be seated, in order of standing, and what they have had so far.
func (t *Tournament) field() seating.Field {
	field := seating.Field{Size: t.Settings.TableSize}
	byes, shortTables := map[*entry]int{}, map[*entry]int{}
	for _, r := range t.rounds {
		for _, entry := range r.byes {
			byes[entry]++
		}
		longest := 0
		for _, table := range r.tables {
			longest = max(longest, len(table.seats))
		}
		for _, table := range r.tables {
			var met []events.PlayerID
			for _, seat := range table.seats {
				if met = append(met, seat.player); len(table.seats) == 1 {
					byes[seat.entry]++
				} else if len(table.seats) < longest {
					shortTables[seat.entry]++
				}
			}
			field.Past = append(field.Past, met)
		}
	}
	for _, s := range t.Standings() {
		if entry := t.byPlayer[s.Player]; !entry.dropped {
			field.Players = append(field.Players, seating.Player{ID: s.Player, Place: s.Place, Byes: byes[entry], ShortTables: shortTables[entry]})
		}
	}
	return field
}
