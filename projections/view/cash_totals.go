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
	in := c.amounts().and(c.Due, "is due").and(c.Added, "is added")
	state := c.amounts().and(c.Paid, "has been paid").and(c.Owed, "is still owed").and(c.Refunds, "is to be refunded")
	out := c.amounts().and(c.Prizes, "in prizes").and(c.Bounties, "in bounties").and(c.Fees, "in fees").andCuts(c.Cuts, c.CutPercents)
	return slices.Concat(in.after("In"), out.after("Out"), state.after("So far"), c.takingTotals(), c.boxTotals())
}

func (c Cash) boxTotals() []string {
	whole := c.Box + c.Won + c.Refunds
	with := c.amounts().and(c.Float, "of float").and(c.Added, "that is added")
	counting := ""
	if len(with.parts) > 0 {
		counting = ", counting the " + strings.Join(with.parts, " and the ")
	}
	says := []string{fmt.Sprintf("The box should hold %s%s.", c.Currency.Format(whole), counting)}
	switch {
	case c.Box < 0:
		says = append(says, fmt.Sprintf("That is %s too little for the %s that is to be paid out.", c.Currency.Format(-c.Box), c.Currency.Format(whole-c.Box)))
	case whole != c.Box:
		says = append(says, fmt.Sprintf("Once %s is paid out, %s should be left.", c.Currency.Format(whole-c.Box), c.Currency.Format(c.Box)))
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
		verdict = "is " + c.Currency.Format(off) + " over"
	default:
		verdict = "is " + c.Currency.Format(-off) + " short"
	}
	return append(says, fmt.Sprintf("%s was counted, which %s.", c.Currency.Format(*c.Counted), verdict))
}

// leftOver says whose money is left in the box, once every prize has been paid.
func (c Cash) leftOver() []string {
	var cuts events.Hundredths
	for _, cut := range c.Cuts {
		cuts += cut
	}
	left := c.amounts().and(c.Float, "of float").and(c.Fees, "in fees").and(cuts, "in cuts").and(c.Prizes+c.Bounties-c.Won, "that nobody won")
	says := "That is " + phrase.And(left.parts)
	if c.Owed > 0 {
		says += ", less the " + c.Currency.Format(c.Owed) + " that is still owed"
	}
	return []string{says + "."}
}

// amounts are the parts of a sentence about money. A part that is 0 is left out.
type amounts struct {
	currency events.Currency
	parts    []string
}

func (c Cash) amounts() amounts { return amounts{currency: c.Currency} }

func (a amounts) and(amount events.Hundredths, what string) amounts {
	if amount != 0 {
		a.parts = append(a.parts, a.currency.Format(amount)+" "+what)
	}
	return a
}

// did is and, with the words before the amount: "gathered 16.00".
func (a amounts) did(what string, amount events.Hundredths) amounts {
	if amount != 0 {
		a.parts = append(a.parts, what+" "+a.currency.Format(amount))
	}
	return a
}

// andCuts adds a part for each cut, with its percentage if it has one: "20.00 for charity (50%)".
func (a amounts) andCuts(cuts, percents map[string]events.Hundredths) amounts {
	for _, name := range slices.Sorted(maps.Keys(cuts)) {
		what := "for " + name
		if percent, has := percents[name]; has {
			what += " (" + percent.String() + "%)"
		}
		a = a.and(cuts[name], what)
	}
	return a
}

func (a amounts) after(subject string) []string {
	if len(a.parts) == 0 {
		return nil
	}
	return []string{subject + ": " + phrase.And(a.parts) + "."}
}
