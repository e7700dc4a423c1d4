package tournament

import (
	"fmt"
	"maps"
	"slices"
	"time"

	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/settings"
)

func (f *Freezeout) agenda(env league.Env, ahead span) (a Agenda) {
	if f.State == Cancelled && f.Round() == 0 {
		return a
	}
	a.Slots = f.slotsBegun(env)
	if f.State.Over() {
		return a
	}
	a.Slots = f.markLateEntry(append(a.Slots, f.slotsToCome(env, ahead)...), ahead)
	if hands := f.Settings.LevelHands; hands > 0 {
		a.Notes = append(a.Notes, fmt.Sprintf("A level lasts until a table has played %s, so those to come have no times.", phrase.Count(hands, "hand")))
	}
	if ahead.endBy.IsZero() {
		a.Notes = append(a.Notes, "After these the stake goes on rising, until one player has all the coins.")
	}
	return a
}

func (f *Freezeout) slot(step int, starts time.Time) Slot {
	if f.isBreak(step) {
		return Slot{Kind: BreakSlot, Name: "Break", Starts: starts, Length: f.lengthOf(step)}
	}
	number, stake := levelAt(f.Settings.Levels, step)
	return Slot{Kind: LevelSlot, Name: fmt.Sprint("Level ", number), Level: number, Starts: starts, Length: f.lengthOf(step), Stake: stake}
}

// slotsBegun returns the levels and breaks so far, or the last settings.MaxLevels of them.
func (f *Freezeout) slotsBegun(env league.Env) (slots []Slot) {
	if f.State == Registering {
		return nil
	}
	now := f.reading(env.Now).Step
	began := maps.Clone(f.times.steps)
	maps.Insert(began, f.stepsUpTo(now))
	for step := max(now-settings.MaxLevels, 0); step <= now; step++ {
		slot := f.slot(step, began[step])
		slot.Now = step == now && f.State == Running
		slot.Over = !slot.Now
		if slot.Over {
			slot.Length = 0 // the next start says how long it really was
		}
		slots = append(slots, slot)
	}
	return slots
}

// slotsToCome returns the rest of the list, and any later levels up to the last hand, or else the end of late entry.
func (f *Freezeout) slotsToCome(env league.Env, ahead span) (slots []Slot) {
	first, starts := 0, ahead.from
	if f.State == Running {
		now := f.reading(env.Now)
		first, starts = now.Step+1, starts.Add(time.Duration(now.Left))
		if f.lengthOf(now.Step) == 0 {
			starts = time.Time{}
		}
	}
	for step := first; step <= first+settings.MaxLevels; step++ {
		levelBefore, _ := levelAt(f.Settings.Levels, step-1)
		listed := step < len(f.Settings.Levels) || step == first
		reached := levelBefore <= f.Settings.LateUntil
		if !starts.IsZero() && !ahead.endBy.IsZero() {
			reached = starts.Before(ahead.endBy)
		}
		if !listed && !reached {
			break
		}
		slots = append(slots, f.slot(step, starts))
		if length := f.lengthOf(step); length == 0 || starts.IsZero() {
			starts = time.Time{}
		} else {
			starts = starts.Add(time.Duration(length))
		}
	}
	return slots
}

// markLateEntry adds its end before the first level that has none, unless the last hand comes sooner.
func (f *Freezeout) markLateEntry(slots []Slot, ahead span) []Slot {
	at := slices.IndexFunc(slots, func(s Slot) bool { return s.Level == f.Settings.LateUntil+1 })
	if at <= 0 || !ahead.endBy.IsZero() && slots[at].Starts.After(ahead.endBy) {
		return slots
	}
	level := slots[at]
	return slices.Insert(slots, at, Slot{Kind: LateEntrySlot, Name: "Late entry ends", Starts: level.Starts, Over: level.Over || level.Now})
}
