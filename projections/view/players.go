package view

import (
	"time"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/projections"
)

// A Player is a member of the club.
type Player struct {
	ID      events.PlayerID `json:"id"`
	Name    string          `json:"name"`
	Retired bool            `json:"retired,omitzero"`
	Guest   bool            `json:"guest,omitzero"` // today

	Anonymised bool `json:"anonymised,omitzero"`
}

// Players returns the members, from A to Z.
func Players(tx *projections.Tx) ([]Player, error) {
	players := byName{}
	for _, id := range tx.Club().Players() {
		players = append(players, describePlayer(tx, id))
	}
	collate.New(language.Und, collate.Numeric).Sort(players)
	return players, nil
}

// byName implements collate.Lister.
type byName []Player

func (p byName) Len() int           { return len(p) }
func (p byName) Swap(i, j int)      { p[i], p[j] = p[j], p[i] }
func (p byName) Bytes(i int) []byte { return []byte(p[i].Name) }

// Names returns the names of players.
func Names(tx *projections.Tx, players []events.PlayerID) []string {
	names := make([]string, len(players))
	for i, player := range players {
		names[i] = tx.Club().Name(player)
	}
	return names
}

func describePlayer(tx *projections.Tx, id events.PlayerID) Player {
	club := tx.Club()
	return Player{ID: id, Name: club.Name(id), Retired: club.Retired(id), Guest: club.Guest(id, tx.Now().Format(time.DateOnly)), Anonymised: club.Anonymised(id)}
}

// PlayerOf returns the player of that name.
func PlayerOf(tx *projections.Tx, name string) (Player, error) {
	id, err := tx.Club().Player(name)
	if err != nil {
		return Player{}, err
	}
	return describePlayer(tx, id), nil
}
