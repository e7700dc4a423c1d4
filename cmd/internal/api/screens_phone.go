package api

import (
	"context"
	"slices"

	"cardroom.example/cardroom.git/cmd/internal/room"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/view"
)

type phone struct {
	view.Phone
	Clocks room.Clocks     `json:"shot_clocks"`
	Season *view.OwnSeason `json:"season,omitzero"` // its live table

	link league.Link
}

func showPhone(ctx context.Context, c caller, _ None) (p phone, err error) {
	p.link = c.link.Link
	if p.Phone, err = projections.ReadWith(ctx, c.DB, view.PhoneOf, p.link); err != nil {
		return p, err
	}
	season, err := c.season(ctx, p.link.Tournament, p.State)
	p.Season = season.For(p.link.Player)
	if err != nil || p.Table == nil || p.Table.Hand == nil {
		return p, err
	}
	p.Clocks = c.Room.Clocks(p.link.Tournament, *p.Table.Hand)
	// While the clocks are held, as for Ready, nobody's turn has come yet.
	theirTurn := p.Clocks.Held == "" && len(p.Table.Legal) > 0
	if theirTurn || slices.Contains(p.Clocks.Ready, p.Spot.Seat) {
		p.Showdown = nil
	}
	return p, nil
}

type sheet struct {
	view.Sheet
	Number int `json:"number"` // of its table

	Player  string `json:"player,omitzero"`   // whose link it came by, if not a table's
	NotKept string `json:"not_kept,omitzero"` // why they do not have the sheet, and so are shown no table
	view.OwnPart

	tournament events.TournamentID
}

func showSheet(tx *projections.Tx, c caller, _ None) (sheet, error) {
	if c.role == Player {
		return showKeptSheet(tx, c)
	}
	shown, err := view.SheetOf(tx, c.link.Link)
	return sheet{Sheet: shown, Number: c.link.Table, tournament: c.link.Tournament}, err
}
