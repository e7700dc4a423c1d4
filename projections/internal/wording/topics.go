package wording

import (
	"slices"

	"cardroom.example/cardroom.git/events"
)

// A topic is something of which only the latest word holds.
type topic struct {
	name      string
	round, of int
}

var (
	theRound       = topic{name: "round"} // and with it every seat and table
	theEnd         = topic{name: "end"}
	theCut         = topic{name: "cut"}
	theClock       = topic{name: "clock"}
	theSettings    = topic{name: "settings"}
	theHandForHand = topic{name: "hand for hand"}
)

func entryOf(player events.PlayerID) topic   { return topic{name: "entry", of: int(player)} }
func seatOf(player events.PlayerID) topic    { return topic{name: "seat", of: int(player)} }
func sendingOf(player events.PlayerID) topic { return topic{name: "sending", of: int(player)} }
func penaltyOf(player events.PlayerID) topic { return topic{name: "adjustment", of: int(player)} }
func conductOf(player events.PlayerID) topic { return topic{name: "disqualification", of: int(player)} }
func placeOf(player events.PlayerID) topic   { return topic{name: "place", of: int(player)} }
func addOnOf(player events.PlayerID) topic   { return topic{name: "add-on", of: int(player)} }
func bountyOn(player events.PlayerID) topic  { return topic{name: "bounty", of: int(player)} }
func tableNumber(table int) topic            { return topic{name: "table", of: table} }
func countAt(table int) topic                { return topic{name: "count", of: table} }
func resultOf(round, table int) topic        { return topic{name: "result", round: round, of: table} }
func rulingOn(dispute int) topic             { return topic{name: "ruling", of: dispute} }

// outdated holds the topics of which something later has been said.
type outdated map[topic]bool

func (o outdated) has(topics ...topic) bool {
	return slices.ContainsFunc(topics, func(t topic) bool { return o[t] })
}

// holds reports whether an event's news is still true.
func (o outdated) holds(w words) bool {
	switch {
	case w.lasting:
		return true
	case w.restsOn != nil:
		return !o.has(w.restsOn...)
	}
	return !o.has(w.about)
}

func (o outdated) add(w words) {
	if w.about != (topic{}) {
		o[w.about] = true
	}
	for _, t := range w.ends {
		o[t] = true
	}
}
