package tournament

import (
	"crypto/sha256"
	"fmt"
	"slices"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/settings"
)

// A summary is entered only when its hand is over. So once a real-card table has recorded a
// hand, it is taken to be playing its next: that hand is under way, though nothing of it is on
// record. It has the seats and the stake that held when it began, and nobody is moved out of it.

// A rhythm is how a freezeout's real-card table goes from hand to hand.
type rhythm struct {
	underWay *handUnderWay
	dealsOn  bool // it begins another hand as soon as it may
}

type handUnderWay struct {
	stake int
	step  int // of the clock
	seats []*seat
}

// dealtIn returns the seats in the hand that a table is taken to be playing, or nil if it is between hands.
func (tb *table) dealtIn() []*seat {
	if tb.underWay == nil {
		return nil
	}
	seats := slices.DeleteFunc(slices.Clone(tb.seats), func(s *seat) bool {
		return !slices.Contains(tb.underWay.seats, s) || s.left || s.coins == 0 || s.count == lost
	})
	if len(seats) < 2 {
		return nil
	}
	return seats
}

func (tb *table) isUnderWay() bool { return tb.dealtIn() != nil }

// holdsCards reports whether a seat is in a hand that is being played, recorded so far or not.
func (s *seat) holdsCards() bool { return s.midHand() || slices.Contains(s.table.dealtIn(), s) }

// foldDealing must be given an event before the rest of the freezeout's fold is, while a player who goes out still has a seat.
func (f *Freezeout) foldDealing(e events.Event) {
	if f.dealt() {
		return
	}
	switch fact := e.Fact.(type) {
	case events.TableSeated:
		f.lots = sha256.Sum256(fmt.Append(f.lots[:], fact, e.Time.UnixMilli()))
	case events.TablePlaying:
		tb := f.tableAt(1, fact.Table)
		if tb.dealsOn && tb.inPlay == nil && !tb.isUnderWay() { // the hand before it may have been undone
			tb.underWay = &handUnderWay{stake: fact.Stake, step: fact.Step, seats: slices.Clone(tb.seats)}
			if fact.Unchanged {
				tb.underWay.seats = slices.Clone(tb.latest().seats)
			}
		}
	case events.TableUndealt:
		f.tableAt(1, fact.Table).rhythm = rhythm{dealsOn: fact.DealsNext}
	case events.HandStarted:
		tb := f.tableOf(e.Hand)
		if tb.underWay != nil {
			tb.latest().step = tb.underWay.step
		}
		tb.rhythm = rhythm{}
	case events.HandEnded:
		f.tableOf(e.Hand).dealsOn = true
	case events.CoinsCounted:
		tb := f.tableAt(1, fact.Table)
		tb.rhythm = rhythm{dealsOn: tb.dealsOn && f.stopped(f.clockAt(e.Time))}
	case events.PlayerOut:
		if fact.Busted { // so a hand has ended that nobody recorded
			f.byPlayer[fact.Player].seat.table.rhythm = rhythm{}
		}
	case events.PlayerMoved:
		f.dealBackIn(f.byPlayer[fact.Player], fact)
	case events.TournamentFinished: // so that nothing waits for a hand that will never be entered
		for _, tb := range f.round().tables {
			tb.rhythm = rhythm{}
		}
	}
}

// dealBackIn adds someone who returns to their own table, as by a rebuy, to its coming hand.
func (f *Freezeout) dealBackIn(e *entry, moved events.PlayerMoved) {
	if moved.Why == events.Arriving && moved.To.Table == e.exit.spot.Table && e.seat.table.underWay != nil {
		hand := e.seat.table.underWay
		hand.seats = append(hand.seats, e.seat)
	}
}

// stopped reports whether a reading of the clock is of a pause or a break.
func (f *Freezeout) stopped(reading events.ClockSet) bool {
	return reading.Paused || f.isBreak(reading.Step)
}

// dealings takes each table that may now begin its next hand to have done so.
func (f *Freezeout) dealings(env league.Env) (facts []events.Fact) {
	if f.dealt() || f.State != Running {
		return nil
	}
	ready := slices.DeleteFunc(slices.Clone(f.round().idle), func(tb *table) bool { return !tb.dealsOn || tb.isUnderWay() })
	now := f.reading(env.Now)
	if len(ready) == 0 || f.stopped(now) || f.TimeCalled(env) {
		return nil
	}
	held := f.hold(env)
	_, stake := levelAt(f.Settings.Levels, now.Step)
	for _, tb := range ready {
		if held(tb).Terminal == "" && !tb.hasBrokeSeat() && len(tb.playing()) > 1 {
			facts = append(facts, events.TablePlaying{Table: tb.number, Stake: stake, Step: now.Step})
		}
	}
	return facts
}

// PlayOn follows the events of a real-card hand with word that its table had dealt again
// before it was entered. Whatever is waiting for the table then waits for that next hand too.
func (f *Freezeout) PlayOn(env league.Env, decided []events.Event) []events.Event {
	if f.dealt() || len(decided) == 0 {
		return decided
	}
	first, last := decided[0], decided[len(decided)-1]
	if _, over := last.Fact.(events.HandEnded); !over {
		return decided
	}
	tb := f.tableOf(last.Hand)
	start, begins := first.Fact.(events.HandStarted)
	if !begins {
		start = tb.start()
	}
	playing := events.TablePlaying{Table: tb.number, Stake: start.Stake, Step: f.reading(env.Now).Step, Unchanged: true}
	if tb.underWay != nil {
		playing.Step = tb.underWay.step
	}
	return append(decided, f.events(playing)...)
}

// undeal decides that a table has not dealt the hand that it is taken to be playing. If that
// is said to let something happen, or in a break, the table is taken to deal once it may.
func (f *Freezeout) undeal(env league.Env, tb *table) events.Fact {
	return events.TableUndealt{Table: tb.number, DealsNext: f.AfterHand(env, tb.number) != nil || f.stopped(f.reading(env.Now))}
}

// AtStake returns a table's next hand as it would begin at a stake. Only a freezeout has a choice: that of any level so far.
func (t *Tournament) AtStake(env league.Env, hand Hand, stake int) (Hand, error) {
	start := hand.Start()
	if stake == start.Stake {
		return hand, nil
	}
	stakes := []int{start.Stake}
	if f, ok := t.Freezeout(); ok {
		stakes = f.stakesSoFar(env)
	}
	if !slices.Contains(stakes, stake) {
		words := make([]string, len(stakes))
		for i, stake := range stakes {
			words[i] = fmt.Sprint(stake)
		}
		return hand, refusal.New(refusal.Invalid, "No level so far has had a stake of %d. It can be %s.", stake, phrase.Or(phrase.Some(words)))
	}
	start.Stake = stake
	return Hand{engine.Begin(hand.Game(), start), hand.ID}, nil
}

func (f *Freezeout) stakesSoFar(env league.Env) (stakes []int) {
	levels := f.Settings.Levels
	for step := range f.reading(env.Now).Step + 1 {
		_, stake := levelAt(levels, step)
		if !slices.Contains(stakes, stake) {
			stakes = append(stakes, stake)
		}
		if step >= len(levels) && stake == settings.MaxStake {
			break
		}
	}
	return stakes
}

// UnderWay reports whether a table is taken to be playing a hand of which nothing is recorded.
func (t *Tournament) UnderWay(number int) bool {
	tb, err := t.tableIn(t.Round(), number)
	return err == nil && t.State == Running && tb.isUnderWay()
}

// MustBeDealtIn refuses a seat whose player came to their table after the hand under way had begun.
func (t *Tournament) MustBeDealtIn(env league.Env, number int, letter events.Seat) error {
	if !t.UnderWay(number) {
		return nil
	}
	s := t.tableAt(1, number).seatAt(letter)
	if s == nil || !s.awaitsDeal() {
		return nil
	}
	return refusal.New(refusal.Conflict, "%s is not in this hand, and is dealt in after it.", env.Club.Name(s.player)).
		Advise("If table %d has not dealt yet, say so first{ with %s}.", number, t.sayUndealt(number))
}

func (t *Tournament) sayUndealt(number int) remedy.Remedy {
	return remedy.Do("hand/drop", t.Name, number).Called("Table %d has not dealt yet", number)
}

// awaitsDeal reports whether a seat has coins to play with, and no part in its table's hand.
func (s *seat) awaitsDeal() bool { return !s.inHand() && !s.holdsCards() && !s.left && s.coins > 0 }
