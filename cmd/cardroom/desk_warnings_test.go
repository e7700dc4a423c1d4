package main

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"cardroom.example/cardroom.git/cmd/internal/club"
	clubfolder "cardroom.example/cardroom.git/cmd/internal/folder"
	"cardroom.example/cardroom.git/engine/games"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/settings"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections/view"
)

// warnsFirst checks that a warning is up with nothing logged, and that it outlasts an update of the page.
func (p tab) warnsFirst(f folder, before string, texts ...string) tab {
	p.t.Helper()
	p.says("Go back").says(texts...).namesNoCommand()
	if f.run("log export") != before {
		p.t.Errorf("the action landed before its warning, %q", texts)
	}
	title := evaluate[string](p, "document.title")
	season := fmt.Sprint("later ", len(before))
	f.run("tournament create --game trick", "another night "+season)
	f.run("league create", season)
	f.run("tournament set", strings.TrimSuffix(title, " · Cardroom"), "--league", season)
	p.says(season).says(texts...)
	if now := evaluate[string](p, "document.title"); now != title {
		p.t.Errorf("the page has gone from %s to %s", title, now)
	}
	return p
}

func (p tab) readsRoster(text string) tab {
	p.t.Helper()
	p.says("Add several")
	evaluate[bool](p, fmt.Sprintf(`(input => {
		const chosen = new DataTransfer();
		chosen.items.add(new File([%q], 'roster.csv'));
		input.files = chosen.files;
		return input.dispatchEvent(new Event('change'));
	})(document.querySelector('[type=file]'))`, text))
	return p
}

func (f folder) members() (names []string) {
	for _, member := range read[[]view.Player](f, "player list") {
		names = append(names, member.Name)
	}
	return names
}

func TestTheDirectorsPageWarnsBeforeARosterACountOrADrop(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	s := f.serve("127.0.0.1:0")
	f.run("player add", "Bo Carter")
	f.run("tournament create Cup --game deadfall --format freezeout --cards real --table-size 4 --coins 50 --buy-in 10")

	desk := b.laptop(s.Desk).says("0 here")
	before := f.run("log export")
	desk.readsRoster("Name\nAnn\nBo Cartre\nCy\nDi\nEd\nFlo\n").warnsFirst(f, before, "Bo Cartre is new, and much like Bo Carter").shot("desk-roster")
	desk.tap("^Go ahead, and merge Bo Cartre into Bo Carter$").says("Merge Bo Cartre into Bo Carter", "Flo", "0 here")
	if members := f.members(); len(members) != 6 || slices.Contains(members, "Bo Cartre") {
		t.Errorf("the members are %q", members)
	}
	desk.tap("^Ann is here$").says("1 here").tap("^Add several", "^Tick everyone").says("6 here").tap("^Start$").says("6 of 6")

	before = f.run("log export")
	desk.tap("^Flo$", "^Drop…").warnsFirst(f, before, "makes them a no-show", "shrink from 60.00 to 50.00", "go back, and mark them as out").shot("desk-drop")
	desk.tap("^Go back$").settled()

	seating := func() []seatedTable { return read[[]seatedTable](f, "tournament seating Cup") }
	tables := seating()
	desk.atTable(1, "Count coins").total(tables[0], 60, 50, 30).says("10 too few", "Count again.")
	if desk.has("dialog .primary:enabled") {
		t.Error("a count that would be refused can be sent")
	}
	desk.tap("^Close$").settled()

	// After a swap, neither table's coins can be checked alone.
	f.run("table result Cup 1 --coins A=60 B=50 C=40")
	f.run("tournament swap Cup", tables[0].Seats[0].Player, tables[1].Seats[0].Player)
	f.run("table result Cup 1 --coins A=50 B=50 C=40")
	swapped := seating()[1]
	desk.until("the swap", func() bool { return strings.Contains(desk.row(2), tables[0].Seats[0].Player) })
	before = f.run("log export")
	desk.atTable(2, "Count coins").total(swapped, 40, 40, 40).tap("^Send").warnsFirst(f, before, "40 too few")
	desk.tap("^Go back$").total(swapped, 80).tap("^Send").settled()

	f.run("tournament finish Cup")
	desk.says("Prize", "60.00").tap("^More$", "^Cancel the night").fill("^Reason", "the cards were marked").shot("desk-cancel").tap("^Cancel the night$")
	desk.says("This amends the result of Cup").tap("^Go ahead$").says("Cancelled").stopsSaying("Prize")
	if text := desk.text(); strings.Contains(text, "Prize") || strings.Count(text, "60.00") != strings.Count(text, "60.00 → 0.00") {
		t.Errorf("a cancelled night shows prizes:\n%s", text)
	}
}

func (p tab) row(table int) string {
	return evaluate[string](p, "document.querySelector('"+rowOf(table)+"')?.innerText ?? ''")
}

func TestTheDirectorsPageActsOnceAndForTheRightPlayer(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	s := f.serve("127.0.0.1:0")
	f.run("tournament create week-1 --game deadfall --cards real --table-size 3")
	f.run("tournament register week-1 --new", samples[:6]...)
	f.run("tournament start week-1")
	seating := func() []seatedTable { return read[[]seatedTable](f, "tournament seating week-1") }
	night := func() view.Tournament { return read[view.Tournament](f, "tournament show week-1") }
	wifi := newLine(t, s.URL)
	desk := b.laptop(wifi.link(s.Desk)).says("2 of 2 playing")

	// The answer to a penalty is lost.
	wifi.loseAnswers()
	desk.tap("^Ann$", "^Penalty").fill("^Points", "-1").fill("^Reason", "late").tap("^Give it$").says("not known yet whether it counted")
	desk.until("it to be sent again", func() bool { return wifi.sent.Load() > 1 })
	wifi.mend()
	desk.stopsSaying("not known yet").settled()
	if notes := night().Notes; len(notes) != 1 {
		t.Errorf("the penalties are %q", notes)
	}

	// Two players are swapped while their table's result is being typed.
	tables := seating()
	gone := tables[0].Seats[0].Player
	desk.atTable(1, "Enter result").total(tables[0], 9, -4, -5)
	f.run("tournament swap week-1", gone, tables[1].Seats[0].Player)
	desk.tap("^Send$").until("a refusal", func() bool { return evaluate[bool](desk, "!!"+find("#tray .refused", gone)) })
	if open := night().OpenTables; len(open) != 2 {
		t.Errorf("the open tables are %v", open)
	}
	desk.shot("desk-swapped").tap("^Close$").settled()

	// Totals take the place of a recorded hand.
	for _, move := range []string{"A door 1", "B door 2", "C door 9", "A call B", "A show 5 6 7 8 9", "B show 5 6 7 8 9", "C show 5 6 7 8 9"} {
		f.run("table move week-1 1", move)
	}
	before := f.run("log export")
	desk.says("1 of 10 hands played").atTable(1, "Enter result").total(seating()[0], 9, -4, -5).tap("^Send").warnsFirst(f, before, "including the 1 hand already recorded")
	desk.tap("^Go ahead$").settled()

	// A name is respelt during play, and after it.
	desk.says("1 of 2 playing").tap("^Ann$", "^Rename").fill("right spelling", "Anne").tap("^Rename$").says("Ann is now Anne.")
	f.run("table result week-1 2 A=0 B=0 C=0")
	f.run("tournament finish week-1")
	desk.says("Receipt ").tap("^Bo$", "^Rename").fill("right spelling", "Beau").tap("^Rename$").says("Bo is now Beau.")
	if members := f.members(); len(members) != 6 || !slices.Contains(members, "Anne") || !slices.Contains(members, "Beau") {
		t.Errorf("the members are %q", members)
	}
}

// at runs commands on a laptop whose clock is out by that much.
func (f folder) at(offset time.Duration, commands ...club.Command) {
	f.t.Helper()
	now := func() time.Time { return time.Now().Add(offset) }
	c, err := club.Open(f.t.Context(), clubfolder.Options{Dir: f.dir, Create: true, Games: games.All(), Now: now})
	check(f.t, err)
	defer func() { check(f.t, c.Close()) }()
	for _, command := range commands {
		_, err := c.Submit(f.t.Context(), club.Request{Command: command})
		check(f.t, err)
	}
}

func TestTheDirectorsPageShowsEveryTrouble(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	cup := tournament.In{Tournament: "Cup"}
	f.at(-7*time.Hour,
		club.CreateTournament{Founding: tournament.Founding{Name: "Cup", Game: "deadfall"}, Plan: settings.Plan{Format: "freezeout"}},
		club.Register{In: cup, Arrivals: tournament.Arrivals{Players: samples[:3], New: true}},
		tournament.Start{In: cup})
	f.at(24*time.Hour, league.AddPlayers{Names: []string{"Di"}})
	s := f.serve("127.0.0.1:0")

	desk := b.laptop(s.Desk).says("The log is ahead of this computer", "nothing has happened for hours").shot("desk-time")
	desk.tap("^Resume$").stopsSaying("nothing has happened for hours").tap("^Go by this computer").stopsSaying("The log is ahead")

	called, err := http.Post(f.links("Cup")["Ann"]+"/api/room/call", "application/json", strings.NewReader(`{"claim": "a spilt drink"}`))
	check(t, err)
	check(t, called.Body.Close())
	desk.says("a spilt drink", "Ann called for you", "Its clocks wait for you", "no phone").atTable(1, "^Start its clocks$").stopsSaying("Its clocks wait")

	f.run("dispute open Cup/r1t1h1 --by Bo --claim exposed")
	desk.says("Paused by a dispute", "Ann called for you", "no phone").shot("desk-troubles").tap("^Dealt with$").stopsSaying("Ann called for you")

	// A ruling's preview that is cancelled keeps what was typed.
	desk.tap("^Rule…").fill("^Ruling", "The hand is void").fill("^Reason", "a card was seen").tap("See what changes").says("What this would change")
	desk.tap("^Go back$").stopsSaying("What this would change").tap("See what changes").says("is void. Reason: a card was seen")
	desk.tap("^Make the ruling$").stopsSaying("Paused by a dispute")
}
