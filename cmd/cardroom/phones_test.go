package main

import (
	"fmt"
	"strings"
	"testing"
)

var samples = strings.Split("Ann Bo Cy Di Ed Flo Gus Hal Ida Jo Kit Lou Mo Ned Oz Pat Quin Ray Sue Tam Una Val Wes", " ")

// hostile returns a name or a claim that would run, if it were ever taken for markup. The manual's pictures get a plain one.
func hostile(plain string) string {
	if *shots != "" {
		return plain
	}
	return `<img src=x onerror=boom()>`
}

type tableNow struct {
	Hand  string
	ToAct []string `json:"to_act"`
	Seats []struct{ Seat, Player string }
}

// A party is a dealt table with a phone in every seat.
type party struct {
	folder
	server  *server
	browser browser
	phones  map[string]tab // by seat
}

func newParty(t *testing.T, flags string, players ...string) party {
	t.Helper()
	p := party{folder: newFolder(t), browser: newBrowser(t), phones: map[string]tab{}}
	p.server = p.serve("127.0.0.1:0")
	p.run("tournament create week-1 --seed 7 --shot-clock 10m --challenge-clock 10m " + flags)
	p.run("tournament register week-1 --new", players...)
	links, phones := p.links("week-1"), map[string]tab{}
	for _, player := range players {
		phones[player] = p.browser.phone(links[player]).says("You are entered")
	}
	p.run("tournament start week-1")
	for _, seat := range p.table().Seats {
		p.phones[seat.Seat] = phones[seat.Player].seated(1, seat.Seat)
	}
	p.phones["A"].shot("phone-seat")
	for _, phone := range p.phones {
		phone.tap("at my seat")
	}
	return p
}

// seated waits for a phone to show a table and a seat.
func (p tab) seated(table int, seat string) tab {
	p.t.Helper()
	return p.says(fmt.Sprintf("Table\n%d\nSeat\n%s", table, seat))
}

// explains asks why a hand ended as it did, and wants these words in the answer.
func (p tab) explains(texts ...string) {
	p.t.Helper()
	p.tap(`^Why\?$`).says(texts...).tap("^Close$")
}

// disputes sends a claim from the form that is open.
func (p tab) disputes(claim string) tab {
	p.t.Helper()
	p.fill("^What happened", claim).tap("^Send it to the director").settled()
	return p
}

// chooseCall taps a top card, which the button under the thumb then confirms.
func (p tab) chooseCall() tab {
	p.t.Helper()
	p.until("a top card to call", func() bool { return p.tapped(".tile button", "^Call .*’s") })
	return p
}

func (p tab) confirmCall() tab {
	p.t.Helper()
	p.until("the call to confirm", func() bool { return p.tapped(".dock button", "^Call ") })
	return p
}

func (p party) table() tableNow { return read[tableNow](p.folder, "table show week-1 1") }

func (p party) moves() int {
	return len(read[struct{ Steps []struct{} }](p.folder, "hand replay week-1/r1t1h1").Steps) - 1
}

// turn has the first seat that is to act do something on its phone, and waits for the move to land.
func (p party) turn(taps func(tab)) {
	p.t.Helper()
	phone, before := p.phones[p.table().ToAct[0]], p.moves()
	taps(phone.says("Your turn"))
	phone.until("the move to land", func() bool { return p.moves() > before })
}

func (p tab) choose() tab {
	p.t.Helper()
	p.until("a card to choose", func() bool { return p.tapped(".hand button", "") })
	return p
}

func (p tab) cards() string {
	return evaluate[string](p, "[...document.querySelectorAll('.hand button')].map(e => e.ariaLabel).join()")
}

func layACard(phone tab) { phone.choose().tap("^(Pass|Discard|Door card|Play) ") }

func TestAHandOfDeadfallIsTappedOutDisputedAndRuledOn(t *testing.T) {
	p := newParty(t, "--game deadfall --variants cherry,cold-call,red-devil --hands 2 --rounds 2", samples[:5]...)
	for !strings.Contains(p.run("table show week-1 1"), "may play a card") {
		p.turn(layACard)
	}
	for range 4 {
		p.turn(layACard)
	}
	p.turn(func(phone tab) {
		phone.shot("phone-deadfall").chooseCall().shot("phone-call").confirmCall()
	})
	receipt := read[[]listedHand](p.folder, "hand list")[0].Receipt
	for _, phone := range p.phones {
		phone.says("still held a").doesNotSay(receipt, "D8").explains(receipt, "Rule D8")
	}

	a := p.phones["A"].shot("phone-showdown")
	claim := hostile("Bo saw my card")
	a.tap("^Dispute$").says("Dispute hand 1").shot("phone-dispute").disputes(claim)
	director := p.browser.laptop(p.server.Desk).says("disputes table 1, hand 1: “" + claim).shot("director-dispute")
	director.tap("^Rule…").fill("^Ruling", "The hand is void").fill("^Reason", "a card was seen").tap("See what changes").says("is void").shot("director-ruling")
	if strings.Contains(p.run("dispute list"), "void") {
		t.Error("the preview was a ruling")
	}
	director.tap("Make the ruling").settled()
	p.phones["B"].says("hand 1 is void. “a card was seen”")

	for _, phone := range p.phones { // on a slow machine, the wait for them may have run out
		phone.until("the next hand", func() bool {
			return phone.tapped(controls, "^Next hand") || strings.Contains(phone.text(), "Your turn")
		})
	}
	for !strings.Contains(p.run("table show week-1 1"), "may play a card") {
		phone, before := p.phones[p.table().ToAct[0]], p.run("table show week-1 1")
		layACard(phone)
		phone.until("the move to land", func() bool { return p.run("table show week-1 1") != before })
	}
	caller := p.phones[p.table().ToAct[0]].tap("^Cold-call…", "^Cold-call \\w")
	for caller.tapped(".keys button", "^10$") {
	}
	caller.shot("phone-cold-call").tap("^Cold-call \\w").says("Your cold call was wrong").shot("phone-cold-called").explains("so the cold call is wrong", "Rule D13")

	replay := p.browser.wall(p.server.Desk+"/replay?id=week-1/r1t1h1").says(claim, "passes a card")
	replay.tap("^Receipt$").says(receipt).tap("^Close$", "^Menu$", "^See every card").stopsSaying("passes a card").tap("Back").shot("replay")
	public := p.browser.phone(p.server.URL + "/replay?id=week-1/r1t1h1").says(claim).shot("replay-phone")
	if public.tap("^Receipt$").says(receipt).tap("^Close$").tapped(controls, "^Menu$") {
		public.doesNotSay("every card")
	}
}

func TestAHandOfTrickIsTappedOutThroughACrash(t *testing.T) {
	p := newParty(t, "--game trick --hands 2", samples[:3]...)
	p.phones["A"].says("Your turn").choose().shot("phone-draft").choose()
	for range 2 * 3 * 3 {
		p.turn(layACard)
	}

	cards := p.phones["B"].says("Trick 1 of").cards()
	p.server.kill()
	p.phones["B"].says("Out of touch")
	p.serve(p.server.address())
	if now := p.phones["B"].stopsSaying("Out of touch").cards(); now != cards || strings.Count(now, ",") != 6 {
		t.Fatalf("the cards were %s, and are %s", cards, now)
	}

	bluff := func(phone tab) { phone.choose().tap("^Bluff…", "^A$").shot("phone-bluff").tap("^Bluff as A") }
	for range 3 {
		p.turn(layACard)
	}
	bluffer := p.phones[p.table().ToAct[0]]
	p.turn(bluff)
	bluffer.hidesOwnCard(evaluate[string](bluffer.says("face down"), `document.body.innerText.match(/play \S+ face down/)[0]`))
	p.turn(func(phone tab) {
		phone.inTheDark().shot("phone-challenge").tap("^Challenge").says("You challenge", "'s ")
	})
	p.turn(bluff)
	p.turn(func(phone tab) { phone.tap("^Let it go") })
	for strings.HasSuffix(p.table().Hand, "h1") {
		p.turn(layACard)
	}
	receipt := read[[]listedHand](p.folder, "hand list")[0].Receipt
	p.phones["C"].says(" the hand", "Score").shot("phone-trick-over").explains(receipt, "Rule T10")
	p.phones["C"].tap("^Menu$", "^Your hands").says("Table 1, hand 1", receipt)
}

func TestTheDemoSeatsANewcomerAgainstBots(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	s := f.start("demo", "--serve", "--listen", "127.0.0.1:0", "--dir", t.TempDir())
	phone := b.phone(s.Seats[0].URL).tap("How to play").says("door card").tap("Close", "at my seat")
	layACard(phone)
	phone.says("5 cards").until("the bots to turn their door cards", func() bool {
		return evaluate[int](phone, "document.querySelectorAll('.tile .top').length") == 5
	})

	b.wall(s.URL+"/display").says("Ann Sample", "Round 1 of 2").shot("display-rounds")
	b.laptop(s.Desk).says("Sample Street Card Club", "Sample Spring").shot("demo-director")
	b.phone(s.URL).says("Who sits where").shot("lobby").tap("^Sample Season").says("last changed", "Points: ").shot("standings").tap("^Ann Sample").says("points ×2")
	b.phone(s.URL + "/rules").says("T11").shot("rules")
	b.phone(s.URL + "/k/" + strings.Repeat("a", 26)).says("This link is wrong")
}
