package projections

import (
	"cmp"
	"context"
	"crypto/sha256"
	"database/sql"
	"errors"
	"fmt"
	"io"

	"github.com/rogpeppe/go-internal/robustio"

	"cardroom.example/cardroom.git/events"
)

// Rebuild makes the database again from the log alone, and returns where the log ends.
func (db *DB) Rebuild(ctx context.Context) (events.Head, error) {
	db.mu.Lock()
	defer db.mu.Unlock()
	// A log that has lost its end looks whole. Only the old checkpoint can tell.
	if db.rows != nil {
		if err := db.log.Confirm(ctx, db.rows.Head); err != nil && !db.rows.ofAnotherClub(ctx, db.log) {
			return events.Head{}, err
		}
	}
	if err := db.rebuild(ctx); err != nil {
		return events.Head{}, err
	}
	return db.rows.Head, nil
}

func (db *DB) rebuild(ctx context.Context) error {
	fresh, err := db.draft(ctx, ".new")
	if err != nil {
		return err
	}
	return db.replaceWith(ctx, fresh)
}

// draft folds the whole log into a file beside the database.
func (db *DB) draft(ctx context.Context, suffix string) (*rows, error) {
	fresh, err := createRows(ctx, db.path+suffix, environment{games: db.env.games, now: db.env.now})
	if err != nil {
		return nil, onFullDisk(fmt.Errorf("rebuild %s: %w", db.path, err))
	}
	if err := fresh.catchUp(ctx, db.log); err != nil {
		fresh.discard()
		return nil, onFullDisk(err)
	}
	return fresh, nil
}

func (r *rows) discard() {
	_, _ = r.close(), removeDatabase(r.path) // the next draft removes it, if this cannot
}

// replaceWith leaves the old file alone until the new one is whole.
func (db *DB) replaceWith(ctx context.Context, fresh *rows) (err error) {
	if err := fresh.commit(ctx); err != nil {
		fresh.discard()
		return onFullDisk(err)
	}
	db.drop()
	if err := errors.Join(fresh.close(), removeDatabase(db.path)); err != nil {
		return onFullDisk(err)
	}
	if err := robustio.Rename(fresh.path, db.path); err != nil {
		return err
	}
	db.rows, err = openRows(ctx, db.path, db.env)
	db.behind, db.confirmed = false, true
	return err
}

// Check compares every row with a fresh fold of the log, which takes the
// database's place if they differ. Questions go on while the fold is made.
func (db *DB) Check(ctx context.Context) (rebuilt bool, err error) {
	db.checking.Lock()
	defer db.checking.Unlock()
	if _, err := db.CatchUp(ctx); err != nil {
		return false, err
	}
	fresh, err := db.draft(ctx, ".check")
	if err != nil {
		return false, err
	}
	db.mu.Lock()
	defer db.mu.Unlock()
	for tries := 0; err == nil && db.rows != nil && (tries == 0 || fresh.Head.Hash != db.rows.Head.Hash); tries++ {
		db.behind = true
		if db.catchUp(ctx) != nil {
			break
		}
		err = fresh.catchUp(ctx, db.log)
	}
	var want [sha256.Size]byte
	if err == nil {
		want, err = fresh.digest(ctx)
	}
	if err != nil || db.closed || db.rows != nil && db.rows.matches(ctx, want) {
		fresh.discard()
		return false, err
	}
	return true, db.replaceWith(ctx, fresh)
}

// matches also has SQLite check its indexes, which the digest does not read.
func (r *rows) matches(ctx context.Context, want [sha256.Size]byte) bool {
	var verdict string
	got, err := r.digest(ctx)
	return err == nil && got == want && r.one(ctx, "PRAGMA integrity_check(1)", nil, &verdict) == nil && verdict == "ok"
}

// digest hashes the schema and every row. A table with no order given is read in that of its key.
func (r *rows) digest(ctx context.Context) (digest [sha256.Size]byte, err error) {
	if err := r.flush(ctx); err != nil {
		return digest, err
	}
	sum := sha256.New()
	for _, query := range []string{
		"SELECT name, sql FROM sqlite_schema ORDER BY name",
		"SELECT * FROM commands", "SELECT * FROM pages", "SELECT * FROM tournaments", "SELECT * FROM results", "SELECT * FROM entrants",
		"SELECT * FROM hands NOT INDEXED", "SELECT * FROM editions NOT INDEXED", "SELECT * FROM receipts ORDER BY receipt",
		"SELECT * FROM digests",
	} {
		if err := r.hashRows(ctx, sum, query); err != nil {
			return digest, err
		}
	}
	return [sha256.Size]byte(sum.Sum(nil)), nil
}

func (r *rows) hashRows(ctx context.Context, sum io.Writer, query string) error {
	found, err := r.conn.QueryContext(context.WithoutCancel(ctx), query)
	if err != nil {
		return err
	}
	defer found.Close()
	columns, err := found.Columns()
	cells, into := make([]sql.RawBytes, len(columns)), make([]any, len(columns))
	for i := range into {
		into[i] = &cells[i]
	}
	var row []byte
	for err == nil && found.Next() {
		err, row = found.Scan(into...), row[:0]
		for _, cell := range cells {
			row = append(append(row, cell...), 0)
		}
		_, _ = sum.Write(row) // a hash takes everything
	}
	return cmp.Or(err, found.Err())
}

// Remains returns what a database knows of a log that may be gone: where it
// ended, its first event, and those after a seq. Whatever cannot be read is left out.
func Remains(ctx context.Context, path string, after int64) (head events.Head, first events.Event, later []events.Event) {
	r, err := openRows(ctx, path, environment{})
	if err != nil {
		return head, first, nil
	}
	defer func() { _ = r.close() }()
	first, _ = r.read(ctx).Event(1)
	later, _ = r.read(ctx).Events(Span{after + 1, r.Head.Seq})
	return r.Head, first, later
}
