package projections

import (
	"errors"
	"fmt"

	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/projections/internal/pages"
	"cardroom.example/cardroom.git/projections/internal/sqlite"
)

// A damage is a failure of the database itself, which a rebuild mends. No other
// error is a reason to doubt the rows.
type damage struct{ error }

func (d damage) Unwrap() error { return d.error }

func damaged(format string, args ...any) error { return damage{fmt.Errorf(format, args...)} }

func isDamage(err error) bool {
	_, inRows := errors.AsType[damage](err)
	_, inPages := errors.AsType[pages.Damage](err)
	return inRows || inPages
}

// fromSQLite classes an error of the driver's. Every statement here is fixed and
// tested, so one that fails has met a file that is not as it was written.
func fromSQLite(err error) error {
	if err == nil || diskIsFull(err) {
		return onFullDisk(err)
	}
	return damage{err}
}

func diskIsFull(err error) bool { return sqlite.Full(err) || sqlite.NoSpace(err) }

func onFullDisk(err error) error {
	if diskIsFull(err) {
		return refusal.New(refusal.Full, "The disk that holds the club is full.").Advise("Make some room, and try again. Nothing has been lost.")
	}
	return err
}
