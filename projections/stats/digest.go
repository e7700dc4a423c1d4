package stats

import (
	"slices"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/projections"
)

// A Digest is all that reports and careers take from one tournament's hands. Whoever needs
// both can keep it, which spares reading those twice. The zero Digest has no hands.
type Digest struct {
	best highlights
	of   map[events.PlayerID]*playerDigest // by the id that they were entered under
}

type playerDigest struct {
	hands, won int
	statistics []engine.Tally
	calls      []engine.Call
}

// DigestOf reads a tournament's hands.
func DigestOf(tx *projections.Tx, id events.TournamentID) (*Digest, error) {
	d := &Digest{}
	return d, tx.EachCounted(projections.HandFilter{Tournament: id}, d.add)
}

// digestOfPlayer reads only one player's part in a tournament's hands, or with 0 nothing.
func digestOfPlayer(tx *projections.Tx, id events.TournamentID, player events.PlayerID) (*Digest, error) {
	d := &Digest{}
	if player == 0 {
		return d, nil
	}
	ids := tx.Club().IDs(player)
	filter := projections.HandFilter{Tournament: id, PlayedBy: [][]events.PlayerID{ids}}
	return d, tx.EachCounted(filter, func(hand projections.StoredHand) {
		at := slices.IndexFunc(hand.Players, func(c events.Chair) bool { return slices.Contains(ids, c.Player) })
		d.addSeat(hand.Hand, hand.Players[at], hand.Analysis().Calls)
	})
}

func (d *Digest) add(hand projections.StoredHand) {
	d.best.consider(hand)
	calls := hand.Analysis().Calls
	for _, chair := range hand.Players {
		d.addSeat(hand.Hand, chair, calls)
	}
}

func (d *Digest) addSeat(hand *engine.Hand, chair events.Chair, calls []engine.Call) {
	if d.of == nil {
		d.of = map[events.PlayerID]*playerDigest{}
	}
	p := d.of[chair.Player]
	if p == nil {
		p = &playerDigest{statistics: hand.Game().Statistics(nil, events.NoSeat)}
		d.of[chair.Player] = p
	}
	p.hands++
	if result, _ := hand.Result(); slices.Contains(result.Winners, chair.Seat) {
		p.won++
	}
	for i, tally := range hand.Game().Statistics(hand.Facts(), chair.Seat) {
		p.statistics[i].Count += tally.Count
	}
	for _, call := range calls {
		if call.Caller == chair.Seat {
			p.calls = append(p.calls, call)
		}
	}
}
