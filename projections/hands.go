package projections

import (
	"context"

	"cardroom.example/cardroom.git/events"
)

// playedBy picks one person's hands, given idsOf them.
const playedBy = "EXISTS (SELECT * FROM seats WHERE hand = started AND player IN (SELECT value FROM json_each(?)))"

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
}

// Hands lists the finished hands that count, oldest first, with their scores after rulings. A tournament or a player that is
// not empty narrows the list.
func (db *DB) Hands(ctx context.Context, tournament, player string) ([]Hand, error) {
	return ask(ctx, db, func(r *rows) ([]Hand, error) {
		where, args := "NOT void", []any{}
		findPlayer := r.club.Player
		if tournament != "" {
			t, err := r.tournamentNamed(ctx, tournament)
			if err != nil {
				return nil, err
			}
			where, args = where+" AND tournament = ?", append(args, t.ID)
			findPlayer = func(name string) (events.PlayerID, error) { return t.FindPlayer(r.club, name) }
		}
		if player != "" {
			id, err := findPlayer(player)
			if err != nil {
				return nil, err
			}
			where, args = where+" AND "+playedBy, append(args, r.idsOf(r.club.Person(id)))
		}
		return r.hands(ctx, where, args...)
	})
}

// HandsEntered lists the hands that one command both began and finished.
func (db *DB) HandsEntered(ctx context.Context, by Span) ([]Hand, error) {
	return ask(ctx, db, func(r *rows) ([]Hand, error) { return r.hands(ctx, "started BETWEEN ? AND ?", by.First, by.Last) })
}

func (r *rows) hands(ctx context.Context, where string, args ...any) ([]Hand, error) {
	var (
		row    Hand
		letter []byte
		player events.PlayerID
		score  int
	)
	hands := []Hand{}
	err := r.each(ctx, `SELECT name, round, table_no, hand_no, hands.receipt, rehearsal, seat, player, score
		FROM hands JOIN tournaments ON id = tournament JOIN seats ON hand = started
		WHERE hands.receipt != '' AND `+where+" ORDER BY ended", args,
		[]any{&row.Tournament, &row.Round, &row.Table, &row.ID.Number, &row.Receipt, &row.Rehearsal, &letter, &player, &score},
		func() error {
			row.ID.Tournament, row.ID.Round, row.ID.Table = row.Tournament, row.Round, row.Table
			if len(hands) == 0 || hands[len(hands)-1].ID != row.ID {
				row.Score, row.Players = map[events.Seat]int{}, map[events.Seat]string{}
				hands = append(hands, row)
			}
			var seat events.Seat
			err := seat.UnmarshalText(letter)
			row.Score[seat], row.Players[seat] = score, r.club.Name(player)
			return err
		})
	return hands, err
}
