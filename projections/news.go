package projections

import (
	"context"
	"fmt"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/league"
)

// News returns what the room should be told of one command: who is out, and who moves where.
func (db *DB) News(ctx context.Context, of Span) ([]string, error) {
	return ask(ctx, db, func(r *rows) ([]string, error) {
		landed, err := r.events(ctx, "WHERE seq BETWEEN ? AND ? AND scope > 0 AND tournament > 0 AND hand_no = 0", of.First, of.Last)
		if err != nil || len(landed) == 0 {
			return []string{}, err
		}
		t, err := r.tournament(ctx, landed[0].Tournament)
		if err != nil {
			return nil, err
		}
		return r.announce(t, landed), nil
	})
}

func (r *rows) announce(t *league.Tournament, happened []events.Event) []string {
	news := []string{}
	for _, e := range happened {
		if sentence := r.sentence(t, e); sentence != "" {
			news = append(news, sentence)
		}
	}
	return news
}

func (r *rows) sentence(t *league.Tournament, e events.Event) string {
	name, freezeout := r.club.Name, t.Settings.Format == events.Freezeout
	switch f := e.Fact.(type) {
	case events.PlayerMoved:
		return r.movement(f)
	case events.PlayerDropped:
		if f.NoShow {
			return name(f.Player) + " has nothing recorded, and is taken off the list as a no-show."
		}
		return name(f.Player) + " has dropped out."
	case events.PlayerOut:
		return name(f.Player) + " is out."
	case events.PlayerAdjusted:
		unit := "points"
		if freezeout {
			unit = "coins"
		}
		return fmt.Sprintf("%s is adjusted by %+g %s: %s", name(f.Player), f.By.Float(), unit, f.Reason)
	case events.CoinsMoved:
		if f.Short != 0 {
			return fmt.Sprintf("Of the %s coins due to %s, %s could not be moved.", phrase.Signed(f.Coins+f.Short), name(f.Player), phrase.Signed(f.Short))
		}
	case events.PlayerReplaced:
		return fmt.Sprintf("The entry of %s now belongs to %s: %s", name(f.Wrong), name(f.Right), f.Reason)
	case events.ByeGiven:
		return name(f.Player) + " has a bye."
	case events.RoundStarted:
		if len(f.Drawn) > 0 {
			return fmt.Sprintf("A tie across the cut for the final was drawn, in this order: %s.", phrase.And(phrase.Some(r.names(f.Drawn))))
		}
	case events.HandVoided:
		return fmt.Sprintf("Hand %s is void: %s.", f.Hand, f.Why)
	case events.TableSeated:
		if len(f.Seats) == 0 {
			return fmt.Sprintf("Table %d opens.", f.Table)
		}
	case events.TableClosed:
		if freezeout {
			return fmt.Sprintf("Table %d is broken up.", f.Table)
		}
	case events.HandForHand:
		if f.On {
			return "Play is now hand for hand: each table waits for the others after every hand."
		}
		return "Play is no longer hand for hand."
	case events.TournamentFinished:
		if f.Abandoned {
			return fmt.Sprintf("%s has finished. Round %d was not completed, and does not count.", t.Name, t.Round())
		}
		return t.Name + " has finished."
	case events.TournamentCancelled:
		return fmt.Sprintf("%s is cancelled: %s", t.Name, f.Reason)
	}
	return ""
}

func (r *rows) movement(f events.PlayerMoved) string {
	name := r.club.Name(f.Player)
	from, to := fmt.Sprintf("table %d, seat %s", f.From.Table, f.From.Seat), fmt.Sprintf("table %d, seat %s", f.To.Table, f.To.Seat)
	switch {
	case f.To.Table == 0:
		return fmt.Sprintf("%s leaves %s.", name, from)
	case f.From.Table == 0:
		return fmt.Sprintf("%s sits at %s.", name, to)
	case f.Why == events.FinalTable:
		return fmt.Sprintf("%s moves from %s to the final %s.", name, from, to)
	}
	return fmt.Sprintf("%s moves from %s to %s.", name, from, to)
}
