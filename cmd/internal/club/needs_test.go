package club

import (
	"fmt"
	"slices"
	"strings"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/tournament"
)

// This file is the simulation's seating needs.

// needsWork sets or ends a need. One night in three has none, and so is held to the stricter checks of balance.
func (s *simulation) needsWork() {
	if s.seed/4%3 == 0 {
		return
	}
	set := league.SetPlayer{Player: s.someone()}
	switch n := s.dice.Below(10); {
	case n < 3:
		set.Table = s.between(0, 4)
	case n < 8:
		set.Apart = []string{s.someone()}
	default:
		for _, e := range s.log {
			if f, ok := e.Fact.(events.KeptApart); ok && s.dice.Below(2) == 0 {
				set.Player, set.NotApart = s.state.club.Name(f.Other), []string{s.state.club.Name(f.Player)}
			}
		}
	}
	s.try(set)
}

// loggedNeeds reads the needs from the log, by the names that people have now.
func (s *simulation) loggedNeeds() (tables map[string][]int, apart map[[2]string]bool) {
	byID, pairs := map[events.PlayerID]int{}, map[[2]events.PlayerID]bool{}
	for _, e := range s.log {
		switch f := e.Fact.(type) {
		case events.TableNeeded:
			byID[f.Player] = f.Table
		case events.KeptApart:
			pairs[[2]events.PlayerID{f.Player, f.Other}], pairs[[2]events.PlayerID{f.Other, f.Player}] = !f.Ended, !f.Ended
		}
	}
	club := &s.state.club
	tables, apart = map[string][]int{}, map[[2]string]bool{}
	for id, table := range byID {
		if table != 0 { // a merge can give someone several, of which one holds
			tables[club.Name(id)] = append(tables[club.Name(id)], table)
		}
	}
	for pair, holds := range pairs {
		if holds {
			apart[[2]string{club.Name(pair[0]), club.Name(pair[1])}] = true
		}
	}
	return tables, apart
}

// checkNeeds checks that each need is met or is reported, and that nothing else is reported.
func (s *simulation) checkNeeds(p picture) {
	club := &s.state.club
	unexplained := s.night().UnmetNeeds(club)
	reported := func(sentence string) bool {
		before := len(unexplained)
		unexplained = slices.DeleteFunc(unexplained, func(said string) bool { return strings.HasPrefix(said, sentence) })
		return len(unexplained) < before
	}
	needed, apart := s.loggedNeeds()
	for _, table := range p.tablesNow() {
		var names []string
		for _, seat := range table.Seats {
			stillIn := func(row tournament.Standing) bool {
				return row.Player == seat.Player && !row.Dropped && !row.Out && !row.Disqualified
			}
			if slices.ContainsFunc(p.Standings, stillIn) {
				names = append(names, club.Name(seat.Player))
			}
		}
		for i, name := range names {
			away := func(number int) bool {
				return number != table.Number && reported(fmt.Sprintf("%s needs table %d, and is at table %d", name, number, table.Number))
			}
			if needed[name] != nil && !slices.ContainsFunc(needed[name], away) && !slices.Contains(needed[name], table.Number) {
				s.t.Fatalf("%s is at table %d and not at %v, and the desk is not told", name, table.Number, needed[name])
			}
			for _, other := range names[:i] {
				const together = "%s and %s are to be kept apart, and are both at table %d."
				if apart[[2]string{name, other}] && !reported(fmt.Sprintf(together, name, other, table.Number)) && !reported(fmt.Sprintf(together, other, name, table.Number)) {
					s.t.Fatalf("%s and %s share table %d, and the desk is not told", name, other, table.Number)
				}
			}
		}
	}
	if len(unexplained) > 0 {
		s.t.Fatalf("the desk is told of needs that are met: %q", unexplained)
	}
}

func (p picture) tablesNow() []tournament.Table {
	if p.State != tournament.Running {
		return nil
	}
	return p.Rounds[len(p.Rounds)-1]
}

// needsExcuse reports whether the needs may be why a freezeout's tables are not yet as few or as even as they could be.
func (s *simulation) needsExcuse(p picture) bool {
	if !happened[events.TableNeeded](s) && !happened[events.KeptApart](s) {
		return false
	}
	// A need that has changed takes effect with the next thing to happen in the tournament.
	for _, e := range slices.Backward(s.log) {
		if _, undone := e.Fact.(events.Undone); e.Tournament != 1 || undone {
			return true
		}
		if !e.Fact.Kind().Aside && e.Hand.IsZero() || e.Kind == "hand.ended" {
			break
		}
	}
	needed, _ := s.loggedNeeds()
	return slices.ContainsFunc(p.tablesNow(), func(table tournament.Table) bool {
		free := func(seat tournament.Seat) bool {
			return !slices.Contains(needed[s.state.club.Name(seat.Player)], table.Number)
		}
		return p.Hands[table.Number].Seats != nil || !slices.ContainsFunc(table.Seats, free)
	})
}
