package club

import (
	"fmt"
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/league/tournament"
)

// Two people may act at once, each from a screen that was drawn before the other's command landed. So that
// neither overwrites the other unseen, a request may say how much of the log its screen showed. It is then
// refused if it rests on anything that somebody else has changed since. unseen_touches.go says what each fact touches.

// mostClashes is how many a refusal spells out.
const mostClashes = 4

// A clash is something that somebody else did, and that a command was sent without knowing of.
type clash struct {
	says string
	seq  int64
}

// mustHaveSeen refuses what has been decided, if somebody else has changed what it rests on since that seq.
func (t *turn) mustHaveSeen(seen int64) error {
	if seen == 0 || len(t.events) == 0 || seen >= t.events[0].Seq-1 {
		return nil
	}
	restsOn := map[topic]bool{}
	for _, e := range withoutReadings(t.events) {
		for _, touched := range t.touches(e) {
			for _, on := range touched.restsOn {
				restsOn[on] = true
			}
		}
	}
	return t.mustHaveSeenChanges(seen, restsOn)
}

// mustHaveSeenSales is for a sale or a payment that its rule has refused, or has found nothing to do for. If that is because
// somebody else has just made it, its sender must hear so, and not how to raise a limit and make it twice.
func (t *turn) mustHaveSeenSales(r Request) error {
	var players []string
	var topicOf func(events.PlayerID) topic
	switch c := r.Command.(type) {
	case tournament.Rebuy:
		players, topicOf = []string{c.Player}, chargesOf
	case tournament.AddOn:
		players, topicOf = c.Players, chargesOf
	case tournament.Pay:
		players, topicOf = c.Players, paymentsOf
	}
	restsOn := map[topic]bool{}
	for _, name := range players {
		if player, known := t.env.Club.Known(name); known {
			restsOn[topicOf(player)] = true
		}
	}
	return t.mustHaveSeenChanges(r.Seen, restsOn)
}

// mustHaveSeenChanges refuses a command if somebody else has changed any of some topics since that seq.
func (t *turn) mustHaveSeenChanges(seen int64, restsOn map[topic]bool) error {
	if seen == 0 || len(restsOn) == 0 {
		return nil
	}
	clashes, err := t.clashesSince(seen, restsOn)
	if err != nil || len(clashes) == 0 {
		return err
	}
	return refuseUnseen(clashes)
}

// clashesSince returns what others have done to some topics since a seq, oldest first.
func (t *turn) clashesSince(seen int64, restsOn map[topic]bool) (clashes []clash, _ error) {
	since, err := t.standingSince(seen)
	if err != nil {
		return nil, err
	}
	for _, e := range withoutReadings(since) {
		if !t.isAnothers(e) {
			continue
		}
		touches, err := t.touchesOfStored(e, seen)
		if err != nil {
			return nil, err
		}
		for _, touched := range touches {
			if slices.ContainsFunc(touched.changes, func(changed topic) bool { return restsOn[changed] }) {
				says := fmt.Sprintf("At %s, %s %s.", e.Time.Format("15:04"), t.authorOf(e), touched.did)
				clashes = append(clashes, clash{says, e.Seq})
			}
		}
	}
	return clashes, nil
}

// standingSince returns the club's and the night's events after a seq, less those that have been undone.
func (t *turn) standingSince(seen int64) ([]events.Event, error) {
	var night events.TournamentID
	if t.night != nil {
		night = t.night.ID
	}
	since, err := t.archive.since(night, seen)
	var undos []events.Undone
	for _, e := range since {
		if undo, ok := e.Fact.(events.Undone); ok {
			undos = append(undos, undo)
		}
	}
	return slices.DeleteFunc(since, func(e events.Event) bool {
		undone := slices.ContainsFunc(undos, func(undo events.Undone) bool { return undo.Covers(e.Seq) })
		return undone && e.Tournament != 0 && !e.Fact.Kind().Aside
	}), err
}

// touchesOfStored is touches, but an undo changes whatever it took back that had been seen.
func (t *turn) touchesOfStored(e events.Event, seen int64) ([]touch, error) {
	undo, isUndo := e.Fact.(events.Undone)
	if !isUndo {
		return t.touches(e), nil
	}
	if undo.First > seen {
		return nil, nil
	}
	covered, err := t.archive.covered(undo)
	var touches []touch
	for _, undone := range withoutReadings(covered) {
		for _, touched := range t.touches(undone) {
			touches = append(touches, touch{did: "took back an entry that " + touched.did, changes: touched.changes})
		}
	}
	return touches, err
}

// withoutReadings leaves out each reading of the clock that only comes with a change of settings.
func withoutReadings(all []events.Event) []events.Event {
	changesSettings := map[int64]bool{} // by command
	for _, e := range all {
		if _, ok := e.Fact.(events.TournamentChanged); ok {
			changesSettings[e.Command] = true
		}
	}
	return slices.DeleteFunc(slices.Clone(all), func(e events.Event) bool {
		_, isReading := e.Fact.(events.ClockSet)
		return isReading && changesSettings[e.Command]
	})
}

// isAnothers reports whether somebody other than the command's sender entered an event, in running the night.
func (t *turn) isAnothers(e events.Event) bool {
	if e.By != events.ByDirector && e.By != events.ByScorekeeper {
		return false
	}
	if t.keeper != 0 || e.Keeper != 0 {
		return e.Keeper != t.keeper
	}
	return e.By != actorOf(t.from) || e.Helper != t.helper() // by the link, since a director's command may act as the bots
}

func (t *turn) authorOf(e events.Event) string {
	if e.Keeper != 0 {
		return t.env.Club.Name(e.Keeper)
	}
	return e.Author()
}

func refuseUnseen(clashes []clash) error {
	refused := refusal.New(refusal.Stale, "Somebody else has changed this since you looked, so that did not count.").
		Advise("If it is still wanted, send it again.")
	refused.Seq = clashes[len(clashes)-1].seq
	for _, c := range clashes {
		if !slices.Contains(refused.Details, c.says) {
			refused.Details = append(refused.Details, c.says)
		}
	}
	if more := len(refused.Details) - mostClashes; more > 0 {
		refused.Details = append(refused.Details[:mostClashes], fmt.Sprintf("And %d more.", more))
	}
	return refused
}
