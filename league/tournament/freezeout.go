package tournament

import (
	"fmt"
	"math"
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/internal/seating"
)

var freezeoutKind = formatKind{
	name: events.Freezeout, title: "Freezeout", continuous: true,
	configure: configureFreezeout,
	open:      func(t *Tournament) format { return &Freezeout{Tournament: t, longestRun: map[int]int{}} },
}

// A Freezeout is a tournament in which the stake rises until one player has all the coins.
// It is one round, whose tables are balanced and broken up as players go out.
// Its exported methods are what no other format has. So is each [FreezeoutRequest], which is decided on it.
type Freezeout struct {
	*Tournament

	unseated []*entry // who have entered, and wait for a seat
	mayBeOut []*entry
	debts    []debt
	awarded  map[int]map[*entry]int // by dispute, the coins that its rulings have really moved
	sent     []events.PlayerSent    // that wait for a hand to end

	waves       int         // of players going out
	longestRun  map[int]int // by step of the clock, the most hands in a row that any table has played in it
	handForHand events.HandForHand
	lots        events.Seed // see balanceDice

	buyIns   int // as Entries counts them, which is too slow to ask after every hand
	issued   int // coins, less those of drops, plus adjustments
	untraced int // how many have left with coins that nobody counted
}

// Freezeout returns the tournament as a freezeout, if that is its format.
func (t *Tournament) Freezeout() (*Freezeout, bool) {
	f, ok := t.format.(*Freezeout)
	return f, ok
}

// A Purpose is what a freezeout is wanted for. It picks the words in which another format refuses.
type Purpose uint8

// The purposes.
const (
	ToPlay     Purpose = iota // Bust and HandForHand
	ToFixPlace                // Reorder and Unbust
	ToRebuy
	ToAddOn
)

// FreezeoutFor returns the freezeout for an action. Any other format refuses, and says what it has instead.
func (t *Tournament) FreezeoutFor(purpose Purpose) (*Freezeout, error) {
	if f, ok := t.Freezeout(); ok {
		return f, nil
	}
	const sellsNone = "%s is a tournament in the format %s, and only a freezeout has %s."
	switch purpose {
	case ToRebuy:
		return nil, refusal.New(refusal.Invalid, sellsNone, t.Name, t.kind.name, "rebuys")
	case ToAddOn:
		return nil, refusal.New(refusal.Invalid, sellsNone, t.Name, t.kind.name, "add-ons")
	case ToFixPlace:
		return nil, refusal.New(refusal.Invalid, "%s is %s.", t.Name, t.kind.about).
			Advise("To change a place, correct a result, or {use %s|give a penalty or a bonus}.", remedy.Do("tournament/adjust"))
	}
	return nil, refusal.New(refusal.Invalid, "%s is %s.", t.Name, t.kind.about).
		Advise("{For a player who leaves, use %s|A player who leaves is dropped}.", remedy.Do("tournament/drop", t.Name).Asking("player"))
}

func (f *Freezeout) fold(e events.Event) {
	f.foldDealing(e)
	switch fact := e.Fact.(type) {
	case events.TournamentStarted:
		f.buyIn(f.entries...)
	case events.PlayerRegistered:
		if f.State == Running {
			f.buyIn(f.byPlayer[fact.Player])
		}
		f.byPlayer[fact.Player].bought = e.Seq
	case events.PlayerSent:
		f.stay(fact.Player)
		f.sent = append(f.sent, fact)
	case events.PlayerMoved:
		f.foldMove(fact)
	case events.PlayerDropped:
		f.foldDrop(fact)
	case events.HandStarted:
		for _, sitter := range fact.Seats {
			f.stay(sitter.Player)
		}
	case events.HandEnded:
		table := f.tableOf(e.Hand)
		f.noteRun(table)
		f.payOut(table, table.latest())
		f.dateCounts(table.latest().seats, e.Time)
	case events.CoinsCounted:
		f.foldCount(fact, e.Seq)
		f.dateCounts(f.tableAt(1, fact.Table).seats, e.Time)
	case events.PlayerOut:
		f.knockOut(f.byPlayer[fact.Player], fact, e.Seq)
	case events.PlayerRequalified:
		if fact.Rejoins {
			f.foldRejoin(f.byPlayer[fact.Player], e.Seq)
		}
	case events.NoShowMarked:
		f.buyIns = f.Entries()
	case events.NoShowLifted:
		f.buyIns = f.Entries()
		if fact.Rejoins {
			f.foldRejoin(f.byPlayer[fact.Player], e.Seq)
		}
	case events.PlayerUnbusted:
		f.foldUnbust(f.byPlayer[fact.Player], e.Seq)
		f.Changes = append(f.Changes, e)
	case events.PlayerReordered:
		f.foldReorder(fact)
		f.Changes = append(f.Changes, e)
	case events.PlayerRebought:
		f.foldRebuy(fact, e.Seq)
	case events.PlayerAddedOn:
		f.foldAddOn(fact, e.Seq)
	case events.BustCredited:
		f.foldCredit(fact)
	case events.HandForHand:
		f.handForHand = fact
		f.nextDeal()
	default:
		f.foldDebts(e)
	}
}

func (f *Freezeout) start(env league.Env, paused bool) ([]events.Fact, error) {
	field := seating.Field{Size: f.Settings.TableSize, Needs: f.needs(env.Club).Needs}
	for _, e := range f.entries {
		field.Players = append(field.Players, seating.Player{ID: e.player, Place: 1})
	}
	lineup := seating.Random(field, f.dice(env, "seating 1"))
	return append(f.seatTables(env, events.RoundStarted{Round: 1}, lineup.Tables), f.startOf(0, paused)), nil
}

func (f *Freezeout) next(league.Env) ([]events.Fact, error) {
	return nil, refusal.New(refusal.Invalid, "%s is a freezeout, and has no next round: it ends when one player is left.", f.Name).
		Advise("{For the next level, use %s. To end now, use %s|Go on to the next level, or end it now}.",
			remedy.Do("tournament/clock", f.Name).With("steps", 1).Called("Go to the next level"), remedy.Do("tournament/finish", f.Name))
}

func (f *Freezeout) due(env league.Env) []events.Fact {
	if f.State == Finished {
		return firstDue(env, f.payments, f.eliminations)
	}
	return firstDue(env, f.payments, f.eliminations, f.arrivals, f.victory, f.bubble, f.levelUp, f.sendings, f.balancing, f.redeals, f.dealings)
}

func (f *Freezeout) change(env league.Env, to events.Settings) ([]events.Fact, error) {
	was, now := f.Settings, f.reading(env.Now)
	if to.TableSize != was.TableSize || !slices.Equal(to.Variants, was.Variants) || (to.LevelHands == 0) != (was.LevelHands == 0) {
		return nil, f.tooLate("the tables, the variants or how levels are counted")
	}
	for begun := range min(now.Step, max(len(to.Levels), len(was.Levels))) + 1 {
		if stepAt(to.Levels, begun) != stepAt(was.Levels, begun) {
			return nil, f.tooLate("a level that has begun")
		}
	}
	return []events.Fact{now}, nil // so that the levels gone by keep their lengths
}

// finish ranks those who are named first, and the rest by their coins.
func (f *Freezeout) finish(env league.Env, order []*entry) (ending, error) {
	byCoins := slices.DeleteFunc(f.active(), func(e *entry) bool { return slices.Contains(order, e) })
	if len(byCoins) > 1 {
		if err := f.mustKnowCoins(env, byCoins); err != nil {
			return ending{}, err
		}
	}
	underWay := slices.DeleteFunc(f.OpenTables(), func(number int) bool { return !f.UnderWay(number) })
	if len(underWay) > 0 && len(byCoins) > 1 && !f.TimeCalled(env) {
		env.Warn("If a hand has been dealt at %s, it has not been entered, and does not count.", tablesNamed(underWay))
	}
	return ending{contenders: f.entriesWhere(func(e *entry) bool { return e.out == nil })}, nil
}

func (f *Freezeout) admit(env league.Env) error {
	if f.TimeCalled(env) { // a fresh stack would be ranked without playing a hand
		return f.tooLateTonight("nobody can enter")
	}
	if clock := f.Clock(env); !clock.LateEntry {
		return refusal.New(refusal.Conflict, "Late entry closed after level %d, and this is level %d.", f.Settings.LateUntil, clock.Level).
			Advise("To open it again, {use %s|allow it through this level}.", remedy.Set(f.Name, "late_until", clock.Level).Called("Allow late entry through level %d", clock.Level))
	}
	return nil
}

func (f *Freezeout) enter(env league.Env, latecomers []latecomer) error {
	for _, late := range latecomers {
		e := f.byPlayer[late.player]
		if e == nil {
			continue
		}
		if err := f.againstBuyingIn(e).refuse(env, e); err != nil {
			return err
		}
	}
	return nil
}

// againstBuyingIn objects to another entry for a player who has had one.
func (f *Freezeout) againstBuyingIn(e *entry) objection {
	switch {
	case e.out == nil:
		return isStillInHand
	case e.entries >= f.Settings.Entries && !e.noShow:
		return f.hadAllEntries
	}
	return nil
}

func isStillInHand(env league.Env, e *entry) error {
	return refusal.New(refusal.Conflict, "%s is still in a hand.", env.Club.Name(e.player)).Advise("Enter them again once it has ended.")
}

func (f *Freezeout) hadAllEntries(env league.Env, e *entry) error {
	return refusal.New(refusal.Conflict, "%s has had the %d %s that %s allows.", env.Club.Name(e.player), e.entries, phrase.Agree(e.entries, "entry", "entries"), f.Name).
		Advise("To allow another, {use %s|raise the limit}.", remedy.Set(f.Name, "entries", e.entries+1).Called("Allow %d entries each", e.entries+1))
}

func (f *Freezeout) leave(env league.Env, s *seat, played bool) (keepsSeat bool) {
	if played || s.midHand() {
		return true
	}
	f.warnIfPlaying(env, s, remedy.Say("%s, which keeps their place and their buy-in", remedy.Text{Terminal: "use bust", Plain: "mark them as out"}))
	return false
}

func (f *Freezeout) phase(env league.Env) Phase {
	clock := f.Clock(env)
	if clock.Break {
		return Phase{Stage: "Break"}
	}
	return Phase{Stage: fmt.Sprint("Level ", clock.Level)}
}

func (f *Freezeout) describe(env league.Env) Outline {
	s := f.Settings
	o := Outline{
		Summary: []Line{
			summarise("Format", "freezeout at tables of %d, with %s each", s.TableSize, phrase.Count(s.Coins, "coin")),
			summarise("Levels", "%s", describeLevels(s)),
			summarise("Entry", "through level %d, with %d %s each", s.LateUntil, s.Entries, phrase.Agree(s.Entries, "entry", "entries")),
		},
		Columns: []Column{coinsColumn, owedColumn},
		Unit:    "coin",
		Actions: []Action{ActionCount, ActionBust, ActionLevels, ActionHandForHand, ActionLateEntry, ActionOrder},
	}
	if s.Entries > 1 {
		o.Columns = append(o.Columns, entriesColumn)
	}
	f.describeExtras(env, &o)
	if f.State != Finished && f.uncounted() {
		o.Explains = []string{"Those who are still in cannot be ranked until their coins are counted."}
	}
	if f.State != Running {
		return o
	}
	o.Progress = fmt.Sprintf("%d of %d left at %s", f.Active(), len(f.entrants()), phrase.Count(len(f.round().open), "table"))
	if f.handForHand.On {
		o.Progress += ", hand for hand"
	}
	return o
}

func (f *Freezeout) offers(env league.Env) ([]rowOffer[*entry], []rowOffer[*table]) {
	running := f.mustBeRunning() == nil
	fixable := f.mayFixPlaces() == nil
	movable := func(e *entry) bool {
		return f.againstPlay(e) == nil && (e.mustFinishHand() || f.againstMoving(e) == nil)
	}
	takesPlayer := func(tb *table) bool { return tb.isOpen() && tb.hasRoom(f.Settings.TableSize) }
	players := []rowOffer[*entry]{
		{ActionBust, f.mayBust() == nil && f.mustLeaveWinner(1) == nil, unopposed(f.againstPlay)},
		{ActionCredit, !f.dealt(), f.hasFallen},
		{ActionRebuy, f.mustSellRebuys(env) == nil, unopposed(f.againstRebuy)},
		{ActionAddOn, f.mustSellAddOns(env) == nil, unopposed(f.againstPlay, againstAddOn)},
		{ActionLateEntry, f.takesEntries(env) == nil, unopposed(f.againstReentry, f.againstBuyingIn)},
		{ActionMove, running, movable},
		{ActionSwap, running, unopposed(f.againstPlay, f.againstMoving)},
		{ActionAdjust, running, unopposed(f.againstPlay)},
		{ActionUnbust, fixable, unopposed(f.againstDisqualified, f.againstUnbust)},
		{ActionReorder, fixable && f.decidedPlaces() > 1, unopposed(f.againstDisqualified, f.againstReorder)},
	}
	tables := []rowOffer[*table]{
		{ActionCount, f.mustPlayRealCards() == nil, (*table).isOpen},
		{ActionJoin, running, takesPlayer},
	}
	return players, tables
}

func (*Freezeout) handsLeft(*table) int { return math.MaxInt }

// cutShort has nothing to add, since every hand that has ended is in the stacks.
func (*Freezeout) cutShort(_ league.Env, end ending) ending { return end }
