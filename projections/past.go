package projections

import (
	"cmp"
	"context"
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

// A moment is the log up to some event, and perhaps some that have not landed.
type moment struct {
	until int64
	then  []events.Event
}

// at returns the rows as a moment would have them. It answers from folds alone,
// with the code that answers for the present.
func (r *rows) at(ctx context.Context, m moment) (*rows, error) {
	err := r.flush(ctx) // so that the copy has nothing to write
	past := *r
	past.moment, past.club, past.tournaments = &m, r.foldClub(m.until), map[events.TournamentID]*tournament.Tournament{}
	for _, e := range m.then {
		if e.Tournament == 0 {
			past.club.Apply(e)
		}
	}
	return &past, err
}

// withClubAt is at for the club's own events. Tournaments stay as they are now, so none has to be folded.
func (r *rows) withClubAt(ctx context.Context, m moment) (*rows, error) {
	then, err := r.at(ctx, m)
	then.moment = nil
	return then, err
}

// asOf returns the rows as they were at a seq, a time or the end of a day, or with "" as they are.
func (r *rows) asOf(ctx context.Context, when string) (*rows, error) {
	when = strings.TrimSpace(when)
	if when == "" {
		return r, nil
	}
	seq, err := r.seqAt(ctx, when)
	if err != nil {
		return nil, err
	}
	// A command lands whole, so no moment ever had only a part of one.
	until, err := r.lastBefore(ctx, Span{seq + 1, r.Head.Seq}, func(e events.Event) bool { return e.Command > seq })
	if err != nil {
		return nil, err
	}
	return r.at(ctx, moment{until: until})
}

// seqAt returns the last event that was known at a moment.
func (r *rows) seqAt(ctx context.Context, when string) (int64, error) {
	if seq, err := strconv.ParseUint(when, 10, 63); err == nil {
		return min(int64(seq), r.Head.Seq), nil
	}
	limit, err := parseWhen(when, r.now())
	if err != nil {
		return 0, err
	}
	// Time runs forwards from one reset to the next. The last such run to have begun by then is meant.
	run := Span{1, r.Head.Seq}
	for _, reset := range slices.Backward(r.resets) {
		if !reset.Time.After(limit) {
			run.First = reset.Seq
			break
		}
		run.Last = reset.Seq - 1
	}
	return r.lastBefore(ctx, run, func(e events.Event) bool { return e.Time.After(limit) })
}

// lastBefore returns the seq before a span's first event that is too late. Every
// event after that one must be too late as well.
func (r *rows) lastBefore(ctx context.Context, span Span, tooLate func(events.Event) bool) (_ int64, err error) {
	inTime := sort.Search(int(span.Last-span.First+1), func(i int) bool {
		e, readErr := r.event(ctx, span.First+int64(i))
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

// until returns the seq that a moment stops at, or nil for the present.
func (r *rows) until() *int64 {
	if r.moment == nil {
		return nil
	}
	return new(min(r.moment.until, r.Head.Seq))
}

// notYet adds advice to a name that is not found as of a past moment.
func (r *rows) notYet(err error) error {
	if missing, ok := refusal.From(err); ok && missing.Code == refusal.NotFound && r.moment != nil {
		return missing.Advise("{That is as of seq %d: it|It} may have been created later.", r.moment.until)
	}
	return err
}
