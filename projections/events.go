package projections

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"math"
	"slices"
	"time"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
)

// eachEvent visits the stored events that a WHERE clause picks, in order.
func (r *rows) eachEvent(ctx context.Context, visit func(events.Event), where string, args ...any) error {
	var (
		row        events.Event
		when, data string
	)
	query := `SELECT seq, time, kind, version, tournament, coalesce((SELECT name FROM tournaments WHERE id = tournament AND hand_no > 0), ''),
		round, table_no, hand_no, actor, data, command FROM events ` + where + " ORDER BY seq"
	into := []any{
		&row.Seq, &when, &row.Kind, &row.Version, &row.Tournament, &row.Hand.Tournament,
		&row.Hand.Round, &row.Hand.Table, &row.Hand.Number, &row.By, &data, &row.Command,
	}
	return r.each(ctx, query, args, into, func() (err error) {
		e := row
		e.Data = []byte(data)
		e.Time, err = time.Parse(time.RFC3339Nano, when)
		if err != nil || e.Decode() != nil {
			// Not Decode's refusal: it is for the log to say whether the event is too new.
			return fmt.Errorf("the row of event %d cannot be read", e.Seq)
		}
		visit(e)
		return nil
	})
}

func (r *rows) events(ctx context.Context, where string, args ...any) (found []events.Event, err error) {
	err = r.eachEvent(ctx, func(e events.Event) { found = append(found, e) }, where, args...)
	return found, err
}

// tournament folds a tournament with the code that decides for it.
func (r *rows) tournament(ctx context.Context, id events.TournamentID) (*league.Tournament, error) {
	if t := r.tournaments[id]; t != nil {
		return t, nil
	}
	m := *cmp.Or(r.moment, &moment{until: math.MaxInt64})
	history, err := r.history(ctx, id)
	if err != nil {
		return nil, err
	}
	history = slices.DeleteFunc(history, func(e events.Event) bool { return e.Seq > m.until })
	for _, e := range m.then {
		if e.Tournament == id {
			history = append(history, e)
		}
	}
	r.tournaments[id] = league.Fold(history)
	return r.tournaments[id], nil
}

// desk is enough of one to look at a tournament. Nothing is decided here.
func (r *rows) desk() league.Desk { return league.Desk{Club: r.club, Games: r.games, Now: r.now()} }

func (r *rows) tournamentNamed(ctx context.Context, name string) (*league.Tournament, error) {
	id, err := r.club.Tournament(name)
	if err != nil {
		return nil, r.notYet(err)
	}
	return r.tournament(ctx, id)
}

// A Span is the events of one command. The zero Span has none.
type Span struct {
	First, Last int64
}

// A Landed command is one that is in the log.
type Landed struct {
	Span
	Digest string
}

// Command returns the command with that id, or the zero Landed.
func (db *DB) Command(ctx context.Context, id string) (Landed, error) {
	return ask(ctx, db, func(r *rows) (l Landed, err error) {
		err = r.one(ctx, "SELECT first_seq, last_seq, digest FROM commands WHERE id = ?", id).Scan(&l.First, &l.Last, &l.Digest)
		if errors.Is(err, sql.ErrNoRows) {
			err = nil
		}
		return l, err
	})
}

// Events returns a command's events, secrets and all.
func (db *DB) Events(ctx context.Context, span Span) ([]events.Event, error) {
	return ask(ctx, db, func(r *rows) ([]events.Event, error) {
		return r.events(ctx, "WHERE seq BETWEEN ? AND ?", span.First, span.Last)
	})
}

// HandEvents returns the events of one hand, secrets and all.
func (db *DB) HandEvents(ctx context.Context, tournament events.TournamentID, id events.HandID) ([]events.Event, error) {
	return ask(ctx, db, func(r *rows) ([]events.Event, error) {
		return r.events(ctx, "WHERE NOT undone AND "+thisHand, handKey(tournament, id)...)
	})
}
