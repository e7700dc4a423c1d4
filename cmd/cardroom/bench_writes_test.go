package main

import (
	"crypto/rand"
	"fmt"
	"slices"
	"sync"
	"testing"
	"time"

	"cardroom.example/cardroom.git/cmd/internal/club"
	clubfolder "cardroom.example/cardroom.git/cmd/internal/folder"
	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/engine/deadfall"
	"cardroom.example/cardroom.git/engine/games"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/store"
	"cardroom.example/cardroom.git/league/settings"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
)

// BenchmarkWrites times moves from their submission until they are on disk, in
// the journal and in SQLite. Each writer plays one table, and waits for each answer.
// The baseline is a plain append with fsync, taken in turns with the moves
// because a disk's speed drifts.
func BenchmarkWrites(b *testing.B) {
	const turns, appendsATurn = 10, 500
	for _, size := range []struct{ writers, hands int }{{1, 500}, {200, 25}} {
		b.Run(fmt.Sprint("writers=", size.writers), func(b *testing.B) {
			for b.Loop() {
				tables := scripts(b, size.writers, size.hands)
				c, synced := startedNight(b, size.writers, size.hands), syncedFile(b)
				var moving, appending time.Duration
				waits := make([][]time.Duration, len(tables))
				for turn := range turns {
					moving += timed(func() {
						var writers sync.WaitGroup
						for i, moves := range tables {
							part := moves[len(moves)*turn/turns : len(moves)*(turn+1)/turns]
							writers.Go(func() { waits[i] = append(waits[i], write(b, c, part)...) })
						}
						writers.Wait()
						_, err := c.DB.Head(b.Context()) // which waits until SQLite has them all
						check(b, err)
					})
					for range appendsATurn {
						appending += timed(synced)
					}
				}
				all := slices.Concat(waits...)
				compare(b, "writes/s", float64(len(all))/moving.Seconds(), turns*appendsATurn/appending.Seconds())
				b.ReportMetric(percentile(all, 99), "ms-p99")
			}
		})
	}
}

// BenchmarkJetStream is the ceiling for one writer: the log alone, with nothing decided or projected.
func BenchmarkJetStream(b *testing.B) {
	const turns, appendsATurn = 10, 500
	log, err := store.Embed(b.Context(), b.TempDir(), store.Create)
	check(b, err)
	defer log.Close()
	var head events.Head
	var publishing, appending time.Duration
	for synced := syncedFile(b); b.Loop(); {
		for range turns {
			for range appendsATurn {
				e := events.Event{Seq: head.Seq + 1, Time: time.Now(), Fact: deadfall.Play{Seat: 'A'}}
				check(b, e.Encode())
				m := events.Message{Prev: head.Hash, Commands: []events.Command{{ID: rand.Text(), Events: []events.Event{e}}}}
				check(b, m.Encode())
				publishing += timed(func() { head, err = log.Append(b.Context(), head, m) })
				check(b, err)
			}
			for range appendsATurn {
				appending += timed(synced)
			}
		}
	}
	compare(b, "writes/s", float64(head.Seq)/publishing.Seconds(), float64(head.Seq)/appending.Seconds())
}

func write(b *testing.B, c *club.Club, moves []club.Move) (waits []time.Duration) {
	b.Helper()
	for _, move := range moves {
		waits = append(waits, timed(func() {
			if _, err := c.Submit(b.Context(), club.Request{Command: move, ID: rand.Text()}); err != nil {
				b.Error(err)
			}
		}))
	}
	return waits
}

var night = tournament.In{Tournament: "night"}

// startedNight opens a club in this process, with one round of Deadfall dealt from a fixed seed.
func startedNight(b *testing.B, tables, hands int) *club.Club {
	b.Helper()
	c, err := club.Open(b.Context(), clubfolder.Options{Dir: b.TempDir(), Create: true, Games: games.All()})
	check(b, err)
	b.Cleanup(func() { check(b, c.Close()) })
	for _, command := range []club.Command{
		club.CreateTournament{
			Founding: tournament.Founding{Name: night.Tournament, Game: "deadfall", Seed: "7"},
			Plan:     settings.Plan{RoundsPlan: settings.RoundsPlan{Rounds: new(1), Hands: &hands}},
		},
		club.Register{In: night, Arrivals: tournament.Arrivals{Players: sampleNames(5 * tables), New: true}},
		tournament.Start{In: night},
	} {
		_, err := c.Submit(b.Context(), club.Request{Command: command})
		check(b, err)
	}
	return c
}

// scripts has bots play that round, and returns each table's moves.
func scripts(b *testing.B, tables, hands int) [][]club.Move {
	b.Helper()
	c, moves := startedNight(b, tables, hands), make([][]club.Move, tables)
	for playing := true; playing; {
		done, err := c.Submit(b.Context(), club.Request{Command: club.Autoplay{In: night, Moves: club.MaxAutoplay}})
		check(b, err)
		played, err := projections.ReadWith(b.Context(), c.DB, (*projections.Tx).Events, done.Span)
		check(b, err)
		for _, e := range played {
			if move, ok := choice(e); ok {
				moves[e.Hand.Table-1] = append(moves[e.Hand.Table-1], club.Move{In: night, Table: e.Hand.Table, Move: move.String()})
			}
		}
		playing = len(played) > 0
	}
	return moves
}

// choice returns the move of a Deadfall player that an event records.
func choice(e events.Event) (engine.Move, bool) {
	mover, ok := e.Fact.(engine.Mover)
	if !ok {
		return engine.Move{}, false
	}
	verb, _ := deadfall.Game{}.Rules().Verb(mover.Move().Verb)
	return mover.Move(), !verb.Report
}
