package league

import (
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/remedy"
)

// This file tells the director what a finish rests on, before it is too late.

// A FinishPreview is what the places and prizes would rest on, were a running tournament to finish now.
type FinishPreview struct {
	NoShows []events.PlayerID
	Prizes  []events.Hundredths // by place, without those
	Counts  []Count             // in a real-card freezeout
}

// PreviewFinish returns the zero FinishPreview for a tournament that is not running.
func (t *Tournament) PreviewFinish(env Env) (preview FinishPreview) {
	if t.State != Running {
		return preview
	}
	quiet := env
	quiet.Warn = func(string, ...any) {}
	end, _ := t.endNow(quiet, nil) // one that is refused has abandoned no round
	preview.NoShows = noShowsIn(t.absentees(env.Club, events.TournamentFinished{Abandoned: end.abandoned}))
	preview.Prizes = t.prizesWithout(preview.NoShows...)
	if f, ok := t.format.(*freezeout); ok {
		preview.Counts = f.counts(env, f.active())
	}
	return preview
}

func noShowsIn(marks []events.NoShowMarked) []events.PlayerID {
	players := make([]events.PlayerID, len(marks))
	for i, mark := range marks {
		players[i] = mark.Player
	}
	return players
}

// WarnOfFinish is given the events of a command that has just finished the tournament. It names
// those whom that made no-shows, and the disputes that have no ruling. A dry run says so beforehand.
func (t *Tournament) WarnOfFinish(env Env, decided []events.Event) {
	t.warnOfAbsence(env, decided, events.Unseen, "never opened their link or had a move entered, and did not pay")
	t.warnOfAbsence(env, decided, events.Unseated, "had no seat in a round that counts")
	var open []string
	for _, dispute := range t.Disputes {
		if dispute.Rulings == nil {
			open = append(open, DisputeID(t.Name, dispute.Dispute))
		}
	}
	if n := len(open); n > 0 {
		env.Advise("%s %s %s still to be ruled on, which could change the places.{ %s shows what is claimed.}",
			phrase.Agree(n, "Dispute", "Disputes"), phrase.And(phrase.Some(open)), phrase.Agree(n, "is", "are"), remedy.See("dispute/list"))
	}
}

func (t *Tournament) warnOfAbsence(env Env, decided []events.Event, why events.Absence, because string) {
	var absent []*entry
	for _, e := range decided {
		if mark, ok := e.Fact.(events.NoShowMarked); ok && mark.Why == why {
			absent = append(absent, t.byPlayer[mark.Player])
		}
	}
	if absent == nil {
		return
	}
	lift := remedy.Run("tournament drop", t.Name, "PLAYER").With("no_show", true).With("back", true)
	env.Advise("%s %s. The finish makes them %s, with no place, no league result and no buy-in to pay. If that is wrong, {use %s|click their name afterwards}.",
		listNames(env, absent), because, phrase.Agree(len(absent), "a no-show", "no-shows"), lift)
}
