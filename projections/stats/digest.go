package stats

import (
	"slices"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/view"
)

// A Digest is all that reports and careers take from one tournament's hands. Whoever reads
// those anyway can make one as they go, which spares reading them twice more. The zero Digest has no hands.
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

// Add takes in the tournament's next hand, unless it is void.
func (d *Digest) Add(hand view.OpenHand) {
	if !hand.Counted.Void {
		d.add(hand.Counted)
	}
}

func (d *Digest) add(hand projections.StoredHand) {
	d.best.consider(hand)
	if d.of == nil {
		d.of = map[events.PlayerID]*playerDigest{}
	}
	calls := hand.Analysis().Calls
	for _, chair := range hand.Players {
		if d.of[chair.Player] == nil {
			d.of[chair.Player] = &playerDigest{statistics: hand.Game().Statistics(nil, events.NoSeat)}
		}
		d.of[chair.Player].add(hand.Hand, chair.Seat, calls)
	}
}

func (p *playerDigest) add(hand *engine.Hand, seat events.Seat, calls []engine.Call) {
	p.hands++
	if result, _ := hand.Result(); slices.Contains(result.Winners, seat) {
		p.won++
	}
	for i, tally := range hand.Game().Statistics(hand.Facts(), seat) {
		p.statistics[i].Count += tally.Count
	}
	for _, call := range calls {
		if call.Caller == seat {
			p.calls = append(p.calls, call)
		}
	}
}

func (g *GameRecord) add(p *playerDigest) {
	g.Hands += p.hands
	g.Won += p.won
	for i, tally := range p.statistics {
		g.Statistics[i].Count += tally.Count
	}
	for _, call := range p.calls {
		g.Calls.Add(call)
	}
}
