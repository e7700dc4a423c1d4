package tournament

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/league"
)

// agenda is that of a format with one round.
func (s scoredTables) agenda(env league.Env, ahead span) Agenda {
	if s.Round() > 0 {
		return s.agendaWith(env, ahead, nil)
	}
	return s.agendaWith(env, ahead, []string{roundName(1, false)})
}

func roundName(number int, final bool) string {
	if final {
		return "The final"
	}
	return fmt.Sprint("Round ", number)
}

// agendaWith lists the rounds that have begun, and then some that are to come.
func (s scoredTables) agendaWith(env league.Env, ahead span, toCome []string) (a Agenda) {
	for i, r := range s.rounds {
		now := s.State == Running && len(r.open) > 0
		a.Slots = append(a.Slots, Slot{Kind: RoundSlot, Name: roundName(r.Round, r.Final), Starts: s.times.rounds[i].began, Now: now, Over: !now})
	}
	if s.State.Over() {
		return a
	}
	p := s.pace(env)
	ends := ahead.from.Add(p.left)
	if p.leftUnknown {
		ends = time.Time{}
	}
	length := p.lengthOf(s.Settings)
	for _, name := range toCome {
		slot := Slot{Kind: RoundSlot, Name: name, Length: events.Duration(length.Round(time.Second))}
		if !ends.IsZero() {
			slot.Starts = ends.Add(p.changeover)
		}
		ends = time.Time{}
		if !slot.Starts.IsZero() && length > 0 {
			ends = slot.Starts.Add(length)
		}
		a.Slots = append(a.Slots, slot)
	}
	a.Slots = append(a.Slots, Slot{Kind: FinishSlot, Name: "Finish", Starts: ends})
	a.Notes, a.SlowestTable = []string{p.basis(s.Settings)}, p.slowest
	if ahead.from.Before(ahead.endBy) && ends.After(ahead.endBy) {
		a.Overrun = a.overrun(p, ahead.endBy.In(env.Now.Location()))
	}
	return a
}

// overrun words an agenda whose last slot, the finish, comes too late.
func (a *Agenda) overrun(p pace, endBy time.Time) string {
	rounds, finish := a.Slots[:len(a.Slots)-1], a.Slots[len(a.Slots)-1].Starts
	basis := "At tonight's pace"
	if p.hand == 0 {
		basis = "If each takes its full time"
	}
	about := endBy.Add(max(finish.Sub(endBy), time.Minute)) // so that it never reads as in time
	says := fmt.Sprintf("%s the rounds will not fit by %s: they would end at about %s.", basis, endBy.Format(timeOfDay), about.Format(timeOfDay))
	if lost := slices.IndexFunc(rounds, func(s Slot) bool { return !s.Starts.Before(endBy) }); lost >= 0 {
		says += fmt.Sprintf(" %s would not begin.", lostRounds(rounds[lost:]))
	}
	if p.slowest != 0 {
		says += fmt.Sprintf(" Table %d is the slowest.", p.slowest)
	}
	return says
}

func lostRounds(lost []Slot) string {
	if len(lost) > 1 {
		return "The last " + phrase.Count(len(lost), "round")
	}
	return lost[0].Name
}

// A pace is how fast tonight's rounds are going. Pauses are no part of it.
type pace struct {
	hand       time.Duration // at a round's slowest table; 0 while nothing tells
	changeover time.Duration // between two rounds

	// Of the round being played:
	left        time.Duration
	leftUnknown bool
	slowest     int // the table, if one is behind the others
}

// lengthOf returns how long a round that is still to come will take, or 0 if nobody can tell.
func (p pace) lengthOf(s events.Settings) time.Duration {
	played, limit := p.hand*time.Duration(s.Hands), time.Duration(s.RoundTime)
	if played == 0 || limit == 0 {
		return cmp.Or(played, limit)
	}
	return min(played, limit)
}

func (p pace) basis(s events.Settings) string {
	switch {
	case p.hand > 0:
		return "The times to come go by tonight's pace."
	case s.RoundTime > 0:
		return "Each round is taken to last its full time, with no gap before the next."
	}
	return "The rounds are not timed, so those to come have no times until some play shows the pace."
}

// believable reports whether a stretch of play says anything of the pace: one of many hours has spanned a night.
func believable(length time.Duration) bool { return length > 0 && length <= idleAfter }

func (s scoredTables) pace(env league.Env) pace {
	p := s.paceOfRoundsPlayed()
	if s.Round() == 0 || len(s.round().open) == 0 {
		return p
	}
	r := s.round()
	elapsed := s.times.play.at(env.Now) - s.times.rounds[r.Round-1].from
	p.leftUnknown = elapsed > idleAfter || p.hand == 0 && !r.hasScores()
	if !p.leftUnknown {
		p.left, p.slowest = s.slowestTable(elapsed, p.hand)
		p.hand = cmp.Or(p.hand, (elapsed+p.left)/time.Duration(r.settings.Hands))
	}
	if clock := s.Clock(env); clock.Timed && (p.leftUnknown || clock.Left < p.left) {
		p.left, p.leftUnknown = clock.Left, false
	}
	return p
}

func (s scoredTables) paceOfRoundsPlayed() (p pace) {
	var play, waits time.Duration
	var hands, changeovers int
	for i, r := range s.rounds {
		times := s.times.rounds[i]
		if len(r.open) > 0 || !believable(times.till-times.from) {
			continue
		}
		play += times.till - times.from
		hands += r.settings.Hands
		if r == s.round() {
			continue
		}
		if wait := s.times.rounds[i+1].from - times.till; wait <= idleAfter {
			waits += max(wait, 0)
			changeovers++
		}
	}
	return pace{hand: play / time.Duration(max(hands, 1)), changeover: waits / time.Duration(max(changeovers, 1))}
}

// slowestTable returns how long the last table to finish still needs, and its number if it is behind the others.
func (s scoredTables) slowestTable(elapsed, usualHand time.Duration) (longest time.Duration, number int) {
	r := s.round()
	longest = -1
	for _, tb := range r.open {
		switch left := max(s.timeFor(tb, elapsed, usualHand)-elapsed, 0); {
		case left > longest:
			longest, number = left, tb.number
		case left == longest:
			number = 0
		}
	}
	if len(r.tables) == 1 {
		number = 0
	}
	return longest, number
}

// timeFor returns how long a table is likely to take over this round, from its start.
func (s scoredTables) timeFor(tb *table, elapsed, usualHand time.Duration) time.Duration {
	played := time.Duration(tb.counting())
	all := played + time.Duration(s.format.handsLeft(tb))
	switch {
	case played > 0: // the hand in play counts once it has taken longer than those before
		took := s.times.lastHand[tb.number] - s.times.rounds[tb.round.Round-1].from
		return max(took/played, elapsed/(played+1)) * all
	case s.dealt():
		return max(usualHand, elapsed) * all
	}
	return usualHand * all // it may be keeping its score on paper
}
