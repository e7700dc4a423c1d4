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

// A HandRow is a hand that is over, as rulings and replacements have left it.
type HandRow struct {
	ID        events.HandID
	Receipt   events.Receipt // none if it was given up before its end
	Rehearsal bool
	Remarked  bool // it is void, or has a dispute or an aside, of which only its tournament's fold can tell
	Players   []events.Chair
	Scores    map[events.Seat]int
}

// A HandFilter picks among the hands that are over. A field that is zero, or nil, leaves none out.
type HandFilter struct {
	Tournament events.TournamentID
	PlayedBy   [][]events.PlayerID // someone from each list took part
	Counted    bool                // it was played to its end, and is not void
	Remarked   bool                // it has a dispute or an aside

	Within     Span    // it both began and ended there
	EndedAfter int64   // a seq
	EndedAt    []int64 // one of those seqs
}

// mostSeats is how many letters there are for seats. It keeps a query for PlayedBy within SQLite's limits.
const mostSeats = 'Z' - 'A' + 1

func (f HandFilter) conditions() (c conditions) {
	if len(f.PlayedBy) > mostSeats {
		c.add("FALSE")
		return c
	}
	switch {
	case f.Tournament != 0 && (f.EndedAfter != 0 || f.EndedAt != nil):
		// The plus keeps SQLite from the tournament's index, by which it would go through all of its hands.
		c.add("+tournament = ?", f.Tournament)
	case f.Tournament != 0:
		c.add("tournament = ?", f.Tournament)
	}
	if f.Counted {
		c.add("receipt != '' AND NOT void")
	}
	if f.Remarked {
		c.add("remarked")
	}
	if f.Within != (Span{}) {
		c.add("started >= ? AND ended BETWEEN ? AND ?", f.Within.First, f.Within.First, f.Within.Last)
	}
	if f.EndedAfter != 0 {
		c.add("ended > ?", f.EndedAfter)
	}
	if f.EndedAt != nil {
		c.add("ended "+inList, jsonList(f.EndedAt))
	}
	for _, players := range f.PlayedBy {
		c.add("EXISTS (SELECT * FROM json_each(hands.players) WHERE value "+inList+")", jsonList(players))
	}
	return c
}

// Hands returns the hands that a filter picks, in the order that they ended.
func (tx *Tx) Hands(filter HandFilter) ([]HandRow, error) { return tx.handRows(filter.conditions()) }

// Hand returns one of a tournament's hands, which must be over.
func (tx *Tx) Hand(id events.TournamentID, hand events.HandID) (HandRow, error) {
	var c conditions
	c.add(thisHand, handKey(id, hand)...)
	return only(tx.handRows(c))
}

// HandEnds returns the seqs at which the hands that a filter picks ended, in order.
func (tx *Tx) HandEnds(filter HandFilter) (seqs []int64, err error) {
	c := filter.conditions()
	var ended int64
	err = tx.rows.each(tx.ctx, "SELECT ended FROM hands"+c.where()+" ORDER BY ended", c.args, []any{&ended}, func() error {
		seqs = append(seqs, ended)
		return nil
	})
	return seqs, err
}

func (tx *Tx) handRows(c conditions) (hands []HandRow, err error) {
	var row HandRow
	var night events.TournamentID
	var seats, players, scores []byte
	query := "SELECT tournament, round, table_no, hand_no, receipt, remarked OR void, seats, players, scores FROM hands" + c.where() + " ORDER BY ended"
	into := []any{&night, &row.ID.Round, &row.ID.Table, &row.ID.Number, &row.Receipt, &row.Remarked, &seats, &players, &scores}
	err = tx.rows.each(tx.ctx, query, c.args, into, func() error {
		var ids []events.PlayerID
		var counts []int
		if json.Unmarshal(players, &ids) != nil || json.Unmarshal(scores, &counts) != nil || len(ids) != len(seats) || len(counts) != len(seats) || !tx.club.Has(night) {
			return damaged("a hand's row cannot be read")
		}
		row.ID.Tournament = tx.club.TournamentName(night)
		row.Rehearsal = tx.club.Settings(night).Rehearsal
		row.Players = make([]events.Chair, len(seats))
		row.Scores = map[events.Seat]int{}
		for i, letter := range seats {
			row.Players[i] = events.Chair{Seat: events.Seat(letter), Player: ids[i]}
			row.Scores[events.Seat(letter)] = counts[i]
		}
		hands = append(hands, row)
		return nil
	})
	return hands, err
}
