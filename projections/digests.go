package projections

import (
	"bytes"
	"cmp"
	"context"
	"database/sql"
	"encoding/gob"
	"errors"
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections/internal/digest"
)

// A finished tournament has a row with its digest, which is written again whenever the tournament changes.
// The digest of any other is worked out when it is asked for, by the same code.

// writeDigest gives a tournament its row, or takes that away if it is no longer finished.
func (r *rows) writeDigest(ctx context.Context, t *tournament.Tournament) error {
	if err := r.exec(ctx, "DELETE FROM digests WHERE tournament = ?", t.ID); err != nil || t.State != tournament.Finished {
		return err
	}
	night, err := r.read(ctx).Digest(HandFilter{Tournament: t.ID})
	if isDamage(err) || ctx.Err() != nil {
		return cmp.Or(err, ctx.Err())
	}
	if err != nil {
		// A hand that this build cannot follow must not keep the club from opening. A question about it will get the same error.
		return nil //nolint:nilerr // as above
	}
	return r.exec(ctx, "INSERT INTO digests VALUES (?, ?, ?, ?)", t.ID,
		packDigest(digest.Night{Contests: night.Contests}),
		packDigest(digest.Night{Players: night.Players}),
		packDigest(digest.Night{Hands: night.Hands}))
}

// packDigest uses gob, which is far smaller than JSON and quicker to read. [DB.Check] needs the same
// bytes from every process, and gob gives them so long as this is the only type that the program encodes.
func packDigest(night digest.Night) []byte {
	var packed bytes.Buffer
	_ = gob.NewEncoder(&packed).Encode(night) // it holds only numbers
	return packed.Bytes()
}

// storedDigest returns one column of a tournament's row, and false if it has no row.
func (tx *Tx) storedDigest(id events.TournamentID, column string) (night digest.Night, stored bool, _ error) {
	var packed []byte
	err := tx.rows.one(tx.ctx, "SELECT "+column+" FROM digests WHERE tournament = ?", []any{id}, &packed)
	switch {
	case errors.Is(err, sql.ErrNoRows):
		return night, false, nil
	case err != nil:
		return night, false, err
	case gob.NewDecoder(bytes.NewReader(packed)).Decode(&night) != nil:
		return night, false, damaged("the digest of tournament %d cannot be read", id)
	}
	return night, true, nil
}

// Digest reads the hands that a filter picks in one tournament, whether or not that has a row.
func (tx *Tx) Digest(filter HandFilter) (digest.Night, error) {
	t, err := tx.Tournament(filter.Tournament)
	if err != nil {
		return digest.Night{}, err
	}
	return digest.NightOf(t, func(visit func(digest.Played)) error {
		return tx.EachCounted(filter, func(hand StoredHand) { visit(hand.Played) })
	})
}

// Contests returns the places at each of a tournament's tables, or in the whole of a freezeout.
func (tx *Tx) Contests(id events.TournamentID) ([]digest.Contest, error) {
	night, stored, err := tx.storedDigest(id, "contests")
	if stored || err != nil {
		return night.Contests, err
	}
	t, err := tx.Tournament(id)
	if err != nil {
		return nil, err
	}
	return digest.ContestsOf(t), nil
}

// PlayerDigests returns what a tournament's hands add to the records of some players, or with nil to everyone's.
func (tx *Tx) PlayerDigests(id events.TournamentID, players []events.PlayerID) ([]digest.Player, error) {
	filter := HandFilter{Tournament: id}
	if players != nil {
		filter.PlayedBy = [][]events.PlayerID{players}
	}
	night, stored, err := tx.storedDigest(id, "players")
	if !stored && err == nil {
		night, err = tx.Digest(filter)
	}
	unwanted := func(p digest.Player) bool { return players != nil && !slices.Contains(players, p.ID) }
	return slices.DeleteFunc(night.Players, unwanted), err
}

// HandDigests returns one for each of a tournament's hands that counts, oldest first.
func (tx *Tx) HandDigests(id events.TournamentID) ([]digest.Hand, error) {
	night, stored, err := tx.storedDigest(id, "hands")
	if !stored && err == nil {
		night, err = tx.Digest(HandFilter{Tournament: id})
	}
	return night.Hands, err
}
