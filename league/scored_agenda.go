package league

import (
	"fmt"
	"slices"
	"time"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/league/internal/seating"
)

func (r *rounds) agenda(env Env, ahead span) Agenda {
	var toCome []string
	for number := r.Round() + 1; number <= r.Settings.Rounds; number++ {
		toCome = append(toCome, roundName(number, false))
	}
	if r.Settings.Final > 0 && !r.InFinal() {
		toCome = append(toCome, roundName(0, true))
	}
	return r.agendaWith(env, ahead, toCome)
}

// agenda has as many rounds as it will take to bring the field down to one table.
func (k *knockout) agenda(env Env, ahead span) Agenda {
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

// agenda is that of a format with one round.
func (s scoredTables) agenda(env Env, ahead span) Agenda {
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
func (s scoredTables) agendaWith(env Env, ahead span, toCome []string) (a Agenda) {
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
