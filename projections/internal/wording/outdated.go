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

func (o outdated) holds(f events.Fact) bool { return !o.has(restsOn(f)...) }

func (o outdated) add(f events.Fact) {
	for _, t := range slices.Concat(doing(f), ending(f)) {
		o[t] = true
	}
}

// restsOn returns the topics that must be as they were for the news of a fact to hold.
func restsOn(f events.Fact) []topic {
	switch f := f.(type) {
	case events.PlayerMoved:
		return []topic{seatOf(f.Player), theRound}
	case events.ByeGiven:
		return []topic{seatOf(f.Player), theRound}
	case events.PlayerSent:
		return []topic{sendingOf(f.Player), seatOf(f.Player), tableNumber(f.Table), theRound}
	case events.TableSeated:
		return []topic{tableNumber(f.Table), theRound}
	case events.TableClosed:
		return []topic{tableNumber(f.Table), theRound}
	case events.TableTied:
		return []topic{tableNumber(f.Table), theRound}
	case events.TableReopened:
		return []topic{tableNumber(f.Table), theRound}
	case events.PlayerQualified:
		return []topic{theRound}
	case events.HandForHand:
		return []topic{theHandForHand, theRound}
	case events.BustCredited:
		return []topic{bountyOn(f.Player), entryOf(f.Player)}
	case events.PlayerAdjusted: // a second is as well as the first
		return nil
	}
	return doing(f)
}

// doing returns what a fact is about. Another about the same takes its place, or does again what was undone.
func doing(f events.Fact) []topic {
	switch f := f.(type) {
	case events.PlayerRegistered:
		return []topic{entryOf(f.Player)}
	case events.PlayerOut:
		return []topic{entryOf(f.Player)}
	case events.PlayerDropped:
		return []topic{entryOf(f.Player)}
	case events.PlayerReinstated:
		return []topic{entryOf(f.Player)}
	case events.PlayerUnbusted:
		return []topic{entryOf(f.Player)}
	case events.PlayerRebought:
		return []topic{entryOf(f.Player)}
	case events.PlayerAddedOn:
		return []topic{addOnOf(f.Player)}
	case events.BustCredited:
		return []topic{bountyOn(f.Player)}
	case events.PlayerDisqualified:
		return []topic{conductOf(f.Player)}
	case events.PlayerRequalified:
		return []topic{conductOf(f.Player)}
	case events.NoShowMarked:
		return []topic{entryOf(f.Player)}
	case events.NoShowLifted:
		return []topic{entryOf(f.Player)}
	case events.PlayerReordered:
		return []topic{placeOf(f.Player)}
	case events.PlayerReplaced:
		return []topic{entryOf(f.Right)}
	case events.PlayerMoved:
		return []topic{sendingOf(f.Player)}
	case events.PlayerSent:
		return []topic{sendingOf(f.Player)}
	case events.PlayerAdjusted:
		return []topic{penaltyOf(f.Player)}
	case events.TableTotalled:
		return []topic{resultOf(f.Round, f.Table)}
	case events.CoinsCounted:
		return []topic{countAt(f.Table)}
	case events.DisputeSettled:
		return []topic{rulingOn(f.Dispute)}
	case events.DisputeRuled:
		return []topic{rulingOn(f.Dispute)}
	case events.HandForHand:
		return []topic{theHandForHand}
	case events.RoundStarted:
		return []topic{theRound}
	case events.KnockoutCut:
		return []topic{theCut}
	case events.ClockSet:
		return []topic{theClock}
	case events.TournamentChanged:
		return []topic{theSettings}
	case events.TournamentFinished, events.TournamentCancelled:
		return []topic{theEnd}
	}
	return nil
}

// ending returns what else a fact puts an end to.
func ending(f events.Fact) []topic {
	switch f := f.(type) {
	case events.PlayerMoved:
		return []topic{seatOf(f.Player)}
	case events.ByeGiven:
		return []topic{seatOf(f.Player)}
	case events.PlayerOut:
		return []topic{seatOf(f.Player)}
	case events.PlayerDropped:
		return []topic{seatOf(f.Player)}
	case events.PlayerRequalified:
		if f.Rejoins {
			return []topic{entryOf(f.Player)}
		}
	case events.PlayerUnbusted:
		return []topic{placeOf(f.Player)}
	case events.PlayerReplaced:
		return []topic{seatOf(f.Wrong), entryOf(f.Wrong)}
	case events.TableSeated:
		return []topic{tableNumber(f.Table)}
	case events.TableClosed:
		return []topic{tableNumber(f.Table)}
	case events.TableTied:
		return []topic{tableNumber(f.Table)}
	case events.TableReopened:
		return []topic{tableNumber(f.Table)}
	case events.PlayerQualified:
		return []topic{theCut}
	case events.TournamentFinished, events.TournamentCancelled:
		return []topic{theRound}
	}
	return nil
}
