// Package projections is the read side: it folds the log into SQLite, and
// answers questions from there. It is the only code that knows SQLite, and it
// never appends.
//
// The database is a cache. If it is missing, damaged or from another version,
// it is rebuilt without being asked.
package projections

import (
	"context"
	"errors"
	"fmt"
	"os"
	"sync"
	"time"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
)

// A Log is what the projections are built from.
type Log interface {
	// Read visits each message after a head, which it must find in the log.
	Read(ctx context.Context, after events.Head, visit func(events.Message, events.Head) error) (events.Head, error)
}

// A DB is one club's projections. It is safe for concurrent use.
type DB struct {
	path  string
	log   Log
	world world

	mu     sync.Mutex
	rows   *rows // nil if the file cannot be trusted
	behind bool  // the log may hold more than the rows do
	closed bool
}

// world is what answers depend on besides the log.
type world struct {
	games  engine.Games
	now    func() time.Time
	folded func(events.Message) // may be nil
}

// Open returns the projections of log that are kept in the file at path. The
// first question brings them up to date.
func Open(ctx context.Context, path string, log Log, games engine.Games, now func() time.Time) *DB {
	db := &DB{path: path, log: log, world: world{games: games, now: now}, behind: true}
	if rows, err := openRows(ctx, path, db.world); err == nil {
		db.rows = rows
	}
	return db
}

// Follow has each message passed to a function as it is folded in. The function
// must be quick, and must ask nothing. Nil ends it.
func (db *DB) Follow(folded func(events.Message)) {
	db.mu.Lock()
	defer db.mu.Unlock()
	if db.world.folded = folded; db.rows != nil {
		db.rows.folded = folded
	}
}

// Close closes the file.
func (db *DB) Close() error {
	db.mu.Lock()
	defer db.mu.Unlock()
	db.closed = true
	return db.drop()
}

func (db *DB) drop() error {
	rows := db.rows
	if db.rows = nil; rows == nil {
		return nil
	}
	return rows.close()
}

// CatchUp folds in whatever the log has gained, and returns where it ends.
func (db *DB) CatchUp(ctx context.Context) (events.Head, error) {
	db.mu.Lock()
	db.behind = true
	db.mu.Unlock()
	return ask(ctx, db, func(r *rows) (events.Head, error) { return r.head, nil })
}

// Fold takes in a message that has just been appended, which saves reading it
// back. It cannot fail: the next question mends whatever went wrong.
func (db *DB) Fold(ctx context.Context, m events.Message, head events.Head) {
	db.mu.Lock()
	defer db.mu.Unlock()
	if db.rows == nil || db.rows.head.Hash != m.Prev {
		db.behind = true
		return
	}
	if db.rows.transact(ctx, func() error { return db.rows.fold(ctx, m, head) }) != nil {
		_ = db.drop() // it is to be rebuilt, however it closes
	}
}

// Rebuild makes the database again from the log alone, and returns where the log ends.
func (db *DB) Rebuild(ctx context.Context) (events.Head, error) {
	// A log that has lost its end looks whole. Only the old checkpoint can tell.
	if _, err := db.CatchUp(ctx); err != nil {
		return events.Head{}, err
	}
	db.mu.Lock()
	defer db.mu.Unlock()
	if err := db.rebuild(ctx); err != nil {
		return events.Head{}, err
	}
	return db.rows.head, nil
}

// rebuild leaves the old file alone until the new one is whole.
func (db *DB) rebuild(ctx context.Context) error {
	draft := db.path + ".new"
	fresh, err := createRows(ctx, draft, world{games: db.world.games, now: db.world.now})
	if err != nil {
		return fmt.Errorf("rebuild %s: %w", db.path, err)
	}
	if err := fresh.catchUp(ctx, db.log); err != nil {
		_, _ = fresh.close(), removeDatabase(draft) // the next attempt removes it, if this cannot
		return err
	}
	_ = db.drop() // it is being replaced, however it closes
	if err := errors.Join(fresh.close(), removeDatabase(db.path)); err != nil {
		return err
	}
	if err := os.Rename(draft, db.path); err != nil {
		return err
	}
	db.rows, err = openRows(ctx, db.path, db.world)
	return err
}

// ask answers a question from rows that are up to date. SQLite notices most
// damage only when it reads the page, so any failure of the rows themselves
// leads to a rebuild and one more try.
func ask[T any](ctx context.Context, db *DB, question func(*rows) (T, error)) (answer T, err error) {
	db.mu.Lock()
	defer db.mu.Unlock()
	if db.closed {
		return answer, errors.New("the club has been closed")
	}
	if db.rows != nil {
		if err = db.catchUp(ctx); err == nil {
			answer, err = question(db.rows)
		}
		if _, refused := refusal.From(err); err == nil || refused || ctx.Err() != nil {
			return answer, err
		}
	}
	if err := db.rebuild(ctx); err != nil {
		return answer, err
	}
	db.behind = false
	return question(db.rows)
}

func (db *DB) catchUp(ctx context.Context) error {
	if !db.behind {
		return nil
	}
	err := db.rows.catchUp(ctx, db.log)
	if db.behind = err != nil; refusal.Is(err, refusal.Damaged) && db.rows.ofAnotherClub(ctx, db.log) {
		return errors.New("the database is another club's")
	}
	return err
}
