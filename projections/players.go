package projections

import (
	"context"
	"fmt"
	"strings"
	"time"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/tournament"
)

// A Player is a member of the club.
type Player struct {
	ID      events.PlayerID `json:"id"`
	Name    string          `json:"name"`
	Retired bool            `json:"retired,omitzero"`
	Guest   bool            `json:"guest,omitzero"` // today
}

// Players returns the members, from A to Z.
func (db *DB) Players(ctx context.Context) ([]Player, error) {
	return ask(ctx, db, func(r *rows) ([]Player, error) {
		players := byName{}
		for _, id := range r.club.Players() {
			players = append(players, r.player(id))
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

func (r *rows) player(id events.PlayerID) Player {
	return Player{id, r.club.Name(id), r.club.Retired(id), r.club.Guest(id, r.now().Format(time.DateOnly))}
}

// Player returns the player of that name.
func (db *DB) Player(ctx context.Context, name string) (Player, error) {
	return ask(ctx, db, func(r *rows) (Player, error) {
		id, err := r.club.Player(name)
		if err != nil {
			return Player{}, err
		}
		return r.player(id), nil
	})
}

// idsOf returns all of a person's ids, for json_each.
func (r *rows) idsOf(person events.PlayerID) string { return jsonArray(r.club.IDs(person)) }

func jsonArray[ID ~int | ~int64](ids []ID) string {
	return strings.ReplaceAll(fmt.Sprint(ids), " ", ",")
}

// SharedBy returns the name of a tournament, not cancelled, that one of some
// players and one of some others are both entered in, or "".
func (db *DB) SharedBy(ctx context.Context, some, others []events.PlayerID) (string, error) {
	return ask(ctx, db, func(r *rows) (string, error) { return r.sharedBy(ctx, some, others) })
}

func (r *rows) sharedBy(ctx context.Context, some, others []events.PlayerID) (string, error) {
	const entered = "id IN (SELECT tournament FROM results WHERE player IN (SELECT value FROM json_each(?)))"
	shared, err := r.listings(ctx, "WHERE state != ? AND "+entered+" AND "+entered, tournament.Cancelled, jsonArray(some), jsonArray(others))
	if len(shared) == 0 {
		return "", err
	}
	return shared[0].Name, err
}

func (r *rows) noteEntrant(ctx context.Context, player events.PlayerID) error {
	return r.exec(ctx, "INSERT OR IGNORE INTO entrants VALUES (?)", player)
}

// EverEntered reports whether any tournament has had a player entered, even one that no longer does.
func (db *DB) EverEntered(ctx context.Context, player events.PlayerID) (bool, error) {
	return ask(ctx, db, func(r *rows) (entered bool, err error) {
		err = r.one(ctx, "SELECT EXISTS (SELECT 1 FROM entrants WHERE player = ?)", []any{player}, &entered)
		return entered, err
	})
}
