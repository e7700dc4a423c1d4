package main

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

// BenchmarkSpectators times a move and a pause reaching the phones, on the 51st night
// of a league, with 500 public pages open and six more being refreshed. Its baseline
// is the same with none. The two take turns, so that noise falls on both.
func BenchmarkSpectators(b *testing.B) {
	const nights, players, turns = 50, 30, 5
	f := released(b)
	s := f.serve("127.0.0.1:0")
	f.run("league create season")
	f.rehearse("week-0", players, "--game deadfall --league season --rounds 1 --hands 2")
	for week := range nights {
		f.run(fmt.Sprintf("tournament autoplay week-%d", week))
		f.run(fmt.Sprintf("tournament create week-%d --like week-0 --seed %[1]d", week+1))
		f.run(fmt.Sprintf("tournament register week-%d --all", week+1))
	}
	f.run("tournament create night --like week-0 --seed 7 --hands 1000 --shot-clock off")
	f.run("tournament register night --all")
	f.run("tournament start night")
	tables := connectAll(b, f)

	var moves, pauses [2][]time.Duration
	dice := rand.New(rand.NewPCG(7, 0))
	for b.Loop() {
		for turn := range 2 * turns {
			watched, leave := turn%2, func() {}
			if watched == 1 {
				leave = spectate(b, s.URL)
			}
			for i := range 60 {
				time.Sleep(time.Duration(dice.Int64N(int64(100 * time.Millisecond))))
				moves[watched] = append(moves[watched], moveAt(b, http.DefaultClient, tables[1+i%len(tables)], dice)...)
				if i%10 == 0 {
					pauses[watched] = append(pauses[watched], pauseAll(b, s.Desk, tables, i%20 == 0)...)
				}
			}
			leave()
		}
	}
	b.ReportMetric(0, "ns/op")
	for name, delays := range map[string][2][]time.Duration{"move": moves, "pause": pauses} {
		for _, p := range []int{50, 90} {
			alone, watched := percentile(delays[0], p), percentile(delays[1], p)
			b.ReportMetric(alone, fmt.Sprintf("%s-p%d-baseline-ms", name, p))
			b.ReportMetric(watched/alone, fmt.Sprintf("%s-p%d-×baseline", name, p))
		}
	}
}

// BenchmarkGreedyReaders times a move reaching its table while six clients fetch a big season's screen without pause.
// Its baseline is six that fetch a constant, since any such client takes a share of the machine.
func BenchmarkGreedyReaders(b *testing.B) {
	const turns, movesATurn = 5, 60
	f := released(b)
	s := f.serve("127.0.0.1:0")
	season := importSeasons(f, 1, 50, 30, 300)[0]
	f.rehearse("night", 30, "--game deadfall --hands 1000 --shot-clock off")
	f.run("tournament start night")
	tables := connectAll(b, f)

	addresses := [2]string{s.URL + "/static/icon.svg", s.URL + "/api/screen/standings?league=" + season}
	var moves [2][]time.Duration
	dice := rand.New(rand.NewPCG(7, 0))
	for b.Loop() {
		for turn := range 2 * turns {
			stop := fetchWithoutPause(b, addresses[turn%2])
			for i := range movesATurn {
				time.Sleep(time.Duration(dice.Int64N(int64(20 * time.Millisecond))))
				moves[turn%2] = append(moves[turn%2], moveAt(b, http.DefaultClient, tables[1+i%len(tables)], dice)...)
			}
			stop()
		}
	}
	compare(b, "ms-p50", percentile(moves[1], 50), percentile(moves[0], 50))
	b.ReportMetric(percentile(moves[1], 90)/percentile(moves[0], 90), "p90-×baseline")
}

func fetchWithoutPause(b *testing.B, address string) (stop func()) {
	b.Helper()
	const readers = 6
	client := &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: readers}}
	var stopped atomic.Bool
	var reading sync.WaitGroup
	for range readers {
		reading.Go(func() {
			for !stopped.Load() {
				response, err := client.Get(address)
				if err != nil {
					b.Error(err)
					return
				}
				_, err = io.Copy(io.Discard, response.Body)
				response.Body.Close()
				if err != nil || response.StatusCode != http.StatusOK {
					b.Errorf("%s: %s, %v", address, response.Status, err)
					return
				}
			}
		})
	}
	return func() {
		stopped.Store(true)
		reading.Wait()
	}
}

// spectate opens the public pages, and returns a function that closes them.
func spectate(b *testing.B, site string) (leave func()) {
	b.Helper()
	ctx, cancel := context.WithCancel(b.Context())
	client := &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 6}}
	var opened, watching sync.WaitGroup
	get := func(view, accept string, answered func()) {
		request, _ := http.NewRequestWithContext(ctx, http.MethodGet, site+"/api/screen/"+view, nil)
		request.Header.Set("Accept", accept)
		response, err := client.Do(request)
		answered()
		if err == nil {
			_, _ = io.Copy(io.Discard, response.Body) // until it is closed
			response.Body.Close()
		}
		if ctx.Err() == nil && (err != nil || response.StatusCode != http.StatusOK) {
			b.Errorf("%s: %v, %v", view, response, err)
		}
	}
	views := []string{"standings?league=season", "standings?league=season", "standings?league=season", "standings?tournament=night", "display"}
	for i := range 500 {
		opened.Add(1)
		watching.Go(func() { get(views[i%len(views)], "text/event-stream", opened.Done) })
	}
	for range 6 {
		watching.Go(func() {
			for ctx.Err() == nil {
				get(views[0], "application/json", func() {})
				time.Sleep(100 * time.Millisecond) // faster than any thumb
			}
		})
	}
	opened.Wait()
	time.Sleep(time.Second)
	return func() {
		cancel()
		watching.Wait()
	}
}

// pauseAll stops or starts the clock, and returns how long each phone took to show that.
func pauseAll(b *testing.B, desk string, tables map[int][]*connected, paused bool) (delays []time.Duration) {
	b.Helper()
	tapped := time.Now()
	response, err := http.Post(desk+"/api/tournament/clock", "application/json", strings.NewReader(fmt.Sprintf(`{"tournament":"night","paused":%t}`, paused)))
	check(b, err)
	response.Body.Close()
	for _, table := range tables {
		for _, seat := range table {
			got := <-seat.views
			for got.view.Clock.Paused != paused {
				got = <-seat.views
			}
			seat.view, delays = got.view, append(delays, got.at.Sub(tapped))
		}
	}
	return delays
}
