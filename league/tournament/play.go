package tournament

import (
	"iter"
	"slices"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league"
)

// A Hand is the one that a table is playing. With real cards, it may be the one
// that the table's next move will begin.
type Hand struct {
	*engine.Hand
	ID events.HandID
}

// Hand returns the hand at an open table. Playing it changes nothing.
func (t *Tournament) Hand(env league.Env, number int) (Hand, error) {
	table, err := t.openTable(number)
	if err != nil {
		return Hand{}, err
	}
	game, err := t.game(env)
	if err != nil {
		return Hand{}, err
	}
	if table.inPlay != nil {
		return table.resume(env.Club, game), nil
	}
	if why := t.waiting(env, table); why.Terminal != "" {
		return Hand{}, refusal.New(refusal.Conflict, "Table %d is between hands. %s", number, why)
	}
	return Hand{engine.Begin(game, t.nextStart(env, game, table)), t.nextID(table)}, nil
}

// waiting says why a table with no hand in play has none to show, or returns "" if
// its players may begin one. Where Cardroom deals they never may: until the deal has
// landed, no such hand exists.
func (t *Tournament) waiting(env league.Env, table *table) remedy.Text {
	if table.isUnderWay() { // whatever would hold it up is too late
		return remedy.Text{}
	}
	why := t.hold(env)(table)
	if why.Terminal == "" && t.dealt() {
		return remedy.Say("The next is about to be dealt.")
	}
	return why
}

func (tb *table) resume(club *league.Club, game engine.Game) Hand {
	facts, hand := events.Facts(tb.inPlay), tb.latest()
	facts[0] = hand.startNamed(club)
	return Hand{engine.Resume(game, facts), hand.id}
}

// Move decides on a move in a hand that Hand has returned, and plays it there.
func (t *Tournament) Move(hand Hand, move engine.Move) ([]events.Event, error) {
	if err := t.mustNotBePaused(t.tableOf(hand.ID)); err != nil {
		return nil, err
	}
	recorded := len(t.HandSoFar(hand.ID))
	if err := hand.Play(move); err != nil {
		return nil, err
	}
	return t.handEvents(hand.ID, hand.Facts()[recorded:]), nil
}

// HandSoFar returns the events of a hand in progress, as they were applied.
func (t *Tournament) HandSoFar(id events.HandID) []events.Event {
	if inPlay := t.tableOf(id).inPlay; inPlay != nil && inPlay[0].Hand == id {
		return slices.Clip(inPlay)
	}
	return nil
}

// InPlay yields the events of every hand in progress.
func (t *Tournament) InPlay() iter.Seq[*events.Event] {
	return func(yield func(*events.Event) bool) {
		if t.Round() == 0 {
			return
		}
		for _, table := range t.round().tables {
			for i := range table.inPlay {
				if !yield(&table.inPlay[i]) {
					return
				}
			}
		}
	}
}

func (t *Tournament) nextID(table *table) events.HandID {
	round := table.round.Round
	return events.HandID{Tournament: t.Name, Round: round, Table: table.number, Number: t.begun[[2]int{round, table.number}] + 1}
}

// timeouts makes the next move that a dealt hand wants from a player who has dropped.
func (t *Tournament) timeouts(env league.Env, game engine.Game) ([]events.Event, error) {
	for _, table := range t.round().deserted {
		if !t.dealt() || table.inPlay == nil || table.pausedBy() != nil {
			continue
		}
		if t.kind.continuous && t.free(table) { // it is about to be dealt again without them
			continue
		}
		hand := table.resume(env.Club, game)
		for _, letter := range hand.ToAct() {
			if table.seatAt(letter).left {
				return t.TimeOut(env, hand, letter)
			}
		}
	}
	return nil, nil
}

// TimeOut decides on the move of a seat that is to act and does not.
func (t *Tournament) TimeOut(env league.Env, hand Hand, seat events.Seat) ([]events.Event, error) {
	due, err := t.Move(hand, hand.Timeout(seat, t.dice(env, "timeout %s %d", hand.ID.Short(), len(hand.Facts()))))
	for i := range due {
		due[i].By = events.ByTimeout
	}
	return due, err
}

// free reports whether a table's seats may change: between hands, or on the
// director's account before anyone has moved.
func (t *Tournament) free(table *table) bool {
	if table.isUnderWay() {
		return false
	}
	return table.inPlay == nil || t.reseating && !table.moved()
}

// redeals voids each hand in which nobody has moved, if it no longer fits its table.
func (t *Tournament) redeals(league.Env) (facts []events.Fact) {
	if !t.reseating {
		return nil
	}
	for _, table := range t.round().open {
		if table.inPlay == nil || table.moved() {
			continue
		}
		fits := slices.EqualFunc(table.start().Seats, table.seats, func(was events.Sitter, now *seat) bool {
			return was.Seat == now.letter && was.Player == now.player && was.Coins <= now.coins
		})
		if !fits {
			facts = append(facts, table.void(seatsChanged)...)
		}
	}
	return facts
}

const seatsChanged = "the table changed before anyone had moved"

func (t *Tournament) voidAll(why string) (facts []events.Fact) {
	if t.State != Running {
		return nil
	}
	for _, table := range t.round().open {
		facts = append(facts, table.void(why)...)
	}
	return facts
}

// voidOnce adds the voiding of a table's hand to facts, unless it is there.
func voidOnce(facts []events.Fact, table *table, why string) []events.Fact {
	if void := table.void(why); void != nil && !slices.Contains(facts, void[0]) {
		return append(facts, void...)
	}
	return facts
}

// void gives up the hand in play, if there is one.
func (tb *table) void(why string) []events.Fact {
	if tb.inPlay == nil {
		return nil
	}
	return []events.Fact{events.HandVoided{Hand: tb.inPlay[0].Hand, Why: why}}
}

// deals begins a hand at every dealt table that is ready for one.
func (t *Tournament) deals(env league.Env, game engine.Game) (due []events.Event) {
	for _, table := range t.ready(env) {
		id := t.nextID(table)
		hand := engine.Deal(game, t.nextStart(env, game, table), t.seedFor(env, "deal %s", id.Short()))
		due = append(due, t.handEvents(id, hand.Facts())...)
	}
	return due
}

func (t *Tournament) ready(env league.Env) (tables []*table) {
	if t.State != Running || !t.dealt() || len(t.round().idle) == 0 {
		return nil
	}
	held := t.hold(env)
	for _, table := range t.round().idle {
		if held(table).Terminal == "" {
			tables = append(tables, table)
		}
	}
	return tables
}

// Overdue reports whether time alone has made something due, as when a break has ended.
func (t *Tournament) Overdue(env league.Env) bool {
	if f, ok := t.Freezeout(); ok && !t.dealt() {
		return f.dealings(env) != nil
	}
	return len(t.ready(env)) > 0
}

func (t *Tournament) nextStart(env league.Env, game engine.Game, table *table) events.HandStarted {
	start := events.HandStarted{Game: t.Settings.Game, Variants: table.round.settings.Variants}
	start.Seats, start.First = sitters(env.Club, table.playing()), t.firstSeat(env, game.Rules(), table)
	start.Stake = t.format.stake(env, game.Rules())
	if table.isUnderWay() {
		start.Stake = table.underWay.stake
	}
	if void := table.repeats(); void != nil {
		start.Stake = void.Stake
	}
	return start
}

// repeats returns the start of a void hand, if the table's next takes its first seat and stake.
func (tb *table) repeats() *events.HandStarted {
	if len(tb.owed) > 0 {
		return &tb.owed[0].start
	}
	return tb.redeal
}

// firstSeat is the lowest letter in a table's first hand, and then the next
// occupied seat each hand, unless a variant gives it to the last winner.
func (t *Tournament) firstSeat(env league.Env, rules *engine.Rules, table *table) events.Seat {
	seats := table.playing()
	if was := table.repeats(); was != nil && slices.Contains(seats, table.seatAt(was.First)) {
		return was.First
	}
	last := &playedHand{}
	winnerFirst := rules.WinnerFirst(table.round.settings.Variants)
	for _, hand := range slices.Backward(table.hands) {
		if winnerFirst || !hand.again {
			last = hand
			break
		}
	}
	if !winnerFirst {
		next := slices.IndexFunc(seats, func(s *seat) bool { return s.letter > last.start.First })
		return seats[max(next, 0)].letter
	}
	for _, seat := range last.seats {
		if seat.letter == last.end.Winners[0] && slices.Contains(seats, seat) {
			return seat.letter
		}
	}
	if !t.dealt() {
		// The table must be told before anything is recorded, so there can be
		// no fresh draw. Seat letters were drawn, which makes the lowest random.
		return seats[0].letter
	}
	return engine.Pick(t.dice(env, "first %s", t.nextID(table).Short()), seats).letter
}

// NextToPlay returns the table whose hand has waited longest, if any has one.
// It depends on the state alone, so a rehearsal ends the same however often it
// is stopped.
func (t *Tournament) NextToPlay() (number int, ok bool) {
	for _, hand := range t.round().dealt {
		if hand.inPlay() && hand.table.pausedBy() == nil {
			return hand.table.number, true
		}
	}
	return 0, false
}

// BotDice returns the dice for a bot's next move, which depend only on the hand so far.
func (t *Tournament) BotDice(env league.Env, hand Hand) *engine.Dice {
	return t.dice(env, "bot %s %d", hand.ID.Short(), len(hand.Facts()))
}
