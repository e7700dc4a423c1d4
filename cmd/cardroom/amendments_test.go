package main

import "testing"

// finishedCup leaves a club with one finished night, which Ann has won, in a season.
func finishedCup(f folder) {
	f.run("league create Winter --points 10,6,4,2")
	f.run("tournament create cup --game deadfall --cards real --rounds 1 --buy-in 10 --payout 100 --league Winter")
	f.run("tournament register cup --new Ann Bo Cy Di")
	f.run("tournament start cup")
	f.run("table result cup 1 Ann=6 Bo=2 Cy=-2 Di=-6")
	f.run("tournament next cup")
}

func TestThePagesAskWhyAResultIsAmendedAndThenShowIt(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	s := f.serve("127.0.0.1:0")
	finishedCup(f)
	receipt := read[struct{ Receipt string }](f, "tournament show cup").Receipt
	phone := b.phone(f.links("cup")["Ann"]).says("You won")
	public := b.phone(s.URL).fill("^The receipt", receipt).tap("^Check$").says("is the receipt of cup", "That result stands.").shot("receipt-stands")
	why := hostile("the sheet was upside down")

	p := b.laptop(s.Desk).tap("^Undo$").says("This takes back the finish", "has given out its result")
	p.fill("^Reason, if any", why).shot("amendment-reopening").tap("^Take it back$").says("Its finish was undone by the director")
	phone.says("Its finish was undone")
	f.run("tournament undo cup")
	f.run("table result cup 1 Ann=2 Bo=6 Cy=-2 Di=-6")
	p.tap("^Finish$").says("This amends the result of cup", "Bo 2nd → 1st").doesNotSay("Reason, if any").tap("^Finish$")

	p.says("Amended by the director", why, "0.00 → 40.00", "was 2nd").shot("amendment-night")
	phone.says("You finished 2nd", why, "40.00 → 0.00").shot("amendment-phone")
	b.wall(s.URL + "/display").says("Amended at").shot("amendment-wall")
	b.phone(s.URL + "/standings?tournament=cup").says(why).shot("amendment-standings")
	b.laptop(s.URL+"/club/nights/1.html").says(why, receipt, "its result has since been changed").shot("amendment-site")
	public.tap("^Check$").says("That result no longer stands.", why, "2nd → 1st").shot("receipt-amended")
	p.tap("^Club$", "^Check a receipt").fill("^The receipt", receipt).tap("^Check$").says("no longer stands", why, "The record is whole").shot("receipt-director")
}

func TestAClosedSeasonsPageInsistsOnAReason(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	s := f.serve("127.0.0.1:0")
	finishedCup(f)
	f.run("league close Winter")

	p := b.laptop(s.Desk).tap("^Undo$").says("This still reaches the closed table of Winter", "Ann 1st → no place")
	p.tap("^Take it back$").shot("amendment-closed")
	f.wantEvents("command.undone", 0)
	p.fill("^Reason, which everyone", "played in the wrong season").tap("^Take it back$").says("Its finish was undone")
	p.tap("^Seasons$").says("Amended by the director", "played in the wrong season", "10 → 0").shot("amendment-season")
}
