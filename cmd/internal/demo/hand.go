package demo

import (
	"context"

	"cardroom.example/cardroom.git/cmd/internal/api"
	"cardroom.example/cardroom.git/projections/view"
)

// tellingHand picks, from a tournament's first hands, the one that is most worth showing.
func (c Club) tellingHand(ctx context.Context, tournament string) (best view.Replay, err error) {
	hands, err := api.Hands.Ask(ctx, c.Client, api.HandsOf{Tournament: tournament})
	if err != nil {
		return best, err
	}
	for i, hand := range hands[:min(len(hands), 30)] {
		replay, err := api.Replay.Ask(ctx, c.Client, api.HandAs{ID: hand.ID.String()})
		if err != nil {
			return best, err
		}
		if i == 0 || merit(replay) > merit(best) {
			best = replay
		}
	}
	return best, nil
}

// merit is highest for a short hand that left its seats with many different scores, since the rules had most to say in it.
func merit(replay view.Replay) int {
	scores := map[int]bool{}
	for _, seat := range replay.Seats {
		scores[seat.Score] = true
	}
	return 10*len(scores) - len(replay.Steps)
}
