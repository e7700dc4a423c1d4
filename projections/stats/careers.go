package stats

import (
	"context"
	"slices"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/scoring"
	"cardroom.example/cardroom.git/projections"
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

// Careers returns every member's, from some finished tournaments that are given in the order played, and the digests of
// their hands. Rehearsals count towards ratings and statistics only if asked for. It asks about one tournament
// at a time, so that a night that is being played need not wait.
func Careers(ctx context.Context, db *projections.DB, finished []events.TournamentID, rehearsals bool, digestOf func(events.TournamentID) (*Digest, error)) (map[events.PlayerID]*Career, error) {
	all := careers{of: map[events.PlayerID]*Career{}, ratings: map[string]rating.Ratings{}}
	for _, id := range finished {
		night, err := projections.Read(ctx, db, func(tx *projections.Tx) (playedNight, error) { return readNight(tx, id, rehearsals) })
		hands := &Digest{}
		if err == nil && night.counts {
			hands, err = digestOf(id)
		}
		if err != nil {
			return nil, err
		}
		all.add(night, hands)
	}
	return all.of, nil
}

// A playedNight is all that careers take from one tournament. Its players are as they are after any merging.
type playedNight struct {
	id       events.TournamentID
	game     engine.Game
	places   []scoring.Finish
	contests [][]scoring.Finish
	entered  []events.PlayerID // the id that each of places was entered under
	counts   bool              // towards ratings and statistics
}

func readNight(tx *projections.Tx, id events.TournamentID, rehearsals bool) (night playedNight, err error) {
	t, err := tx.Tournament(id)
	if err != nil {
		return night, err
	}
	night = playedNight{id: id, places: t.Results().Finishes, counts: rehearsals || !t.Settings.Rehearsal}
	for _, finish := range night.places {
		night.entered = append(night.entered, finish.Player)
	}
	night.places = asPeople(tx, night.places)
	if night.counts {
		for _, contest := range t.Contests() {
			night.contests = append(night.contests, asPeople(tx, contest))
		}
	}
	night.game, err = tx.Games().Find(t.Settings.Game)
	return night, err
}

// asPeople changes each id to that of the person whom it has been merged into, if any.
func asPeople(tx *projections.Tx, finishes []scoring.Finish) []scoring.Finish {
	for i := range finishes {
		finishes[i].Player = tx.Club().Person(finishes[i].Player)
	}
	return finishes
}

type careers struct {
	of      map[events.PlayerID]*Career
	ratings map[string]rating.Ratings // by game
}

func (c careers) add(night playedNight, hands *Digest) {
	game := night.game.Rules().Name
	if c.ratings[game] == nil {
		c.ratings[game] = rating.Ratings{}
	}
	for _, contest := range night.contests {
		c.ratings[game].Update(contest)
	}
	for i, finish := range night.places {
		if played := hands.of[night.entered[i]]; played != nil {
			c.record(finish.Player, night.game).add(played)
		}
		outing := Outing{Tournament: night.id, Place: finish.Place}
		if rated, played := c.ratings[game][finish.Player]; played && night.counts {
			outing.Rating = rated.Whole()
			c.record(finish.Player, night.game).Rating = &Rating{Results: rated.Results, ClubRating: outing.Rating}
		}
		career := c.career(finish.Player)
		career.Outings = append(career.Outings, outing)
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
