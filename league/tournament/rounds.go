package tournament

import (
	"fmt"
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league"
)

var roundsKind = formatKind{
	name: events.Rounds, title: "Rounds", about: "played in rounds, where nobody goes out",
	configure: configureRounds,
	open:      func(t *Tournament) format { return &rounds{scoredTables: scoredTables{t}} },
}

// rounds is the format in which everyone plays every round, and the best may play a final.
type rounds struct {
	scoredTables

	planned    []events.Lineup // by social pairing, for the rounds to come
	plannedFor events.Settings
	plannedAt  int64 // its seq
}

// fold keeps the plan only while the field, the seats and the settings are as it had them.
func (r *rounds) fold(e events.Event) {
	switch f := e.Fact.(type) {
	case events.RoundsPlanned:
		r.planned, r.plannedFor, r.plannedAt = f.Lineups, r.Settings, e.Seq
	case events.TournamentChanged:
		if f.Settings.RoundsSettings != r.plannedFor.RoundsSettings || f.Settings.TableSize != r.plannedFor.TableSize {
			r.planned = nil
		}
	case events.RoundStarted, events.PlayerRegistered, events.PlayerDropped, events.PlayerRequalified, events.PlayerReplaced, events.PlayerMoved,
		events.TeamJoined, events.NoShowLifted:
		r.planned = nil
	}
}

func (r *rounds) start(env league.Env, paused bool) ([]events.Fact, error) {
	return r.seatRound(env, paused), nil
}

func (r *rounds) next(env league.Env) ([]events.Fact, error) {
	if err := r.mustHaveClosed(); err != nil {
		return nil, err
	}
	switch {
	case r.stuck():
		return nil, refusal.New(refusal.Conflict, "%s has %s left, and a round needs 2.", r.Name, phrase.Count(r.Active(), "player")).
			Advise("Register more, or end it{ with %s}.", remedy.Do("tournament/finish", r.Name))
	case r.Round() < r.Settings.Rounds:
		return r.seatRound(env, false), nil
	case r.finalToCome():
		return r.seatFinal(env), nil
	}
	return []events.Fact{events.TournamentFinished{}}, nil
}

func (r *rounds) stuck() bool { return r.Round() < r.Settings.Rounds && r.Active() < 2 }

func (r *rounds) finalToCome() bool { return r.Settings.Final > 0 && !r.InFinal() && r.Active() >= 2 }

func (r *rounds) due(env league.Env) []events.Fact {
	if r.State != Running {
		return nil
	}
	return firstDue(env, r.redeals, r.closings)
}

func (r *rounds) change(env league.Env, to events.Settings) ([]events.Fact, error) {
	if to.Rounds < r.Round() && !r.InFinal() {
		return nil, refusal.New(refusal.Conflict, "Round %d has begun, so there cannot be only %d.", r.Round(), to.Rounds).
			Advise("To stop now, {use %s|finish the tournament}.", remedy.Do("tournament/finish", r.Name))
	}
	was := r.Settings
	sameTables := to.TableSize == was.TableSize && to.Pairing == was.Pairing
	samePlay := to.Hands == was.Hands && to.RoundTime == was.RoundTime && slices.Equal(to.Variants, was.Variants)
	if !sameTables || !samePlay {
		r.warnOfLaterRounds(env)
	}
	return nil, nil
}

// finish ends on the rounds that have been completed.
func (r *rounds) finish(env league.Env, order []*entry) (ending, error) {
	abandoned := len(r.round().open) > 0
	countsAsItStands := r.TimeCalled(env) && r.round().hasScores()
	switch {
	case len(order) > 0:
		return ending{}, refusal.New(refusal.Invalid, "Rounds finish on their standings, and not in an order that is given.").
			Advise("Leave the names out. To change a place, {use %s|give a penalty or a bonus}.", remedy.Do("tournament/adjust"))
	case abandoned && r.Round() == 1 && !countsAsItStands:
		return ending{}, refusal.New(refusal.Conflict, "No round of %s has been completed, so there is nothing to finish on.", r.Name).
			Advise("Finish round 1, or {use %s|cancel the tournament}.", remedy.Do("tournament/cancel", r.Name).Asking("reason"))
	}
	contenders := r.entriesWhere(func(e *entry) bool { return !r.InFinal() || e.seat != nil })
	return ending{abandoned: abandoned, contenders: contenders}, nil
}

func (*rounds) admit(league.Env) error { return nil }

func (r *rounds) enter(env league.Env, latecomers []latecomer) error {
	next := "the next round"
	if r.Round() >= r.Settings.Rounds {
		next = "no later round, since this is the last"
	}
	var who any // is asked, if there are several
	if len(latecomers) == 1 {
		who = latecomers[0].name
	}
	env.Advise("Round %d is under way, so a latecomer gets a seat in %s. %s", r.Round(), next, r.toSeatNow(who))
	return nil
}

func (r *rounds) leave(env league.Env, s *seat, _ bool) (keepsSeat bool) {
	if r.InFinal() || s.table.recorded() {
		return true
	}
	r.warnOfEmptySeat(env, s)
	return false
}

// adjust changes points.
func (r *rounds) adjust(env league.Env, amounts []league.Amount, reason string) ([]events.Fact, error) {
	changes := map[*entry]events.Hundredths{}
	facts, err := r.adjustments(env, amounts, reason, r.entry, func(e *entry, by events.Hundredths) ([]events.Fact, error) {
		changes[e] += by
		return nil, nil
	})
	if err == nil && r.State != Registering {
		r.warnIfPlacesStay(env, changes)
	}
	return facts, err
}

func (r *rounds) ruled(env league.Env, dispute *Dispute, decision Decision) ([]events.Fact, error) {
	if decision.Awards != nil && r.State != Registering {
		r.warnIfPlacesStay(env, r.awardChanges(dispute, decision))
	}
	return nil, nil
}

func (r *rounds) nameOf(round *round) string {
	if round.Final {
		return "the final"
	}
	return fmt.Sprintf("round %d of %d", round.Round, r.Settings.Rounds)
}

func (r *rounds) phase(league.Env) Phase {
	stage := phrase.Capital(r.nameOf(r.round()))
	switch {
	case r.Round() < r.Settings.Rounds:
		return Phase{Stage: stage, Next: "Next round"}
	case r.finalToCome():
		return Phase{Stage: stage, Next: "Seat the final"}
	}
	return lastPhase(stage)
}

func (r *rounds) describe(league.Env) Outline {
	o := r.outline(r.nameOf)
	o.Actions = append(o.Actions, ActionLateEntry)
	o.Summary = []Line{summarise("Format", "%s", describeRounds(r.Settings))}
	o.Bye = fmt.Sprintf("It is worth %d points.", roundPoints/2)
	o.Columns, o.Explains = r.columns(), r.explain()
	o.Stuck = r.State == Running && r.stuck()
	return o
}

func describeRounds(s events.Settings) remedy.Text {
	text := remedy.Say("%s of %s at tables of %d, %s pairing, ranked by %s",
		phrase.Count(s.Rounds, "round"), phrase.Count(s.Hands, "hand"), s.TableSize, s.Pairing, s.RankBy)
	if s.RoundTime > 0 {
		text = remedy.Say("%s, %s a round", text, s.RoundTime)
	}
	if s.Final > 0 {
		text = remedy.Say("%s, then a final of %d", text, s.Final)
	}
	return text
}

func (r *rounds) offers(env league.Env) ([]rowOffer[*entry], []rowOffer[*table]) {
	players, tables := r.scoredTables.offers(env)
	players = append(players,
		rowOffer[*entry]{ActionAdjust, r.mustNotBeCancelled() == nil, unopposed()},
		rowOffer[*entry]{ActionLateEntry, r.takesEntries(env) == nil, unopposed(r.againstReentry)},
	)
	return players, tables
}

func (r *rounds) agenda(env league.Env, ahead span) Agenda {
	var toCome []string
	for number := r.Round() + 1; number <= r.Settings.Rounds; number++ {
		toCome = append(toCome, roundName(number, false))
	}
	if r.Settings.Final > 0 && !r.InFinal() {
		toCome = append(toCome, roundName(0, true))
	}
	return r.agendaWith(env, ahead, toCome)
}
