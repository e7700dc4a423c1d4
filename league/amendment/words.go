package amendment

import (
	"fmt"
	"slices"
	"strings"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/league"
)

// mostTold is how many changes are put into words. An answer's data has them all.
const mostTold = 8

// Name returns what a subject is called.
func (s Subject) Name(club *league.Club) string {
	if s.Night != 0 {
		return club.TournamentName(s.Night)
	}
	return club.LeagueName(s.Season)
}

// Names says what each player is called in a change.
type Names func(events.PlayerID) string

// Names returns what the players in a history are called now. Two of its rows that have
// since been merged into one person keep their own names, or the merge could not be told.
func (h History) Names(club *league.Club) Names {
	listed := map[events.PlayerID]bool{}
	for _, edition := range h {
		for _, line := range edition.Result {
			listed[line.Player] = true
		}
	}
	return func(player events.PlayerID) string {
		isAnotherRow := func(id events.PlayerID) bool { return id != player && listed[id] }
		if slices.ContainsFunc(club.IDs(club.Person(player)), isAnotherRow) {
			return club.OwnName(player)
		}
		return club.Name(player)
	}
}

// Tell puts the first few changes into words, and counts the rest: "Bo 2nd → 1st, 0.00 → 40.00".
func (name Names) Tell(changes []Change, currency events.Currency) (told []string) {
	for i, change := range changes {
		if left := len(changes) - i; i == mostTold && left > 1 {
			return append(told, fmt.Sprintf("and %d more", left))
		}
		told = append(told, name(change.Player)+" "+change.InWords(currency))
	}
	return told
}

// InWords gives the place, and whatever else has changed: "1st, 40.00 → 10.00".
func (c Change) InWords(currency events.Currency) string {
	parts := []string{fromTo(placeInWords(c.Was.Place), placeInWords(c.Now.Place))}
	switch {
	case !c.passesTitle():
	case c.Now.Champion:
		parts = append(parts, "now champion")
	default:
		parts = append(parts, "no longer champion")
	}
	if c.Was.Prize != c.Now.Prize {
		parts = append(parts, fromTo(currency.Format(c.Was.Prize), currency.Format(c.Now.Prize)))
	}
	if c.Was.Bounty != c.Now.Bounty {
		parts = append(parts, "bounties "+fromTo(currency.Format(c.Was.Bounty), currency.Format(c.Now.Bounty)))
	}
	if c.Was.TeamPlace != c.Now.TeamPlace {
		parts = append(parts, "their team "+fromTo(placeInWords(c.Was.TeamPlace), placeInWords(c.Now.TeamPlace)))
	}
	if c.Was.Points != c.Now.Points {
		parts = append(parts, pointsInWords(c.Was.Points, c.Now.Points))
	}
	return strings.Join(parts, ", ")
}

// passesTitle reports whether a player has won or lost a season's title, and their places do not already say so.
func (c Change) passesTitle() bool {
	goesByPlace := func(a Award) bool { return a.Champion == (a.Place == 1) }
	return c.Was.Champion != c.Now.Champion && (!goesByPlace(c.Was) || !goesByPlace(c.Now))
}

func fromTo(was, now string) string {
	if was == now {
		return now
	}
	return was + " → " + now
}

func placeInWords(place int) string {
	if place == 0 {
		return "no place"
	}
	return phrase.Ordinal(place)
}

// pointsInWords takes as many decimals as it needs to show that two totals differ.
func pointsInWords(was, now float64) string {
	const usual, most = 2, 6
	decimals := usual
	for decimals < most && phrase.Decimal(was, decimals) == phrase.Decimal(now, decimals) {
		decimals++
	}
	written := phrase.Decimal(now, decimals)
	if written == "1" {
		return phrase.Decimal(was, decimals) + " → 1 point"
	}
	return fromTo(phrase.Decimal(was, decimals), written) + " points"
}
