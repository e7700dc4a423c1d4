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
	"sync"
	"syscall"
	"time"

	"github.com/mattn/go-sqlite3"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
)

// A Log is what the projections are built from.
type Log interface {
	// Read visits each message after a head.
	Read(ctx context.Context, after events.Head, visit func(events.Message, events.Head) error) (events.Head, error)
	// Confirm checks that the log once ended at a head.
	Confirm(ctx context.Context, head events.Head) error
}

// A DB is one club's projections. It is safe for concurrent use.
type DB struct {
	path  string
	log   Log
	world world

	mu        sync.Mutex
	rows      *rows // nil if the file cannot be trusted
	confirmed bool  // its checkpoint is in the log
	behind    bool  // the log may hold more than the rows do
	closed    bool

	backlog  backlog
	checking sync.Mutex // is held while a second file is being made
}

// world is what answers depend on besides the log.
type world struct {
	games  engine.Games
	now    func() time.Time
	folded func(events.Message, events.Head) // is told of each message read from the log, unless it is nil
}

// Open returns the projections of log that are kept in the file at path. The
// first question brings them up to date.
func Open(ctx context.Context, path string, log Log, games engine.Games, now func() time.Time) *DB {
	db := &DB{path: path, log: log, world: world{games: games, now: now}}
	db.world.folded = db.backlog.tell
	db.reopen(ctx)
	return db
}

// reopen goes back to what was last committed, if that can be read.
func (db *DB) reopen(ctx context.Context) {
	db.drop()
	db.rows, _ = openRows(context.WithoutCancel(ctx), db.path, db.world) // without them, the next question rebuilds
	db.behind, db.confirmed = true, false
}

// drop gives up whatever has not been committed.
func (db *DB) drop() {
	if db.rows != nil {
		_ = db.rows.close() // the log has it all, however this ends
	}
	db.rows = nil
}

// Commit saves what has been folded in, with its checkpoint. Until then a crash
// costs only reading those messages again, so it need not be done for each.
func (db *DB) Commit(ctx context.Context) {
	db.mu.Lock()
	defer db.mu.Unlock()
	if db.foldBacklog(ctx); db.rows != nil && db.rows.commit(ctx) != nil {
		db.reopen(ctx)
	}
}

// Close commits, and closes the file.
func (db *DB) Close() {
	db.Commit(context.Background())
	db.mu.Lock()
	defer db.mu.Unlock()
	db.drop()
	db.closed = true
}

// CatchUp folds in whatever the log has gained, and returns where it ends.
func (db *DB) CatchUp(ctx context.Context) (events.Head, error) {
	db.mu.Lock()
	db.behind = true
	db.mu.Unlock()
	return db.Head(ctx)
}

// Head returns where the log was last seen to end.
func (db *DB) Head(ctx context.Context) (events.Head, error) {
	return ask(ctx, db, func(r *rows) (events.Head, error) { return r.Head, nil })
}

// Reached returns how many messages have been folded in, and folds no more.
func (db *DB) Reached() uint64 {
	db.mu.Lock()
	defer db.mu.Unlock()
	if db.rows == nil || !db.confirmed {
		return 0
	}
	return db.rows.Head.Position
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
	if db.foldBacklog(ctx); db.rows != nil {
		if err = db.catchUp(ctx); err == nil {
			answer, err = question(db.rows)
		}
		_, refused := refusal.From(err)
		if _, ofLog := errors.AsType[logError](err); err == nil || refused || ofLog || ctx.Err() != nil {
			return answer, err
		}
	}
	if err := db.rebuild(ctx); err != nil {
		return answer, err
	}
	return question(db.rows)
}

// A logError is the log's failure, which is no reason to doubt the rows.
type logError struct{ error }

func (e logError) Unwrap() error { return e.error }

func (db *DB) catchUp(ctx context.Context) error {
	if !db.confirmed {
		err := db.log.Confirm(ctx, db.rows.Head)
		if refusal.Is(err, refusal.Damaged) && db.rows.ofAnotherClub(ctx, db.log) {
			return errors.New("the database is another club's")
		}
		if err != nil {
			return logError{err}
		}
		db.confirmed = true
	}
	if !db.behind {
		return nil
	}
	err := db.rows.catchUp(ctx, db.log)
	if _, ofLog := errors.AsType[logError](err); err != nil && !ofLog {
		db.reopen(ctx) // a message may be half folded
	}
	db.behind = err != nil
	return onFullDisk(err)
}

func onFullDisk(err error) error {
	if failed, ok := errors.AsType[sqlite3.Error](err); ok && (failed.Code == sqlite3.ErrFull || failed.SystemErrno == syscall.ENOSPC) || errors.Is(err, syscall.ENOSPC) {
		return refusal.New(refusal.Full, "The disk that holds the club is full.").Advise("Make some room, and try again. Nothing has been lost.")
	}
	return err
}
