package tournament

import (
	"time"

	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league"
)

// A tournament may have a time to end by. When that comes, the last hand is called, and no other is dealt.

const (
	timeOfDay = "15:04"
	// justPast is how long ago a time can be and still, given during play, mean today's.
	justPast = 3 * time.Hour
	// longNight is how far off the end can be before the director is asked whether they mean it.
	longNight = 12 * time.Hour
	oneDay    = 24 * time.Hour
)

// onDayOf returns the moment of a day at which its clocks show HH:MM.
func onDayOf(day time.Time, hhmm string) time.Time {
	at, _ := time.Parse(timeOfDay, hhmm) // settings.ParseTimeOfDay wrote it
	year, month, date := day.Date()
	return time.Date(year, month, date, at.Hour(), at.Minute(), 0, 0, day.Location())
}

// firstAfter returns the first moment after another at which the clocks show HH:MM.
func firstAfter(moment time.Time, hhmm string) time.Time {
	if today := onDayOf(moment, hhmm); today.After(moment) {
		return today
	}
	return onDayOf(moment.AddDate(0, 0, 1), hhmm)
}

// firstEnd decides when a tournament that starts now is to end, if it has a time for that.
func (t *Tournament) firstEnd(env league.Env) time.Time {
	if t.Settings.EndBy == "" {
		return time.Time{}
	}
	ends := firstAfter(env.Now, t.Settings.EndBy)
	t.warnOfOddEnd(env, ends)
	return ends
}

// newEnd decides what a time that is given during play means. It is zero if that moves no end.
func (t *Tournament) newEnd(env league.Env, endBy string) time.Time {
	if t.State != Running || endBy == "" {
		return time.Time{}
	}
	ends := firstAfter(env.Now.Add(-justPast), endBy)
	if t.hasEnd() && ends.Equal(t.ends) {
		return time.Time{}
	}
	t.warnOfOddEnd(env, ends)
	return ends
}

func (t *Tournament) warnOfOddEnd(env league.Env, ends time.Time) {
	switch left := ends.Sub(env.Now); {
	case left <= 0:
		env.Warn("%s has come already, so the last hand is called now.", ends.Format(timeOfDay))
	case left > longNight && ends.Day() != env.Now.Day():
		env.Advise("%s has gone by today, so the last hand will be called at that time tomorrow. If that is wrong, {use %s|change the time to end by}.",
			ends.Format(timeOfDay), remedy.Set(t.Name, "end_by", nil))
	}
}

// resetEnd brings back an end that a wrong clock put on a later day. Any other is still the right time of day.
func (t *Tournament) resetEnd(now time.Time) {
	if t.Settings.EndBy == "" || t.ends.Sub(now) <= oneDay {
		return
	}
	now = now.In(time.FixedZone(now.Zone())) // the log keeps only the offset, and every fold must agree
	t.ends = firstAfter(now.Add(-justPast), t.Settings.EndBy)
}

func (t *Tournament) hasEnd() bool { return t.State == Running && t.Settings.EndBy != "" }

// TimeCalled reports whether a running tournament has reached its time to end by.
// No event says so: moving that time, or taking it away, lets play go on.
func (t *Tournament) TimeCalled(env league.Env) bool { return t.hasEnd() && !env.Now.Before(t.ends) }

// lastHands returns the numbers of the tables that have a hand in play.
func (t *Tournament) lastHands() (numbers []int) {
	for _, table := range t.round().open {
		if table.inPlay != nil || table.isUnderWay() {
			numbers = append(numbers, table.number)
		}
	}
	return numbers
}

func (t *Tournament) tooLateTonight(so string) error {
	return refusal.New(refusal.Conflict, "The last hand of %s was called at %s, so %s.", t.Name, t.Settings.EndBy, so).
		Advise("Finish it{ with %s}, or give it a later time{ with %s}.", remedy.Do("tournament/finish", t.Name), remedy.Set(t.Name, "end_by", nil))
}

func (t *Tournament) warnOfLastHands(env league.Env) {
	if playing := t.lastHands(); playing != nil {
		env.Warn("The last hand has not ended at %s, so it does not count.", tablesNamed(playing))
	}
}
