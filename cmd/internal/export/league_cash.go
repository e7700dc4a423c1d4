package export

import (
	"maps"
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/projections/view"
)

type bookField = field[view.BookLine]

// bookFields declares the columns of a season's book, with one for each of its cuts.
func bookFields(book view.SeasonBook) []bookField {
	fields := []bookField{
		{Column: Column{Title: "Night", Kind: nightKind}, always: true, cell: func(l view.BookLine) Cell { return Cell{Text: l.Tournament} }},
		{Column: Text("Date").minor(), cell: func(l view.BookLine) Cell { return Cell{Text: l.Date} }},
		{Column: Numbers("Entries").minor(), always: true, cell: func(l view.BookLine) Cell { return whole(l.Entries) }},
		{Column: Numbers("Takings"), always: true, cell: func(l view.BookLine) Cell { return money(book.Currency, l.Takings) }},
		amountIfAny(book.Currency, "Added", func(l view.BookLine) events.Hundredths { return l.Added }),
		amountIfAny(book.Currency, "Fees", func(l view.BookLine) events.Hundredths { return l.Fees }),
	}
	for _, name := range slices.Sorted(maps.Keys(book.Total.Cuts)) {
		fields = append(fields, amountIfAny(book.Currency, "For "+name, func(l view.BookLine) events.Hundredths { return l.Cuts[name] }))
	}
	return append(fields,
		amountIfAny(book.Currency, "Prizes", func(l view.BookLine) events.Hundredths { return l.Prizes }),
		amountIfAny(book.Currency, "Bounties", func(l view.BookLine) events.Hundredths { return l.Bounties }),
	)
}

// SeasonBook lays out a league's book: a row for each night, and under them the totals and the pot.
func SeasonBook(book view.SeasonBook) Sheet {
	sheet := sheetOf(bookFields(book), book.Nights)
	sheet.Title = book.League
	sheet.Subtitle = []string{"cash"}
	sheet.Notes = book.Notes
	sheet.plain = &plainText{sheet.Subtitle, book.PlainNotes}
	sheet.Rehearsal = book.Rehearsal
	sheet.Data = book
	sheet.tab = "Cash"
	for _, night := range book.Nights {
		sheet.lines = append(sheet.lines, night.Tournament+" took "+book.Currency.Format(night.Takings))
	}
	sheet.lines = append(sheet.lines, sheet.Notes...)
	return sheet
}

// SeasonBookGrid lays out every row of a league's book for a page.
func SeasonBookGrid(book view.SeasonBook) Grid {
	nights := slices.Clone(book.Nights)
	for i, night := range nights {
		nights[i].Date = phrase.Day(night.Date).InWords()
	}
	return gridOf(bookFields(book), nights, len(nights))
}
