package api

import (
	"bufio"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/cmd/internal/folder"
	"cardroom.example/cardroom.git/cmd/internal/room"
	"cardroom.example/cardroom.git/engine/games"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/league/settings"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/view"
)

// A hall is a real club, served on loopback, with one tournament called night.
type hall struct {
	t *testing.T
	*Server
	desk string
}

var night = tournament.In{Tournament: "night"}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newHall(t *testing.T, founding tournament.Founding, plan settings.Plan, players ...string) hall {
	t.Helper()
	h := emptyHall(t, time.Now)
	h.open(room.Options{})
	var running sync.WaitGroup
	running.Go(func() { h.Room.Run(t.Context()) })
	t.Cleanup(running.Wait)
	h.begin(founding, plan, players...)
	return h
}

func emptyHall(t *testing.T, now func() time.Time) hall {
	t.Helper()
	c, err := club.Open(t.Context(), folder.Options{Dir: t.TempDir(), Create: true, Games: games.All(), Now: now})
	must(t, err)
	t.Cleanup(func() { must(t, c.Close()) })
	return hall{t: t, Server: &Server{Club: c}}
}

// open serves the club with a new room, and returns a function that stops that.
func (h *hall) open(opts room.Options) (stop func()) {
	h.t.Helper()
	opts.Warn = h.t.Errorf
	h.Server = &Server{Club: h.Club, Games: games.All(), Room: room.Open(h.Club, opts)}
	var err error
	h.Keys, err = h.Keyring(h.t.Context())
	must(h.t, err)
	mux := http.NewServeMux()
	h.Mount(mux)
	listening := httptest.NewServer(mux)
	h.SetSite(Site{URL: listening.URL})
	h.desk = h.Site().Link(h.Keys.Key(view.Issued{}))
	stop = func() {
		listening.CloseClientConnections()
		listening.Close()
	}
	h.t.Cleanup(stop)
	return stop
}

func (h hall) begin(founding tournament.Founding, plan settings.Plan, players ...string) {
	h.t.Helper()
	founding.Name = night.Tournament
	act(h, CreateTournament, club.CreateTournament{Founding: founding, Plan: plan})
	act(h, Register, club.Register{In: night, Arrivals: tournament.Arrivals{Players: players, New: true}})
	act(h, Start, tournament.Start{In: night})
}

func trick(t *testing.T, plan settings.Plan) hall {
	t.Helper()
	return newHall(t, tournament.Founding{Game: "trick", Seed: "7"}, plan, "Ann", "Bo", "Cy")
}

func act[In, Out any](h hall, action Action[In, Out], in In) Out {
	h.t.Helper()
	reply, err := action.Do(h.t.Context(), Remote(h.desk), "", in)
	must(h.t, err)
	return reply.Result
}

func look[In, Out any](h hall, question Question[In, Out], in In) Out {
	h.t.Helper()
	out, err := question.Ask(h.t.Context(), Remote(h.desk), in)
	must(h.t, err)
	return out
}

func (h hall) table() view.Table {
	h.t.Helper()
	return look(h, Table, TableOf{RoundOf: RoundOf{Of: Of(night)}, Table: 1})
}

func (h hall) link(player string, table int) string {
	h.t.Helper()
	return h.linkIn(night.Tournament, player, table)
}

func (h hall) linkIn(name, player string, table int) string {
	h.t.Helper()
	for _, link := range look(h, Links, Of{Tournament: name}) {
		if link.Player == player && link.Table == table {
			return link.URL
		}
	}
	h.t.Fatalf("there is no link for %q at %d", player, table)
	return ""
}

// seat returns the link of whoever sits in a seat of table 1.
func (h hall) seat(seat events.Seat) string { return h.link(h.table().Seats[seat-'A'].Player, 0) }

// call sends a request as it is, such as "GET table/show?table=1", with any headers in pairs.
func (h hall) call(link, route, body string, headers ...string) (status int, answer string) {
	h.t.Helper()
	method, path, _ := strings.Cut(route, " ")
	request, err := http.NewRequestWithContext(h.t.Context(), method, link+prefix+path, strings.NewReader(body))
	must(h.t, err)
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	response, err := http.DefaultClient.Do(request)
	must(h.t, err)
	defer response.Body.Close()
	data, err := io.ReadAll(response.Body)
	must(h.t, err)
	if response.StatusCode == http.StatusOK {
		name, _, _ := strings.Cut(route, "?")
		h.wantNoNullList(routes[name], string(data))
	}
	return response.StatusCode, string(data)
}

func (h hall) want(status int, link, route, body string, headers ...string) string {
	h.t.Helper()
	got, answer := h.call(link, route, body, headers...)
	if got != status {
		h.t.Errorf("%s %.200s: got %d, want %d: %s", route, body, got, status, answer)
	}
	return answer
}

func (h hall) phone(link string) (p phone) {
	h.t.Helper()
	must(h.t, json.Unmarshal([]byte(h.want(http.StatusOK, link, "GET screen/phone", "")), &p))
	return p
}

func (h hall) tap(link, id, move string, prompt tournament.PromptID) (Reply[Moved], error) {
	return Move.Do(h.t.Context(), Remote(link), id, club.Move{In: night, Table: 1, Move: move, Prompt: prompt})
}

// play has the first seat that is to act make a move with a verb, or with "" its first.
func (h hall) play(verb string) {
	h.t.Helper()
	link := h.seat(h.table().ToAct[0])
	table := h.phone(link).Table
	at := slices.IndexFunc(table.Legal, func(move string) bool { return strings.HasPrefix(move[2:], verb) })
	_, err := h.tap(link, "", table.Legal[at], table.PromptID)
	must(h.t, err)
}

func (h hall) log() []view.Entry { return look(h, Log, After{}).Entries }

func (h hall) count(kind string) (n int) {
	for _, e := range h.log() {
		if e.Kind == kind {
			n++
		}
	}
	return n
}

func (h hall) until(what string, done func() bool) {
	h.t.Helper()
	for deadline := time.Now().Add(30 * time.Second); !done(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(deadline) {
			h.t.Fatal("waited in vain for " + what)
		}
	}
}

// A recording is every event that one screen has been sent.
type recording struct {
	mu     sync.Mutex
	events []string
	ended  bool
}

func (h hall) watch(link, route string) *recording {
	h.t.Helper()
	request, err := http.NewRequestWithContext(h.t.Context(), http.MethodGet, link+prefix+route, nil)
	must(h.t, err)
	request.Header.Set("Accept", eventStream)
	response, err := http.DefaultClient.Do(request) //nolint:bodyclose // it is closed once it has been read
	must(h.t, err)
	r := &recording{}
	go func() {
		defer response.Body.Close()
		for lines := bufio.NewReader(response.Body); !r.ended; {
			line, err := lines.ReadString('\n')
			r.mu.Lock()
			if data, ok := strings.CutPrefix(line, "data: "); ok && data != "{}\n" {
				r.events = append(r.events, data)
			}
			r.ended = err != nil
			r.mu.Unlock()
		}
	}()
	h.until("a first view", func() bool { return r.has("") })
	return r
}

func (r *recording) all() []string {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Clone(r.events)
}

// has reports whether the latest event holds some text.
func (r *recording) has(text string) bool {
	all := r.all()
	return len(all) > 0 && strings.Contains(all[len(all)-1], text)
}

func wantRefusal(t *testing.T, err error, code refusal.Code) {
	t.Helper()
	if !refusal.Is(err, code) {
		t.Errorf("got %v, want %s", err, code)
	}
}

func (h hall) floor() view.Floor {
	h.t.Helper()
	floor, err := projections.ReadWith(h.t.Context(), h.DB, view.FloorOf, night.Tournament)
	must(h.t, err)
	return floor
}
