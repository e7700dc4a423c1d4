package projections

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"database/sql"
	_ "embed" // for the schema
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"

	_ "github.com/mattn/go-sqlite3" // the driver

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
)

const schemaVersion = 3

//go:embed schema.sql
var schema string

// rows is one open database, and the folds that have been read from it.
type rows struct {
	db         *sql.DB
	conn       *sql.Conn
	statements map[string]*sql.Stmt
	world

	head        events.Head
	club        *league.Club
	tournaments map[events.TournamentID]*league.Tournament
	changed     map[events.TournamentID]events.Hash // since the transaction began, and last by which message
	rescored    map[events.TournamentID]bool        // and those of them whose finished hands may have changed
	entered     map[events.TournamentID]bool        // or whose entrants have
	moment      *moment                             // nil for the present
}

func connect(ctx context.Context, path string, w world) (*rows, error) {
	// Escaped, because the driver would take a ? in a folder's name for options.
	file := (&url.URL{Path: filepath.ToSlash(path)}).EscapedPath()
	db, err := sql.Open("sqlite3", "file:"+file+"?mode=rw&_journal_mode=WAL&_synchronous=NORMAL")
	if err != nil {
		return nil, err
	}
	conn, err := db.Conn(ctx)
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return &rows{db: db, conn: conn, statements: map[string]*sql.Stmt{}, world: w}, nil
}

func createRows(ctx context.Context, path string, w world) (*rows, error) {
	// The file holds everyone's cards, and SQLite would make it readable to all.
	if err := errors.Join(removeDatabase(path), os.WriteFile(path, nil, 0o600)); err != nil {
		return nil, err
	}
	r, err := connect(ctx, path, w)
	if err != nil {
		return nil, err
	}
	_, err = r.conn.ExecContext(ctx, fmt.Sprintf("BEGIN; %s; PRAGMA user_version = %d; COMMIT", schema, schemaVersion))
	if err == nil {
		err = r.checkpoint(ctx)
	}
	return r.loaded(ctx, err)
}

func openRows(ctx context.Context, path string, w world) (*rows, error) {
	r, err := connect(ctx, path, w)
	if err != nil {
		return nil, err
	}
	return r.loaded(ctx, nil)
}

// loaded finishes opening, unless that has already failed.
func (r *rows) loaded(ctx context.Context, err error) (*rows, error) {
	if err == nil {
		err = r.load(ctx)
	}
	if err != nil {
		return nil, errors.Join(err, r.close())
	}
	return r, nil
}

// load reads the checkpoint and the club, and forgets every other fold.
func (r *rows) load(ctx context.Context) error {
	var version int
	var head, sum []byte
	err := r.one(ctx, "SELECT user_version, head, sum FROM pragma_user_version, checkpoint").Scan(&version, &head, &sum)
	if err != nil {
		return err
	}
	if want := sha256.Sum256(head); version != schemaVersion || !bytes.Equal(sum, want[:]) {
		return errors.New("the database is damaged, or from another version")
	}
	if err := json.Unmarshal(head, &r.head); err != nil {
		return err
	}
	r.club, r.tournaments = &league.Club{}, map[events.TournamentID]*league.Tournament{}
	return r.eachEvent(ctx, r.club.Apply, "WHERE scope = 2")
}

func (r *rows) close() error {
	var errs []error
	for _, statement := range r.statements {
		errs = append(errs, statement.Close())
	}
	return errors.Join(append(errs, r.conn.Close(), r.db.Close())...)
}

func removeDatabase(path string) error {
	return errors.Join(os.RemoveAll(path), os.RemoveAll(path+"-wal"), os.RemoveAll(path+"-shm"))
}

// transact commits what work folds in, together with the checkpoint.
func (r *rows) transact(ctx context.Context, work func() error) error {
	ctx, before := context.WithoutCancel(ctx), r.head
	r.changed, r.rescored, r.entered = map[events.TournamentID]events.Hash{}, map[events.TournamentID]bool{}, map[events.TournamentID]bool{}
	if err := r.exec(ctx, "BEGIN"); err != nil {
		return err
	}
	err := work()
	if err == nil && r.head != before {
		err = r.checkpoint(ctx)
	}
	if err == nil {
		return r.exec(ctx, "COMMIT")
	}
	// The folds in memory have run ahead of what is rolled back.
	return cmp.Or(r.exec(ctx, "ROLLBACK"), r.load(ctx), err)
}

func (r *rows) checkpoint(ctx context.Context) error {
	for id, message := range r.changed {
		if err := r.summarise(ctx, id, message); err != nil {
			return err
		}
	}
	head, err := json.Marshal(r.head)
	if err != nil {
		return err
	}
	sum := sha256.Sum256(head)
	return r.exec(ctx, "REPLACE INTO checkpoint (rowid, head, sum) VALUES (1, ?, ?)", string(head), sum[:])
}

// exec keeps each statement that it prepares, since a fold runs the same few many times.
func (r *rows) exec(ctx context.Context, query string, args ...any) error {
	statement, ok := r.statements[query]
	if !ok {
		var err error
		if statement, err = r.conn.PrepareContext(ctx, query); err != nil {
			return err
		}
		r.statements[query] = statement
	}
	// Given a context that can end, the driver starts a goroutine for every row.
	_, err := statement.ExecContext(context.WithoutCancel(ctx), args...)
	return err
}

func (r *rows) one(ctx context.Context, query string, args ...any) *sql.Row {
	return r.conn.QueryRowContext(ctx, query, args...)
}

// each scans every row of a query into the same variables, and calls visit.
func (r *rows) each(ctx context.Context, query string, args, into []any, visit func() error) error {
	found, err := r.conn.QueryContext(context.WithoutCancel(ctx), query, args...)
	if err != nil {
		return err
	}
	defer found.Close()
	for found.Next() && ctx.Err() == nil {
		if err := found.Scan(into...); err != nil {
			return err
		}
		if err := visit(); err != nil {
			return err
		}
	}
	return errors.Join(found.Err(), ctx.Err())
}

// only returns the one row that other rows promise. If it is not there, the
// database is damaged.
func only[T any](found []T, err error) (row T, _ error) {
	if err != nil {
		return row, err
	}
	if len(found) != 1 {
		return row, sql.ErrNoRows
	}
	return found[0], nil
}

// orEmpty makes JSON say [] and not null.
func orEmpty[T any](items []T) []T { return append([]T{}, items...) }
