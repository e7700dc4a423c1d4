package view

import (
	"slices"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/league/tournament"
)

// A Glimpse is how a hand looks to an onlooker: how it stands, and its last step.
type Glimpse struct {
	Layout engine.Layout `json:"layout"`
	Step   *Step         `json:"step"`
}

func glimpseOf(t *tournament.Tournament, hand tournament.Hand) *Glimpse {
	onlooker := engine.Viewer{}
	return &Glimpse{Layout: hand.View(onlooker).Layout(), Step: lastStep(t, hand, onlooker)}
}

// lastStep returns what has just been done in a hand. It lists no cards, since it is shown beside the drawn table.
func lastStep(t *tournament.Tournament, hand tournament.Hand, viewer engine.Viewer) *Step {
	step := &describeSteps(hand.LastSteps(viewer, 1), hand.Start(), t.HandSoFar(hand.ID))[0]
	step.Told = slices.DeleteFunc(step.Told, func(note engine.Note) bool { return note.About == engine.AboutCards })
	return step
}
