package view

import (
	"slices"
	"time"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
)

// OwnNews is what has befallen one player in a running tournament, apart from their hands.
type OwnNews struct {
	Adjustments []OwnAdjustment   `json:"adjustments,omitzero"` // oldest first
	PutOut      []string          `json:"put_out,omitzero"`     // the players whose bounties they have won or shared
	Bounty      events.Hundredths `json:"bounty,omitzero"`      // for all of those
	Rebuys      int               `json:"rebuys,omitzero"`
	AddOns      int               `json:"add_ons,omitzero"`
	FinalTable  bool              `json:"final_table,omitzero"` // they sit at it
}

// An OwnAdjustment is a penalty, or above 0 a bonus.
type OwnAdjustment struct {
	By     events.Hundredths `json:"by"`
	Unit   string            `json:"unit"` // such as "coin"
	Reason string            `json:"reason"`
	Time   time.Time         `json:"time"`
}

// An OwnDispute is one that a player has sent, and may withdraw.
type OwnDispute struct {
	Dispute int           `json:"dispute"`
	Hand    events.HandID `json:"hand,omitzero"`
	Subject string        `json:"subject"`
}

func ownNews(tx *projections.Tx, t *tournament.Tournament, player events.PlayerID) (news OwnNews) {
	for _, e := range t.Changes {
		if f, ok := e.Fact.(events.PlayerAdjusted); ok && f.Player == player {
			unit := t.Outline(tx.Env()).Unit
			news.Adjustments = append(news.Adjustments, OwnAdjustment{f.By, unit, f.Reason, e.Time})
		}
	}
	if t.State != tournament.Running { // their placing says the rest
		return news
	}
	at, _ := t.Whereabouts(player)
	news.Rebuys, news.AddOns = at.Rebuys, at.AddOns
	news.FinalTable = t.AtFinalTable() && at.Spot.Table != 0 && !at.Dropped
	news.PutOut, news.Bounty = bountiesWon(tx, t, player)
	return news
}

func bountiesWon(tx *projections.Tx, t *tournament.Tournament, player events.PlayerID) (putOut []string, won events.Hundredths) {
	if t.Settings.Cash.Bounty == 0 {
		return nil, 0
	}
	for _, fall := range t.Falls() {
		if slices.Contains(fall.By, player) {
			putOut = append(putOut, tx.Club().Name(fall.Player))
		}
	}
	if putOut == nil { // which spares most phones the ranking of the whole field
		return nil, 0
	}
	for _, standing := range t.Standings() {
		if standing.Player == player {
			won = standing.Bounty
		}
	}
	return putOut, won
}

func ownDisputes(t *tournament.Tournament, player events.PlayerID) (disputes []OwnDispute) {
	for _, d := range t.Withdrawable(player) {
		disputes = append(disputes, OwnDispute{d.Dispute, d.Hand, subject(d).InWords()})
	}
	return disputes
}
