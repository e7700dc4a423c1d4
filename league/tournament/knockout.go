package tournament

import (
	"fmt"
	"slices"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/internal/seating"
)

var knockoutKind = formatKind{
	name: events.Knockout, title: "Knockout", about: "a knockout, where each table's scores say who goes out",
	configure: configureKnockout, playOffHands: 3,
	open: func(t *Tournament) format {
		return &knockout{
			scoredTables: scoredTables{t}, playOffs: map[*table]*playOff{}, adjusted: map[inRound]int{},
			setAside: map[*table]*playOff{}, awarded: map[int]map[inRound]int{},
		}
	},
}

// knockout is the format in which only the best at each table go on, until those
// left fit at one. Until a round is cut, who is through follows from its scores.
type knockout struct {
	scoredTables

	ranking  []*entry // for seating, the best first
	cutRound int      // the last to have been cut
	playOffs map[*table]*playOff
	adjusted map[inRound]int

	setAside map[*table]*playOff     // while a ruling's totals take its place
	awarded  map[int]map[inRound]int // by dispute, what its ruling has added to adjusted

	// In this round:
	changed   []*table // other than by play, so that a tie may have come or gone
	hasDrops  bool
	playedOut map[*seat]bool // whose players left only after their table had closed
}

type inRound struct {
	*entry
	round int
}

func (k *knockout) fold(e events.Event) {
	switch f := e.Fact.(type) {
	case events.KnockoutDrawn:
		for _, player := range f.Ranking {
			k.ranking = append(k.ranking, k.byPlayer[player])
		}
	case events.RoundStarted:
		k.changed = nil
		k.hasDrops = false
		k.playedOut = map[*seat]bool{}
	case events.KnockoutCut:
		k.cutRound = f.Round
		for _, player := range f.Out {
			k.byPlayer[player].out = &events.PlayerOut{Player: player, Wave: f.Round}
		}
	case events.PlayerQualified:
		k.byPlayer[f.Player].out = nil
		k.byPlayer[f.InPlaceOf].out = &events.PlayerOut{Player: f.InPlaceOf, Wave: k.cutRound}
	case events.TableTied:
		k.foldTie(f, e.Seq)
	case events.TableTotalled:
		table := k.tableAt(f.Round, f.Table)
		delete(k.setAside, table)
		if f.Was != nil {
			delete(k.playOffs, table) // corrected totals are all that there is to go by
			k.noteChange(table)
		}
	case events.DisputeRuled:
		k.noteChange(k.tableOf(f.Hand))
	case events.DisputeSettled:
		k.foldAwards(f)
		k.foldTableRuling(f)
	case events.PlayerAdjusted:
		if s := k.byPlayer[f.Player].seat; s != nil {
			k.adjusted[inRound{s.entry, k.Round()}] += int(f.By / 100)
			k.noteChange(s.table)
		}
	case events.PlayerDropped:
		k.hasDrops = true
		if gone := k.byPlayer[f.Player]; gone != nil && gone.seat != nil {
			gone.seat.left = true // even where the table has closed
			k.playedOut[gone.seat] = gone.seat.table.closed
			k.noteChange(gone.seat.table)
		}
	case events.PlayerRequalified:
		if f.Rejoins {
			k.foldRejoin(k.byPlayer[f.Player])
		}
	case events.NoShowLifted:
		if f.Rejoins {
			k.foldRejoin(k.byPlayer[f.Player])
		}
	}
}

func (k *knockout) noteChange(tb *table) {
	if tb.round == k.round() && !slices.Contains(k.changed, tb) {
		k.changed = append(k.changed, tb)
	}
}

func (k *knockout) start(env league.Env, paused bool) ([]events.Fact, error) {
	ranking := k.seeded()
	if k.Settings.Knockout.Draw == events.RandomDraw {
		ranking = k.Players()
		engine.Shuffle(k.dice(env, "draw"), ranking)
	}
	return append([]events.Fact{events.KnockoutDrawn{Ranking: ranking}}, k.seatRound(env, ranking, paused)...), nil
}

func (k *knockout) next(env league.Env) ([]events.Fact, error) {
	if err := k.mustHaveClosed(); err != nil {
		return nil, err
	}
	cut, left := k.cut()
	if k.InFinal() || len(left) == 1 {
		return append(cut, events.TournamentFinished{}), nil
	}
	return append(cut, k.seatRound(env, playersOf(left), false)...), nil
}

// cut decides who goes out in this round: those who have dropped, and the losers at
// each table that has closed. It also returns those left, in the order of the draw.
// A final is not cut, since its scores give the places for good.
func (k *knockout) cut() (facts []events.Fact, left []*entry) {
	lost := map[*entry]bool{}
	for _, table := range k.round().tables {
		for seat, fate := range k.fates(table) {
			lost[seat.entry] = fate == KnockedOut && !k.InFinal()
		}
	}
	cut := events.KnockoutCut{Round: k.Round(), Out: []events.PlayerID{}}
	for _, e := range k.ranking {
		switch struckOff := k.byPlayer[e.player] != e; {
		case struckOff || e.out != nil:
		case e.dropped || lost[e]:
			cut.Out = append(cut.Out, e.player)
		default:
			left = append(left, e)
		}
	}
	if k.InFinal() {
		return nil, left
	}
	return []events.Fact{cut}, left
}

func (k *knockout) seatRound(env league.Env, ranking []events.PlayerID, paused bool) []events.Fact {
	tables, byes := k.needs(env.Club).Snake(ranking, k.Settings.TableSize)
	started := events.RoundStarted{Round: k.Round() + 1, Final: len(ranking) <= k.Settings.TableSize}
	return append(k.seatTables(env, started, tables, byes...), k.startClock(paused)...)
}

func (k *knockout) due(env league.Env) []events.Fact {
	if k.State != Running {
		return nil
	}
	return firstDue(env, k.redeals, k.settleTables, k.walkover)
}

// walkover ends the night once everyone else has dropped. Where the director has taken
// someone out of this round, the finish is left to them, since they may yet take that back.
func (k *knockout) walkover(league.Env) []events.Fact {
	if !k.hasDrops || k.Active() > 1 {
		return nil
	}
	mayReturn := func(e *entry) bool { return e.ejected && e.out == nil }
	if k.Active() == 1 && slices.ContainsFunc(k.entries, mayReturn) {
		return nil
	}
	cut, _ := k.cut()
	return slices.Concat(k.voidAll("everyone else had gone"), cut, []events.Fact{events.TournamentFinished{}})
}

func (k *knockout) change(env league.Env, to events.Settings) ([]events.Fact, error) {
	was := k.Settings
	if to.Hands != was.Hands || to.Knockout != was.Knockout || to.TableSize != was.TableSize || !slices.Equal(to.Variants, was.Variants) {
		k.warnOfLaterRounds(env)
	}
	return nil, nil
}

// finish has those who are still in share first place, unless the final has been played.
func (k *knockout) finish(_ league.Env, order []*entry) (ending, error) {
	if len(order) > 0 {
		return ending{}, refusal.New(refusal.Invalid, "At an early finish of a knockout, those who are still in share first place.").Advise("Leave the names out.")
	}
	cut, left := k.cut()
	return ending{before: cut, contenders: left}, nil
}

func (k *knockout) admit(league.Env) error {
	return refusal.New(refusal.Conflict, "%s is a knockout, so nobody enters after the start.", k.Name).
		Advise("If nothing has been played, take the start back{ with %s}.", remedy.Do("tournament/undo", k.Name))
}

func (k *knockout) leave(env league.Env, s *seat, played bool) (keepsSeat bool) {
	if played || s.table.recorded() {
		return true
	}
	k.warnOfEmptySeat(env, s)
	return false
}

// rejoin gives a player their seat back until the round is cut, unless their table has gone on to decide who goes through without them.
func (k *knockout) rejoin(_ league.Env, e *entry) comeback {
	switch s := e.seat; {
	case e.out != nil:
		return comeback{}
	case s == nil || k.playedOut[s]:
		return comeback{playsOn: true}
	case s.leftTooFew():
		return comeback{playsOn: true, before: s.table.reopen()}
	default:
		return comeback{playsOn: !s.table.closed && k.playOffs[s.table] == nil}
	}
}

// foldRejoin ranks a player by their score again, even where their table has closed.
func (k *knockout) foldRejoin(e *entry) {
	if s := e.seat; s != nil && k.playedOut[s] {
		s.left = false
		s.table.recount()
		k.noteChange(s.table)
	}
}

func (*knockout) nameOf(round *round) string {
	if round.Final {
		return "the final"
	}
	return fmt.Sprint("round ", round.Round)
}

func (k *knockout) phase(league.Env) Phase {
	stage := phrase.Capital(k.nameOf(k.round()))
	if k.InFinal() || k.Active() == 1 {
		return lastPhase(stage)
	}
	return Phase{Stage: stage, Next: "Next round"}
}

func (k *knockout) describe(env league.Env) Outline {
	s := k.Settings
	o := k.outline(k.nameOf)
	o.Bracket, o.Bye = true, "You go through to the next round."
	o.Summary = []Line{summarise("Format", "knockout with a %s draw, %s a round at tables of %d, from each of which %d %s on",
		s.Knockout.Draw, phrase.Count(s.Hands, "hand"), s.TableSize, goingOn(s, s.TableSize), phrase.Agree(goingOn(s, s.TableSize), "goes", "go"))}
	o.Columns = []Column{reachedColumn, tableScoreColumn}
	o.Explains = []string{"The final's scores give the top places. Those who went out in the same round share a place."}
	if k.State == Registering && s.Knockout.Draw == events.RankedDraw {
		k.showSeeds(env, &o)
	}
	return o
}

func (k *knockout) offers(env league.Env) ([]rowOffer[*entry], []rowOffer[*table]) {
	players, tables := k.scoredTables.offers(env)
	adjustable := k.mustNotBeCancelled() == nil && k.mayAdjust() == nil
	return append(players, rowOffer[*entry]{ActionAdjust, adjustable, unopposed(k.againstPlay, againstBye)}), tables
}

// cutShort decides each table on its scores so far. There is no time for a
// play-off, so those who are tied stay in, as does a table with no scores.
func (k *knockout) cutShort(env league.Env, end ending) ending {
	r := k.round()
	if unscored := r.unscored(); unscored != nil {
		env.Warn("There is no score at %s, so everyone there is still in.", tablesNamed(unscored))
	}
	var closings []events.Fact
	beaten := map[*entry]bool{}
	for _, table := range r.open {
		if !table.hasScores() {
			continue
		}
		closings = append(closings, events.TableClosed{Round: r.Round, Table: table.number})
		order := k.orderOf(table)
		for _, s := range table.seats {
			beaten[s.entry] = !slices.Contains(order.through, s) && !slices.Contains(order.tied, s)
		}
	}
	if r.Final { // which is not cut
		return ending{before: closings, contenders: end.contenders}
	}
	left := slices.DeleteFunc(end.contenders, func(e *entry) bool { return beaten[e] })
	return ending{before: append(closings, k.cutTo(left)), contenders: left}
}

// cutTo puts out everyone who is still in, but for those left.
func (k *knockout) cutTo(left []*entry) events.KnockoutCut {
	stays := map[*entry]bool{}
	for _, e := range left {
		stays[e] = true
	}
	cut := events.KnockoutCut{Round: k.Round(), Out: []events.PlayerID{}}
	for _, e := range k.entriesWhere(func(e *entry) bool { return e.out == nil && !stays[e] }) {
		cut.Out = append(cut.Out, e.player)
	}
	return cut
}

// agenda has as many rounds as it will take to bring the field down to one table.
func (k *knockout) agenda(env league.Env, ahead span) Agenda {
	left := len(k.entries)
	if k.Round() > 0 {
		left = len(k.round().byes)
		for _, tb := range k.round().tables {
			left += min(goingOn(tb.round.settings, len(tb.seats)), len(tb.playing()))
		}
	}
	var toCome []string
	for final := k.InFinal(); !final && left > 1; left = k.throughFrom(left) {
		final = left <= k.Settings.TableSize
		toCome = append(toCome, roundName(k.Round()+len(toCome)+1, final))
	}
	return k.agendaWith(env, ahead, toCome)
}

// throughFrom returns how many would go on from a round of that many.
func (k *knockout) throughFrom(players int) int {
	tables, byes := seating.Snake(make([]events.PlayerID, players), k.Settings.TableSize)
	through := len(byes)
	for _, seats := range tables {
		through += goingOn(k.Settings, len(seats))
	}
	return through
}
