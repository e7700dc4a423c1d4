package importer

import (
	"fmt"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
)

// A weighing is the weight that a file gives one of its events.
type weighing struct {
	event  string
	weight float64
}

// changes says how a file would change an event that the league has. The weight is nil if the file gives none.
func (in *intake) changes(s *league.Season, event events.EventImported, weight *float64) []string {
	was, said, _ := s.Import(event.Name)
	if weight == nil {
		return in.differences(was, event)
	}
	if *weight == 0 && said.Weight == 0 {
		return nil // the file has only zeros, which say nothing of the results
	}
	changes := in.differences(was, event)
	if *weight != said.Weight {
		changes = append(changes, fmt.Sprintf("%s: the weight goes from %v to %v.", was.Name, said.Weight, *weight))
	}
	return changes
}

// Weigh decides to give the events of an import, which have been recorded, the weights that its file gave them.
func Weigh(env league.Env, imported Import) (decided []events.Event, _ error) {
	for _, given := range imported.weights {
		weighed, err := env.WeighImport(imported.league, given.event, given.weight)
		if err != nil {
			return nil, err
		}
		decided = append(decided, weighed...)
	}
	return decided, nil
}
