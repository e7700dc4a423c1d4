package projections

import (
	"context"
	"database/sql"
	"errors"
	"slices"
	"strings"

	"cardroom.example/cardroom.git/events"
)

// A Landed command is one that is in the log.
type Landed struct {
	Span
	ID, Digest string
	Undone     bool // it has since been taken back
}

// Command returns the command with that id, or the zero Landed.
func (db *DB) Command(ctx context.Context, id string) (Landed, error) {
	return Read(ctx, db, func(tx *Tx) (Landed, error) {
		c, err := tx.rows.command(ctx, id)
		if errors.Is(err, sql.ErrNoRows) {
			return Landed{}, nil
		}
		// Its first events may be the club's, which an undo does not reach.
		c.Undone = slices.ContainsFunc(tx.Undos(), func(undo events.Event) bool {
			first := undo.Fact.(events.Undone).First
			return c.First <= first && first <= c.Last
		})
		return c, err
	})
}

func (r *rows) command(ctx context.Context, id string) (Landed, error) {
	if at := slices.IndexFunc(r.commands, func(c Landed) bool { return c.ID == id }); at >= 0 {
		return r.commands[at], nil
	}
	c := Landed{ID: id}
	err := r.one(ctx, "SELECT digest, first_seq, last_seq FROM commands WHERE id = ?", []any{id}, &c.Digest, &c.First, &c.Last)
	return c, err
}

// EachCommand visits the id of every command, some perhaps twice.
func (db *DB) EachCommand(ctx context.Context, visit func(id string)) error {
	return db.Visit(ctx, func(tx *Tx) error {
		for _, c := range tx.rows.commands {
			visit(c.ID)
		}
		var id string
		return tx.rows.each(ctx, "SELECT id FROM commands", nil, []any{&id}, func() error {
			visit(id)
			return nil
		})
	})
}

const commandsAtOnce = 32

// writeCommands indexes those that have been folded. Ids are random, so they go
// in much faster sorted, and many at once.
func (r *rows) writeCommands(ctx context.Context) error {
	slices.SortFunc(r.commands, func(a, b Landed) int { return strings.Compare(a.ID, b.ID) })
	var args []any
	for some := range slices.Chunk(r.commands, commandsAtOnce) {
		args = args[:0]
		for _, c := range some {
			args = append(args, c.ID, c.Digest, c.First, c.Last)
		}
		if err := r.exec(ctx, "INSERT INTO commands VALUES (?, ?, ?, ?)"+strings.Repeat(", (?, ?, ?, ?)", len(some)-1), args...); err != nil {
			return err
		}
	}
	r.commands = nil
	return nil
}
