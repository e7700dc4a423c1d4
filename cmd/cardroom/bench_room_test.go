package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
)

// A connected seat is a phone with its page open.
type connected struct {
	link  string
	views chan arrival
	view  seatView
}

type arrival struct {
	view seatView
	at   time.Time
}

type seatView struct {
	Clock struct{ Paused bool }
	Table struct {
		Table    int
		PromptID string `json:"prompt_id"`
		Legal    []string
	}
}

func connect(b *testing.B, link string) *connected {
	b.Helper()
	request, err := http.NewRequestWithContext(b.Context(), http.MethodGet, link+"/api/screen/phone", nil)
	check(b, err)
	request.Header.Set("Accept", "text/event-stream")
	response, err := http.DefaultClient.Do(request) //nolint:bodyclose // it is closed once it has been read
	check(b, err)
	seat := &connected{link: link, views: make(chan arrival, 100)}
	go func() {
		defer response.Body.Close()
		lines := bufio.NewScanner(response.Body)
		for lines.Scan() {
			got := arrival{at: time.Now()}
			if data, ok := bytes.CutPrefix(lines.Bytes(), []byte("data: ")); ok && json.Unmarshal(data, &got.view) == nil && got.view.Table.Table > 0 {
				seat.views <- got
			}
		}
	}()
	seat.view = (<-seat.views).view
	return seat
}

// connectAll opens every seat's phone in the tournament "night", and returns them by table.
func connectAll(b *testing.B, f folder) map[int][]*connected {
	b.Helper()
	tables := map[int][]*connected{}
	for _, link := range f.links("night") {
		seat := connect(b, link)
		tables[seat.view.Table.Table] = append(tables[seat.view.Table.Table], seat)
	}
	return tables
}

// BenchmarkRoom has 1,000 connected seats play at 200 tables, each table moving
// about once a second, and times a move from its tap to each other screen there.
// Its baseline is the least that this takes: a synced append, and a request on loopback.
func BenchmarkRoom(b *testing.B) {
	timeMoves(b, released(b), "--game deadfall --hands 100")
}

const roomSeats = 1000

// BenchmarkRoomInASeason has the same room play a freezeout, where every hand moves the live table, and then the same in no season.
func BenchmarkRoomInASeason(b *testing.B) {
	const freezeout = "--game deadfall --format freezeout --table-size 5 --coins 1000"
	program := released(b)
	b.Run("live", func(b *testing.B) {
		f := program.another(b)
		f.run("league create season")
		f.rehearse("earlier", roomSeats, freezeout+" --cards real --league season")
		f.run("tournament start earlier")
		f.run("tournament finish earlier", sampleNames(roomSeats)...)
		timeMoves(b, f, freezeout+" --league season")
	})
	b.Run("plain", func(b *testing.B) { timeMoves(b, program.another(b), freezeout) })
}

func timeMoves(b *testing.B, f folder, flags string) {
	b.Helper()
	const movesAtATable = 30
	s := f.serve("127.0.0.1:0")
	f.rehearse("night", roomSeats, flags)
	f.run("tournament start night")
	tables := connectAll(b, f)
	client := &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: len(tables)}}

	var mu sync.Mutex
	var delays, floor []time.Duration
	spentBefore := processorTime(s.process)
	for b.Loop() {
		var playing sync.WaitGroup
		for number, table := range tables {
			playing.Go(func() {
				dice := rand.New(rand.NewPCG(uint64(number), 0))
				for range movesAtATable {
					time.Sleep(time.Duration(dice.Int64N(int64(2 * time.Second))))
					took := moveAt(b, client, table, dice)
					mu.Lock()
					delays = append(delays, took...)
					mu.Unlock()
				}
			})
		}
		playing.Wait()
	}
	spent := processorTime(s.process) - spentBefore
	synced := syncedFile(b)
	for range 1000 {
		began := time.Now()
		synced()
		response, err := client.Get(s.URL + "/static/icon.svg")
		check(b, err)
		_, err = io.Copy(io.Discard, response.Body)
		check(b, errors.Join(err, response.Body.Close()))
		floor = append(floor, time.Since(began))
	}
	compare(b, "ms-p99", percentile(delays, 99), percentile(floor, 99))
	b.ReportMetric(percentile(delays, 50), "ms-p50")
	b.ReportMetric(spent.Seconds()*1000/float64(b.N*len(tables)*movesAtATable), "ms-CPU/move")
	b.ReportMetric(peakMB(s.process), "MB")
}

func moveAt(b *testing.B, client *http.Client, table []*connected, dice *rand.Rand) (delays []time.Duration) {
	b.Helper()
	mover := table[slices.IndexFunc(table, func(seat *connected) bool { return len(seat.view.Table.Legal) > 0 })]
	seen := mover.view.Table
	body := fmt.Sprintf(`{"tournament":"night","table":%d,"move":%q,"prompt_id":%q}`, seen.Table, seen.Legal[dice.IntN(len(seen.Legal))], seen.PromptID)
	tapped := time.Now()
	response, err := client.Post(mover.link+"/api/table/move", "application/json", strings.NewReader(body))
	if err != nil {
		b.Error(err)
		return nil
	}
	defer response.Body.Close()
	if answer, _ := io.ReadAll(response.Body); response.StatusCode != http.StatusOK {
		b.Errorf("%s", answer)
		return nil
	}
	for _, seat := range table {
		got := <-seat.views
		for got.view.Table.PromptID == seen.PromptID {
			got = <-seat.views
		}
		if seat.view = got.view; seat != mover {
			delays = append(delays, got.at.Sub(tapped))
		}
	}
	return delays
}
