package games_test

import (
	"encoding/binary"
	"math/rand/v2"
	"runtime"
	"testing"
	"time"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/engine/games"
	"cardroom.example/cardroom.git/events"
)

// BenchmarkRandomPlay deals whole hands at each game's usual table, and makes
// legal moves at random on one core. Only a player's choice counts as a move.
// The baseline deals the same cards and draws as often, with no rules at all.
func BenchmarkRandomPlay(b *testing.B) {
	const atLeast = 4_000_000
	for _, game := range games.All() {
		rules := game.Rules()
		start := events.HandStarted{Game: rules.Name, Variants: rules.Defaults.Variants, Stake: min(rules.Coins, 1), First: 'A'}
		for i := range rules.Defaults.TableSize {
			start.Seats = append(start.Seats, events.Sitter{Seat: 'A' + events.Seat(i)})
		}
		b.Run(rules.Name, func(b *testing.B) {
			defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
			for b.Loop() {
				player, hands, moves := &randomPlayer{dice: rand.New(rand.NewPCG(7, 0))}, 0, 0
				began := time.Now()
				for ; moves < atLeast; hands++ {
					made, err := player.play(engine.Deal(game, start, nthSeed(hands)))
					if moves += made; err != nil {
						b.Fatal(err)
					}
				}
				playing := time.Since(began)
				for hand := range hands {
					engine.Hands(game, len(start.Seats), nthSeed(hand))
				}
				for range moves {
					player.dice.IntN(len(rules.Deck))
				}
				dealing := time.Since(began) - playing
				b.ReportMetric(0, "ns/op")
				b.ReportMetric(float64(moves)/playing.Seconds(), "moves/s")
				b.ReportMetric(float64(moves)/dealing.Seconds(), "baseline-moves/s")
				b.ReportMetric(dealing.Seconds()/playing.Seconds(), "×baseline")
				b.ReportMetric(float64(moves)/float64(hands), "moves/hand")
			}
		})
	}
}

// A randomPlayer keeps its lists from one move to the next.
type randomPlayer struct {
	dice  *rand.Rand
	toAct []events.Seat
	legal []engine.Move
}

func (p *randomPlayer) play(hand *engine.Hand) (moves int, err error) {
	for view := hand.View(engine.Viewer{All: true}); err == nil; moves++ {
		if p.toAct = view.AppendToAct(p.toAct[:0]); len(p.toAct) == 0 {
			break
		}
		p.legal = view.AppendLegal(p.legal[:0], p.toAct[0])
		err = hand.Play(p.legal[p.dice.IntN(len(p.legal))])
	}
	return moves, err
}

func nthSeed(n int) (seed events.Seed) {
	binary.BigEndian.PutUint64(seed[:], uint64(n))
	return seed
}
