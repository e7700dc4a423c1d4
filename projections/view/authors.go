package view

import (
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/internal/wording"
)

// authors names who entered some events, given the Helper of each: "Sam and the director". It is "" if no helper did.
func authors(helpers []string) string {
	if !slices.ContainsFunc(helpers, func(helper string) bool { return helper != "" }) {
		return ""
	}
	var names []string
	for _, helper := range helpers {
		if name := events.ByDirector.Author(helper); !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return phrase.And(names)
}

// adjustersOf returns the authors of the adjustments to a player's points on a night.
func adjustersOf(tx *projections.Tx, t *tournament.Tournament, name string) string {
	player, err := tx.Club().Player(name)
	if err != nil {
		return ""
	}
	isTheirs := func(gain wording.Gain) bool { return gain.To == tx.Club().Name(player) && gain.Unit != "" }
	var helpers []string
	for _, e := range t.Changes {
		news := wording.Tell(e, wordingOf(tx, t))
		if slices.ContainsFunc(news.Gains, isTheirs) && !replaced(t, news.Dispute, e.Seq) {
			helpers = append(helpers, e.Helper)
		}
	}
	return authors(helpers)
}

// seasonAdjusters returns the authors of each person's adjustments that count in a season.
func seasonAdjusters(club *league.Club, adjustments []league.Adjustment) map[events.PlayerID]string {
	helpers := map[events.PlayerID][]string{}
	for _, adjusted := range adjustments {
		person := club.Person(adjusted.Player)
		helpers[person] = append(helpers[person], adjusted.Helper)
	}
	named := map[events.PlayerID]string{}
	for person, theirs := range helpers {
		named[person] = authors(theirs)
	}
	return named
}
