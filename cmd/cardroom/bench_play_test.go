package main

import (
	"encoding/binary"
	"math/rand/v2"
	"runtime"
	"testing"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/engine/games"
	"cardroom.example/cardroom.git/events"
)

// BenchmarkRandomPlay deals whole hands at each game's usual table, and makes
// legal moves at random on one core. Only a player's choice counts as a move.
// The baseline deals the same cards and draws as often, with no rules at all.
func BenchmarkRandomPlay(b *testing.B) {
	const atLeast = 4_000_000
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	for _, game := range games.All() {
		rules := game.Rules()
		start := events.HandStarted{Game: rules.Name, Variants: rules.Defaults.Variants, Stake: min(rules.Coins, 1), First: 'A'}
		for i := range rules.Defaults.TableSize {
			start.Seats = append(start.Seats, events.Sitter{Seat: 'A' + events.Seat(i)})
		}
		b.Run(rules.Name, func(b *testing.B) {
			runtime.GOMAXPROCS(1)
			for b.Loop() {
				dice, hands, moves := rand.New(rand.NewPCG(7, 0)), 0, 0
				playing := timed(func() {
					for ; moves < atLeast; hands++ {
						moves += playAtRandom(b, engine.Deal(game, start, nthSeed(hands)), dice)
					}
				})
				dealing := timed(func() {
					for hand := range hands {
						engine.Hands(game, len(start.Seats), nthSeed(hand))
					}
					for range moves {
						dice.IntN(len(rules.Deck))
					}
				})
				compare(b, "moves/s", float64(moves)/playing.Seconds(), float64(moves)/dealing.Seconds())
				b.ReportMetric(float64(moves)/float64(hands), "moves/hand")
			}
		})
	}
}

func playAtRandom(b *testing.B, hand *engine.Hand, dice *rand.Rand) (moves int) { //nolint:thelper // b.Helper would be most of the time
	view := hand.View(engine.Viewer{All: true})
	for toAct := view.ToAct(); len(toAct) > 0; toAct, moves = view.ToAct(), moves+1 {
		legal := view.Legal(toAct[0])
		if err := hand.Play(legal[dice.IntN(len(legal))]); err != nil {
			b.Fatal(err)
		}
	}
	return moves
}

func nthSeed(n int) (seed events.Seed) {
	binary.BigEndian.PutUint64(seed[:], uint64(n))
	return seed
}
