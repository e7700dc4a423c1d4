// Package projections is the read side: it folds the log into SQLite, and hands out
// consistent reads of it, from which packages view and stats work out their answers.
// It is the only code that knows SQLite, and it never appends.
//
// The database is a cache. If it is missing, damaged or from another version,
// it is rebuilt without being asked.
package projections

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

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
	*cache
	short bool // its reads have short names
}

// A cache is the open database, and what keeps it up with the log.
type cache struct {
	path string
	log  Log
	env  environment

	mu        sync.Mutex
	rows      *rows // nil if the file cannot be trusted
	confirmed bool  // its checkpoint is in the log
	behind    bool  // the log may hold more than the rows do
	closed    bool

	backlog  backlog
	lastTime atomic.Pointer[lastTime]
	checking sync.Mutex // is held while a second file is being made
}

// An environment is what answers depend on besides the log.
type environment struct {
	games  engine.Games
	now    func() time.Time
	folded func(events.Message, events.Head) // if not nil, is called with each message read from the log
}

// Open returns the projections of log that are kept in the file at path. The
// first question brings them up to date.
func Open(ctx context.Context, path string, log Log, games engine.Games, now func() time.Time) *DB {
	db := &DB{cache: &cache{path: path, log: log, env: environment{games: games, now: now}}}
	db.env.folded = db.backlog.notify
	db.reopen(ctx)
	return db
}

// reopen goes back to what was last committed, if that can be read.
func (db *DB) reopen(ctx context.Context) {
	db.drop()
	db.rows, _ = openRows(context.WithoutCancel(ctx), db.path, db.env) // without them, the next question rebuilds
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
	db.foldBacklog(ctx)
	switch {
	case db.rows == nil:
	case db.rows.commit(ctx) != nil:
		db.reopen(ctx)
	default:
		db.rows.forgetFolds()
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
	return Read(ctx, db, func(tx *Tx) (events.Head, error) { return tx.Head(), nil })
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

// Read answers a question from one state of the log, which is up to date. Every other
// reader waits meanwhile, so the question must not use the DB or submit a command.
//
// SQLite notices most damage only when it reads the page. That leads to a rebuild
// and one more try, so the question must be safe to ask twice.
func Read[T any](ctx context.Context, db *DB, question func(*Tx) (T, error)) (answer T, err error) {
	db.mu.Lock()
	defer db.mu.Unlock()
	defer refusal.Recover(&err)
	if db.closed {
		return answer, errors.New("the club has been closed")
	}
	db.foldBacklog(ctx)
	var cause error
	if db.rows != nil {
		cause = db.catchUp(ctx)
		if cause == nil {
			db.noteTime()
			answer, cause = question(db.begin(ctx))
		}
		if !isDamage(cause) {
			return answer, cause
		}
	}
	if err := db.rebuild(ctx); err != nil {
		return answer, err
	}
	db.noteTime()
	answer, err = question(db.begin(ctx))
	if isDamage(err) && cause != nil {
		err = fmt.Errorf("%w (after a rebuild for: %w)", err, cause)
	}
	return answer, err
}

// ReadWith is Read for a question that takes one argument, such as a tournament's name.
func ReadWith[Arg, T any](ctx context.Context, db *DB, question func(*Tx, Arg) (T, error), arg Arg) (T, error) {
	return Read(ctx, db, func(tx *Tx) (T, error) { return question(tx, arg) })
}

// Visit is Read for a function that has no answer to return.
func (db *DB) Visit(ctx context.Context, visit func(*Tx) error) error {
	_, err := Read(ctx, db, func(tx *Tx) (struct{}, error) { return struct{}{}, visit(tx) })
	return err
}

// A lastTime is the time of the log's last event, and how often its time has been reset.
type lastTime struct {
	at     time.Time
	resets int
}

func (db *DB) noteTime() { db.lastTime.Store(&lastTime{db.rows.Head.Time, len(db.rows.resets)}) }

// LastTime returns the time of the last event that a question has seen, and how many
// events.TimeReset came by then. It never waits, so the now given to Open may call it.
func (db *DB) LastTime() (at time.Time, resets int) {
	if last := db.lastTime.Load(); last != nil {
		return last.at, last.resets
	}
	return time.Time{}, 0
}

// A logError is the log's failure, which is no reason to doubt the rows.
type logError struct{ error }

func (e logError) Unwrap() error { return e.error }

func (db *DB) catchUp(ctx context.Context) error {
	if !db.confirmed {
		err := db.log.Confirm(ctx, db.rows.Head)
		if refusal.Is(err, refusal.Damaged) && db.rows.ofAnotherClub(ctx, db.log) {
			return damaged("the database is another club's")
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
