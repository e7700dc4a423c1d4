package projections

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
)

// undo folds a tournament again without a command, and takes out the hands that it ended.
func (r *rows) undo(ctx context.Context, id events.TournamentID, f events.Undone) error {
	delete(r.tournaments, id)
	t, err := r.tournament(ctx, id)
	if err != nil {
		return err
	}
	r.entered[id] = true
	return cmp.Or(r.exec(ctx, "DELETE FROM hands WHERE ended BETWEEN ? AND ?", f.First, f.Last), r.rescore(ctx, id, t.Cases()...))
}

// isUndone reports whether an event has been taken back.
func (r *rows) isUndone(e events.Event) bool {
	later, _ := slices.BinarySearchFunc(r.undone, e.Seq, bySeq)
	return slices.ContainsFunc(r.undone[later:], func(undo events.Event) bool {
		return undo.Tournament == e.Tournament && undo.Fact.(events.Undone).Covers(e.Seq)
	})
}

// Undid says what an undo took back: "the result of table 3 in round 2".
func (db *DB) Undid(ctx context.Context, f events.Undone) (string, error) {
	return ask(ctx, db, func(r *rows) (string, error) {
		undone, err := r.events(ctx, Span{f.First, f.Last})
		undone = slices.DeleteFunc(undone, func(e events.Event) bool { return e.Tournament == 0 })
		if len(undone) > 0 && undone[0].Kind == (events.HandStarted{}).Kind().Name { // an import, or a first move
			return fmt.Sprint("everything from the start of ", undone[0].Hand), err
		}
		var what []string
		for _, e := range undone {
			if did := r.did(e, f.First); did != "" && !slices.Contains(what, did) {
				what = append(what, did)
			}
		}
		return phrase.And(phrase.Some(what)), err
	})
}

// did names what an event records, or returns "" for one that only follows from another.
func (r *rows) did(e events.Event, first int64) string {
	name := r.club.Name
	switch f := e.Fact.(type) {
	case events.PlayerRegistered:
		return "the entry of " + name(f.Player)
	case events.PlayerDropped:
		return "the drop of " + name(f.Player)
	case events.PlayerOut:
		return name(f.Player) + " going out"
	case events.PlayerMoved:
		if f.Why != events.Leaving && f.Why != events.Arriving {
			return "the move of " + name(f.Player)
		}
	case events.PlayerSent:
		return "the move of " + name(f.Player)
	case events.PlayerAdjusted:
		return "the adjustment for " + name(f.Player)
	case events.PlayerReplaced:
		return fmt.Sprintf("giving the entry of %s to %s", name(f.Wrong), name(f.Right))
	case events.TournamentStarted:
		return "the start"
	case events.RoundStarted:
		return fmt.Sprint("the seating of round ", f.Round)
	case events.TableTotalled:
		if f.Was != nil {
			return fmt.Sprintf("the correction of table %d in round %d", f.Table, f.Round)
		}
		return fmt.Sprintf("the result of table %d in round %d", f.Table, f.Round)
	case events.CoinsCounted:
		return fmt.Sprint("the count at table ", f.Table)
	case events.ClockSet:
		if e.Seq == first { // and not the clock starting with a round
			return "the setting of the clock"
		}
	case events.HandForHand:
		return "the switch of hand for hand"
	case events.TournamentChanged:
		return "the change of settings"
	case events.TournamentFinished:
		return "the finish"
	case events.TournamentCancelled:
		return "the cancellation"
	case events.DisputeOpened:
		return fmt.Sprint("the dispute about ", f.Hand)
	case events.DisputeRuled:
		return fmt.Sprint("the ruling on ", f.Hand)
	}
	mover, moved := e.Fact.(engine.Mover)
	if !moved {
		return ""
	}
	move := mover.Move()
	if e.Fact.Kind().Secrecy != events.Public {
		move = engine.Move{Seat: move.Seat, Verb: move.Verb}
	}
	return fmt.Sprintf("%q in %s", move, e.Hand)
}
