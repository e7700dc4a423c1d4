package room

import (
	"iter"
	"maps"
)

// An audience is the open screens. A phone that is in a hand is filed under its table, and any other
// screen under the zero Place, so that a move takes no longer to announce in a large room than in a small one.
type audience map[Place]map[*Watcher]bool

// filedUnder returns where the audience keeps a screen that has this outlook.
func (o Outlook) filedUnder() Place {
	if o.Table == 0 || o.Heeds < BeyondHands {
		return Place{}
	}
	return Place{Tournament: o.Tournament, Table: o.Table}
}

func (a audience) add(w *Watcher) {
	place := w.outlook.filedUnder()
	if a[place] == nil {
		a[place] = map[*Watcher]bool{}
	}
	a[place][w] = true
}

func (a audience) remove(w *Watcher) {
	place := w.outlook.filedUnder()
	delete(a[place], w)
	if len(a[place]) == 0 {
		delete(a, place)
	}
}

// wake rings each screen that some changes may show on.
func (a audience) wake(dirty changes, reached reaches) {
	for place := range a.concerned(dirty) {
		for w := range a[place] {
			w.wakeFor(dirty, reached)
		}
	}
}

// concerned returns the places under which a screen may be filed, if the changes can show on it.
func (a audience) concerned(dirty changes) iter.Seq[Place] {
	places := map[Place]bool{{}: true}
	for place := range dirty {
		if place.Table == 0 && place.Player != noPlayer { // It may show at any table.
			return maps.Keys(a)
		}
		places[place] = true
	}
	return maps.Keys(places)
}
