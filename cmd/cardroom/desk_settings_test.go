package main

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"cardroom.example/cardroom.git/engine/games"
	"cardroom.example/cardroom.git/league/settings"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections/view"
)

// set is fill for a date or a time, which are not typed alike in every locale.
func (p tab) set(label, value string) tab {
	p.t.Helper()
	field := find("input", label)
	p.until("a field called "+label, func() bool { return evaluate[bool](p, "!!"+field) })
	evaluate[bool](p, fmt.Sprintf("(e => (e.value = %q, e.dispatchEvent(new Event('input', {bubbles: true}))))(%s)", value, field))
	return p
}

func keysOf[T any]() (keys []string) {
	for _, field := range reflect.VisibleFields(reflect.TypeFor[T]()) {
		if key, _, _ := strings.Cut(field.Tag.Get("json"), ","); key != "" {
			keys = append(keys, key)
		}
	}
	return keys
}

// wantFieldsFor goes through Deadfall's formats in the form that is open.
func (p tab) wantFieldsFor(keys []string) tab {
	p.t.Helper()
	deadfall, err := games.All().Find("deadfall")
	check(p.t, err)
	p.fill("^Cards", "Dealt").fill("^Buy-in", "1").tap("^Cuts", "^Add a cut")
	var names []string
	for _, format := range tournament.Formats(deadfall.Rules()) {
		p.fill("^Format", format.Title)
		names = append(names, evaluate[[]string](p, "[...document.querySelectorAll('dialog [name]')].map(e => e.name.split(' ')[0])")...)
	}
	for _, key := range keys {
		if !slices.Contains(names, key) {
			p.t.Errorf("the form has no field for %s", key)
		}
	}
	return p
}

func TestEverySettingIsGivenAndChangedOnTheDirectorsPage(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	s := f.serve("127.0.0.1:0")
	f.run("league create Winter")
	f.run("player add Ann Bo Cy")
	f.run("tournament create typed --game deadfall --seed 7 --format freezeout --variants cold-call,red-devil --table-size 6 --league Winter " +
		"--date 2027-01-08 --shot-clock 45 --challenge-clock off --buy-in 7.50 --fee 0.50 --payout 70,30 " +
		"--coins 80 --levels 1,2,break:100s,3,4,8,12 --level-time 7m30s --late-until 2 --entries 3")
	// The page and the command line make the same changes, each to its own night.
	wantSame := func(name string) {
		t.Helper()
		got, want := read[view.Tournament](f, "tournament show "+name), read[view.Tournament](f, "tournament show typed")
		got.Name = want.Name
		if diff := cmp.Diff(want, got, cmp.AllowUnexported(view.Listing{}, view.Tournament{})); diff != "" {
			t.Error(diff)
		}
	}
	plan := keysOf[settings.Plan]()

	desk := b.laptop(s.Desk).tap("^More$", "^Settings").wantFieldsFor(plan).tap("^Go back$")
	desk.tap("^More$", "^New night").wantFieldsFor(append(plan, keysOf[tournament.Founding]()...)).tap("^Go back$")

	desk.tap("^More$", "^New night").fill("^Name", "tapped").fill("^Cards", "Dealt").fill("^Format", "Freezeout").fill("^Most at", "6").fill("^Season", "Winter")
	desk.fill("^Coins each", "80").fill("^Time for a level", "7.5").fill("^Late entry", "2").fill("^Entries each", "3")
	desk.tap("^Remove level 7$", "^Add a break after level 2$", "^Remove level 4$", "^Add a level after level 3$")
	desk.fill("^Minutes of the break", "1,667").fill("^Stake at level 4", "4").set("a start at", "19:00")
	desk.wantTimes("19:00", "19:07", "19:15", "19:16", "19:24", "19:31", "19:39").shot("desk-levels")
	desk.fill("^Seconds to move", "45").fill("^Seconds to challenge", "0").tap("^Cherry$", "^Cold Call$", "^Red Devil$")
	desk.fill("^Buy-in", "7.50").fill("^Fee", "0.50").fill("^Payout", "70, 30").tap("^Date, or").set("^Date", "2027-01-08").fill("^Seed", "7").shot("desk-settings")
	desk.tap("^Create$").until("its page", func() bool { return evaluate[string](desk, "document.title") == "tapped · Cardroom" })
	wantSame("tapped")

	desk.tap("^More$", "^New night").fill("^Name", "copied").fill("^Copy the", "typed").says("Stakes and breaks")
	desk.tap("^Date, or").set("^Date", "2027-01-08").fill("^Seed", "7")
	desk.tap("^Create$").until("its page", func() bool { return evaluate[string](desk, "document.title") == "copied · Cardroom" })
	wantSame("copied")

	for _, change := range []struct {
		flags  string
		fields []string // each label, and what is typed there
	}{
		{"--level-hands 4 --shot-clock 10 --challenge-clock off", []string{"^Or hands", "4", "^Seconds to move", "10"}},
		{"--format knockout --hands 3 --advance 4 --draw ranked", []string{"^Format", "Knockout", "^Hands", "3", "^Going on", "4", "^The draw", "Ranked"}},
		{
			"--format rounds --cards real --league none --rounds 4 --round-time 30m --final 3 --pairing swiss --rank-by score",
			[]string{"^Format", "Rounds", "^Cards", "Real", "^Season", "None", "^Rounds", "4", "^Time for", "30", "^Players in", "3", "^Pairing", "Swiss", "^Places", "Total"},
		},
	} {
		f.run("tournament set typed " + change.flags)
		desk.tap("^More$", "^Settings")
		for field := range slices.Chunk(change.fields, 2) {
			desk.fill(field[0], field[1])
		}
		desk.tap("^Save$").settled()
		for _, line := range read[view.Tournament](f, "tournament show typed").Outline.Summary {
			desk.says(line.Plain[1:]) // but for its first letter, which the page makes a capital
		}
		wantSame("copied")
	}

	// Once it is running, only what is to come can change, and its times go by the clock.
	f.run("tournament register tapped --all")
	f.run("tournament start tapped --paused")
	f.run("tournament clock tapped next")
	f.run("tournament clock tapped set 1h")
	desk = b.laptop(s.Desk+"?tournament=tapped").says("LEVEL 2").tap("^More$", "^Settings")
	desk.until("a break in an hour", func() bool {
		times := desk.levelTimes() // of which there are none, until the club has sent the form
		return len(times) >= 3 && slices.Equal(times[:3], []string{"over", "now", time.Now().Add(time.Hour).Format("15:04")})
	})
	if evaluate[bool](desk, "!!"+find("input, button", "^(Stake at|Remove) level 2$|^Coins each")) {
		t.Error("the page offers to change what has begun")
	}
	desk.fill("^Stake at level 3", "5").tap("^Save$").says("Stake 2 then 5")
}

func (p tab) levelTimes() []string {
	return evaluate[[]string](p, "[...document.querySelectorAll('.levels time')].map(time => time.innerText)")
}

func (p tab) wantTimes(want ...string) tab {
	p.t.Helper()
	p.until(fmt.Sprint("the times ", want), func() bool { return slices.Equal(p.levelTimes(), want) })
	return p
}
