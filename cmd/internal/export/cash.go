package export

import (
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/projections/view"
)

// cashFields declares the columns of the treasurer's sheet.
func cashFields(currency events.Currency) []field[view.Account] {
	return []field[view.Account]{
		{Column: playerColumn, always: true, cell: func(a view.Account) Cell { return Cell{Text: a.Player} }},
		{Column: Numbers("Due"), always: true, cell: func(a view.Account) Cell { return money(currency, a.Due) }},
		{Column: Numbers("Paid"), always: true, cell: func(a view.Account) Cell { return money(currency, a.Paid) }},
		{Column: Text("Taken by"), cell: func(a view.Account) Cell {
			return Cell{Text: a.TakenBy(currency), Figure: a.TakenBy(events.NoCurrency)}
		}},
		amountIfAny(currency, "Owes", view.Account.Owes),
		amountIfAny(currency, "Refund", view.Account.Refund),
		amountIfAny(currency, "Prize", func(a view.Account) events.Hundredths { return a.Prize }),
		amountIfAny(currency, "Bounties", func(a view.Account) events.Hundredths { return a.Bounty }),
		{Column: Numbers("Prize change"), signed: true, cell: func(a view.Account) Cell { return unlessZero(money(currency, a.PrizeChange)) }},
		amountIfAny(currency, "To pay", view.Account.ToPay),
	}
}

func amountIfAny[Row any](currency events.Currency, title string, amount func(Row) events.Hundredths) field[Row] {
	return field[Row]{Column: Numbers(title), cell: func(row Row) Cell { return unlessZero(money(currency, amount(row))) }}
}

// Cash lays out the treasurer's sheet: a row for each player, and under them the totals.
func Cash(c view.Cash) Sheet {
	sheet := sheetOf(cashFields(c.Currency), c.Players)
	sheet.Title = c.Tournament
	sheet.Subtitle = []string{"cash", string(c.State)}
	sheet.Notes = c.Notes
	sheet.Rehearsal = c.Rehearsal
	sheet.Data = c
	sheet.tab = "Cash"
	for _, a := range c.Players {
		if a.Owes() > 0 {
			sheet.lines = append(sheet.lines, a.Player+" owes "+c.Currency.Format(a.Owes()))
		}
		if a.ToPay() > 0 {
			sheet.lines = append(sheet.lines, a.Player+" is to have "+c.Currency.Format(a.ToPay()))
		}
	}
	sheet.lines = append(sheet.lines, sheet.Notes...)
	return sheet
}

// CashGrid lays out every row of the treasurer's sheet for a page.
func CashGrid(c view.Cash) Grid { return gridOf(cashFields(c.Currency), c.Players, len(c.Players)) }
