package projections

import (
	"cmp"
	"slices"
	"sort"
	"strconv"
	"strings"
	"time"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/league/tournament"
)

// A past is the log up to some event, and perhaps some events that have not landed.
type past struct {
	until       int64
	then        []events.Event
	tournaments map[events.TournamentID]*tournament.Tournament // that have been folded so far
}

// At returns a read of the log up to a seq, followed by some events that need not have landed.
// It answers from folds alone, with the code that answers for the present. So it has
// no lists of the past: [Tx.Listings] and [Tx.Hands] must not be asked of it.
func (tx *Tx) At(until int64, then ...events.Event) *Tx {
	at := tx.WithClubAt(until, then...)
	at.past = &past{until, then, map[events.TournamentID]*tournament.Tournament{}}
	return at
}

// WithClubAt is At for the club's own events. Tournaments stay as they are now, so none has to be folded.
func (tx *Tx) WithClubAt(until int64, then ...events.Event) *Tx {
	at := *tx
	at.club, at.past = tx.club.Until(until), nil
	for _, e := range then {
		if e.Tournament == 0 {
			at.club.Apply(tx.club.Veil().Lift(e))
		}
	}
	return &at
}

func (tx *Tx) pastTournament(id events.TournamentID) (*tournament.Tournament, error) {
	p := tx.past
	if t := p.tournaments[id]; t != nil {
		return t, nil
	}
	history, err := tx.rows.history(tx.ctx, id, tx.club.Veil())
	if err != nil {
		return nil, err
	}
	history = slices.DeleteFunc(history, func(e events.Event) bool { return e.Seq > p.until })
	for _, e := range p.then {
		if e.Tournament == id {
			history = append(history, e)
		}
	}
	p.tournaments[id] = tournament.Fold(history)
	return p.tournaments[id], nil
}

// AsOf returns a read of the log as it was at a seq, a time or the end of a day, or with "" as it is.
func (tx *Tx) AsOf(when string) (*Tx, error) {
	when = strings.TrimSpace(when)
	if when == "" {
		return tx, nil
	}
	seq, err := tx.seqAt(when)
	if err != nil {
		return nil, err
	}
	// A command lands whole, so no moment ever had only a part of one.
	until, err := tx.lastBefore(Span{seq + 1, tx.Head().Seq}, func(e events.Event) bool { return e.Command > seq })
	if err != nil {
		return nil, err
	}
	return tx.At(until), nil
}

// seqAt returns the last event that was known at a moment.
func (tx *Tx) seqAt(when string) (int64, error) {
	if seq, err := strconv.ParseUint(when, 10, 63); err == nil {
		return min(int64(seq), tx.Head().Seq), nil
	}
	limit, err := parseWhen(when, tx.Now())
	if err != nil {
		return 0, err
	}
	// Time runs forwards from one reset to the next. The last such run to have begun by then is meant.
	run := Span{1, tx.Head().Seq}
	for _, reset := range slices.Backward(tx.Resets()) {
		if !reset.Time.After(limit) {
			run.First = reset.Seq
			break
		}
		run.Last = reset.Seq - 1
	}
	return tx.lastBefore(run, func(e events.Event) bool { return e.Time.After(limit) })
}

// lastBefore returns the seq before a span's first event that is too late. Every
// event after that one must be too late as well.
func (tx *Tx) lastBefore(span Span, tooLate func(events.Event) bool) (_ int64, err error) {
	inTime := sort.Search(int(span.Last-span.First+1), func(i int) bool {
		e, readErr := tx.Event(span.First + int64(i))
		err = cmp.Or(err, readErr)
		return tooLate(e)
	})
	return span.First - 1 + int64(inTime), err
}

// parseWhen reads a time in the club's own zone, unless it gives another.
func parseWhen(when string, now time.Time) (time.Time, error) {
	if day, err := time.ParseInLocation(time.DateOnly, when, now.Location()); err == nil {
		return day.AddDate(0, 0, 1).Add(-time.Nanosecond), nil
	}
	for _, text := range []string{strings.Replace(when, " ", "T", 1), now.Format(time.DateOnly) + "T" + when} {
		for _, layout := range []string{time.RFC3339, "2006-01-02T15:04:05Z0700", "2006-01-02T15:04Z07:00", "2006-01-02T15:04:05", "2006-01-02T15:04"} {
			if t, err := time.ParseInLocation(layout, text, now.Location()); err == nil {
				return t, nil
			}
		}
	}
	return now, refusal.New(refusal.Invalid, "%s is not a moment in the log.", phrase.Quote(when)).
		Advise("Give an event's seq, a day such as 2027-01-08, or a time such as 19:42 or \"2027-01-08 19:42:07\".")
}

// Until returns the seq that a read of the past stops at, or nil for the present.
func (tx *Tx) Until() *int64 {
	if tx.past == nil {
		return nil
	}
	return new(min(tx.past.until, tx.Head().Seq))
}

// notYet adds advice to a name that is not found as of a past moment.
func (tx *Tx) notYet(err error) error {
	if missing, ok := refusal.From(err); ok && missing.Code == refusal.NotFound && tx.past != nil {
		return missing.Advise("{That is as of seq %d: it|It} may have been created later.", tx.past.until)
	}
	return err
}
