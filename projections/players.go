package projections

import (
	"context"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"cardroom.example/cardroom.git/events"
)

// A Player is a member of the club.
type Player struct {
	ID   events.PlayerID `json:"id"`
	Name string          `json:"name"`
}

// Players returns the members, from A to Z.
func (db *DB) Players(ctx context.Context) ([]Player, error) {
	return ask(ctx, db, func(r *rows) ([]Player, error) {
		players := byName{}
		for _, id := range r.club.Players() {
			players = append(players, Player{id, r.club.Name(id)})
		}
		collate.New(language.Und, collate.Numeric).Sort(players)
		return players, nil
	})
}

// byName implements collate.Lister.
type byName []Player

func (p byName) Len() int           { return len(p) }
func (p byName) Swap(i, j int)      { p[i], p[j] = p[j], p[i] }
func (p byName) Bytes(i int) []byte { return []byte(p[i].Name) }

func (r *rows) names(players []events.PlayerID) []string {
	names := make([]string, len(players))
	for i, player := range players {
		names[i] = r.club.Name(player)
	}
	return names
}

// Names returns the names of players.
func (db *DB) Names(ctx context.Context, players []events.PlayerID) ([]string, error) {
	return ask(ctx, db, func(r *rows) ([]string, error) { return r.names(players), nil })
}
