package projections

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"strings"
)

// prepare keeps each statement, since the same few are run many times.
func (r *rows) prepare(ctx context.Context, query string) (*sql.Stmt, error) {
	if statement, ok := r.statements[query]; ok {
		return statement, nil
	}
	statement, err := r.conn.PrepareContext(context.WithoutCancel(ctx), query)
	if err != nil {
		return nil, fromSQLite(err)
	}
	r.statements[query] = statement
	return statement, nil
}

func (r *rows) exec(ctx context.Context, query string, args ...any) error {
	statement, err := r.prepare(ctx, query)
	if err != nil {
		return err
	}
	// Given a context that can end, the driver starts a goroutine for every row.
	// And if it did end, SQLite might give up the open transaction.
	_, err = statement.ExecContext(context.WithoutCancel(ctx), args...)
	return fromSQLite(err)
}

// one scans the row that a query must find.
func (r *rows) one(ctx context.Context, query string, args []any, into ...any) error {
	statement, err := r.prepare(ctx, query)
	if err != nil {
		return err
	}
	return fromSQLite(statement.QueryRowContext(context.WithoutCancel(ctx), args...).Scan(into...))
}

// each scans every row of a query into the same variables, and calls visit.
func (r *rows) each(ctx context.Context, query string, args, into []any, visit func() error) error {
	statement, err := r.prepare(ctx, query)
	if err != nil {
		return err
	}
	found, err := statement.QueryContext(context.WithoutCancel(ctx), args...)
	if err != nil {
		return fromSQLite(err)
	}
	defer found.Close()
	for found.Next() && ctx.Err() == nil {
		if err := found.Scan(into...); err != nil {
			return fromSQLite(err)
		}
		if err := visit(); err != nil {
			return err
		}
	}
	return errors.Join(fromSQLite(found.Err()), ctx.Err())
}

// only returns the one row that a query was sure to find. If it is not there, the
// database is damaged.
func only[T any](found []T, err error) (row T, _ error) {
	if err != nil {
		return row, err
	}
	if len(found) != 1 {
		return row, damage{sql.ErrNoRows}
	}
	return found[0], nil
}

// conditions are the parts of a WHERE clause, all of which must hold, and their arguments.
type conditions struct {
	parts []string
	args  []any
}

func (c *conditions) add(condition string, args ...any) {
	c.parts = append(c.parts, condition)
	c.args = append(c.args, args...)
}

func (c *conditions) where() string {
	if c.parts == nil {
		return ""
	}
	return " WHERE " + strings.Join(c.parts, " AND ")
}

// inList tests for a member of a jsonList. So one prepared statement serves lists of every length.
const inList = "IN (SELECT value FROM json_each(?))"

func jsonList[T ~int | ~int64 | ~string](values []T) string {
	list, _ := json.Marshal(values) // numbers and strings always can be
	return string(list)
}
