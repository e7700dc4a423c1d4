package main

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
)

// A solo is a night at which only Ann has a phone. The director moves for the rest.
type solo struct {
	folder
	server  *server
	browser browser
	line    *line
	ann     tab
}

func newSolo(t *testing.T, flags string, players int) solo {
	t.Helper()
	s := solo{folder: newFolder(t), browser: newBrowser(t)}
	s.server = s.serve("127.0.0.1:0")
	s.line = newLine(t, s.server.URL)
	s.run("tournament create week-1 --game deadfall --seed 7 " + flags)
	s.run("tournament register week-1 --new", samples[:players]...)
	s.ann = s.browser.phone(s.line.link(s.links("week-1")["Ann"])).says("You are entered")
	return s
}

func (s solo) table() tableNow { return read[tableNow](s.folder, "table show week-1 1") }

// playTo lays cards for the others until it is Ann's turn.
func (s solo) playTo() {
	s.t.Helper()
	for {
		table := s.table()
		at := slices.IndexFunc(table.ToAct, func(seat string) bool { return table.Seats[seat[0]-'A'].Player != "Ann" })
		if at < 0 {
			return
		}
		s.run("table move week-1 1", read[struct{ Legal []string }](s.folder, "table show week-1 1 --as", table.ToAct[at]).Legal[0])
	}
}

// annLays has her choose a card, and waits for the club to have it.
func (s solo) annLays() {
	s.t.Helper()
	sent := s.line.sent.Load()
	layACard(s.ann)
	s.ann.until("the move to land", func() bool { return s.line.sent.Load() > sent })
}

func (s solo) post(link, route, body string) {
	s.t.Helper()
	response, err := http.Post(link+"/api/"+route, "application/json", strings.NewReader(body))
	check(s.t, err)
	check(s.t, response.Body.Close())
	if response.StatusCode != http.StatusOK {
		s.t.Fatalf("%s: %s", route, response.Status)
	}
}

// startClocks says for everyone that they are ready.
func (s solo) startClocks() {
	s.t.Helper()
	s.post(s.server.Desk, "room/go", `{"tournament":"week-1"}`)
	table, links := s.table(), s.links("week-1")
	for _, seat := range table.Seats {
		s.post(links[seat.Player], "room/ready", fmt.Sprintf(`{"hand":%q}`, table.Hand))
	}
}

func (p tab) has(selector string) bool {
	return evaluate[bool](p, fmt.Sprintf("!!document.querySelector(%q)", selector))
}

func (p tab) doesNotSay(texts ...string) tab {
	p.t.Helper()
	for _, text := range texts {
		if page := p.text(); strings.Contains(page, text) {
			p.t.Errorf("the page says %q:\n%s", text, page)
		}
	}
	return p
}

// hidesOwnCard checks that Hide turns over what only this phone sees on the table, and the words for it.
func (p tab) hidesOwnCard(words string) {
	p.t.Helper()
	const faceUp = ".own .top .card:not(.back), .hand .card:not(.back)"
	if p.says(words); !p.has(".own .top .card:not(.back)") {
		p.t.Error("there is no card to hide")
	}
	if p.tap("^Hide").stopsSaying(words); p.has(faceUp) || !p.has(".own .top .back") {
		p.t.Error("a hidden card is face up")
	}
	p.shot("phone-hidden").tap("^Show").says(words)
}

// listen counts the page's buzzes and tones from now on.
func (p tab) listen() (heard func(buzzes, tones int)) {
	evaluate[bool](p, `(window.signals = [0, 0], navigator.vibrate = () => signals[0]++, OscillatorNode.prototype.start = () => signals[1]++, OscillatorNode.prototype.stop = () => {}, true)`)
	return func(buzzes, tones int) {
		p.t.Helper()
		p.until(fmt.Sprintf("%d buzzes and %d tones", buzzes, tones), func() bool {
			return slices.Equal(evaluate[[]int](p, "signals"), []int{buzzes, tones})
		})
	}
}

func TestAPhoneFollowsARoundThroughLostAnswersDoubleTapsAndRulings(t *testing.T) {
	s := newSolo(t, "--variants cherry,red-devil --hands 2 --rounds 2 --shot-clock 10m", 3)
	s.run("tournament start week-1")
	ann := s.ann.tap("How to play").says("Red Devil. Before the door cards", "Cherry. If you are called").doesNotSay("Cold Call")
	ann.shot("phone-help").tap("Close", "at my seat").says("Pass a card to the left", "hand 1 of 2")

	s.line.loseAnswers()
	ann.choose().tap(`^Pass \d+ to the left`).says("The move: not known yet")
	s.line.mend()
	ann.stopsSaying("The move").says("You pass")
	if steps := read[struct{ Steps []struct{} }](s.folder, "hand replay week-1/r1t1h1").Steps; len(steps) != 2 {
		t.Fatalf("one pass has made %d moves", len(steps)-1)
	}

	heard := ann.listen()
	for range 2 {
		s.run("tournament autoplay week-1 --moves 1")
	}
	ann.says("Choose your door card")
	heard(1, 1)
	s.annLays()
	ann.hidesOwnCard("pick door card")
	ann.tap("^Menu$", "Turn the sound off")
	s.playTo()
	ann.says("Play a card, or tap a top card to call it")
	heard(2, 1)

	ann.chooseCall().doubleTapWith(ann.confirmCall, func() bool { return ann.has(".showdown") })
	hand := read[[]listedHand](s.folder, "hand list")[0]
	if ann.says("hand 1", "Your call was").explains(hand.Receipt); !ann.has(".held .card") || ann.has(".played") {
		t.Error("the cards held are not shown apart from the piles")
	}

	ann.tap("^Dispute$").disputes(hostile("Bo saw my card")).says("Your dispute about hand 1 is waiting")
	ann.tap("^Menu$", "^Your hands").says("Waiting for the ruling")
	s.run("dispute rule week-1/d1 adjust Ann=100 Bo=-100 --reason first")
	ann.stopsSaying("Waiting for the ruling").tap("Close")
	ann.says("Adjusted by a ruling", "“first”", fmt.Sprint("You\n+", 100+s.scoreAsPlayed())).doesNotSay("the antes").shot("phone-adjusted")
	s.run("dispute rule week-1/d1 void --reason second")
	ann.says("This hand is void", "You\n0", "is void. “second”").doesNotSay("“first”")
	ann.tap("^Dismiss: .*is void").stopsSaying("“second”").reload().says("This hand is void").doesNotSay("“second”")
	ann.tap("^Menu$", "^Your hands").says("Table 1, hand 1 void", hand.Receipt, "Ann disputed it: “"+hostile("Bo saw my card"), "second")
	ann.shot("phone-hands").tap("Close")
	if counting := read[[]listedHand](s.folder, "hand list"); len(counting) != 0 {
		t.Errorf("unasked, the list has the void hand %v", counting)
	}
	ann.tap("^Next hand").says("hand 2 (1st of 2)")

	for s.table().Hand != "" {
		s.post(s.server.Desk, "tournament/autoplay", `{"tournament":"week-1","moves":1}`)
	}
	s.run("tournament next week-1")
	s.run("dispute rule week-1/d1 void --reason third") // which shows that the page has heard of the new round
	ann.says("“third”", "hand 3").explains(read[[]listedHand](s.folder, "hand list")[1].Receipt)
	ann.doubleTap("^Go on", func() bool { return ann.has(".spot") }).says("You have a new seat")
	s.startClocks()
	if ann.says("You have a new seat", "Your clock is running").shot("phone-seat-hurried"); !ann.has("[role=timer]") {
		t.Error("the new seat shows no clock")
	}
	ann.tap("at my seat").says("Round 2 of 2", "hand 1 of 2")
}

func (s solo) scoreAsPlayed() int {
	type seat struct {
		Player string
		Score  int
	}
	seats := read[struct{ Seats []seat }](s.folder, "hand replay week-1/r1t1h1").Seats
	return seats[slices.IndexFunc(seats, func(s seat) bool { return s.Player == "Ann" })].Score
}

func TestAPhoneTellsLevelsDebtsAndPlacesInAFreezeout(t *testing.T) {
	s := newSolo(t, "--format freezeout --variants red-devil --levels 1,2 --late-until 0 --buy-in 10 --payout 50,30,20 --shot-clock 10m", 4)
	link := s.links("week-1")["Di"]
	di := s.browser.phone(link).says("You are entered")
	s.run("tournament drop week-1 Di")
	di.says("Di has been taken off the list for week-1, as a no-show").reload().says("as a no-show").doesNotSay("link is wrong").shot("phone-no-show")

	s.run("tournament start week-1")
	ann := s.ann.tap("at my seat").says("Level 1").doesNotSay("has begun")
	s.run("tournament clock week-1 next")
	ann.says("Level 2 has begun. The stake is 2 from the next hand.").shot("phone-level").tap("^Dismiss: Level 2").stopsSaying("has begun")
	for range 2 {
		s.run("tournament clock week-1 pause")
		ann.tap("^Dismiss: The director has paused").stopsSaying("has paused")
		s.run("tournament clock week-1 resume")
		ann.stopsSaying("paused")
	}

	s.run("tournament set week-1 --shot-clock 1s")
	s.startClocks()
	ann.says("You are marked away") // as is everyone, after the pass and the door card, so the table waits
	ann.until("everyone to be away", func() bool { return strings.Count(ann.text(), "\naway") == 3 })
	s.run("tournament set week-1 --shot-clock 10m")
	s.run("tournament autoplay week-1 --moves 1") // or the hand would be dealt again, and the penalty paid at once
	s.run("tournament adjust week-1 Ann=-49 --reason sample")
	ann.says("Ann still owes")
	for read[struct{ Active int }](s.folder, "tournament autoplay week-1 --moves 3").Active == 3 {
		continue
	}
	ann.tap("^Go on").says("You are out, 3rd of 3", "You win 6.00").doesNotSay("away", "still owes").shot("phone-out")

	s.run("tournament finish week-1")
	ann.says("You finished 3rd of 3", "You win 6.00")
	evaluate[bool](ann, "(document.querySelector('.dock a').target = '', true)") // a new tab would be out of this test's sight
	ann.tap("^Tonight’s results").says("15.00")
}

func TestAPhoneTellsByesFatesAndPlayOffs(t *testing.T) {
	s := newSolo(t, "--format knockout --cards real --draw ranked --table-size 2 --hands 1", 6)
	s.run("tournament start week-1")
	s.ann.says("You have a bye", "You go through").doesNotSay("points")

	s.run("tournament create rounds --game trick --cards real --table-size 2")
	s.run("tournament register rounds Ann Bo Cy")
	s.run("tournament start rounds")
	links := s.links("rounds")
	for _, seat := range read[tableNow](s.folder, "table show rounds 1").Seats {
		delete(links, seat.Player)
	}
	s.browser.phone(cmp.Or(links["Ann"], links["Bo"], links["Cy"])).says("You have a bye", "It is worth 6 points.")

	seats := s.table().Seats
	phone := s.browser.phone(s.links("week-1")[seats[0].Player]).seated(1, "A")
	s.run("table result week-1 1 A=1 B=-1")
	phone.says("You are through")
	s.run("tournament adjust week-1 --reason sample", seats[1].Player+"=2")
	phone.says("are tied, so the whole table plays one more hand").shot("phone-play-off")
	s.run("table result week-1 1 A=-3 B=3")
	phone.says("You are knocked out").shot("phone-knocked-out")
	s.run("table result week-1 2 A=1 B=-1")
	s.run("tournament next week-1")
	phone.says("You are out, joint 5th of 6")
}

func TestAWinLooksLikeOne(t *testing.T) {
	s := newSolo(t, "--cards real --rounds 1", 3)
	s.run("tournament start week-1")
	s.run("table result week-1 1 Ann=9 Bo=-4 Cy=-5")
	s.run("tournament finish week-1")
	last := s.browser.phone(s.links("week-1")["Cy"]).says("You finished 3rd of 3")
	if s.ann.says("You won, Ann").shot("phone-won"); !s.ann.has(".award.won") || last.has(".award.won") {
		t.Error("the winner's medal is not hers alone")
	}
}

func TestWithRealCardsAPhoneKeepsUpWithNothingToTap(t *testing.T) {
	s := newSolo(t, "--cards real", 3)
	s.run("tournament start week-1")
	showsScores := func() {
		t.Helper()
		scores := s.scoresAt("week-1")
		for i, seat := range s.table().Seats {
			score := strings.NewReplacer("-", "−", "+0", "0").Replace(fmt.Sprintf("%+d", scores[i]))
			if seat.Player == "Ann" {
				s.ann.seated(1, seat.Seat).says("You are on "+score, "You "+score)
			} else {
				s.ann.says(seat.Player + " " + score)
			}
		}
		s.ann.doesNotSay("Ready", "at my seat", "Next hand", "Go on")
	}
	s.ann.says("Keep the score").doesNotSay("Ready", "at my seat").shot("phone-real")
	s.run("hand import week-1 1", s.callOnATwo(5))
	showsScores()
	s.run("dispute open week-1/r1t1h1 --by Bo --claim misread")
	s.run("dispute rule week-1/d1 correct --reason misread", s.callOnATwo(2))
	showsScores()
	s.ann.says("hand 1 is corrected", "“misread”").shot("phone-corrected")
}

func TestAShowdownGivesWayToThePlayersTurn(t *testing.T) {
	s := newSolo(t, "--shot-clock 10m", 3)
	s.run("tournament start week-1")
	s.ann.tap("at my seat")
	for first := s.table().Hand; s.table().Hand == first; {
		s.run("tournament autoplay week-1 --moves 1")
	}
	s.ann.says("still held a", "Next hand")
	s.startClocks()
	s.ann.says("Choose your door card", "hand 2 of").doesNotSay("still held a")
}
