package league

import (
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/league/internal/names"
)

// A pastImport is one command's, with what the league held before it.
type pastImport struct {
	command    int64
	imported   []events.EventImported
	importedAt []int64
	weights    map[events.EventID]float64 // of the events that it weighed anew
}

func (s *Season) takeIn(e events.Event, f events.EventImported) {
	if len(s.imports) == 0 || s.imports[len(s.imports)-1].command != e.Command {
		s.imports = append(s.imports, pastImport{e.Command, slices.Clone(s.Imported), slices.Clone(s.ImportedAt), map[events.EventID]float64{}})
	}
	if at, had := s.byName[names.Key(f.Name)]; had {
		s.Imported[at] = f
		return
	}
	at, amid := s.byName[names.Key(f.Before)]
	if !amid {
		at = len(s.Imported)
	}
	s.Imported, s.ImportedAt = slices.Insert(s.Imported, at, f), slices.Insert(s.ImportedAt, at, e.Seq)
	s.indexFrom(at)
}

// say folds in what a league says of an event. If that is part of an import, undoing the import takes the weight back.
func (s *Season) say(e events.Event, f events.LeagueEventSet) {
	if last := len(s.imports) - 1; last >= 0 && s.imports[last].command == e.Command {
		s.imports[last].weights[f.Event] = s.saidOf(f.Event).Weight
	}
	s.said[f.Event] = f
}

// saidOf returns all that a league has said of an event, which may be nothing.
func (s *Season) saidOf(event events.EventID) events.LeagueEventSet {
	if said, ok := s.said[event]; ok {
		return said
	}
	return events.LeagueEventSet{League: s.ID, Event: event, Weight: 1}
}

func (s *Season) takeBack() {
	last := len(s.imports) - 1
	for event, weight := range s.imports[last].weights {
		said := s.said[event]
		said.Weight = weight
		s.said[event] = said
	}
	s.Imported, s.ImportedAt = s.imports[last].imported, s.imports[last].importedAt
	s.imports = s.imports[:last]
	clear(s.byName)
	s.indexFrom(0)
}

func (s *Season) indexFrom(first int) {
	for at := first; at < len(s.Imported); at++ {
		s.byName[names.Key(s.Imported[at].Name)] = at
	}
}

// ImportsToUndo returns how many of a league's imports still stand.
func (s *Season) ImportsToUndo() int { return len(s.imports) }

// UndoImport takes back a league's last import.
type UndoImport struct {
	OfLeague
	Amending
}

// Decide returns the events that take back a league's last import. Those in it who came into the club by an import
// leave the club too, unless a tournament has ever had them entered, or anything else has been said of them.
func (r UndoImport) Decide(env Env) ([]events.Event, error) {
	s, err := env.Club.openSeason(r.Name)
	switch {
	case err != nil:
		return nil, err
	case len(s.imports) == 0:
		return nil, refusal.New(refusal.Conflict, "%s has no import to take back.", s.Name)
	}
	if err := env.Club.mayRestore(s.imports[len(s.imports)-1].imported); err != nil {
		return nil, err
	}
	inLeague := map[events.PlayerID]bool{}
	notePlayers(inLeague, s.Imported)
	spokenOf := env.Club.spokenOfAfterUndo(s)
	undone := events.ImportUndone{League: s.ID}
	for _, player := range env.Club.Players() {
		if !inLeague[player] || spokenOf[player] || !env.Club.member(player).onlyImported() {
			continue
		}
		entered, err := env.Archive.EverEntered(player)
		if err != nil {
			return nil, err
		}
		if !entered {
			undone.Players = append(undone.Players, player)
		}
	}
	return []events.Event{{Fact: undone}}, nil
}

// onlyImported reports whether the club knows nothing of a player but that an import named them.
func (m *member) onlyImported() bool {
	return m.imported && !m.retired && !m.anonymised && len(m.merged)+len(m.former)+len(m.statuses) == 0
}

// mayRestore refuses to bring back results from before a correction, if two who are in one event have since been merged.
func (c *Club) mayRestore(imported []events.EventImported) error {
	for _, event := range imported {
		players := make([]events.PlayerID, len(event.Results))
		for i, placing := range event.Results {
			players[i] = placing.Player
		}
		if doubles := c.Doubles(players); doubles != nil {
			return c.WouldDouble(doubles[0], event.Name)
		}
	}
	return nil
}

// spokenOfAfterUndo returns the players with a seating need, in any adjustment or division, and in
// any results that a league will still have, or could get back, once one has undone its last import.
func (c *Club) spokenOfAfterUndo(undoing *Season) map[events.PlayerID]bool {
	spokenOf := map[events.PlayerID]bool{}
	for _, player := range c.WithNeeds() {
		spokenOf[player] = true
	}
	for _, s := range c.seasons {
		for _, adjusted := range s.Adjustments {
			spokenOf[adjusted.Player] = true
		}
		for _, player := range s.Only {
			spokenOf[player] = true
		}
		for _, past := range s.imports {
			notePlayers(spokenOf, past.imported)
		}
		if s != undoing {
			notePlayers(spokenOf, s.Imported)
		}
	}
	return spokenOf
}

func notePlayers(set map[events.PlayerID]bool, imported []events.EventImported) {
	for _, event := range imported {
		for _, placing := range event.Results {
			set[placing.Player] = true
		}
	}
}

// Import returns the imported event that the league has under a sheet's name for it, and all that it has said of that event.
func (s *Season) Import(name string) (events.EventImported, events.LeagueEventSet, bool) {
	at, had := s.byName[names.Key(name)]
	if !had {
		return events.EventImported{}, events.LeagueEventSet{}, false
	}
	return s.Imported[at], s.saidOf(events.EventID{Imported: s.ImportedAt[at]}), true
}

// WeighImport decides on the weight of an imported event, by the sheet's name for it.
func (env Env) WeighImport(league events.LeagueID, name string, weight float64) ([]events.Event, error) {
	_, was, _ := env.Club.Season(league).Import(name)
	now, err := EventPlan{Weight: &weight}.over(was, Fixture{}, nil)
	if err != nil || now == was {
		return nil, err
	}
	return []events.Event{{Fact: now}}, nil
}
