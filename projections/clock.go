package projections

import (
	"context"
	"math"
	"time"

	"cardroom.example/cardroom.git/league/tournament"
)

// A Clock is what a tournament's clock shows.
type Clock struct {
	Tournament  string `json:"tournament"`
	Rehearsal   bool   `json:"rehearsal"`
	Timed       bool   `json:"timed"` // if not, SecondsLeft is 0
	SecondsLeft int    `json:"seconds_left"`
	Paused      bool   `json:"paused"`
	Idle        bool   `json:"idle,omitzero"` // it reads as paused only because nothing has happened for hours
	Round       int    `json:"round"`

	Level      int  `json:"level,omitzero"` // in a break, the one before it
	Stake      int  `json:"stake,omitzero"`
	NextStake  int  `json:"next_stake,omitzero"`
	LevelHands int  `json:"level_hands,omitzero"`
	Break      bool `json:"break,omitzero"`
	LateEntry  bool `json:"late_entry,omitzero"`
	BreakAfter int  `json:"break_after,omitzero"` // the level that the next break follows
	Step       int  `json:"step,omitzero"`        // how many levels and breaks are over

	EndBy      string `json:"end_by,omitzero"`
	TimeCalled bool   `json:"time_called,omitzero"` // that time has come

	// These are in milliseconds, so that a screen can count down from them without a jump.
	Left          int64 `json:"ms_left,omitzero"`
	UntilBreak    int64 `json:"ms_until_break,omitzero"`
	LateEntryLeft int64 `json:"ms_of_late_entry,omitzero"`
	UntilEnd      int64 `json:"ms_until_end,omitzero"` // which runs on through a pause
}

// Clock reads a tournament's clock.
func (db *DB) Clock(ctx context.Context, name string) (Clock, error) {
	return ask(ctx, db, func(r *rows) (Clock, error) {
		t, err := r.tournamentNamed(ctx, name)
		if err != nil {
			return Clock{}, err
		}
		return r.clock(t), nil
	})
}

func (r *rows) clock(t *tournament.Tournament) Clock {
	d := r.leagueInputs()
	c := t.Schedule(d)
	return Clock{
		Tournament: t.Name, Rehearsal: t.Settings.Rehearsal, Round: t.Round(),
		Timed: c.Timed, SecondsLeft: int(math.Ceil(c.Left.Seconds())), Paused: c.Paused, Idle: c.Idle,
		Level: c.Level, Stake: c.Stake, NextStake: c.NextStake, LevelHands: t.Settings.LevelHands, Break: c.Break, LateEntry: c.LateEntry, BreakAfter: c.BreakAfter,
		Step: c.Step, Left: c.Left.Milliseconds(), UntilBreak: c.UntilBreak.Milliseconds(), LateEntryLeft: c.LateEntryLeft.Milliseconds(),
		EndBy: t.Settings.EndBy, TimeCalled: t.TimeCalled(d), UntilEnd: (c.UntilEnd + time.Millisecond - 1).Milliseconds(),
	}
}

// Overdue reports whether time alone has made something due in a tournament.
func (db *DB) Overdue(ctx context.Context, name string) (bool, error) {
	return ask(ctx, db, func(r *rows) (bool, error) {
		t, err := r.tournamentNamed(ctx, name)
		return err == nil && t.Overdue(r.leagueInputs()), err
	})
}
