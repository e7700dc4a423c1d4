package projections

import (
	"context"
	"encoding/json"
	"strconv"
	"strings"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections/internal/pages"
)

// thisHand picks one hand's row, given handKey's arguments.
const thisHand = "tournament = ?1 AND round = ?2 AND table_no = ?3 AND hand_no = ?4"

func handKey(tournament events.TournamentID, hand events.HandID, more ...any) []any {
	return append([]any{int64(tournament), hand.Round, hand.Table, hand.Number}, more...)
}

// playedBy picks one person's hands, given idsOf them.
const playedBy = "EXISTS (SELECT * FROM json_each(hands.players) WHERE value IN (SELECT value FROM json_each(?)))"

// mostSeats is how many letters there are for seats. It keeps a query of playedBy within SQLite's limits.
const mostSeats = 'Z' - 'A' + 1

// writeHand gives a row to a hand that is over.
func (r *rows) writeHand(ctx context.Context, t *tournament.Tournament, id events.HandID, seqs []int64, ended int64, receipt events.Receipt) error {
	counts, err := t.Case(id)
	if err != nil {
		return err
	}
	seats, players, scores := columnsOf(counts)
	return r.exec(ctx, "INSERT INTO hands VALUES (?5, ?6, ?1, ?2, ?3, ?4, ?7, ?8, ?9, ?10, ?11, ?12, ?13)",
		handKey(t.ID, counts.ID, ended, seqs[0], string(receipt), pages.PackSeqs(seqs), seats, remarked(counts), counts.Void, players, scores)...)
}

func seqsOf(hand []events.Event) []int64 {
	seqs := make([]int64, len(hand), len(hand)+1)
	for i := range hand {
		seqs[i] = hand[i].Seq
	}
	return seqs
}

// rescore writes who is credited with some hands, and what they now count for.
func (r *rows) rescore(ctx context.Context, id events.TournamentID, hands ...tournament.Case) (err error) {
	for i := 0; i < len(hands) && err == nil; i++ {
		_, players, scores := columnsOf(hands[i])
		err = r.exec(ctx, "UPDATE hands SET void = ?5, players = ?6, scores = ?7, remarked = ?8 WHERE "+thisHand,
			handKey(id, hands[i].ID, hands[i].Void, players, scores, remarked(hands[i]))...)
	}
	return err
}

func remarked(hand tournament.Case) bool { return len(hand.Disputes)+len(hand.Asides) > 0 }

func columnsOf(hand tournament.Case) (seats, players, scores string) {
	ids, counts := make([]string, len(hand.Players)), make([]string, len(hand.Players))
	for i, chair := range hand.Players {
		seats, ids[i], counts[i] = seats+chair.Seat.String(), strconv.Itoa(int(chair.Player)), strconv.Itoa(hand.Scores[chair.Seat])
	}
	return seats, "[" + strings.Join(ids, ",") + "]", "[" + strings.Join(counts, ",") + "]"
}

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

	// From HandsWithRulings:
	Void     bool      `json:"void,omitzero"`
	GivenUp  string    `json:"given_up,omitzero"` // why it has no end, and so no receipt
	Disputes []Dispute `json:"disputes,omitzero"`

	remarked bool // there is more to say of it than its row holds
}

// Hands lists the finished hands that count, oldest first, with their scores after rulings. A tournament or a player that is
// not empty narrows the list.
func (db *DB) Hands(ctx context.Context, tournament, player string) ([]Hand, error) {
	return db.SharedHands(ctx, tournament, []string{player})
}

// SharedHands is Hands for those in which every one of some players took part.
func (db *DB) SharedHands(ctx context.Context, tournament string, players []string) ([]Hand, error) {
	return ask(ctx, db, func(r *rows) ([]Hand, error) { return r.sharedHands(ctx, tournament, players, "NOT void") })
}

// HandsWithRulings is SharedHands with the void ones too, and with the disputes that the watcher may know of.
func (db *DB) HandsWithRulings(ctx context.Context, tournament string, players []string, watcher Watcher) ([]Hand, error) {
	return ask(ctx, db, func(r *rows) ([]Hand, error) {
		hands, err := r.sharedHands(ctx, tournament, players, "TRUE")
		for i := 0; i < len(hands) && err == nil; i++ {
			err = r.addCase(ctx, &hands[i], watcher)
		}
		return hands, err
	})
}

func (r *rows) addCase(ctx context.Context, hand *Hand, watcher Watcher) error {
	if !hand.remarked {
		return nil
	}
	t, err := r.tournamentNamed(ctx, hand.Tournament)
	if err != nil {
		return err
	}
	said, err := t.Case(hand.ID)
	hand.Void, hand.GivenUp, hand.Disputes = said.Void, said.GivenUp, r.disputes(t, said.Disputes, watcher)
	return err
}

func (r *rows) sharedHands(ctx context.Context, tournament string, players []string, where string) ([]Hand, error) {
	var args []any
	findPlayer := r.club.Player
	if tournament != "" {
		t, err := r.tournamentNamed(ctx, tournament)
		if err != nil {
			return nil, err
		}
		where, args = where+" AND tournament = ?", append(args, t.ID)
		findPlayer = func(name string) (events.PlayerID, error) { return t.FindPlayer(r.club, name) }
	}
	people := map[events.PlayerID]bool{}
	for _, player := range players {
		if player == "" {
			continue
		}
		id, err := findPlayer(player)
		if err != nil {
			return nil, err
		}
		people[r.club.Person(id)] = true
	}
	if len(people) > mostSeats {
		return []Hand{}, nil
	}
	for person := range people {
		where, args = where+" AND "+playedBy, append(args, r.idsOf(person))
	}
	return r.allHands(ctx, where, args...)
}

// HandsEntered lists the hands that one command both began and finished.
func (db *DB) HandsEntered(ctx context.Context, by Span) ([]Hand, error) {
	return ask(ctx, db, func(r *rows) ([]Hand, error) {
		return r.hands(ctx, "started >= ?1 AND ended BETWEEN ?1 AND ?2", by.First, by.Last)
	})
}

// hands leaves out those that were given up before their end.
func (r *rows) hands(ctx context.Context, where string, args ...any) ([]Hand, error) {
	return r.allHands(ctx, "hands.receipt != '' AND "+where, args...)
}

func (r *rows) allHands(ctx context.Context, where string, args ...any) ([]Hand, error) {
	var row Hand
	var seats, players, scores []byte
	hands := []Hand{}
	err := r.each(ctx, `SELECT name, round, table_no, hand_no, hands.receipt, rehearsal, seats, hands.players, scores, remarked OR void
		FROM hands JOIN tournaments ON tournaments.id = tournament WHERE `+where+" ORDER BY ended", args,
		[]any{&row.Tournament, &row.Round, &row.Table, &row.ID.Number, &row.Receipt, &row.Rehearsal, &seats, &players, &scores, &row.remarked},
		func() error {
			var ids []events.PlayerID
			var counts []int
			if json.Unmarshal(players, &ids) != nil || json.Unmarshal(scores, &counts) != nil || len(ids) != len(seats) || len(counts) != len(seats) {
				return damaged("a hand's row cannot be read")
			}
			row.ID.Tournament, row.ID.Round, row.ID.Table = row.Tournament, row.Round, row.Table
			row.Score, row.Players = map[events.Seat]int{}, map[events.Seat]string{}
			for i, letter := range seats {
				row.Score[events.Seat(letter)], row.Players[events.Seat(letter)] = counts[i], r.club.Name(ids[i])
			}
			hands = append(hands, row)
			return nil
		})
	return hands, err
}
