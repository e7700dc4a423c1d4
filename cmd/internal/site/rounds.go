package site

import (
	"fmt"
	"slices"

	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections/view"
)

type round struct {
	Name   string
	Tables []table
	Byes   string
}

type table struct {
	Number int
	Seats  []view.Seat
	Hands  []handLink
	tournament.Shortfall
}

type handLink struct {
	link
	Void bool
}

// roundsOf puts each hand with its table. Where tables play on until they are broken up, there is one round, with no seats to show.
func roundsOf(from place, seated []view.BracketRound, hands nightHands) []round {
	rounds := make([]round, max(len(seated), 1))
	rounds[0].Name = "Hands"
	for i, r := range seated {
		rounds[i] = round{Name: phrase.Capital(r.Name), Byes: phrase.And(r.Byes)}
		for _, t := range r.Tables {
			rounds[i].Tables = append(rounds[i].Tables, table{Number: t.Table, Seats: t.Seats, Shortfall: t.Shortfall})
		}
	}
	for _, hand := range hands.all {
		r := &rounds[hand.Round-1]
		r.Tables = withHand(r.Tables, hand, from.to(hands.addressOf(hand)))
	}
	return slices.DeleteFunc(rounds, func(r round) bool { return r.Tables == nil })
}

// withHand links a hand from its table, which it adds to some tables if need be.
func withHand(tables []table, hand view.Hand, address string) []table {
	at, found := slices.BinarySearchFunc(tables, hand.Table, func(t table, number int) int { return t.Number - number })
	if !found {
		tables = slices.Insert(tables, at, table{Number: hand.Table})
	}
	tables[at].Hands = append(tables[at].Hands, handLink{link{fmt.Sprint(hand.ID.Number), address}, hand.Void})
	return tables
}
