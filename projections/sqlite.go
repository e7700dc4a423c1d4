package projections

import (
	"bytes"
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

const schemaVersion = 4

//go:embed schema.sql
var schema string

// rows is one open database, and the folds that have been read from it.
type rows struct {
	path       string
	db         *sql.DB
	conn       *sql.Conn
	statements map[string]*sql.Stmt
	world

	checkpoint
	begun       bool // a transaction is open
	club        *league.Club
	tournaments map[events.TournamentID]*league.Tournament
	changed     map[events.TournamentID]events.Hash // since they were last settled, and last by which message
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
	return &rows{
		path: path, db: db, conn: conn, statements: map[string]*sql.Stmt{}, world: w, checkpoint: checkpoint{Hands: map[int64]uint32{}},
		club: &league.Club{}, tournaments: map[events.TournamentID]*league.Tournament{},
		changed: map[events.TournamentID]events.Hash{}, rescored: map[events.TournamentID]bool{}, entered: map[events.TournamentID]bool{},
	}, nil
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
	if err = r.begin(ctx); err == nil {
		_, err = r.conn.ExecContext(ctx, fmt.Sprintf("%s; PRAGMA user_version = %d", schema, schemaVersion))
	}
	if err != nil {
		r.discard()
		return nil, err
	}
	return r, nil
}

func openRows(ctx context.Context, path string, w world) (*rows, error) {
	r, err := connect(ctx, path, w)
	if err != nil {
		return nil, err
	}
	if err := r.load(ctx); err != nil {
		return nil, errors.Join(err, r.close())
	}
	return r, nil
}

// load reads the checkpoint and the club.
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
	if err := json.Unmarshal(head, &r.checkpoint); err != nil {
		return err
	}
	r.club, err = r.foldClub(ctx, r.Head.Seq)
	return err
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

func (r *rows) begin(ctx context.Context) error {
	if r.begun {
		return nil
	}
	r.begun = true
	return r.exec(ctx, "BEGIN")
}

// commit saves the rows together with their checkpoint.
func (r *rows) commit(ctx context.Context) error {
	if !r.begun {
		return nil
	}
	saved, err := json.Marshal(r.checkpoint)
	if err != nil {
		return err
	}
	sum := sha256.Sum256(saved)
	if err := r.exec(ctx, "REPLACE INTO checkpoint (rowid, head, sum) VALUES (1, ?, ?)", string(saved), sum[:]); err != nil {
		return err
	}
	r.begun = false
	return r.exec(ctx, "COMMIT")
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
	// If a query were interrupted, SQLite might give up the open transaction with it.
	return r.conn.QueryRowContext(context.WithoutCancel(ctx), query, args...)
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
