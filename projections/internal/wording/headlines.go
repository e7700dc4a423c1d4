package wording

import (
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/sentence"
)

// Lately is what a tournament's headlines are made from.
type Lately struct {
	Events  []events.Event                    // the last first
	Covered map[events.Undone][]events.Event  // what each undo among them took back
	Spot    func(events.PlayerID) events.Spot // where a player sits now
}

// A Headline is one thing that happened, with the moves that it led to.
type Headline struct {
	Event events.Event // the last that it tells of
	Lead  News
	Moves []Move

	shared bool // it may be told together with the same news of others
}

// A Move is where a player is to sit now.
type Move struct {
	Player string
	To     events.Spot
}

// Headlines tells those of a tournament's latest events that still hold, the last first.
func Headlines(lately Lately, c Context) (headlines []Headline) {
	later := outdated{}
	told := map[breakUp]int{} // where each is among the headlines
	broken := breakUps(lately.Events)
	for _, e := range lately.Events {
		if lately.repeats(e) {
			later.add(c.words(e))
			continue
		}
		if is[events.Undone](e) {
			headline := lately.undo(e, later, c)
			if headline.Lead.Says != "" {
				headlines = append(headlines, headline)
			}
			continue
		}
		w := c.words(e)
		holds := later.holds(w)
		later.add(w)
		if !holds || e.Fact.Kind().Aside {
			continue
		}
		news := w.tell(e.Fact.Kind())
		part, together := broken[e.Seq]
		if !together {
			if news.Says != "" {
				headlines = append(headlines, Headline{Event: e, Lead: news, shared: w.shared})
			}
			continue
		}
		if _, begun := told[part]; !begun {
			told[part] = len(headlines)
			headlines = append(headlines, Headline{Event: e, Lead: part.tell()})
		}
		if f, ok := e.Fact.(events.PlayerMoved); ok {
			headline := &headlines[told[part]]
			headline.Moves = slices.Insert(headline.Moves, 0, Move{c.Name(f.Player), f.To})
		}
	}
	return gathered(headlines)
}

// A breakUp is one table's players being sent to others, or with no table the draw of the final one.
type breakUp struct {
	command int64
	table   int
}

// tell words a break-up as the closing of a table, whichever of its events came last.
func (b breakUp) tell() News {
	w := words{news: brokenUp(b.table)}
	if b.table == 0 {
		w.news = say("The final table is drawn")
	}
	return w.tell(events.TableClosed{}.Kind())
}

// breakUps returns, by seq, what each move and each closing is a part of, if anything.
func breakUps(latest []events.Event) map[int64]breakUp {
	parts := map[int64]breakUp{}
	emptied := map[breakUp]breakUp{} // a table, and what its players last left it for
	for _, e := range slices.Backward(latest) {
		switch f := e.Fact.(type) {
		case events.PlayerMoved:
			from := breakUp{e.Command, f.From.Table}
			switch f.Why {
			case events.Breaking:
				parts[e.Seq], emptied[from] = from, from
			case events.FinalTable:
				final := breakUp{command: e.Command}
				parts[e.Seq], emptied[from] = final, final
			}
		case events.TableClosed:
			if part, ok := emptied[breakUp{e.Command, f.Table}]; ok {
				parts[e.Seq] = part
			}
		}
	}
	return parts
}

// undo tells what was taken back, until that is done again, and who goes back to which seat.
func (l Lately) undo(e events.Event, later outdated, c Context) Headline {
	covered := l.Covered[e.Fact.(events.Undone)]
	headline := Headline{Event: e}
	for _, undone := range covered {
		player, ok := unseated(undone.Fact)
		if !ok || later.has(seatOf(player), theRound) {
			continue
		}
		later[seatOf(player)] = true
		back := l.Spot(player)
		if back.Table != 0 {
			headline.Moves = append(headline.Moves, Move{c.Name(player), back})
		}
	}
	redone := slices.ContainsFunc(covered, func(undone events.Event) bool { return later.has(c.words(undone).about) })
	w := words{helper: e.Helper}
	what := takenBack(e, covered, c)
	switch {
	case what != nil && !redone:
		w.news = say("Undone: %s", what)
	case headline.Moves != nil:
		w.news = say("Some moves are undone")
	}
	headline.Lead = w.tell(e.Fact.Kind())
	if slices.ContainsFunc(covered, is[events.RoundStarted]) {
		later[theRound] = true
	}
	return headline
}

// unseated returns the player whom a fact takes from where they were.
func unseated(f events.Fact) (events.PlayerID, bool) {
	switch f := f.(type) {
	case events.PlayerMoved:
		return f.Player, true
	case events.PlayerOut:
		return f.Player, true
	}
	return 0, false
}

// takenBack is Undone for the whole room, which is not told of moves in a hand, and is told of seats apart.
func takenBack(e events.Event, covered []events.Event, c Context) sentence.Parts {
	outside := slices.DeleteFunc(slices.Clone(covered), func(e events.Event) bool { return !e.Hand.IsZero() })
	causes := slices.DeleteFunc(slices.Clone(outside), is[events.PlayerMoved])
	for _, told := range [][]events.Event{causes, outside} {
		what := Undone(e.Fact.(events.Undone), told, c)
		if what != nil {
			return what
		}
	}
	at := slices.IndexFunc(covered, func(e events.Event) bool { return !e.Hand.IsZero() })
	if at < 0 || e.By != events.ByDirector { // a scorekeeper's slip is of one table only
		return nil
	}
	return say("the last entry at table %d", covered[at].Hand.Table)
}

func is[F events.Fact](e events.Event) bool {
	_, ok := e.Fact.(F)
	return ok
}
