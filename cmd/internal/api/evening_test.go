package api

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/cmd/internal/room"
	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/settings"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/view"
)

// An evening is a hall whose time passes only when a test says so.
type evening struct {
	hall
	wall, monotonic atomic.Int64
	stop            func()
	links           map[string]string
	phones          map[string]*recording
}

var sixPlayers = []string{"Ann", "Bo", "Cy", "Di", "Ed", "Flo"}

func clockOf(elapsed *atomic.Int64) func() time.Time {
	return func() time.Time {
		return time.Date(2027, 1, 8, 19, 0, 0, 0, time.UTC).Add(time.Duration(elapsed.Load()))
	}
}

func newEvening(t *testing.T, seed string, plan settings.Plan, players ...string) *evening {
	t.Helper()
	e := &evening{}
	e.hall = emptyHall(t, clockOf(&e.wall))
	e.serve()
	e.begin(tournament.Founding{Game: "deadfall", Seed: seed}, plan, players...)
	e.connect(players...)
	return e
}

func (e *evening) serve() {
	e.stop = e.open(room.Options{Now: clockOf(&e.monotonic)})
	e.links, e.phones = map[string]string{}, map[string]*recording{}
	e.settle()
}

func (e *evening) settle() { e.Room.Settle(e.t.Context()) }

func (e *evening) connect(players ...string) {
	for _, player := range players {
		e.links[player] = e.link(player, 0)
		e.phones[player] = e.watch(e.links[player], "screen/phone")
	}
	e.settle()
}

// pass lets time go by, a second at a time.
func (e *evening) pass(length time.Duration) {
	for range length / time.Second {
		e.wall.Add(int64(time.Second))
		e.monotonic.Add(int64(time.Second))
		e.settle()
	}
}

// jump moves the laptop's clock alone, as a sleep does.
func (e *evening) jump(by time.Duration) {
	e.wall.Add(int64(by))
	e.settle()
}

// restart has the server down for a while, and then some of the phones come back.
func (e *evening) restart(down time.Duration, players ...string) {
	e.stop()
	e.wall.Add(int64(down))
	e.serve()
	e.connect(players...)
}

// shown waits until a player's open page has caught up, and returns what it shows.
func (e *evening) shown(player string) (p phone) {
	e.t.Helper()
	gist := func(p phone) string {
		text := fmt.Sprint(p.State, p.Spot, p.Out, p.Clock.Level, p.Clock.Break, p.Clock.Paused, p.Clocks.Held)
		if p.Table != nil {
			text += fmt.Sprint(p.Table.PromptID, p.Table.Legal, p.Table.Waiting)
		}
		return text
	}
	defer func() {
		if e.t.Failed() {
			e.t.Logf("%s is shown %s, and should be shown %s", player, gist(p), gist(e.phone(e.links[player])))
		}
	}()
	e.until(player+"'s page to be true", func() bool {
		e.settle()
		all := e.phones[player].all()
		if last := all[len(all)-1]; strings.HasPrefix(last, `{"refusal"`) || strings.HasPrefix(last, `{"error"`) {
			e.t.Fatalf("%s's page has ended with %s", player, last)
		}
		p = phone{}
		must(e.t, json.Unmarshal([]byte(all[len(all)-1]), &p))
		return gist(p) == gist(e.phone(e.links[player]))
	})
	return p
}

// move has a player make their first legal move, if they have one.
func (e *evening) move(player string) {
	e.t.Helper()
	table := e.shown(player).Table
	if table == nil || len(table.Legal) == 0 {
		return
	}
	_, err := Move.Do(e.t.Context(), Remote(e.links[player]), "", club.Move{In: night, Table: table.Table, Move: table.Legal[0], Prompt: table.PromptID})
	must(e.t, err)
}

func (e *evening) playOut(players ...string) {
	e.t.Helper()
	for e.shown(players[0]).LastHand.IsZero() {
		for _, player := range players {
			if e.shown(player).LastHand.IsZero() {
				e.move(player)
			}
		}
	}
}

var withABreak = settings.Plan{Format: "freezeout", FreezeoutPlan: settings.FreezeoutPlan{Levels: []string{"1", "break:6s", "2"}, LevelHands: new(1)}}

func TestTheDealAfterABreakReachesEveryPhone(t *testing.T) {
	t.Parallel()
	for name, ends := range map[string]func(*evening){
		"it runs out":       func(e *evening) { e.pass(7 * time.Second) },
		"the laptop sleeps": func(e *evening) { e.jump(time.Hour) },
		"serve is down":     func(e *evening) { e.restart(time.Minute, sixPlayers...) },
		"a phone asks before the room has noticed": func(e *evening) {
			e.wall.Add(int64(time.Minute))
			for _, link := range e.links {
				if table := e.phone(link).Table; table.Hand != nil || table.Waiting == "" {
					e.t.Errorf("an undealt hand is shown: %+v", table)
				}
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			e := newEvening(t, "7", withABreak, sixPlayers...)
			if e.playOut(sixPlayers...); !e.shown("Ann").Clock.Break {
				t.Fatal("there is no break")
			}
			ends(e)
			for _, player := range sixPlayers {
				if p := e.shown(player); p.Table.Hand == nil || p.Table.Hand.Number != 2 || p.Table.Stake != 2 || p.Table.As != p.Spot.Seat {
					t.Errorf("%s is shown %+v", player, p.Table)
				}
			}
		})
	}
}

func TestAfterARestartOneSleepingPhoneHoldsUpNobody(t *testing.T) {
	t.Parallel()
	e := newEvening(t, "7", settings.Plan{}, "Ann", "Bo", "Cy")
	e.move("Ann")
	e.restart(time.Minute)
	if e.pass(time.Minute); e.timeouts() > 0 {
		t.Fatal("the clocks ran before any phone could reach the room")
	}
	e.connect("Ann", "Bo")
	e.move("Bo")
	if e.pass(46 * time.Second); e.timeouts() != 1 {
		t.Errorf("there have been %d timeouts", e.timeouts())
	}
}

func TestASleepTimesNobodyOut(t *testing.T) {
	t.Parallel()
	e := newEvening(t, "7", settings.Plan{}, "Ann", "Bo", "Cy")
	e.pass(40 * time.Second)
	e.monotonic.Add(int64(time.Hour)) // as it does on Windows
	e.jump(time.Hour)
	if e.pass(29 * time.Second); e.timeouts() > 0 {
		t.Errorf("there have been %d timeouts", e.timeouts())
	}
}

func TestCallingTheDirectorAtAShowdownHoldsTheClocks(t *testing.T) {
	t.Parallel()
	const dispute, call = `POST dispute/open {"hand":"` + firstHand + `","claim":"wait"}`, `POST room/call {"claim":"wait"}`
	for _, c := range [][2]string{
		{dispute, `POST dispute/rule {"tournament":"night","dispute":1,"ruling":"stand","reason":"sample"}`},
		{dispute, `POST room/go {"tournament":"night","table":1}`},
		{call, `POST room/answer {"tournament":"night","player":"Ann"}`},
		{call, `POST room/go {"tournament":"night"}`},
	} {
		e := newEvening(t, "7", settings.Plan{}, "Ann", "Bo", "Cy")
		send := func(link, request string) {
			route, body, _ := strings.Cut(request, " {")
			e.want(http.StatusOK, link, route, "{"+body)
		}
		e.playOut("Ann", "Bo", "Cy")
		before := e.shown("Ann").Table.PromptID
		send(e.links["Ann"], c[0])
		e.pass(2 * time.Minute)
		if p := e.shown("Ann"); p.Table.PromptID != before || p.Clocks.Held != "director" {
			t.Errorf("%s: the table is at %v, and held for %q", c[0], p.Table.PromptID, p.Clocks.Held)
		}
		send(e.desk, c[1])
		if e.pass(46 * time.Second); e.shown("Ann").Table.PromptID == before {
			t.Errorf("%s: the clocks are still held", c[1])
		}
	}
}

// TestSimulatedEvenings has phones, time and the laptop do things at random.
// After each, every open page is true, and whatever time has made due has happened.
func TestSimulatedEvenings(t *testing.T) {
	for seed := range 6 {
		t.Run(fmt.Sprint("seed=", seed), func(t *testing.T) {
			t.Parallel()
			dice := engine.NewDice(events.Seed{byte(seed)})
			plan := settings.Plan{Format: "freezeout", TableSize: new(3)}
			plan.Coins, plan.LevelTime = new(60), new(events.Duration(40*time.Second))
			plan.Levels = []string{"1", "break:20s", "2", "break:20s", "3", "break:20s", "4", "break:20s", "5"}
			e := newEvening(t, fmt.Sprint(seed), plan, sixPlayers...)
			for range 60 {
				e.befall(dice)
				overdue, err := projections.ReadWith(t.Context(), e.DB, view.Overdue, night.Tournament)
				if must(t, err); overdue {
					t.Fatal("a deal is overdue")
				}
				for player := range e.phones {
					e.shown(player)
				}
			}
			if e.count("hand.ended") == 0 {
				t.Error("no hand was played")
			}
		})
	}
}

func (e *evening) befall(dice *engine.Dice) {
	switch n := dice.Below(20); {
	case n < 11:
		for _, player := range sixPlayers {
			if e.phones[player] != nil {
				e.move(player)
			}
		}
	case n < 16:
		e.pass(time.Duration(1+dice.Below(15)) * time.Second)
	case n < 18:
		e.jump(engine.Pick(dice, []time.Duration{30 * time.Second, -time.Hour, 24 * time.Hour}))
	case n < 19:
		asleep := dice.Below(len(sixPlayers))
		e.restart(30*time.Second, slices.Delete(slices.Clone(sixPlayers), asleep, asleep+1)...)
	default:
		e.call(e.desk, "POST tournament/clock", `{"tournament":"night","paused":false}`)
	}
	e.settle()
}
