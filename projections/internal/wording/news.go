package wording

import (
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/sentence"
)

// News is one event as it is told. There is none if Says is empty.
type News struct {
	Kind    string         `json:"kind"`             // of its event
	Says    string         `json:"says"`             // the whole of it, with any reason
	Plain   string         `json:"plain"`            // the same as a page shows it
	Parts   sentence.Parts `json:"parts"`            // a whole sentence too, without the reason
	Reason  string         `json:"reason,omitzero"`  // a person's own words, unless those are withheld
	Helper  string         `json:"helper,omitzero"`  // who entered it, if a helper did
	Gains   []Gain         `json:"gains,omitempty"`  // what it gives to players, or takes from them
	Hand    events.HandID  `json:"hand,omitzero"`    // the hand that it is about
	Dispute int            `json:"dispute,omitzero"` // the number of the dispute that it is about
}

// A Gain is a change to a player's coins, points or score.
type Gain struct {
	To     string            `json:"to,omitzero"`    // the player who gets it
	From   string            `json:"from,omitzero"`  // the player who pays it, if one does
	Amount events.Hundredths `json:"amount"`         // below 0 for a penalty
	Unit   string            `json:"unit,omitzero"`  // such as "coin"; absent for a score in the game
	Total  bool              `json:"total,omitzero"` // it takes the place of the player's score, and is not added to it
}

// whole gives a number of coins or points as an amount.
func whole(n int) events.Hundredths { return 100 * events.Hundredths(n) }

// Tell returns what the players should be told of an event. They are told nothing of an aside.
func Tell(e events.Event, c Context) News {
	if e.Fact.Kind().Aside {
		return News{}
	}
	return c.words(e).tell(e.Fact.Kind())
}

// Aside returns what is noted beside a hand for one of its asides.
func Aside(e events.Event, c Context) News { return c.words(e).tell(e.Fact.Kind()) }

func (w words) tell(kind events.Kind) News {
	if w.news == nil {
		return News{}
	}
	news := News{Kind: kind.Name, Parts: say("%s.", w.news), Helper: w.helper, Gains: w.gains, Hand: w.hand, Dispute: w.dispute}
	if w.reason != events.Withheld {
		news.Reason = w.reason
	}
	told := news.Parts
	switch {
	case news.Reason == "":
	case w.labelled:
		told = say("%s Reason: %s", news.Parts, news.Reason)
	default:
		told = say("%s: %s", w.news, news.Reason)
	}
	news.Says = told.String()
	news.Plain = told.Plain()
	return news
}
