package export

import (
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/projections/view"
)

// Cash lays out the treasurer's sheet: a row for each player, and under them the totals.
func Cash(c view.Cash) Sheet {
	sheet := Sheet{
		Title: c.Tournament, Subtitle: []string{"cash", string(c.State)}, Rehearsal: c.Rehearsal,
		Data: c, Rows: make([][]string, len(c.Players)), tab: "Cash",
	}
	add := func(title string, amount func(view.Account) events.Hundredths) {
		AddColumn(&sheet, Numbers(title), c.Players, func(a view.Account) string { return Mark(amount(a) > 0, amount(a).Money()) })
	}
	sheet.must(playerColumn, func(r int) string { return c.Players[r].Player })
	sheet.must(Numbers("Due"), func(r int) string { return c.Players[r].Due.Money() })
	sheet.must(Numbers("Paid"), func(r int) string { return c.Players[r].Paid.Money() })
	add("Owes", owes)
	add("Refund", refund)
	add("Prize", func(a view.Account) events.Hundredths { return a.Prize })
	add("Bounties", func(a view.Account) events.Hundredths { return a.Bounty })
	add("To pay", toPay)

	sheet.Notes = c.Notes
	for _, a := range c.Players {
		if owes(a) > 0 {
			sheet.lines = append(sheet.lines, a.Player+" owes "+owes(a).Money())
		}
		if toPay(a) > 0 {
			sheet.lines = append(sheet.lines, a.Player+" is to have "+toPay(a).Money())
		}
	}
	sheet.lines = append(sheet.lines, sheet.Notes...)
	return sheet
}

func owes(a view.Account) events.Hundredths   { return max(a.Due-a.Paid, 0) }
func refund(a view.Account) events.Hundredths { return max(a.Paid-a.Due, 0) }
func toPay(a view.Account) events.Hundredths  { return a.Prize + a.Bounty + refund(a) }
