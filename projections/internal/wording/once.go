package wording

import (
	"slices"
	"time"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/sentence"
)

// This file keeps the headlines from saying a thing twice.

// together is how close in time the same news of two players must be, to be told as one.
const together = 2 * time.Minute

// repeats reports whether another of the latest events tells all that this one would.
func (l Lately) repeats(e events.Event) bool {
	switch f := e.Fact.(type) {
	case events.CoinsMoved:
		return f.From == 0 && slices.ContainsFunc(l.Events, func(other events.Event) bool { return buys(other, f.To, f.Coins) })
	case events.PlayerOut:
		return slices.ContainsFunc(l.Events, func(other events.Event) bool {
			credit, ok := other.Fact.(events.BustCredited)
			return ok && credit.Player == f.Player && other.Seq > e.Seq
		})
	}
	return false
}

// buys reports whether an event is a player's purchase of so many coins.
func buys(e events.Event, player events.PlayerID, coins int) bool {
	switch f := e.Fact.(type) {
	case events.PlayerAddedOn:
		return f.Player == player && f.Coins == coins
	case events.PlayerRebought:
		return f.Player == player && f.Coins == coins
	}
	return false
}

// gathered joins each run of headlines that say the same of different players: "Ann, Bo and Cy take the add-on".
func gathered(headlines []Headline) (joined []Headline) {
	for len(headlines) > 0 {
		latest := headlines[0]
		n := slices.IndexFunc(headlines[1:], func(other Headline) bool { return !latest.goesWith(other) }) + 1
		if n == 0 {
			n = len(headlines)
		}
		if n > 1 {
			latest.Lead = ofAll(headlines[:n])
		}
		joined = append(joined, latest)
		headlines = headlines[n:]
	}
	return joined
}

// goesWith compares two pieces of news but for the player with whom each begins.
func (h Headline) goesWith(earlier Headline) bool {
	if !h.shared || !earlier.shared || h.Event.Time.Sub(earlier.Event.Time) > together {
		return false
	}
	return h.Lead.Parts[1:].String() == earlier.Lead.Parts[1:].String()
}

// ofAll tells a run of headlines, the latest first, as one. A verb takes the same form after several names as after "you".
func ofAll(run []Headline) News {
	var players []sentence.Parts
	var gains []Gain
	for _, h := range slices.Backward(run) {
		players = append(players, h.Lead.Parts[:1])
		gains = append(gains, h.Lead.Gains...)
	}
	parts := sentence.Some(players)
	for _, part := range run[0].Lead.Parts[1:] {
		if part.Subject != "" {
			part = sentence.Part{Text: part.You}
		}
		parts = append(parts, part)
	}
	return News{Kind: run[0].Lead.Kind, Says: parts.String(), Plain: parts.Plain(), Parts: parts, Gains: gains}
}
