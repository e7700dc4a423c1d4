package view

import (
	"slices"

	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league/amendment"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
)

// An Aftermath is what has become of a night's result since it was first given out.
type Aftermath struct {
	Amendments []Amendment `json:"amendments"`
	Reopened   *Amendment  `json:"reopened,omitzero"` // while its finish is undone; it has no changes yet
}

func aftermathOf(tx *projections.Tx, t *tournament.Tournament) (after Aftermath, _ error) {
	if !t.EverFinished() {
		return after, nil
	}
	history, err := tx.Revised(amendment.Subject{Night: t.ID})
	if err != nil {
		return after, err
	}
	if after.Amendments, err = describeAmendments(tx, history, 0); err != nil {
		return after, err
	}
	after.Reopened, err = describeReopening(tx, history.Reopening())
	return after, err
}

func describeReopening(tx *projections.Tx, editions amendment.History) (*Amendment, error) {
	if len(editions) == 0 {
		return nil, nil
	}
	cause, err := causeOf(tx, editions[0].Command, editions.Reasons())
	return new(cause.amendment(remedy.Say("Its finish was undone %s, so its result may change.", cause.signature()))), err
}

// All returns the amendments, and then any reopening.
func (a Aftermath) All() []Amendment {
	if a.Reopened == nil {
		return a.Amendments
	}
	return append(slices.Clip(a.Amendments), *a.Reopened)
}

// Redraws says that a night's seats were drawn more than once, so that nobody can quietly draw until they like the tables.
func Redraws(t *tournament.Tournament) (notes []remedy.Text) {
	for _, undo := range t.Redraws() {
		notes = append(notes, remedy.Say("The seats were drawn again, after the start was undone %s.", causeIn(undo, "").signature()))
	}
	return notes
}

// keptAftermath is one tournament's. It is kept, since every phone asks at once.
type keptAftermath struct {
	revision int64
	Aftermath
}

func aftermathForPhones(tx *projections.Tx, t *tournament.Tournament) (Aftermath, error) {
	kept := projections.Memo[keptAftermath](tx, t)
	if revision := tx.Revision(t.ID).Night; kept.revision != revision {
		aftermath, err := aftermathOf(tx, t)
		if err != nil {
			return Aftermath{}, err
		}
		*kept = keptAftermath{revision, aftermath}
	}
	return kept.Aftermath, nil
}
