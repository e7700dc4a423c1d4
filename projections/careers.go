package projections

import (
	"context"
	"slices"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/scoring"
	"cardroom.example/cardroom.git/projections/internal/rating"
)

// A Career is what one member has done at the tournaments that have finished.
type Career struct {
	Outings []Outing     // in the order played
	Games   []GameRecord // those that they have played
}

// An Outing is how a player came out of one tournament.
type Outing struct {
	Tournament events.TournamentID
	Place      int // 0 if they were disqualified
	Rating     int // at its game afterwards, as members are shown it; 0 if it did not count towards that
}

// Careers returns every member's, in one pass over the hands of some finished tournaments, which are
// given in the order played. Rehearsals count towards ratings and statistics only if asked for.
// It asks about one tournament at a time, so that a night that is being played need not wait.
func (db *DB) Careers(ctx context.Context, finished []events.TournamentID, rehearsals bool) (map[events.PlayerID]*Career, error) {
	all := careers{of: map[events.PlayerID]*Career{}, ratings: map[string]rating.Ratings{}}
	for _, id := range finished {
		night, err := ask(ctx, db, func(r *rows) (playedNight, error) { return r.playedNight(ctx, id, rehearsals) })
		if err != nil {
			return nil, err
		}
		all.add(night)
	}
	return all.of, nil
}

// A playedNight is all that careers take from one tournament. Its players are as they are after any merging.
type playedNight struct {
	id       events.TournamentID
	game     engine.Game
	places   []scoring.Finish
	contests [][]scoring.Finish
	hands    []playedHand
}

type playedHand struct {
	*engine.Hand
	chairs []events.Chair
}

func (r *rows) playedNight(ctx context.Context, id events.TournamentID, rehearsals bool) (night playedNight, err error) {
	t, err := r.tournament(ctx, id)
	if err != nil {
		return night, err
	}
	night = playedNight{id: id, places: r.asPeople(t.Results().Finishes)}
	night.game, err = r.games.Find(t.Settings.Game)
	if err != nil || t.Settings.Rehearsal && !rehearsals {
		return night, err
	}
	for _, contest := range t.Contests() {
		night.contests = append(night.contests, r.asPeople(contest))
	}
	err = r.eachCounted(ctx, id, 0, func(hand storedHand) {
		chairs := slices.Clone(hand.Players)
		for i := range chairs {
			chairs[i].Player = r.club.Person(chairs[i].Player)
		}
		night.hands = append(night.hands, playedHand{hand.Hand, chairs})
	})
	return night, err
}

// asPeople changes each id to that of the person whom it has been merged into, if any.
func (r *rows) asPeople(finishes []scoring.Finish) []scoring.Finish {
	for i := range finishes {
		finishes[i].Player = r.club.Person(finishes[i].Player)
	}
	return finishes
}

type careers struct {
	of      map[events.PlayerID]*Career
	ratings map[string]rating.Ratings // by game
}

func (c careers) add(night playedNight) {
	game := night.game.Rules().Name
	if c.ratings[game] == nil {
		c.ratings[game] = rating.Ratings{}
	}
	for _, contest := range night.contests {
		c.ratings[game].Update(contest)
	}
	for _, finish := range night.places {
		outing := Outing{Tournament: night.id, Place: finish.Place}
		if rated, played := c.ratings[game][finish.Player]; played && night.contests != nil {
			outing.Rating = rated.Whole()
			c.record(finish.Player, night.game).Rating = &Rating{Results: rated.Results, ClubRating: outing.Rating}
		}
		career := c.career(finish.Player)
		career.Outings = append(career.Outings, outing)
	}
	for _, hand := range night.hands {
		for _, chair := range hand.chairs {
			c.record(chair.Player, night.game).add(hand.Hand, chair.Seat)
		}
	}
}

func (c careers) career(player events.PlayerID) *Career {
	if c.of[player] == nil {
		c.of[player] = &Career{}
	}
	return c.of[player]
}

func (c careers) record(player events.PlayerID, game engine.Game) *GameRecord {
	career := c.career(player)
	at := slices.IndexFunc(career.Games, func(g GameRecord) bool { return g.Game == game.Rules().Name })
	if at < 0 {
		at = len(career.Games)
		career.Games = append(career.Games, newGameRecord(game))
	}
	return &career.Games[at]
}
