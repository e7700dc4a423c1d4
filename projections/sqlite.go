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
	"os"

	"github.com/rogpeppe/go-internal/robustio"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections/internal/pages"
	"cardroom.example/cardroom.git/projections/internal/sqlite"
)

const schemaVersion = 19

//go:embed schema.sql
var schema string

// rows is one open database, and the folds that have been read from it.
type rows struct {
	path       string
	db         *sql.DB
	conn       *sql.Conn
	statements map[string]*sql.Stmt
	environment

	Head        events.Head
	pages       *pages.Store
	begun       bool // a transaction is open
	club        *league.Club
	undone      []events.Event // each an events.Undone
	resets      []events.Event // each an events.TimeReset
	tournaments map[events.TournamentID]*tournament.Tournament
	short       *shortFolds // nil until a read asks for short names
	revisions   revisions
	memos       map[memoKey]any

	// What has been folded, and not yet written.
	commands []Landed
	unsaved  map[events.TournamentID]*tournament.Tournament // whose hands in play have changed
	changed  map[events.TournamentID]events.Head            // with the last message to change each outside its hands
	entered  map[events.TournamentID]bool                   // whose entrants may have changed
}

// A checkpoint is where in the log the rows stand.
type checkpoint struct {
	Head   events.Head `json:"head"`
	Counts []int64     `json:"counts"` // of the events in each pages.List
}

func connect(ctx context.Context, path, journal string, env environment) (*rows, error) {
	db, err := sqlite.Open(path, journal)
	if err != nil {
		return nil, err
	}
	conn, err := db.Conn(ctx)
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	r := &rows{
		path: path, db: db, conn: conn, statements: map[string]*sql.Stmt{}, environment: env,
		club: &league.Club{}, tournaments: map[events.TournamentID]*tournament.Tournament{},
		unsaved: map[events.TournamentID]*tournament.Tournament{},
		changed: map[events.TournamentID]events.Head{}, entered: map[events.TournamentID]bool{},
		memos: map[memoKey]any{}, revisions: revisions{nights: map[events.TournamentID]int64{}},
	}
	r.pages = pages.Open(r, nil)
	return r, nil
}

func createRows(ctx context.Context, path string, env environment) (*rows, error) {
	// The file holds everyone's cards, and SQLite would make it readable to all.
	if err := errors.Join(removeDatabase(path), os.WriteFile(path, nil, 0o600)); err != nil {
		return nil, err
	}
	r, err := connect(ctx, path, "OFF", env) // a draft that fails is thrown away whole
	if err != nil {
		return nil, err
	}
	err = r.begin(ctx)
	if err == nil {
		_, err = r.conn.ExecContext(ctx, fmt.Sprintf("%s; PRAGMA user_version = %d", schema, schemaVersion))
	}
	if err != nil {
		r.discard()
		return nil, err
	}
	return r, nil
}

func openRows(ctx context.Context, path string, env environment) (*rows, error) {
	r, err := connect(ctx, path, "WAL", env)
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
	err := r.one(ctx, "SELECT user_version, head, sum FROM pragma_user_version, checkpoint", nil, &version, &head, &sum)
	if err != nil {
		return err
	}
	if want := sha256.Sum256(head); version != schemaVersion || !bytes.Equal(sum, want[:]) {
		return errors.New("the database is damaged, or from another version")
	}
	var saved checkpoint
	if err := json.Unmarshal(head, &saved); err != nil {
		return err
	}
	r.Head, r.pages = saved.Head, pages.Open(r, saved.Counts)
	r.revisions.club = r.Head.Seq
	history, err := r.pages.All(ctx, pages.Club)
	if err != nil {
		return err
	}
	r.club = league.Fold(history)
	for _, e := range history {
		r.noteUndoOrReset(e)
	}
	return nil
}

func (r *rows) close() error {
	var errs []error
	for _, statement := range r.statements {
		errs = append(errs, statement.Close())
	}
	return errors.Join(append(errs, r.conn.Close(), r.db.Close())...)
}

// removeDatabase waits a moment for a file that is open, which Windows will not remove.
func removeDatabase(path string) error {
	return errors.Join(robustio.RemoveAll(path), robustio.RemoveAll(path+"-wal"), robustio.RemoveAll(path+"-shm"))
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
	saved, err := json.Marshal(checkpoint{r.Head, r.pages.Counts()})
	if err := cmp.Or(err, r.flush(ctx)); err != nil {
		return err
	}
	sum := sha256.Sum256(saved)
	if err := r.exec(ctx, "REPLACE INTO checkpoint (rowid, head, sum) VALUES (1, ?, ?)", string(saved), sum[:]); err != nil {
		return err
	}
	r.begun = false
	return r.exec(ctx, "COMMIT")
}

// flush writes whatever has been folded and is still only in memory.
func (r *rows) flush(ctx context.Context) error {
	for id := range r.unsaved {
		if err := r.saveInPlay(ctx, id); err != nil {
			return err
		}
	}
	return cmp.Or(r.pages.Flush(ctx), r.writeCommands(ctx))
}

// ReadPage implements pages.Table.
func (r *rows) ReadPage(ctx context.Context, key int64) (page []byte, err error) {
	err = r.one(ctx, "SELECT data FROM pages WHERE key = ?", []any{key}, &page)
	return page, err
}

// WritePage implements pages.Table.
func (r *rows) WritePage(ctx context.Context, key int64, page []byte) error {
	return r.exec(ctx, "REPLACE INTO pages VALUES (?, ?)", key, page)
}
