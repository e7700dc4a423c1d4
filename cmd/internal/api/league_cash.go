package api

import (
	"context"

	"cardroom.example/cardroom.git/cmd/internal/export"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/view"
)

// The routes for a season's book, which is for the director alone.
var (
	LeagueCash = question("league/cash", Director, read(showBook)).offered("See the season's book")

	_ = question("screen/book", Director, read(func(tx *projections.Tx, c caller, in BookOf) (bookSheet, error) {
		book, err := showBook(tx, c, in)
		return bookSheet{export.SeasonBookGrid(book), book.Pot, book.PlainNotes}, err
	}))

	_ = question("export/book", Director, func(ctx context.Context, c caller, in bookAs) (File, error) {
		book, err := read(showBook)(ctx, c, in.BookOf)
		if err != nil {
			return File{}, err
		}
		return c.save(ctx, export.SeasonBook(book), Naming{}, book.League+" cash", in.Format)
	})
)

// BookOf is the query for a league's book.
type BookOf struct {
	Name string `schema:"name"`
}

type bookAs struct {
	BookOf
	Format string `schema:"format"`
}

// A bookSheet is a season's book, laid out for a page.
type bookSheet struct {
	Table export.Grid     `json:"table"`
	Pot   view.PotAccount `json:"pot"`
	Notes []string        `json:"notes"`
}

func showBook(tx *projections.Tx, _ caller, in BookOf) (view.SeasonBook, error) {
	return view.SeasonBookOf(tx, in.Name)
}
