package api

import (
	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/view"
)

// The routes by which a real-card table's players keep its sheet, and check it.
var (
	_ = action("table/take-sheet", Player, noCommand, nothing[club.TakeSheet])
	_ = action("table/hand-sheet", Player, noCommand, nothing[club.HandSheet])
	_ = action("table/agree", Player, noCommand, nothing[club.Agree])
)

// showKeptSheet is the sheet under a player's link. Once it has lapsed they are still sent
// its news, since their own last entry may be what broke the table up.
func showKeptSheet(tx *projections.Tx, c caller) (s sheet, err error) {
	keeping, err := view.KeepingOf(tx, c.link.Link)
	if err != nil {
		return s, err
	}
	s = sheet{Player: c.link.Name, NotKept: keeping.NotKept, OwnPart: keeping.OwnPart, tournament: c.link.Tournament}
	kept, err := view.SheetOf(tx, league.Link{Tournament: s.tournament, Table: keeping.Table})
	if err != nil || keeping.NotKept == "" {
		s.Sheet, s.Number = kept, keeping.Table
		return s, err
	}
	s.Sheet, err = view.SheetOf(tx, league.Link{Tournament: s.tournament})
	s.News = kept.News
	return s, err
}
