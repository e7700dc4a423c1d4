package wording

import (
	"fmt"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/sentence"
)

// ofSeating words rounds, tables, and who sits where.
var ofSeating = []row{
	worded(func(f events.RoundStarted, c Context) words {
		w := words{
			undone: say("the seating of round %d", f.Round),
			about:  theRound,
		}
		if len(f.Drawn) > 0 {
			w.news = say("A tie for the last seat in the final was drawn, in this order: %s", sentence.Some(c.players(f.Drawn)))
		}
		return w
	}),
	worded(func(f events.ByeGiven, c Context) words {
		return words{
			news:    say("%s <has|have> a bye", c.player(f.Player)),
			shared:  true,
			ends:    []topic{seatOf(f.Player)},
			restsOn: []topic{seatOf(f.Player), theRound},
		}
	}),
	worded(func(f events.PlayerSent, c Context) words {
		player := c.player(f.Player)
		return words{
			news:    say("%s <is|are> to move to table %d once this hand has ended, if there is still room", player, f.Table),
			undone:  say("the move of %s", player),
			about:   sendingOf(f.Player),
			restsOn: []topic{sendingOf(f.Player), seatOf(f.Player), tableNumber(f.Table), theRound},
		}
	}),
	worded(func(f events.PlayerMoved, c Context) words {
		player := c.player(f.Player)
		w := words{
			news:    movement(player, f),
			about:   sendingOf(f.Player),
			ends:    []topic{seatOf(f.Player)},
			restsOn: []topic{seatOf(f.Player), theRound},
		}
		if f.Why != events.Leaving && f.Why != events.Arriving && f.Why != events.Qualifying {
			w.undone = say("the move of %s", player)
		}
		return w
	}),
	worded(func(f events.TableSeated, _ Context) words {
		if len(f.Seats) > 0 {
			return ofTable(f.Table, nil)
		}
		return ofTable(f.Table, say("Table %d opens", f.Table))
	}),
	worded(func(f events.TableClosed, c Context) words {
		return ofTable(f.Table, closing(f, c))
	}),
	worded(func(f events.TableReopened, _ Context) words {
		return ofTable(f.Table, say("Table %d is open again", f.Table))
	}),
	worded(func(f events.TableTied, c Context) words {
		return ofTable(f.Table, say("At table %d, %s", f.Table, playOff(c.players(f.Players))))
	}),
	worded(func(f events.TableUndealt, _ Context) words {
		return words{undone: say("saying that table %d had not dealt", f.Table)}
	}),
	worded(func(f events.KnockoutCut, c Context) words {
		w := words{about: theCut}
		if len(f.Out) > 0 {
			w.news = say("Out in round %d: %s", f.Round, sentence.Some(c.players(f.Out)))
		}
		return w
	}),
	worded(func(f events.PlayerQualified, c Context) words {
		player, other := c.player(f.Player), c.player(f.InPlaceOf)
		w := words{
			news:    say("%s <goes|go> through in place of %s, since a result has changed", player, other),
			undone:  say("putting %s through in place of %s", player, other),
			ends:    []topic{theCut},
			restsOn: []topic{theRound},
		}
		if f.Drawn {
			w.news = say("%s. A tie was drawn by lot", w.news)
		}
		return w
	}),

	// These only come with a seating or a hand, which every screen shows.
	silent[events.RoundsPlanned](),
	silent[events.KnockoutDrawn](),
	silent[events.TablePlaying](),
}

// ofTable words a change in whether a table is playing, which holds until the next such change.
func ofTable(table int, news sentence.Parts) words {
	return words{
		news:    news,
		ends:    []topic{tableNumber(table)},
		restsOn: []topic{tableNumber(table), theRound},
	}
}

func movement(player sentence.Parts, f events.PlayerMoved) sentence.Parts {
	switch {
	case f.To.Table == 0 && f.From.Table == 0:
		return say("%s no longer <has|have> a bye", player)
	case f.To.Table == 0:
		return say("%s <leaves|leave> %s", player, spot(f.From))
	case f.From.Table == 0:
		return say("%s <sits|sit> at %s", player, spot(f.To))
	case f.Why == events.FinalTable:
		return say("%s <moves|move> from %s to the final table, which is %s", player, spot(f.From), spot(f.To))
	}
	return say("%s <moves|move> from %s to %s", player, spot(f.From), spot(f.To))
}

func spot(s events.Spot) string { return fmt.Sprintf("table %d, seat %s", s.Table, s.Seat) }

func closing(f events.TableClosed, c Context) sentence.Parts {
	if c.BreaksTables() {
		return brokenUp(f.Table)
	}
	seats := c.TableSeats(f.Round, f.Table)
	if len(seats) != 1 {
		return nil
	}
	return say("%s <is|are> alone at table %d, which is a bye unless someone is moved there", c.player(seats[0].Player), f.Table)
}

func brokenUp(table int) sentence.Parts { return say("Table %d is broken up", table) }

// PlayOff says why a table is playing on.
func PlayOff(tied []string) string {
	players := make([]sentence.Parts, len(tied))
	for i, name := range tied {
		players[i] = sentence.Player(name)
	}
	return say("%s.", playOff(players)).String()
}

func playOff(tied []sentence.Parts) sentence.Parts {
	return say("%s are tied, so the whole table plays one more hand. Only their order is at stake", sentence.And(tied))
}
