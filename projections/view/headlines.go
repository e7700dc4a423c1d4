package view

import (
	"slices"
	"time"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/internal/wording"
)

// newsReach is how many of a night's latest events are searched for news.
const newsReach = 100

// A Headline is something that the room was told, and that still holds.
type Headline struct {
	wording.News
	Seq   int64     `json:"seq"`
	Time  time.Time `json:"time"`
	Moves []NewSeat `json:"moves,omitzero"` // a broken table's, or those that an undo reverses
}

// A NewSeat is where a player is to go.
type NewSeat struct {
	Player string `json:"player"`
	events.Spot
}

// recentEvents returns a tournament's latest events outside its hands, the last first.
func recentEvents(tx *projections.Tx, t *tournament.Tournament) ([]events.Event, error) {
	return tx.Latest(t.ID, newsReach, func(e events.Event) bool {
		afterEachHand := e.Kind == (events.TablePlaying{}).Kind().Name // which would crowd the news out
		return !afterEachHand && projections.OutsideHands(e) && !tx.IsUndone(e)
	})
}

func headlines(tx *projections.Tx, t *tournament.Tournament, tables []tournament.Table) ([]Headline, error) {
	latest, err := recentEvents(tx, t)
	if err != nil {
		return nil, err
	}
	lately := wording.Lately{
		Events:  slices.DeleteFunc(withoutUnticks(t, latest), joinsTeam),
		Covered: map[events.Undone][]events.Event{},
		Spot:    func(player events.PlayerID) events.Spot { return spotAmong(tables, player) },
	}
	for _, e := range lately.Events {
		if f, ok := e.Fact.(events.Undone); ok {
			if lately.Covered[f], err = coveredBy(tx, f); err != nil {
				return nil, err
			}
		}
	}
	var news []Headline
	for _, told := range wording.Headlines(lately, wordingOf(tx, t)) {
		headline := Headline{News: told.Lead, Seq: told.Event.Seq, Time: told.Event.Time}
		for _, move := range told.Moves {
			headline.Moves = append(headline.Moves, NewSeat{move.Player, move.To})
		}
		news = append(news, headline)
	}
	return news, nil
}

// withoutUnticks leaves out the drops before the start, which only mend the list of who is here.
func withoutUnticks(t *tournament.Tournament, latest []events.Event) []events.Event {
	var kept []events.Event
	isBeforeStart := t.State == tournament.Registering
	for _, e := range latest {
		switch e.Fact.(type) {
		case events.TournamentStarted:
			isBeforeStart = true
		case events.PlayerDropped:
			if isBeforeStart {
				continue
			}
		}
		kept = append(kept, e)
	}
	return kept
}

// joinsTeam picks out what every arrival at a match does, and so is no news to the room.
func joinsTeam(e events.Event) bool {
	_, joins := e.Fact.(events.TeamJoined)
	return joins
}

func spotAmong(tables []tournament.Table, player events.PlayerID) events.Spot {
	for _, table := range tables {
		if at := slices.IndexFunc(table.Seats, func(seat tournament.Seat) bool { return seat.Player == player }); at >= 0 {
			return events.Spot{Table: table.Number, Seat: table.Seats[at].Seat}
		}
	}
	return events.Spot{}
}
