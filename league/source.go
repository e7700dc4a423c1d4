package league

import (
	"slices"
	"strings"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/league/internal/names"
)

// A Source is a league, or else a tournament, whose places qualify players for another.
type Source struct {
	League     events.LeagueID
	Tournament events.TournamentID
}

// SourceFor finds the Source that a name means, for a tournament that is taking its players from it.
// Where a league and a tournament share it, a prefix tells which.
func (c *Club) SourceFor(taker events.TournamentID, typed string) (from Source, name string, _ error) {
	from.League, _ = c.leagues.Lookup(c.Title(typed))
	from.Tournament, _ = c.tournaments.Lookup(c.Title(typed))
	if from == (Source{}) {
		switch kind, rest, _ := strings.Cut(typed, ":"); kind {
		case "league":
			from.League, _ = c.leagues.Lookup(c.Title(rest))
		case "tournament":
			from.Tournament, _ = c.tournaments.Lookup(c.Title(rest))
		}
	}
	switch {
	case from == Source{}:
		advice := "Give the whole name of one."
		if near := names.Near(typed, slices.Concat(c.leagues.Listed(), c.tournaments.Listed())); len(near) > 0 {
			advice = "Did you mean " + phrase.Or(near) + "?"
		}
		return from, "", refusal.New(refusal.NotFound, "The club has no league or tournament called %s.", phrase.Quote(typed)).Advise("%s", advice)
	case from.Tournament == 0 || from.League != 0 && from.Tournament == taker:
		return Source{League: from.League}, c.leagues.Name(from.League), nil
	case from.League != 0:
		return from, "", refusal.New(refusal.Invalid, "%s is both a league and a tournament.", phrase.Quote(typed)).
			Advise("Write league:%[1]s or tournament:%[1]s.", typed)
	case from.Tournament == taker:
		return from, "", refusal.New(refusal.Invalid, "%s cannot take its players from itself.", c.tournaments.Name(taker)).Advise("Name a league, or another tournament.")
	case c.plan(from.Tournament).cancelled:
		return from, "", refusal.New(refusal.Conflict, "%s was cancelled, so it has no places.", phrase.Quote(typed)).Advise("Name a league, or another tournament.")
	}
	return from, c.tournaments.Name(from.Tournament), nil
}
