package main

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// A keeper is somebody with a table's sheet on a small phone, whose taps are counted.
type keeper struct {
	tab
	seats map[string]string // the players, by letter
}

func (b browser) keeper(url string, table seatedTable) keeper {
	k := keeper{b.open(url, 375, 553).says("Take back"), map[string]string{}}
	for i, seat := range table.Seats {
		k.seats[string(rune('A'+i))] = seat.Player
	}
	evaluate[bool](k.tab, `window.taps = 0, addEventListener('click', () => window.taps++, true), true`)
	return k
}

// briskly is JavaScript that dates the next tap a little later, as a practised thumb would make it.
const briskly = `(window.finger ??= {paused: 0}).paused += 300`

// keys taps each in turn, and once only. A seat is written "@B".
func (k keeper) keys(keys string) keeper {
	k.t.Helper()
	for key := range strings.FieldsSeq(keys) {
		evaluate[int](k.tab, briskly)
		seat, isName := strings.CutPrefix(key, "@")
		if !isName {
			k.tap("^" + regexp.QuoteMeta(strings.ReplaceAll(key, "_", " ")) + "$")
			continue
		}
		// A long name is shortened on its key, and is whole in its title.
		k.until("a key for "+k.seats[seat], func() bool { return k.tapped(fmt.Sprintf("button[title=%q]", k.seats[seat]), "") })
	}
	return k
}

// named puts the players in place of their seats.
func (k keeper) named(text string) string {
	return regexp.MustCompile(`@[A-H]`).ReplaceAllStringFunc(text, func(seat string) string { return k.seats[seat[1:]] })
}

func (k keeper) reads(texts ...string) keeper {
	k.t.Helper()
	for _, text := range texts {
		k.says(k.named(text))
	}
	return k
}

// pays waits for the last hand's payments, each written "@C → @B 6".
func (k keeper) pays(payments ...string) keeper {
	k.t.Helper()
	const shown = `[...document.querySelectorAll('.payments li')].map(({children: [who, coins]}) => who.textContent + ' ' + coins.textContent).join(', ')`
	want := k.named(strings.Join(payments, ", "))
	k.until(want, func() bool { return evaluate[string](k.tab, shown) == want })
	return k
}

// largest returns the words that are set in the largest type on the page.
func (p tab) largest() string {
	return evaluate[string](p, `[...document.querySelectorAll('body :not(svg, svg *)')]
		.filter(e => e.checkVisibility() && [...e.childNodes].some(node => node.data?.trim()))
		.map(e => [parseFloat(getComputedStyle(e).fontSize), e.textContent]).sort(([a], [b]) => b - a)[0][1]`)
}

// scoresOf taps in a score for each seat that is asked for.
func (k keeper) scoresOf(scores ...int) keeper {
	k.t.Helper()
	typed := make([]string, len(scores))
	for i, score := range scores {
		typed[i] = strings.Join(strings.Split(strconv.Itoa(score), ""), " ")
	}
	return k.keys(strings.Join(typed, " Next "))
}

func (k keeper) shot(name string) keeper {
	k.t.Helper()
	k.tab.shot(name)
	return k
}

func (k keeper) sent() keeper {
	k.t.Helper()
	k.until("the taps to be sent", func() bool { return evaluate[bool](k.tab, "!document.querySelector('.unsent')") })
	return k
}

// within checks the clicks that the page has had since it was last asked, even any that it ignored.
func (k keeper) within(budget int, what string) {
	k.t.Helper()
	taps := evaluate[int](k.tab, "[window.taps, window.taps = 0][0]")
	if k.t.Logf("%s: %d taps", what, taps); taps > budget {
		k.t.Errorf("%s took %d taps, and may take %d", what, taps, budget)
	}
}

func (k keeper) way(name string) keeper {
	k.t.Helper()
	k.tap("^" + name + "$")
	evaluate[int](k.tab, "window.taps = 0")
	return k
}

// places says where the answers and the other keys are, and fails if one is off the screen or under something.
func (k keeper) places() map[string]string {
	k.t.Helper()
	places := evaluate[map[string]string](k.tab, `Object.fromEntries([...document.querySelectorAll('.pad button')].map(e => {
		const {x, y, width, height} = e.getBoundingClientRect();
		const isSeen = e.contains(document.elementFromPoint(x + width / 2, y + height - 2));
		return [e.ariaLabel ?? e.textContent.replace('Nobody', 'Done'), isSeen ? [x, y, width, height].join() : 'hidden'];
	}))`)
	for key, place := range places {
		if place == "hidden" {
			k.t.Errorf("the key %s is not on the screen", key)
		}
	}
	return places
}

func (f folder) seatReal(name, settings string, players ...string) seatedTable {
	f.t.Helper()
	f.run("tournament create " + name + " --cards real " + settings)
	f.run("tournament register "+name+" --new", players...)
	f.run("tournament start " + name)
	return read[[]seatedTable](f, "tournament seating "+name)[0]
}

func (f folder) wantRecord(tournament string, moves ...string) {
	f.t.Helper()
	record := f.run("hand export --tournament " + tournament)
	if want := strings.Join(moves, "\n") + "\n"; !strings.Contains(record, want) {
		f.t.Errorf("the record lacks\n%s\nIt is:\n%s", want, record)
	}
}

func (f folder) wantScores(tournament string, want ...int) {
	f.t.Helper()
	if got := f.scoresAt(tournament); !slices.Equal(got, want) {
		f.t.Errorf("the scores are %v, and not %v", got, want)
	}
}

func TestHandsAreRecordedWithinTheirTaps(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	s := f.serve("127.0.0.1:0")
	table := f.seatReal("deadfall", "--game deadfall --variants cherry,cold-call", "Ann Lee", "Bo Chen", "Cy Okafor", "Di Park", "Ed Novak")
	k := b.keeper(f.links("deadfall")[""], table).reads("hand 1 of 10", "stake 1")

	k.keys("@C @B 6 @A Done").reads("hand 2 of 10").pays("Pot → @B 5", "@C → @B 6", "@B → @A 1").within(5, "a summary with one holder")
	if largest := k.shot("sheet-paid").largest(); !strings.Contains(largest, "→") {
		t.Errorf("the largest thing on the page is %q, and not who pays whom", largest)
	}
	k.tap("^Why").says(k.named("@B takes 5 in antes and 6 from @C"), "Rule D9").shot("sheet-why").tap("^Close$")
	k.way("Summary")
	k.keys("@A @E 2 Nobody").pays("Pot → @A 5", "@E → @A 2").within(5, "a summary with no holder")
	k.keys("@D @B 8 @C").shot("sheet")
	k.keys("Take_back Take_back Cold-call 1 7 0").tap("^It was wrong").says("Not counted", "and not 170").shot("sheet-mistyped")
	k.tap("^Put it right$").says("cold-called", k.named("▸ @B"), "Their cards added up to? 170")
	k.keys("Take_back").reads("added up to? 17").shot("sheet-cold-call").tap("^It was wrong")
	k.pays("Pot → @B 5", "@D → @B 17")
	f.wantScores("deadfall", 5, 29, -9, -20, -5)

	// B is lowest, and leads. The same key twice is two cards.
	k.way("Every card").reads("What is @A’s door card?").keys("7 3 9 9 8 10 10 6 5 4 8").sent().shot("sheet-full")
	k.keys("Call @E").reads("Who still held a 5?").keys("@A Done").reads("hand 5 of 10").sent().within(15, "Deadfall in full")
	f.wantRecord("deadfall", "A door 7", "B door 3", "C door 9", "D door 9", "E door 8",
		"B play 10", "C play 10", "D play 6", "E play 5", "A play 4", "B play 8", "C call E", "held A")

	// The holder who was tapped last is not given the next door card, and one that is picked is given only one.
	k.reads("What is @A’s door card?").keys("4 @D 2 5").sent().keys("Take_back").reads("Took back @B's door card in hand 5 at table 1").keys("6 7 8")
	k.keys("Cold-call @A 10 10 9 9 9 Done 10 10 9 9 8").reads("hand 6 of 10").tap("^Why").says("the cold call is wrong").tap("^Close$")
	f.wantRecord("deadfall", "A door 4", "D door 2", "B door 6", "C door 7", "E door 8", "D cold-call A 9 9 9 10 10", "A show 8 9 9 10 10", "held none")
	k.way("Totals").says("They balance").tap("Read back").says("+55", "−68").tap("^Change")

	// A figure that is typed over loses its sign, and one that is given a sign keeps it.
	k.fill("^"+k.seats["D"]+"$", "68").says("Off by +136").fill("^"+k.seats["D"]+"$", "-67").says("Off by +1")
	k.fill("^"+k.seats["D"]+"$", "68").says("They balance")
	f.run("table move deadfall 1 A call B 3")
	k.way("Summary").reads("Who still held one?").keys("Nobody").pays("Pot → @A 5", "@B → @A 3")

	table = f.seatReal("trick", "--game trick", "Ann Lee", "Bo Chen", "Cy Okafor", "Di Park")
	k = b.keeper(f.links("trick")[""], table).way("Every card")
	k.keys("A 2 3 4").keys("Bluff").shot("sheet-declared").keys("K 5 6 7").keys("Q Bluff A Challenge @C")
	k.reads("Trick 3, declared A", "What is @B’s card really?").shot("sheet-shown").keys("2 8 9").keys("J 3 Bluff A Challenge @D A 4")
	k.keys("5 Bluff K 6 7").keys("8 Bluff 3 9 10").reads("Trick 6, declared 3", "card really?").glance("sheet-trick")
	k.keys("Q 10 J Bluff K 2")
	k.reads("Trick 2, declared K", "What is @A’s card really?").shot("sheet-trick-end").keys("K 3 4").reads("hand 2 of 4").within(44, "Trick in full")
	f.wantRecord("trick", "A play A", "B play 2", "C play 3", "D play 4", "A bluff ? as K", "B play 5", "C play 6", "D play 7",
		"A play Q", "B bluff ? as A", "C challenge", "B show 2", "C play 8", "D play 9")
	k.reads("HAND 1: THE SCORES").shot("sheet-trick-scores")
	k.way("Summary").scoresOf(43, 0, 61, 40).shot("sheet-trick-summary").keys("Done").reads("hand 3 of 4", "1\t@C\t61")
	f.wantRecord("trick", "A scored 43", "B scored 0", "C scored 61", "D scored 40")

	// What was begun somewhere else can be finished.
	f.run("table move trick 1 A scored 20")
	k.reads("Score 1 of 3", "What did @B score?").scoresOf(30, 40, 50)
	k.keys("Done").reads("1\t@D\t50", "2\t@C\t40", "3\t@B\t30", "4\t@A\t20")
	k.goTo(s.URL + "/replay?id=trick/r1t1h1").says("eceipt").shot("replay-suitless")
}

func TestARoundIsRecordedThroughACutLine(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	line := newLine(t, f.serve("127.0.0.1:0").URL)
	table := f.seatReal("night", "--game deadfall --hands 6", "Ann", "Bo", "Cy")
	k := b.keeper(line.link(f.links("night")[""]), table)

	// What has landed unanswered counts once, even after a reload in the middle of the next hand.
	line.loseAnswers()
	k.keys("@C @B 6 @A Done @A @B").reads("hand 2 of 6", "kept here")
	k.reload().says("Which card was it?")
	line.cut()
	k.keys("3 Nobody").way("Every card")

	// Who leads is not known until the club says, and the page does not guess.
	k.reads("What is @A’s door card?").keys("7 3 9").reads("Whose it is shows once it is sent").keys("10 4 Take_back 5").shot("sheet-cut")
	k.keys("Call @B Nobody").reads("hand 4 of 6")
	line.mend()
	k.sent().reads("hand 4 of 6")
	f.wantEvents("hand.ended", 3)
	f.wantRecord("night", "A door 7", "B door 3", "C door 9", "B play 10", "C play 5", "A call B", "held none")

	// A second 1 is refused. The cards behind it wait, or each would go to the seat before.
	line.cut()
	k.keys("7 Take_back 1 4 5 1 8 9") // the 7 may have landed, so the club has to take it back
	line.mend()
	k.reads("Not counted: @A’s 1.", "one 1 too many", "Held back behind it: 8 · 9").shot("sheet-not-counted").namesNoCommand()
	if k.reload().says("Not counted"); k.tapped(".keypad button", "^2$") {
		t.Error("a card was taken while a refusal stood")
	}
	k.tap("^Put it right").says("These follow")
	k.keys("2").sent().keys("Call @B @C Done").reads("hand 6 (5th of 6)").sent()
	f.wantRecord("night", "A door 1", "B door 4", "C door 5", "A play 2", "B play 8", "C play 9", "A call B", "held C")

	// Somebody else's entry would shift every card, so nothing that was queued is sent.
	k.keys("6 7 8").sent()
	line.cut()
	k.keys("9 10")
	f.run("table move night 1 9")
	line.mend()
	if k.says("changed from somewhere else"); strings.Contains(k.text(), "send the rest") {
		t.Error("it offers to send cards to a table that has moved on")
	}
	k.tap("^Forget all 2").says(k.named("What did @B play?"))
	k.tap("^Menu$", "^Drop the hand").says("is dropped", k.named("What is @A’s door card?"))

	// A summary is refused whole. One behind it names its own players, and so can go on without it.
	line.cut()
	k.way("Summary").keys("@C @B 1 @A Done @A @B 4 Nobody").reads("That was the last hand")
	line.mend()
	k.reads("Not counted: @C called @B’s 1, held by @A.").namesNoCommand().tap("^Send only the rest")
	k.sent().keys("@B @C 5 Nobody")
	k.reads("result is in").pays("Pot → @B 3", "@C → @B 5").shot("sheet-closed")
	f.wantEvents("hand.ended", 6)
	f.wantScores("night", 13, 3, -16)
}

func TestTheKeysStayPutForSevenLongNames(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	f.serve("127.0.0.1:0")
	table := f.seatReal("night", "--game deadfall --table-size 7 --variants cherry,cold-call --round-time 30m", sixtyLongNames()[:7]...)
	k := b.keeper(f.links("night")[""], table)
	for way, keys := range map[string]string{"Summary": "@G @A 9 @B @C Done", "Every card": "9 8 7 6 5 4 3 10 10 9 Call @A @F Done"} {
		first := k.way(way).places()
		for i, key := range strings.Fields(keys) {
			for name, now := range k.keys(key).sent().places() {
				first[name] = cmp.Or(first[name], now)
				if now != first[name] {
					t.Errorf("after %s in %q, %s went from %s to %s", key, keys, name, first[name], now)
				}
			}
			if cut := k.cutText(false); len(cut) > 0 {
				t.Errorf("after %s in %q: %s", key, keys, cut[0])
			}
			if i%5 == 0 {
				k.glance(fmt.Sprint("sheet-seven-", way[:1], i))
			}
		}
	}
	f.wantEvents("hand.ended", 2)
}

func TestAFreezeoutsSheetSaysWhoSitsWhere(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	s := f.serve("127.0.0.1:0")
	table := f.seatReal("cup", "--game deadfall --format freezeout --table-size 6", samples[:8]...)
	other := read[[]seatedTable](f, "tournament seating cup")[1]
	k := b.keeper(f.links("cup")[""], table)

	// Neither the clock nor another table bars an undo.
	k.keys("@A @B 4 Nobody").reads("MOVE THE COINS")
	f.run("tournament clock cup pause")
	f.run("table move cup 2 5")
	f.run("tournament bust cup", other.Seats[0].Player)
	k.keys("Take_back").reads("This takes back all of hand 1").tap("^Take it back").stopsSaying("MOVE THE COINS").says("Table 1 · hand 2")

	k.way("Every card").keys("5").sent()
	f.run("tournament bust cup", other.Seats[1].Player)
	k.reads("holding up the seating").shot("sheet-holding")
	k.tap("^Menu$", "^Call the director").fill("^What happened", "Who sits where?").shot("sheet-calling").tap("^Call the director").says("has been told")
	director := b.laptop(s.Desk).says("holding up the seating", "scorekeeper called", "Who sits where?").shot("director-holding")
	if shown := f.run("table show cup 1"); !strings.Contains(shown, "holding up the seating") {
		t.Error(shown)
	}
	director.tap("^Dealt with").stopsSaying("Who sits where?").tap("^Drop the hand").stopsSaying("holding up")
	for _, seat := range slices.Concat(table.Seats, other.Seats[2:]) {
		k.says(seat.Player + " moves from")
	}
	k.shot("sheet-broken")
}
