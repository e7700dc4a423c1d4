package view

import (
	"math"
	"time"

	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
)

// A Clock is what a tournament's clock shows.
type Clock struct {
	Tournament  string `json:"tournament"`
	Rehearsal   bool   `json:"rehearsal"`
	Timed       bool   `json:"timed"` // if not, SecondsLeft is 0
	SecondsLeft int    `json:"seconds_left"`
	Paused      bool   `json:"paused"`
	Idle        bool   `json:"idle,omitzero"`   // it reads as paused only because nothing has happened for hours
	Helper      string `json:"helper,omitzero"` // who paused it, if a helper did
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

// ClockOf reads a tournament's clock.
func ClockOf(tx *projections.Tx, name string) (Clock, error) {
	t, err := tx.TournamentNamed(name)
	if err != nil {
		return Clock{}, err
	}
	return readClock(tx, t), nil
}

func readClock(tx *projections.Tx, t *tournament.Tournament) Clock {
	d := tx.Env()
	c := t.Clock(d)
	return Clock{
		Tournament: t.Name, Rehearsal: t.Settings.Rehearsal, Round: t.Round(),
		Timed: c.Timed, SecondsLeft: int(math.Ceil(c.Left.Seconds())), Paused: c.Paused, Idle: c.Idle, Helper: c.Helper,
		Level: c.Level, Stake: c.Stake, NextStake: c.NextStake, LevelHands: t.Settings.LevelHands, Break: c.Break, LateEntry: c.LateEntry, BreakAfter: c.BreakAfter,
		Step: c.Step, Left: c.Left.Milliseconds(), UntilBreak: c.UntilBreak.Milliseconds(), LateEntryLeft: c.LateEntryLeft.Milliseconds(),
		EndBy: t.Settings.EndBy, TimeCalled: t.TimeCalled(d), UntilEnd: (c.UntilEnd + time.Millisecond - 1).Milliseconds(),
	}
}

// Overdue reports whether time alone has made something due in a tournament.
func Overdue(tx *projections.Tx, name string) (bool, error) {
	t, err := tx.TournamentNamed(name)
	return err == nil && t.Overdue(tx.Env()), err
}
