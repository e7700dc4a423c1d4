package tournament

import (
	"slices"
	"strconv"
	"time"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league"
)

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

// hold is the format's, until time is called. A real hand may be written down after that.
func (t *Tournament) hold(env league.Env) func(*table) remedy.Text {
	if !t.dealt() || !t.TimeCalled(env) {
		return t.format.hold(env)
	}
	why := remedy.Say("Play ends at %s, so that was the last hand. The director will finish the tournament.", t.Settings.EndBy)
	return func(*table) remedy.Text { return why }
}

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

// tablesNamed writes "table 2" or "tables 2 and 5".
func tablesNamed(numbers []int) string {
	words := make([]string, len(numbers))
	for i, number := range numbers {
		words[i] = strconv.Itoa(number)
	}
	return phrase.Agree(len(numbers), "table ", "tables ") + phrase.And(phrase.Some(words))
}

func (t *Tournament) warnOfLastHands(env league.Env) {
	if playing := t.lastHands(); playing != nil {
		env.Warn("The last hand has not ended at %s, so it does not count.", tablesNamed(playing))
	}
}

// hasScores reports whether a table has finished a hand that counts, or been given totals.
func (tb *table) hasScores() bool { return tb.counting() > 0 || tb.totalled != 0 }

func (r *round) hasScores() bool { return slices.ContainsFunc(r.tables, (*table).hasScores) }

// unscored returns the numbers of the open tables that have no scores.
func (r *round) unscored() (numbers []int) {
	for _, table := range r.open {
		if !table.hasScores() {
			numbers = append(numbers, table.number)
		}
	}
	return numbers
}

// cutShort closes every table on its scores so far, unless none has any.
func (s scoredTables) cutShort(env league.Env, end ending) ending {
	r := s.round()
	if len(r.open) > 0 && !r.hasScores() {
		env.Warn("No table has a score in round %d, so that round does not count.", r.Round)
		return end
	}
	if unscored := r.unscored(); unscored != nil {
		env.Warn("There is no score at %s, so everyone there is level in round %d.", tablesNamed(unscored), r.Round)
	}
	for _, table := range r.open {
		end.before = append(end.before, events.TableClosed{Round: r.Round, Table: table.number})
	}
	end.abandoned = false
	return end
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
