package league

import (
	"fmt"

	"cardroom.example/cardroom.git/events"
)

// A weighing is the weight that a file gives one of its events.
type weighing struct {
	event  string
	weight float64
}

// terms returns all that a league has said of the imported event with a name, which it must have.
func (s *Season) terms(imported string) events.LeagueEventSet {
	return s.saidOf(events.EventID{Imported: s.ImportedAt[s.byName[key(imported)]]})
}

// changes says how a file would change an event that the league has. The weight is nil if the file gives none.
func (in *intake) changes(s *Season, event events.EventImported, weight *float64) []string {
	was, wasWeight := s.Imported[s.byName[key(event.Name)]], s.terms(event.Name).Weight
	if weight == nil {
		return in.differences(was, event)
	}
	if *weight == 0 && wasWeight == 0 {
		return nil // the file has only zeros, which say nothing of the results
	}
	changes := in.differences(was, event)
	if *weight != wasWeight {
		changes = append(changes, fmt.Sprintf("%s: the weight goes from %v to %v.", was.Name, wasWeight, *weight))
	}
	return changes
}

// Weigh decides to give the events of an import, which have been recorded, the weights that its file gave them.
func (d Desk) Weigh(imported Import) (decided []events.Event, _ error) {
	for _, given := range imported.weights {
		was := d.Club.Season(imported.league).terms(given.event)
		now, err := EventPlan{Weight: &given.weight}.over(was, Fixture{}, nil)
		if err != nil {
			return nil, err
		}
		if now != was {
			decided = append(decided, events.Event{Fact: now})
		}
	}
	return decided, nil
}
