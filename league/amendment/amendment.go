// Package amendment keeps the promise that a result stands, or everyone is told.
//
// A night gives out a result when it finishes, and a season when it is closed. [After] compares
// results once a command has been decided, whatever the command, and returns an [Edition] for each
// that is not as it was. The read side keeps the editions, and the write loop judges a command by them.
// Nothing of this is in the log but a reason, so a stored club gets its amendments too.
package amendment

import (
	"slices"

	"cardroom.example/cardroom.git/events"
)

// A Subject is what gives out a result: a night, or else a season.
type Subject struct {
	Night  events.TournamentID
	Season events.LeagueID
}

// An Edition is a subject's result as one command left it.
type Edition struct {
	Subject
	Command  int64  // the seq of the command's first event, which says who sent it and when
	Reason   int64  // the seq of the event that says why, or 0
	Reopened bool   // the night's finish has been undone, or the season opened again
	Result   Result // unless it is reopened
}

// A History is one subject's editions, oldest first. The first is the result as it was first given out.
type History []Edition

// An Amendment is an edition whose result is not the one that was given out before it.
type Amendment struct {
	Command int64   // as in its [Edition]
	Reasons []int64 // the seqs of the events that say why, in that command or since the result was reopened
	Changes []Change
}

// Amendments returns the history's amendments, oldest first. To be reopened and then give the same result is not one.
func (h History) Amendments() (amendments []Amendment) {
	given := 0 // the last edition that had a result
	for i, edition := range h {
		if i == 0 || edition.Reopened {
			continue
		}
		if changes := Compare(h[given].Result, edition.Result); len(changes) > 0 {
			amendments = append(amendments, Amendment{edition.Command, h[given+1 : i+1].Reasons(), changes})
		}
		given = i
	}
	return amendments
}

// Reasons returns the seqs of the events that say why some editions were given.
func (h History) Reasons() (seqs []int64) {
	for _, edition := range h {
		if edition.Reason != 0 {
			seqs = append(seqs, edition.Reason)
		}
	}
	return seqs
}

// Given returns the last result that was given out, even if the subject has been reopened since.
func (h History) Given() Result {
	for _, edition := range slices.Backward(h) {
		if !edition.Reopened {
			return edition.Result
		}
	}
	return nil
}

// Reopening returns the editions since the last result was given out. There are none unless the subject is reopened now.
func (h History) Reopening() History {
	first := len(h)
	for first > 0 && h[first-1].Reopened {
		first--
	}
	return h[first:]
}

// Until returns the history as it was after a seq.
func (h History) Until(seq int64) History {
	later := slices.IndexFunc(h, func(e Edition) bool { return e.Command > seq })
	if later < 0 {
		return h
	}
	return h[:later]
}

// admits reports whether an edition tells anything that the history does not.
func (h History) admits(e Edition) bool {
	reopened := len(h.Reopening()) > 0
	switch {
	case len(h) == 0:
		return !e.Reopened
	case e.Reopened:
		return !reopened || e.Reason != 0
	}
	return reopened || slices.ContainsFunc(e.Result, isFresh) || len(Compare(h.Given(), e.Result)) > 0
}
