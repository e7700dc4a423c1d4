package view

import (
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/projections"
)

// A Hand is a finished hand in brief.
type Hand struct {
	ID         events.HandID          `json:"id"`
	Tournament string                 `json:"tournament"`
	Round      int                    `json:"round"`
	Table      int                    `json:"table"`
	Score      map[events.Seat]int    `json:"score"`
	Players    map[events.Seat]string `json:"players"`
	Receipt    events.Receipt         `json:"receipt"`
	Rehearsal  bool                   `json:"rehearsal,omitzero"`

	// If rulings are asked for:
	Void    bool   `json:"void,omitzero"`
	GivenUp string `json:"given_up,omitzero"` // why it has no end, and so no receipt

	PlainGivenUp string    `json:"plain_given_up,omitzero"` // the same as a page shows it
	Disputes     []Dispute `json:"disputes,omitzero"`
}

// A HandQuery says which hands to list. The zero HandQuery is for all the club's hands that count.
type HandQuery struct {
	Tournament string
	Players    []string // who all took part

	Rulings bool // void hands are listed too, and each hand has the disputes that Watcher may know of
	Watcher Watcher
}

// Hands lists finished hands, oldest first, with their scores after rulings.
func Hands(tx *projections.Tx, query HandQuery) ([]Hand, error) {
	filter, err := query.filter(tx)
	if err != nil {
		return nil, err
	}
	rows, err := tx.Hands(filter)
	if err != nil {
		return nil, err
	}
	hands := make([]Hand, len(rows))
	for i, row := range rows {
		hands[i] = describeHand(tx, row)
		if query.Rulings && row.Remarked {
			if err := addCase(tx, &hands[i], query.Watcher); err != nil {
				return nil, err
			}
		}
	}
	return hands, nil
}

// filter looks the query's names up.
func (q HandQuery) filter(tx *projections.Tx) (projections.HandFilter, error) {
	club := tx.Club()
	filter := projections.HandFilter{Counted: !q.Rulings}
	findPlayer := club.Player
	if q.Tournament != "" {
		t, err := tx.TournamentNamed(q.Tournament)
		if err != nil {
			return filter, err
		}
		filter.Tournament = t.ID
		findPlayer = func(name string) (events.PlayerID, error) { return t.FindPlayer(club, name) }
	}
	people := map[events.PlayerID]bool{}
	for _, name := range q.Players {
		if name == "" {
			continue
		}
		id, err := findPlayer(name)
		if err != nil {
			return filter, err
		}
		people[club.Person(id)] = true
	}
	for person := range people {
		filter.PlayedBy = append(filter.PlayedBy, club.IDs(person))
	}
	return filter, nil
}

// HandsEntered lists the hands that one command both began and played to their end.
func HandsEntered(tx *projections.Tx, by projections.Span) ([]Hand, error) {
	rows, err := tx.Hands(projections.HandFilter{Within: by})
	var hands []Hand
	for _, row := range rows {
		if row.Receipt != "" {
			hands = append(hands, describeHand(tx, row))
		}
	}
	return hands, err
}

func describeHand(tx *projections.Tx, row projections.HandRow) Hand {
	hand := Hand{
		ID: row.ID, Tournament: row.ID.Tournament, Round: row.ID.Round, Table: row.ID.Table,
		Score: row.Scores, Players: map[events.Seat]string{}, Receipt: row.Receipt, Rehearsal: row.Rehearsal,
	}
	for _, chair := range row.Players {
		hand.Players[chair.Seat] = tx.Club().Name(chair.Player)
	}
	return hand
}

func addCase(tx *projections.Tx, hand *Hand, watcher Watcher) error {
	t, err := tx.TournamentNamed(hand.Tournament)
	if err != nil {
		return err
	}
	said, err := t.Case(hand.ID)
	hand.Void, hand.GivenUp = said.Void, said.GivenUp
	hand.PlainGivenUp = phrase.ForPage(said.GivenUp)
	hand.Disputes = describeDisputes(tx, t, said.Disputes, watcher)
	return err
}
