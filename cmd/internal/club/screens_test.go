package club_test

import (
	"bytes"
	"context"
	"flag"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"cardroom.example/cardroom.git/cmd/internal/api"
	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/cmd/internal/folder"
	"cardroom.example/cardroom.git/cmd/internal/room"
	"cardroom.example/cardroom.git/engine/games"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/view"
)

var screenNights = flag.Int("screen-nights", 3, "how many simulated nights to repeat with every kind of screen open")

const (
	overall = "overall" // a table over the simulation's two leagues
	ticket  = "the-ticket-of-a-phone-at-the-door"

	// Only so many players and tables have their screens open, which keeps the test quick.
	watchedPlayers = 4
	watchedTables  = 3
)

// sharedQuestions are not live, but the public is given an answer that has been kept.
var sharedQuestions = []string{
	"/api/league/standings?name=" + club.SimulatedSeason,
	"/api/league/standings?live=true&name=" + liveSeason,
	"/api/league/standings?name=" + liveDivision,
	"/api/tournament/standings?tournament=" + club.SimulatedNight,
}

// TestEveryScreenIsTold repeats a simulated night on a served club. After each step,
// what each open screen last received must come to equal a fresh answer.
func TestEveryScreenIsTold(t *testing.T) {
	t.Parallel()
	for seed := range *screenNights {
		t.Run(fmt.Sprint("seed=", seed), func(t *testing.T) {
			t.Parallel()
			steps := club.Simulate(t, seed)
			v := newVenue(t, steps[0].At)
			for _, step := range steps {
				v.setClock(step.At)
				v.submit(step.Request)
				if created, ok := step.Request.Command.(club.CreateLeague); ok && created.Name == club.SimulatedLastSeason {
					v.giveTheNightASeason()
					v.addTableOverLeagues()
					v.knock()
				}
			}
			v.checkEveryLiveRouteWasWatched()
		})
	}
}

// A venue is a served club with its screens. The room's own clock stands still, so no
// shot clock runs out, and a countdown that a screen has been sent stays right.
type venue struct {
	t       *testing.T
	club    *club.Club
	room    *room.Room
	keys    club.Keyring
	laptop  atomic.Pointer[time.Time]
	served  http.Handler
	screens map[string]*screen // by address
	watched map[string]bool    // the routes that have sent a view
	streams sync.WaitGroup
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newVenue(t *testing.T, start time.Time) *venue {
	t.Helper()
	v := &venue{t: t, screens: map[string]*screen{}, watched: map[string]bool{}}
	v.laptop.Store(&start)
	laptop := func() time.Time { return *v.laptop.Load() }
	var err error
	v.club, err = club.Open(t.Context(), folder.Options{Dir: t.TempDir(), Create: true, Games: games.All(), Now: laptop})
	must(t, err)
	t.Cleanup(func() {
		v.streams.Wait()
		must(t, v.club.Close())
	})
	v.keys, err = v.club.Keyring(t.Context())
	must(t, err)
	v.room = room.Open(v.club, room.Options{Now: func() time.Time { return start }, Pace: time.Nanosecond, Warn: t.Errorf})
	v.served = v.newServer()
	return v
}

// newServer returns a server that has no shared answers yet.
func (v *venue) newServer() http.Handler {
	server := &api.Server{Club: v.club, Games: games.All(), Room: v.room, Keys: v.keys}
	mux := http.NewServeMux()
	server.Mount(mux)
	return mux
}

// setClock moves the laptop's clock, which the room takes for a sleep.
func (v *venue) setClock(to time.Time) {
	if to.Equal(*v.laptop.Load()) {
		return
	}
	v.laptop.Store(&to)
	v.room.WakeAll() // The room does not notice a step of only a second.
	v.checkScreens("setting the clock to " + to.Format(time.DateTime))
}

// submit allows a refusal, since the open phones count as their players' coming, and the night may go otherwise for that.
func (v *venue) submit(request club.Request) {
	_, err := v.club.Submit(v.t.Context(), request)
	if _, refused := refusal.From(err); refused {
		return
	}
	must(v.t, err)
	v.checkScreens(fmt.Sprintf("%T%+.200v", request.Command, request.Command))
	v.openScreens()
}

func (v *venue) addTableOverLeagues() {
	sources := league.Sources{Of: []string{club.SimulatedSeason, club.SimulatedLastSeason}}
	v.submit(club.Request{Command: club.CreateLeague{Name: overall, Sources: sources}})
}

// knock opens the night's door, and has a phone wait there.
func (v *venue) knock() {
	night, err := projections.Read(v.t.Context(), v.club.DB, func(tx *projections.Tx) (events.TournamentID, error) {
		return tx.Club().Tournament(club.SimulatedNight)
	})
	must(v.t, err)
	v.room.SetDoor(night, true)
	v.checkScreens("opening the door")
	must(v.t, v.room.Knock(room.Knock{Ticket: ticket, Tournament: night, Night: club.SimulatedNight, Name: "Sample B"}))
	v.checkScreens("a knock")
}

// addresses lists the screens that are to be open now.
func (v *venue) addresses() []string {
	const night = "tournament=" + club.SimulatedNight
	director, err := projections.ReadWith(v.t.Context(), v.club.DB, view.LinkOf, view.Issued{}.Link)
	must(v.t, err)
	addresses := []string{
		v.under(*director, "screen/desk?"+night),
		"/api/screen/display",
		"/api/screen/lobby",
		"/api/screen/door?ticket=" + ticket,
		"/api/screen/standings?" + night,
		"/api/screen/standings?league=" + club.SimulatedSeason,
		"/api/screen/standings?league=" + overall,
		"/api/screen/standings?live=true&league=" + liveDivision,
	}
	links, err := projections.ReadWith(v.t.Context(), v.club.DB, view.Links, club.SimulatedNight)
	if refusal.Is(err, refusal.NotFound) { // The night has yet to be created.
		return addresses
	}
	must(v.t, err)

	firstHand := events.HandID{Tournament: club.SimulatedNight, Round: 1, Table: 1, Number: 1}
	addresses = append(addresses, "/api/hand/replay?id="+firstHand.String(), v.under(*director, "tournament/links?"+night))
	players := 0
	for _, link := range links {
		if link.Player == 0 && link.Table <= watchedTables {
			addresses = append(addresses, v.under(link, "screen/sheet"))
		}
		if link.Player == 0 || players == watchedPlayers {
			continue
		}
		players++
		addresses = append(addresses, v.under(link, "screen/phone"))
		if players == 1 {
			myHands := fmt.Sprintf("hand/list?%s&rulings=true&player=%s", night, url.QueryEscape(link.Name))
			addresses = append(addresses, v.under(link, myHands), v.under(link, "screen/sheet"))
		}
	}
	return addresses
}

func (v *venue) under(link view.Issued, route string) string {
	return "/k/" + v.keys.Key(link) + "/api/" + route
}

// openScreens opens each screen that is wanted and is not open, as a page that was refused tries again.
func (v *venue) openScreens() {
	wanted := v.addresses()
	for address, s := range v.screens {
		if !slices.Contains(wanted, address) || s.last() == refused {
			s.close()
			delete(v.screens, address)
		}
	}
	opened := false
	for _, address := range wanted {
		if v.screens[address] != nil {
			continue
		}
		if s := v.open(address); s.last() != refused {
			v.screens[address], opened = s, true
		}
	}
	if opened {
		v.checkScreens("opening a screen")
	}
}

// checkScreens waits until every screen has what a fresh question is answered.
func (v *venue) checkScreens(after string) {
	v.room.Settle(v.t.Context())
	server := v.newServer()
	for address, s := range v.screens {
		deadline := time.Now().Add(20 * time.Second)
		for fresh := v.ask(server, address); !s.comesTo(fresh); fresh = v.ask(server, address) {
			if time.Now().After(deadline) {
				v.mustMatch(after, address, s.last(), fresh)
			}
			// A phone that comes to a table gives the room more to do, which may change the answer.
			v.room.Settle(v.t.Context())
			server = v.newServer()
		}
		if s.last() != refused {
			v.watched[routeOf(address)] = true
		}
	}
	for _, address := range sharedQuestions {
		v.mustMatch(after, address, v.ask(v.served, address), v.ask(server, address))
	}
}

func (v *venue) mustMatch(after, address, got, fresh string) {
	if got != fresh {
		difference := cmp.Diff(strings.Split(got, ","), strings.Split(fresh, ","))
		v.t.Fatalf("after %s, %s is stale (-) beside a fresh answer (+):\n%s", after, address, difference)
	}
}

func (v *venue) ask(server http.Handler, address string) string {
	answer := httptest.NewRecorder()
	server.ServeHTTP(answer, httptest.NewRequestWithContext(v.t.Context(), http.MethodGet, address, nil))
	if answer.Code != http.StatusOK {
		return refused
	}
	return strings.TrimSpace(answer.Body.String())
}

func routeOf(address string) string {
	_, route, _ := strings.Cut(address, "/api/")
	route, _, _ = strings.Cut(route, "?")
	return route
}

// checkEveryLiveRouteWasWatched keeps a new kind of screen from being left out.
func (v *venue) checkEveryLiveRouteWasWatched() {
	for _, route := range api.Routes() {
		// Some nights are cancelled, or scored by totals, before any hand is recorded.
		if route.Live && !v.watched[route.Name] && route.Name != "hand/replay" {
			v.t.Errorf("no screen was open on %s", route.Name)
		}
	}
}

// refused stands for the view of a screen whose stream has ended.
const refused = "refused"

// A screen is the far end of a live route's stream.
type screen struct {
	*httptest.ResponseRecorder
	close    func()
	view     atomic.Pointer[string]
	received chan struct{}
}

// open returns once the screen has its first view, or has been refused.
func (v *venue) open(address string) *screen {
	ctx, cancel := context.WithCancel(v.t.Context())
	s := &screen{ResponseRecorder: httptest.NewRecorder(), close: cancel, received: make(chan struct{}, 1)}
	request := httptest.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	request.Header.Set("Accept", "text/event-stream")
	v.streams.Go(func() {
		defer cancel()
		v.served.ServeHTTP(s, request)
		s.receive(refused)
	})
	<-s.received
	return s
}

// Write is given one whole event at a time.
func (s *screen) Write(event []byte) (int, error) {
	if view, ok := bytes.CutPrefix(event, []byte("event: view\ndata: ")); ok {
		s.receive(string(bytes.TrimSpace(view)))
	}
	return len(event), nil
}

func (*screen) SetReadDeadline(time.Time) error  { return nil }
func (*screen) SetWriteDeadline(time.Time) error { return nil }

func (s *screen) receive(view string) {
	s.view.Store(&view)
	select {
	case s.received <- struct{}{}:
	default:
	}
}

func (s *screen) last() string { return *s.view.Load() }

// comesTo reports whether the screen has a view, or receives it before it is time to ask again.
func (s *screen) comesTo(view string) bool {
	askAgain := time.After(100 * time.Millisecond)
	for s.last() != view {
		select {
		case <-s.received:
		case <-askAgain:
			return false
		}
	}
	return true
}
