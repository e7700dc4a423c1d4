package projections

import (
	"context"
	"encoding/binary"
	"errors"
	"hash/crc32"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
)

// A snapshot is the events that one fold needs, as they were stored: the club's,
// or a tournament's less the insides of dealt hands that are over, which is most
// of the log. The checkpoint holds a checksum of each snapshot, taken as its
// events came from the log, so a row that has changed or gone is never folded.
type checkpoint struct {
	Head        events.Head      `json:"head"`
	Club        uint32           `json:"club"`
	Tournaments []uint32         `json:"tournaments"` // from 1
	Hands       map[int64]uint32 `json:"hands"`       // the part of those that is inside each hand in play, by tableKey
}

var errSnapshot = errors.New("a snapshot does not match its checksum")

var castagnoli = crc32.MakeTable(crc32.Castagnoli)

// checksum is of one event. Those of a snapshot are added up, so that a hand's can be taken away again.
func checksum(e *events.Event) uint32 {
	_, zone := e.Time.Zone()
	fields := make([]byte, 0, 128)
	for _, n := range [...]int64{e.Seq, e.Command, e.Time.UnixNano(), int64(zone), int64(e.Version), int64(e.Tournament), int64(e.Hand.Round), int64(e.Hand.Table), int64(e.Hand.Number)} {
		fields = binary.AppendVarint(fields, n)
	}
	fields = append(append(append(fields, e.Kind...), e.By...), e.Hand.Tournament...)
	return crc32.Update(crc32.Checksum(fields, castagnoli), castagnoli, e.Data)
}

// tableKey names a hand in play, of which a table has only one.
func tableKey(tournament events.TournamentID, hand events.HandID) int64 {
	return int64(tournament)<<32 | int64(hand.Table)
}

func (c *checkpoint) add(e *events.Event, scope int) {
	sum := checksum(e)
	if scope == scopeClub {
		c.Club += sum
	}
	if e.Tournament == 0 {
		return
	}
	var over events.HandID
	switch f := e.Fact.(type) {
	case events.TournamentCreated:
		c.Tournaments = append(c.Tournaments, 0)
	case events.HandEnded:
		over = e.Hand
	case events.HandVoided:
		over = f.Hand
	}
	if key := tableKey(e.Tournament, over); !over.IsZero() {
		sum -= c.Hands[key]
		delete(c.Hands, key)
	} else if scope == scopeHand {
		c.Hands[tableKey(e.Tournament, e.Hand)] += sum
	}
	c.Tournaments[e.Tournament-1] += sum
}

func (r *rows) snapshot(ctx context.Context, want uint32, where string, args ...any) ([]events.Event, error) {
	history, err := r.events(ctx, where, args...)
	for i := range history {
		want -= checksum(&history[i])
	}
	if err == nil && want != 0 {
		err = errSnapshot
	}
	return history, err
}

// foldClub folds the club as far as a seq.
func (r *rows) foldClub(ctx context.Context, until int64) (*league.Club, error) {
	history, err := r.snapshot(ctx, r.Club, "WHERE scope = 2")
	club := &league.Club{}
	for i := 0; i < len(history) && err == nil && history[i].Seq <= until; i++ {
		club.Apply(history[i])
	}
	return club, err
}

// history returns a tournament's snapshot.
func (r *rows) history(ctx context.Context, id events.TournamentID) ([]events.Event, error) {
	return r.snapshot(ctx, r.Tournaments[id-1], `WHERE seq IN (
		SELECT seq FROM events INDEXED BY events_of_tournament WHERE tournament = ?1 AND scope > 0
		UNION ALL
		SELECT seq FROM hands CROSS JOIN events USING (tournament, round, table_no, hand_no) WHERE tournament = ?1 AND ended IS NULL)`, id)
}

// ErrMoved means that the rows no longer stand where a writer last saw them.
var ErrMoved = errors.New("the log has grown")

// FoldClub returns a fold of the club that is the caller's own, and where in the log it stands.
func (db *DB) FoldClub(ctx context.Context) (club *league.Club, head events.Head, err error) {
	club, err = ask(ctx, db, func(r *rows) (*league.Club, error) {
		head = r.Head
		return r.foldClub(ctx, head.Seq)
	})
	return club, head, err
}

// FoldTournament returns a fold of a tournament that is the caller's own, if the log still ends at head.
func (db *DB) FoldTournament(ctx context.Context, id events.TournamentID, head events.Head) (*league.Tournament, error) {
	t, err := ask(ctx, db, func(r *rows) (*league.Tournament, error) {
		if r.Head.Hash != head.Hash {
			return nil, nil
		}
		history, err := r.history(ctx, id)
		if err != nil {
			return nil, err
		}
		return league.Fold(history), nil
	})
	if t == nil && err == nil {
		err = ErrMoved
	}
	return t, err
}
