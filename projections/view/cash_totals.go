package view

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/league/tournament"
)

// totals says what came in, where it goes, and what that leaves in the box.
func (c Cash) totals() []string {
	in := amounts{}.and(c.Due, "is due").and(c.Added, "is added")
	state := amounts{}.and(c.Paid, "has been paid").and(c.Owed, "is still owed").and(c.Refunds, "is to be refunded")
	out := amounts{}.and(c.Prizes, "in prizes").and(c.Bounties, "in bounties").and(c.Fees, "in fees")
	for _, name := range slices.Sorted(maps.Keys(c.Cuts)) {
		out = out.and(c.Cuts[name], "for "+name)
	}
	return slices.Concat(in.after("In"), out.after("Out"), state.after("So far"), c.takingTotals(), c.boxTotals())
}

func (c Cash) boxTotals() []string {
	whole := c.Box + c.Won + c.Refunds
	with := amounts{}.and(c.Float, "of float").and(c.Added, "that is added")
	counting := ""
	if len(with) > 0 {
		counting = ", counting the " + strings.Join(with, " and the ")
	}
	says := []string{fmt.Sprintf("The box should hold %s%s.", whole.Money(), counting)}
	switch {
	case c.Box < 0:
		says = append(says, fmt.Sprintf("That is %s too little for the %s that is to be paid out.", (-c.Box).Money(), (whole-c.Box).Money()))
	case whole != c.Box:
		says = append(says, fmt.Sprintf("Once %s is paid out, %s should be left.", (whole-c.Box).Money(), c.Box.Money()))
	}
	if c.State == tournament.Finished && c.Box > 0 {
		says = append(says, c.leftOver()...)
	}
	if c.Counted == nil {
		return says
	}
	verdict := "is right"
	switch off := *c.Difference; {
	case off == 0:
	case *c.Counted == whole:
		verdict = "is right if nothing has been paid out yet"
	case off > 0:
		verdict = "is " + off.Money() + " over"
	default:
		verdict = "is " + (-off).Money() + " short"
	}
	return append(says, fmt.Sprintf("%s was counted, which %s.", c.Counted.Money(), verdict))
}

// leftOver says whose money is left in the box, once every prize has been paid.
func (c Cash) leftOver() []string {
	var cuts events.Hundredths
	for _, cut := range c.Cuts {
		cuts += cut
	}
	parts := amounts{}.and(c.Float, "of float").and(c.Fees, "in fees").and(cuts, "in cuts").and(c.Prizes+c.Bounties-c.Won, "that nobody won")
	says := "That is " + phrase.And(parts)
	if c.Owed > 0 {
		says += ", less the " + c.Owed.Money() + " that is still owed"
	}
	return []string{says + "."}
}

// amounts are the parts of a sentence about money. A part that is 0 is left out.
type amounts []string

func (a amounts) and(amount events.Hundredths, what string) amounts {
	if amount == 0 {
		return a
	}
	return append(a, amount.Money()+" "+what)
}

func (a amounts) after(subject string) []string {
	if len(a) == 0 {
		return nil
	}
	return []string{subject + ": " + phrase.And(a) + "."}
}
