package projections

import (
	"context"
	"maps"
	"reflect"
	"time"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/tournament"
)

// A Tx is one consistent read: the log as it stands, or as it stood at some moment.
// It is good only until [Read] returns. The folds that it hands out are shared, so
// they must not be changed, or kept in an answer.
type Tx struct {
	ctx   context.Context
	rows  *rows
	club  *league.Club
	past  *past       // nil if its tournaments are as they stand
	short *shortFolds // nil if its names are whole

	supposed map[events.TournamentID]Supposition
}

func (r *rows) read(ctx context.Context) *Tx { return &Tx{ctx: ctx, rows: r, club: r.club} }

// Err returns an error once nobody is waiting for the answer.
func (tx *Tx) Err() error { return tx.ctx.Err() }

// Head returns where the log ends.
func (tx *Tx) Head() events.Head { return tx.rows.Head }

// Now returns the club's time.
func (tx *Tx) Now() time.Time { return tx.rows.now() }

// Games returns the games that can be played.
func (tx *Tx) Games() engine.Games { return tx.rows.games }

// Club returns the fold of the club.
func (tx *Tx) Club() *league.Club { return tx.club }

// Env returns what the rules need to answer a question. It has no randomness and
// takes no warnings, so it cannot be used to decide a command.
func (tx *Tx) Env() league.Env {
	return league.Env{Club: tx.club, Games: tx.Games(), Now: tx.Now()}
}

// Tournament returns the fold of a tournament.
func (tx *Tx) Tournament(id events.TournamentID) (*tournament.Tournament, error) {
	if tx.past != nil {
		return tx.pastTournament(id)
	}
	if tx.short != nil {
		return tx.shortTournament(id)
	}
	return tx.rows.tournament(tx.ctx, id)
}

// TournamentNamed returns the fold of the tournament whose name has been typed.
func (tx *Tx) TournamentNamed(name string) (*tournament.Tournament, error) {
	id, err := tx.club.Tournament(name)
	if err != nil {
		return nil, tx.notYet(err)
	}
	return tx.Tournament(id)
}

// LeagueNamed returns the id of the league whose name has been typed.
func (tx *Tx) LeagueNamed(name string) (events.LeagueID, error) {
	id, err := tx.club.League(name)
	return id, tx.notYet(err)
}

type memoKey struct {
	fold *tournament.Tournament
	kind reflect.Type
}

// Memo returns the one T that is kept from read to read with a tournament's fold, for work
// that every phone would otherwise repeat. A new fold, as after an undo, starts with a zero T.
func Memo[T any](tx *Tx, t *tournament.Tournament) *T {
	r := tx.rows
	key := memoKey{t, reflect.TypeFor[T]()}
	if r.memos[key] == nil {
		maps.DeleteFunc(r.memos, func(old memoKey, _ any) bool { return old.fold != r.tournaments[old.fold.ID] })
		r.memos[key] = new(T)
	}
	return r.memos[key].(*T)
}
