package wording

import (
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/sentence"
)

// ofTheNight words a tournament's start, its settings, its clock and its end.
var ofTheNight = []row{
	worded(func(events.TournamentStarted, Context) words {
		return words{undone: say("the start")}
	}),
	worded(func(events.TournamentChanged, Context) words {
		return words{
			undone: say("the change of settings"),
			about:  theSettings,
		}
	}),
	worded(func(events.ClockSet, Context) words {
		return words{
			undone:  say("the setting of the clock"),
			follows: true, // as when the clock starts with a round
			about:   theClock,
		}
	}),
	worded(func(f events.HandForHand, _ Context) words {
		w := words{
			news:    say("Play is no longer hand for hand"),
			undone:  say("the switch of hand for hand"),
			about:   theHandForHand,
			restsOn: []topic{theHandForHand, theRound},
		}
		if f.On {
			w.news = say("Play is now hand for hand: each table waits for the others after every hand")
		}
		return w
	}),
	worded(func(f events.TournamentFinished, c Context) words {
		return words{
			news:   finish(f, c),
			undone: say("the finish"),
			about:  theEnd,
			ends:   []topic{theRound},
		}
	}),
	worded(func(f events.TournamentCancelled, c Context) words {
		return words{
			news:   say("%s is cancelled", c.Tournament),
			reason: f.Reason,
			undone: say("the cancellation"),
			about:  theEnd,
			ends:   []topic{theRound},
		}
	}),

	// These are never undone, and every screen shows what they lead to.
	silent[events.TournamentCreated](),
	silent[events.TournamentSeeded](),
	silent[events.ClockIdled](),

	// An undo is told by what it takes back.
	silent[events.Undone](),

	// A reason is told with its amendment.
	silent[events.ReasonGiven](),
}

func finish(f events.TournamentFinished, c Context) sentence.Parts {
	news := say("%s has finished", c.Tournament)
	if f.Abandoned {
		news = say("%s. Round %d was not completed, and does not count", news, c.Round)
	}
	var shares []sentence.Parts
	for _, share := range f.Deal {
		if share.Prize > 0 {
			shares = append(shares, say("%s %s", c.player(share.Player), c.Currency.Format(share.Prize)))
		}
	}
	if shares != nil {
		news = say("%s. A deal took the place of the prizes still to be won: %s", news, sentence.And(shares))
	}
	return news
}
