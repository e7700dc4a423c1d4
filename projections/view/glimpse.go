package view

import (
	"slices"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
)

// A Glimpse is how a hand looks to an onlooker: how it stands, and its last step.
type Glimpse struct {
	Layout engine.Layout `json:"layout"`
	Step   *Step         `json:"step"`
}

// A keptGlimpse is the last to be worked out. After a move, each phone at the table asks for the same one.
type keptGlimpse struct {
	seq     int64 // at which the log ended
	hand    events.HandID
	glimpse *Glimpse // never changed, since an answer outlives its question
}

func glimpseOf(tx *projections.Tx, t *tournament.Tournament, hand tournament.Hand) *Glimpse {
	kept := projections.Memo[keptGlimpse](tx, t)
	if kept.seq != tx.Head().Seq || kept.hand != hand.ID {
		onlooker := engine.Viewer{}
		glimpse := Glimpse{Layout: hand.View(onlooker).Layout(), Step: lastStep(t, hand, onlooker)}
		*kept = keptGlimpse{seq: tx.Head().Seq, hand: hand.ID, glimpse: &glimpse}
	}
	return kept.glimpse
}

// lastStep returns what has just been done in a hand. It lists no cards, since it is shown beside the drawn table.
func lastStep(t *tournament.Tournament, hand tournament.Hand, viewer engine.Viewer) *Step {
	step := &describeSteps(hand.LastSteps(viewer, 1), hand.Start(), t.HandSoFar(hand.ID))[0]
	step.Told = slices.DeleteFunc(step.Told, func(note engine.Note) bool { return note.About == engine.AboutCards })
	return step
}
