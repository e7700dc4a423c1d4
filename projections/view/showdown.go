package view

import (
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
)

// showdownOf returns the last step of a hand, as a watcher saw it from their own seat if they had one.
func showdownOf(tx *projections.Tx, hand projections.StoredHand, watcher Watcher) (*Replay, error) {
	watcher.As = accessTo(hand).own(watcher).String()
	watcher.endOnly = true
	replay, err := replayHand(tx, hand, watcher)
	return &replay, err
}

// showdowns holds the end of each player's last hand in one tournament. They are kept, since a phone
// shows one through the first moves of the next hand, and each move would otherwise read the old hand again.
type showdowns struct {
	revision int64
	of       map[events.PlayerID]*Replay // never changed, since an answer outlives its question
}

// lastShowdown returns the showdown of the last hand that a player has finished.
func lastShowdown(tx *projections.Tx, t *tournament.Tournament, player events.PlayerID, last events.HandID) (*Replay, error) {
	kept := projections.Memo[showdowns](tx, t)
	if revision := tx.Revision(t.ID).OffTable; kept.of == nil || kept.revision != revision {
		*kept = showdowns{revision, map[events.PlayerID]*Replay{}}
	}
	if showdown := kept.of[player]; showdown != nil && showdown.ID == last {
		return showdown, nil
	}

	hand, err := tx.StoredHand(last.String())
	if err != nil {
		return nil, err
	}
	// The phones of the hand's other players are about to ask too.
	for _, chair := range hand.Players {
		if at, _ := t.Whereabouts(chair.Player); at.LastHand != last {
			continue
		}
		showdown, err := showdownOf(tx, hand, Watcher{Link: league.Link{Tournament: t.ID, Player: chair.Player}})
		if err != nil {
			return nil, err
		}
		kept.of[chair.Player] = showdown
	}
	return kept.of[player], nil
}

// forgetShowdown frees a showdown that its player's phone no longer shows.
func forgetShowdown(tx *projections.Tx, t *tournament.Tournament, player events.PlayerID) {
	delete(projections.Memo[showdowns](tx, t).of, player)
}
