package tournament

import (
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/league"
)

// A keeper is a player who has taken their table's sheet, and the seat that they had then.
type keeper struct {
	player events.PlayerID
	seat   *seat
	since  int64 // a seq
}

// foldKeeper allows for an undo having taken away the table, or the player's seat at it.
func (t *Tournament) foldKeeper(f events.SheetKept, seq int64) {
	if tb, err := t.tableIn(f.Round, f.Table); err == nil {
		tb.keeper = keeper{f.Player, tb.seatOf(f.Player), seq}
	}
}

// TakeSheet decides that a player records their table from now on. They need not
// wait to be handed it, since the phone that has it may have gone flat.
func (t *Tournament) TakeSheet(env league.Env, player events.PlayerID) ([]events.Event, error) {
	tb, err := t.keepable(player)
	if err != nil {
		return nil, err
	}
	switch has := t.keeperOf(tb); {
	case has == player:
		return nil, nil
	case has != 0:
		env.Warn("%s has the sheet. Their phone will record nothing more, not even what it has still to send.", env.Club.Name(has))
	}
	return t.events(events.SheetKept{Round: t.Round(), Table: tb.number, Player: player}), nil
}

// HandSheet decides that whoever has a sheet hands it to another player at the table, or with "" puts it down.
func (t *Tournament) HandSheet(env league.Env, from events.PlayerID, to string) ([]events.Event, error) {
	number, err := t.KeptBy(env, from)
	if err != nil {
		return nil, err
	}
	kept := events.SheetKept{Round: t.Round(), Table: number, From: from}
	if to == "" {
		return t.events(kept), nil
	}
	tb := t.tableAt(kept.Round, number)
	letter, err := FindSitter(sitters(env.Club, tb.playing()), env.Club.CurrentName(to), tb.where())
	if err != nil {
		return nil, err
	}
	kept.Player = tb.seatAt(letter).player
	if kept.Player == from {
		return nil, nil
	}
	if !t.Opened(kept.Player) {
		env.Warn("%s has not opened their link, so they may have no phone to keep it on.", env.Club.Name(kept.Player))
	}
	return t.events(kept), nil
}

// KeptBy returns the table whose sheet a player has, or else why they have none.
func (t *Tournament) KeptBy(env league.Env, player events.PlayerID) (int, error) {
	tb, err := t.keepable(player)
	if err != nil {
		return 0, err
	}
	switch has := t.keeperOf(tb); has {
	case player:
		return tb.number, nil
	case 0:
		return 0, refusal.New(refusal.Forbidden, "You do not have the sheet of table %d.", tb.number).Advise("Take it up first.")
	default:
		return 0, refusal.New(refusal.Forbidden, "%s has the sheet of table %d.", env.Club.Name(has), tb.number).
			Advise("Ask them to enter it, or take the sheet over.")
	}
}

// LastKeptBy returns the table of this round whose sheet a player was the last to have,
// though it may have lapsed, or 0.
func (t *Tournament) LastKeptBy(player events.PlayerID) (number int) {
	if t.Round() == 0 {
		return 0
	}
	var latest int64
	for _, tb := range t.round().tables {
		if tb.keeper.player == player && tb.keeper.since > latest {
			number, latest = tb.number, tb.keeper.since
		}
	}
	return number
}

// keeperOf returns who has a table's sheet, or 0. Every move and every round gives a
// player a new seat, so the sheet lapses with no event to say so.
func (t *Tournament) keeperOf(tb *table) events.PlayerID {
	if k := tb.keeper; k.seat != nil && k.seat == t.seatNow(k.player) {
		return k.player
	}
	return 0
}

// MayTakeSheet reports whether a player may keep their table's sheet.
func (t *Tournament) MayTakeSheet(player events.PlayerID) bool {
	_, err := t.keepable(player)
	return err == nil
}

// keepable returns the table whose sheet a player may take.
func (t *Tournament) keepable(player events.PlayerID) (*table, error) {
	if t.dealt() {
		return nil, refusal.New(refusal.Forbidden, "Cardroom deals %s, so its tables have no sheet.", t.Name)
	}
	seat := t.seatNow(player)
	if seat == nil {
		return nil, refusal.New(refusal.Forbidden, "You are not at a table, so there is no sheet for you to keep.").
			Advise("If something needs putting right, ask the director.")
	}
	return seat.table, nil
}

// seatNow returns where a player is playing, or nil.
func (t *Tournament) seatNow(player events.PlayerID) *seat {
	e := t.byPlayer[player]
	if e == nil || t.State != Running || e.dropped || e.out != nil {
		return nil
	}
	return e.seat
}
