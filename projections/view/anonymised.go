package view

import (
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/projections"
)

// Anonymity is what it comes to, to hide one member's names.
type Anonymity struct {
	Player string   `json:"player"` // what they are called while their names are hidden
	Titles []string `json:"titles"` // of the leagues and events that are named for them, as those are called meanwhile
	Hands  int      `json:"hands"`  // that they played, whose evidence is withheld meanwhile
}

// AnonymityOf compares the club with a member's names shown and with them hidden. It holds none of those names.
func AnonymityOf(tx *projections.Tx, player events.PlayerID) (Anonymity, error) {
	clubIf := func(back bool) *league.Club {
		head := tx.Head().Seq
		return tx.WithClubAt(head, events.Event{Seq: head + 1, Fact: events.PlayerAnonymised{Player: player, Back: back}}).Club()
	}
	hidden := clubIf(false)
	anonymity := Anonymity{Player: hidden.Name(player)}
	shown := titlesOf(clubIf(true))
	for i, title := range titlesOf(hidden) {
		if title != shown[i] {
			anonymity.Titles = append(anonymity.Titles, title)
		}
	}
	ends, err := tx.HandEnds(projections.HandFilter{PlayedBy: [][]events.PlayerID{hidden.IDs(player)}})
	anonymity.Hands = len(ends)
	return anonymity, err
}

// titlesOf returns the name of each league, imported event and tournament.
func titlesOf(club *league.Club) (titles []string) {
	for _, id := range club.Leagues() {
		titles = append(titles, club.LeagueName(id))
		for _, event := range club.Fixtures(id) {
			if event.Tournament == 0 && club.Season(id).Of == nil {
				titles = append(titles, event.Name)
			}
		}
	}
	for id := events.TournamentID(1); club.Has(id); id++ {
		titles = append(titles, club.TournamentName(id))
	}
	return titles
}
