package main

import (
	"cmp"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"cardroom.example/cardroom.git/cmd/internal/api"
)

// BenchmarkSweep times every question and some actions, through the terminal, the API and the pages, in clubs of
// several shapes. Each is reported in milliseconds for the first shape, and as a multiple of that for the others.
func BenchmarkSweep(b *testing.B) {
	program := released(b)
	clubs := make([]*sweptClub, len(shapes))
	for i, shape := range shapes {
		f := shape.club(b, program)
		clubs[i] = &sweptClub{folder: f, scratch: b.TempDir(), receipt: read[struct{ Receipt string }](f, "tournament show last").Receipt}
	}
	for _, line := range sweptCommands {
		sweep(b, "command/"+line, clubs, quickTurns, func(c *sweptClub) measure { return c.command(line) })
	}
	for _, line := range sweptJobs {
		sweep(b, "job/"+line, clubs, 1, func(c *sweptClub) measure { return c.command(line) })
	}
	for _, c := range clubs {
		c.server = c.serve("127.0.0.1:0")
	}
	for _, path := range sweptRoutes() {
		sweep(b, "route/"+path, clubs, quickTurns, func(c *sweptClub) measure { return c.fetch(path) })
	}
	for _, address := range sweptSite {
		sweep(b, "site/"+address, clubs, quickTurns, func(c *sweptClub) measure { return c.fetch("/club/" + address) })
	}
	for _, address := range sweptPages {
		sweep(b, "page/"+address, clubs, quickTurns, func(c *sweptClub) measure { return c.load(address) })
	}
}

const quickTurns = 5

// sweptCommands are whole processes, with no serve. Where a line has two, the second takes back the first, and is not timed.
var sweptCommands = []string{
	"status", "club show", "helper list", "dispute list",
	"player list", "player needs", "player show $A --rehearsals", "player ratings --game deadfall --rehearsals",
	"player review --rehearsals", "player review $A --rehearsals", "player review $A $B --rehearsals",
	"league list", "league cash season", "league standings season", "league standings season --live", "league standings all",
	"league standings season --short-names", "league standings season --as-of 2999-01-01", "league standings all --out $DIR/all.xlsx",
	"tournament list", "tournament show tonight", "tournament standings tonight", "tournament seating tonight", "tournament cash tonight",
	"tournament schedule tonight", "tournament links tonight", "tournament report last", "table show tonight 1",
	"hand list --tournament last", "hand replay last/r1t1h1", "hand export --tournament last",
	"player rename $A Renamed; player rename Renamed $A",
	"player add $NEW; player retire $NEW",
	"tournament create $NEW --like last --seed 1; tournament cancel $NEW --reason sample",
	"tournament adjust tonight $A=+1 --reason sample; tournament undo tonight",
	"tournament adjust last $A=+1 --reason sample; tournament adjust last $A=-1 --reason sample",
	"league adjust season $A=+1 --reason sample",
	"league set all --best 50; league set all --best 51",
}

// sweptJobs go through the whole log, so they take longer in an older club.
var sweptJobs = []string{
	"hand list --player $A", "backup $DIR/plain.jsonl", "backup $DIR/packed.jsonl.gz", "log verify", "rebuild",
	"publish $DIR/site",
	"tournament create more --like last --seed more", "tournament register more --new $A $B $NEW", "tournament autoplay more", "publish $DIR/site",
}

var sweptSite = []string{"", "honours.html", "calendar.ics", "leagues/1.html", "nights/index.html", "nights/1.html", "players/index.html", "players/1.html"}

// sweptPages are addresses under the director's link.
var sweptPages = []string{
	"?tournament=tonight", "?section=members", "?section=members&member=Sample+1&rehearsals=yes", "?section=ratings&rehearsals=yes",
	"?section=review&rehearsals=yes", "?section=leagues&league=season", "?section=leagues&league=all", "?section=nights",
	"?section=nights&tournament=last", "?section=publish", "?section=backups",
	"/display", "/standings?league=season", "/standings?league=all", "/replay?id=last/r1t1h1",
}

// routeQueries are those of the questions that need more than a tournament. One that is nil is not swept: a job
// does its work, or it asks about something that these clubs do not have, or it is not the director's to ask.
var routeQueries = map[string][]string{
	"export/site": nil, "log/backup": nil, "log/verify": nil,
	"club/logo": nil, "dispute/show": nil, "screen/door": nil, "screen/summary": nil, "screen/levels": nil, "screen/paper": nil,
	"screen/phone": nil, "screen/sheet": nil,

	"export/book": {"name=season&format=csv"}, "league/cash": {"name=season"}, "screen/book": {"name=season"},
	"export/cash":       {"tournament=tonight&format=csv"},
	"export/standings":  {"league=season&format=html", "league=all&format=html"},
	"league/standings":  {"name=season", "name=all"},
	"screen/league":     {"name=season", "name=all"},
	"screen/standings":  {"league=season", "league=season&live=true", "league=all", "tournament=tonight"},
	"screen/season":     {"league=season&player=Sample+1", "league=all&player=Sample+1"},
	"screen/scorecard":  {"tournament=tonight&player=Sample+1"},
	"screen/round":      {"tournament=last&round=1"},
	"hand/evidence":     {"id=last/r1t1h1"},
	"hand/replay":       {"id=last/r1t1h1"},
	"player/show":       {"name=Sample+1&rehearsals=true"},
	"player/ratings":    {"name=deadfall&rehearsals=true"},
	"player/review":     {"rehearsals=true&top=20"},
	"receipt/check":     {"receipt=$RECEIPT"},
	"table/show":        {"tournament=tonight&table=1"},
	"tournament/report": {"tournament=last"},
}

// sweptRoutes returns a path for each question, so a new route is swept without being listed.
func sweptRoutes() (paths []string) {
	for _, route := range api.Routes() {
		if route.Method != http.MethodGet {
			continue
		}
		queries, listed := routeQueries[route.Name]
		if _, ofNight := route.Request.FieldByName("Tournament"); !listed && ofNight {
			queries = []string{"tournament=tonight"}
		} else if !listed {
			queries = []string{""}
		}
		for _, query := range queries {
			paths = append(paths, "/api/"+route.Name+"?"+query)
		}
	}
	return paths
}

// A measure is how long something took, and how much it sent.
type measure struct {
	took  time.Duration
	bytes int
}

// sweep has the clubs take turns, because the machine's speed drifts, and reports the median of each.
func sweep(b *testing.B, name string, clubs []*sweptClub, turns int, try func(*sweptClub) measure) {
	b.Helper()
	b.Run(name, func(b *testing.B) {
		times, sizes := make([][]time.Duration, len(clubs)), make([]int, len(clubs))
		for b.Loop() {
			for range turns {
				for i, c := range clubs {
					c.t = b
					got := try(c)
					times[i], sizes[i] = append(times[i], got.took), got.bytes
				}
			}
		}
		b.ReportMetric(0, "ns/op")
		baseline := percentile(times[0], 50)
		b.ReportMetric(baseline, shapes[0].name+"-ms")
		for i, shape := range shapes {
			if i > 0 {
				b.ReportMetric(percentile(times[i], 50)/baseline, shape.name+"-×")
			}
			if sizes[i] > 0 {
				b.ReportMetric(float64(sizes[i])/1000, shape.name+"-KB")
			}
		}
	})
	for _, c := range clubs {
		c.t = b // A part that has ended would never clean up what a club starts next.
	}
}

type sweptClub struct {
	folder
	server  *server
	scratch string // a folder for files
	receipt string // of "last"
	changes int    // that the sweep has made, so that each can have a new name
}

// expand fills in the words that begin with a dollar.
func (c *sweptClub) expand(word string) string {
	return strings.NewReplacer(
		"$A", "Sample 1", "$B", "Sample 2", "$NEW", fmt.Sprint("New ", c.changes), "$DIR/", c.scratch+string(filepath.Separator), "$RECEIPT", url.QueryEscape(c.receipt),
	).Replace(word)
}

func (c *sweptClub) command(line string) (first measure) {
	c.changes++
	for command := range strings.SplitSeq(line, ";") {
		args := strings.Fields(command)
		for i, word := range args {
			args[i] = c.expand(word)
		}
		first.took = cmp.Or(first.took, timed(func() { c.run("", args...) }))
	}
	return first
}

// change alters the club, so that the server cannot answer from what it has kept.
func (c *sweptClub) change() {
	c.changes++
	c.run("club set --venue", fmt.Sprint("Hall ", c.changes))
}

func (c *sweptClub) fetch(path string) (got measure) {
	c.change()
	address := c.server.Desk + c.expand(path)
	if strings.HasPrefix(path, "/club/") {
		address = c.server.URL + path
	}
	got.took = timed(func() {
		response, err := http.Get(address)
		check(c.t, err)
		defer response.Body.Close()
		body, err := io.ReadAll(response.Body)
		if got.bytes = len(body); err != nil || response.StatusCode != http.StatusOK {
			c.t.Fatalf("%s: %v, %.300s", response.Status, err, body)
		}
	})
	return got
}

// drawn answers with the page's age in milliseconds, once a frame has been drawn in which nothing is still being asked for.
const drawn = `new Promise((resolve) => {
	const isWhole = () => document.querySelector('main')?.innerText && !document.querySelector('[aria-busy=true], [aria-busy=""]');
	const look = () => requestAnimationFrame(() => (isWhole() ? setTimeout(() => resolve(performance.now())) : look()));
	look();
})`

// load opens a page in a browser that has nothing cached.
func (c *sweptClub) load(address string) measure {
	c.change()
	page := newBrowser(c.t).laptop(c.server.Desk + address)
	ms, err := chromedp.Run(page.ctx, chromedp.Evaluate[float64](drawn, chromedp.EvalAwaitPromise))
	check(c.t, err)
	check(c.t, chromedp.Do(page.ctx, chromedp.Navigate("about:blank"))) // or it would go on being sent every change
	return measure{took: time.Duration(ms * float64(time.Millisecond))}
}
