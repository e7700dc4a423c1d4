package main

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// outOfView is JavaScript that lists the seats, cards and controls that cannot be seen whole without scrolling.
// A top card's button reaches over the rest of its pile, and hides none of it.
const outOfView = `[...document.querySelectorAll('.tile, .tile .card, .tile header b, .seat, .seat .card, .chip, .dock button, .bar button')].filter(e => {
	const box = e.getBoundingClientRect(), room = (e.closest('.tile') ?? document.body).getBoundingClientRect();
	const across = e.matches('.tile .card') ? [box.left + 3, box.right - 3] : [box.x + box.width / 2];
	const isOnTop = y => across.every(x => (e.closest('.pile') ?? e).contains(document.elementFromPoint(x, y)));
	return !isOnTop(box.top + 3) || !isOnTop(box.bottom - 3) || box.left < room.left || box.right > room.right;
}).map(e => e.ariaLabel ?? e.textContent)`

// fits checks that every seat and every control is wholly in view, with no scrolling.
func (p tab) fits(name string) tab {
	p.t.Helper()
	evaluate[bool](p, "(document.querySelector('main').scrollTop = 0, true)") // a tap may have scrolled to its mark
	if unseen := evaluate[[]string](p, outOfView); len(unseen) > 0 {
		p.t.Errorf("in %s, these cannot be seen: %q", name, unseen)
	}
	return p.glance(name)
}

// movesUntil makes moves at table 1 until what the director is shown of it has some words.
// Each is the first that is legal, which lays a card where one can be laid.
func (f folder) movesUntil(tournament, words string) {
	f.t.Helper()
	for !strings.Contains(f.run("table show "+tournament+" 1"), words) {
		f.firstLegalMove(tournament)
	}
}

func (f folder) firstLegalMove(tournament string) {
	f.t.Helper()
	show := "table show " + tournament + " 1"
	toAct := read[tableNow](f, show).ToAct
	if len(toAct) == 0 {
		f.t.Fatalf("nobody is to act:\n%s", f.run(show))
	}
	seat := toAct[0]
	f.run("table move "+tournament+" 1", read[struct{ Legal []string }](f, show+" --as", seat).Legal[0])
}

// phoneToAct opens the smallest phone for the player whose turn it is at table 1.
func (f folder) phoneToAct(b browser, tournament string) tab {
	f.t.Helper()
	table := read[tableNow](f, "table show "+tournament+" 1")
	player := table.Seats[table.ToAct[0][0]-'A'].Player
	return b.open(f.links(tournament)[player], 375, 553).tap("at my seat").says("Your turn")
}

// seatLongNames starts a night that has one table, of some size.
func (f folder) seatLongNames(game string, size int) (tournament string) {
	f.t.Helper()
	tournament = fmt.Sprint(game, "-", size)
	f.run(fmt.Sprintf("tournament create %s --game %s --table-size %d --seed 7 --shot-clock 10m --challenge-clock 10m", tournament, game, size))
	f.run("tournament register "+tournament, sixtyLongNames()[:size]...)
	f.run("tournament start " + tournament)
	return tournament
}

func (p tab) wantPiles(name string, want int) tab {
	p.t.Helper()
	if got := evaluate[int](p, "document.querySelectorAll('.tile .pile').length"); got != want {
		p.t.Errorf("%s shows %d piles, want %d", name, got, want)
	}
	return p.fits("phone-" + name)
}

func TestEveryPileOfDeadfallIsInViewOnYourTurn(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	f.serve("127.0.0.1:0")
	f.run("player add", sixtyLongNames()[:8]...)
	for size := 2; size <= 8; size++ {
		night := f.seatLongNames("deadfall", size)
		f.movesUntil(night, "may play a card")
		phone := f.phoneToAct(b, night).wantPiles(night+"-first-turn", size)

		// The piles are longest when each has one card left. By then the phone has notices of what the director did, too.
		for range size * strings.Count(phone.cards(), ",") {
			f.firstLegalMove(night)
		}
		phone.until("the last card", func() bool { return !strings.Contains(phone.cards(), ",") })
		phone.says("Your turn").wantPiles(night, size).chooseCall().wantPiles(night+"-calling", size)
		f.run("tournament cancel " + night + " --reason sample")
	}
}

func TestEveryPileOfTrickIsInViewOnYourTurn(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	f.serve("127.0.0.1:0")
	f.run("player add", sixtyLongNames()[:8]...)
	for size := 2; size <= 5; size++ {
		night := f.seatLongNames("trick", size)
		for read[struct{ Layout struct{ Stage string } }](f, "table show "+night+" 1").Layout.Stage != "Trick 4 of 7" {
			f.firstLegalMove(night)
		}
		for range size - 1 {
			f.firstLegalMove(night)
		}
		phone := f.phoneToAct(b, night).says("Trick 4 of", "Holding pile", "counter").wantPiles(night, size)
		phone.choose().tap("^Bluff…").wantPiles(night+"-bluffing", size)
		f.run("tournament cancel " + night + " --reason sample")
	}
}

func TestAFullTableWithLongNamesFitsAPhoneAndSitsOutABreak(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	f.serve("127.0.0.1:0")
	f.run("tournament create cup --game deadfall --format freezeout --table-size 8 --variants cold-call --levels 1,break:1h,2 --seed 7")
	f.run("tournament register cup --new", append(samples[:6:6], "Maximiliana Sample-Wolfeschlegelsteinhausen", "عينة")...)
	f.run("tournament start cup")
	f.movesUntil("cup", "may play a card")
	phone := f.phoneToAct(b, "cup").shot("phone-eight")
	for _, size := range [][2]int64{{360, 560}, {720, 340}, {360, 640}} {
		check(t, chromedp.Do(phone.ctx, chromedp.EmulateViewport(size[0], size[1])))
		name := fmt.Sprintf("phone-eight-%dx%d", size[0], size[1])
		phone.fits(name).tap("^Cold-call…").fits(name+"-whom").tap(`^Cold-call \w`, "^10$", "^9$").fits(name + "-cold-call").tap("^Back")
	}
	f.run("tournament clock cup next")
	phone.chooseCall().confirmCall().says("Your call was", "The break after level 1 has begun")
	phone.tap("^Dismiss").fits("phone-eight-showdown").tap("^Next hand").says("It is the break")
}

// watchMotion notes the name of each animation that a card begins from now on, and of anything else that moves.
func (p tab) watchMotion() (moved func() []string) {
	evaluate[bool](p, `(window.moved = [], ['animationstart', 'transitionrun'].forEach(kind => addEventListener(kind, event =>
		moved.push(event.target.matches('.card') ? event.animationName : 'something else'), true)), true)`)
	return func() []string {
		// An animation that has yet to have its first frame has sent no event.
		return evaluate[[]string](p, "[...moved, ...document.getAnimations().map(() => 'something')]")
	}
}

func TestCardsMoveOnlyWhereTheDeviceWantsMotion(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	f.serve("127.0.0.1:0")
	f.run("tournament create night --game deadfall --seed 7 --shot-clock 10m")
	f.run("tournament register night --new Ann Bo Cy")
	f.run("tournament start night")
	f.movesUntil("night", "may play a card")
	still := f.phoneToAct(b, "night")
	lively := f.phoneToAct(b, "night").prefers("light", "no-preference")
	lively.until("the cards to come to rest", func() bool { return evaluate[bool](lively, "!document.querySelector('.card').getAnimations().length") })
	movedWhereStill, movedWhereLively := still.watchMotion(), lively.watchMotion()
	moves := func(how string) {
		t.Helper()
		lively.until("a card to be "+how, func() bool { return slices.Contains(movedWhereLively(), how) })
	}

	layACard(still)
	moves("laid")
	for range 2 {
		f.firstLegalMove("night")
	}
	still.chooseCall().confirmCall().says("Your call was")
	moves("turned")
	if moved := movedWhereStill(); len(moved) > 0 {
		t.Errorf("where no motion is wanted, these moved: %q", moved)
	}
}
