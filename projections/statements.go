package projections

import (
	"context"
	"database/sql"
	"errors"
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

// orEmpty makes JSON say [] and not null.
func orEmpty[T any](items []T) []T { return append([]T{}, items...) }
