package tournament

import (
	"cmp"
	"slices"
	"time"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/settings"
)

// An Agenda is a night by the clock on the wall: what has been, and what is likely to come.
type Agenda struct {
	Slots []Slot   `json:"rows"`
	Notes []string `json:"notes"` // what the times assume

	// Overrun says that the rounds will not be over by the time to end by, and which table is slowest.
	Overrun      string `json:"overrun,omitzero"`
	SlowestTable int    `json:"slowest_table,omitzero"`
}

// A Slot is a stretch of the night, or a moment in it.
type Slot struct {
	Kind   SlotKind        `json:"kind"`
	Name   string          `json:"name"`
	Level  int             `json:"level,omitzero"`  // the number of a level
	Starts time.Time       `json:"starts,omitzero"` // zero if nobody can tell
	Length events.Duration `json:"length,omitzero"`
	Stake  int             `json:"stake,omitzero"`
	Over   bool            `json:"over,omitzero"`
	Now    bool            `json:"now,omitzero"`
}

// A SlotKind is what a Slot is.
type SlotKind string

// The kinds of slot. The last three are moments.
const (
	LevelSlot     SlotKind = "level"
	BreakSlot     SlotKind = "break"
	RoundSlot     SlotKind = "round"
	LateEntrySlot SlotKind = "late-entry-ends"
	FinishSlot    SlotKind = "finish" // of the last round
	EndBySlot     SlotKind = "end-by"
)

// A span is the part of a night that is still to be scheduled.
type span struct {
	from  time.Time // now, or the start
	endBy time.Time // zero if there is no such time
}

// Agenda returns the night's schedule, in the desk's time zone. One that has not
// started is taken to start at a time of day that is given, or else at its own if that is ahead, or else now.
func (t *Tournament) Agenda(env league.Env, start string) (Agenda, error) {
	start = cmp.Or(start, t.startAhead(env))
	ahead, err := t.spanAhead(env, start)
	if err != nil {
		return Agenda{}, err
	}
	a := t.format.agenda(env, ahead)
	if !ahead.endBy.IsZero() {
		a.addEndBy(ahead)
	}
	switch {
	case t.State == Registering && start == "":
		a.Notes = slices.Insert(a.Notes, 0, "It has not started, so these times are for a start now.")
	case t.State == Registering:
		a.Notes = slices.Insert(a.Notes, 0, "It has not started, so these times are for a start at "+ahead.from.Format(timeOfDay)+".")
	case t.State == Running && t.Clock(env).Paused:
		a.Notes = slices.Insert(a.Notes, 0, "The clock is paused, so these times are for a clock that is resumed now.")
	}
	if t.TimeCalled(env) {
		a.Notes = append(a.Notes, "The last hand has been called, so nothing after it is played unless that time is changed.")
	}
	for i, slot := range a.Slots {
		if !slot.Starts.IsZero() {
			a.Slots[i].Starts = slot.Starts.In(env.Now.Location())
		}
	}
	return a, nil
}

// startAhead returns the time at which the tournament is to start, unless it has started or is late.
func (t *Tournament) startAhead(env league.Env) string {
	at := t.Settings.Calendar.At
	isLate := t.Settings.Date <= env.Now.Format(time.DateOnly) && at < env.Now.Format(timeOfDay)
	if t.State != Registering || isLate {
		return ""
	}
	return at
}

func (t *Tournament) spanAhead(env league.Env, start string) (span, error) {
	ahead := span{from: env.Now.Truncate(time.Millisecond)}
	if start != "" {
		if t.State != Registering {
			return ahead, refusal.New(refusal.Conflict, "%s is %s, so its times go by its own clock.", t.Name, t.State).
				Advise("Leave out {%s|the start}.", remedy.Omit("start"))
		}
		at, err := settings.ParseTimeOfDay(start)
		if err != nil {
			return ahead, err
		}
		ahead.from = onDayOf(env.Now, at)
	}
	switch {
	case t.hasEnd():
		ahead.endBy = t.ends
	case t.State == Registering && t.Settings.EndBy != "":
		ahead.endBy = firstAfter(ahead.from, t.Settings.EndBy)
	}
	return ahead, nil
}

// addEndBy puts the last hand before whatever would come too late.
func (a *Agenda) addEndBy(ahead span) {
	at := slices.IndexFunc(a.Slots, func(s Slot) bool {
		return s.Starts.After(ahead.endBy) || s.Starts.Equal(ahead.endBy) && s.Kind != FinishSlot
	})
	if at < 0 {
		at = len(a.Slots)
	}
	last := Slot{Kind: EndBySlot, Name: "Last hand", Starts: ahead.endBy, Over: !ahead.from.Before(ahead.endBy)}
	a.Slots = slices.Insert(a.Slots, at, last)
}
