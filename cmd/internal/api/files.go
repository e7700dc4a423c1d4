package api

import (
	"bytes"
	"cmp"
	"context"

	"cardroom.example/cardroom.git/cmd/internal/export"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/view"
)

// The routes that answer with a file, for the desk to save or print.
var (
	_ = question("export/standings", Assistant|Director, func(ctx context.Context, c caller, in standingsAs) (File, error) {
		table, err := c.tableReader(ctx, whichTable{in.Live, in.Teams, in.AsOf})
		if err != nil {
			return File{}, err
		}
		var title string // as it is shown, since a file's name is sent out with it
		sheet, err := projections.Read(ctx, c.DB, func(tx *projections.Tx) (export.Sheet, error) {
			tx = in.withNames(tx)
			title = tx.Club().Title(cmp.Or(in.League, in.Tournament))
			return in.sheet(tx, table)
		})
		if err != nil {
			return File{}, err
		}
		if in.Plain {
			sheet = sheet.ForPage()
		}
		return c.save(ctx, sheet, in.Naming, title+export.Mark(sheet.Live, " live")+export.Mark(in.Teams, " team")+" standings", in.Format)
	})
	_ = question("export/seating", Assistant|Director, func(ctx context.Context, c caller, in RoundOf) (File, error) {
		seating, err := projections.Read(ctx, c.DB, func(tx *projections.Tx) (view.Seating, error) {
			return view.SeatingOf(tx, in.Tournament, in.Round)
		})
		if err != nil {
			return File{}, err
		}
		page, err := c.save(ctx, export.Seating(seating), Naming{}, "", string(export.Page))
		return File{Type: "text/html; charset=utf-8", Data: page.Data}, err
	})
)

type standingsAs struct {
	League     string `schema:"league"`
	Tournament string `schema:"tournament"`
	Format     string `schema:"format"`
	AsOf       string `schema:"as_of"`
	Live       bool   `schema:"live"`
	Teams      bool   `schema:"teams"` // their table, and not the players'
	Top        int    `schema:"top"`
	Plain      bool   `schema:"plain"` // in the words that pages use, as a web page always is
	Naming
}

func (in standingsAs) sheet(tx *projections.Tx, table tableReader) (export.Sheet, error) {
	if in.Top < 0 {
		return export.Sheet{}, refusal.New(refusal.Invalid, "The number of places to show cannot be less than 0.")
	}
	trim := export.Trim{Top: in.Top}
	if in.League != "" {
		standings, err := table(tx, in.League)
		return export.League(standings, trim), err
	}
	if in.Live {
		return export.Sheet{}, errOnlySeasonsAreLive()
	}
	standings, err := view.StandingsAsOf(tx, in.Tournament, in.AsOf)
	if err == nil && in.Teams {
		return export.Teams(standings, trim)
	}
	return export.Standings(standings, trim), err
}

// save writes a sheet under the club's letterhead.
func (c caller) save(ctx context.Context, sheet export.Sheet, naming Naming, name, as string) (File, error) {
	format, err := export.ParseFormat(as)
	if err != nil {
		return File{}, err
	}
	sheet.Club, err = projections.Read(ctx, c.DB, func(tx *projections.Tx) (export.Letterhead, error) {
		return letterhead(naming.withNames(tx), format)
	})
	if err != nil {
		return File{}, err
	}
	var data bytes.Buffer
	err = sheet.Write(&data, format)
	return File{name + "." + format.Extension(), "application/octet-stream", data.Bytes()}, err
}
