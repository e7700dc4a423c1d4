package projections

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/league"
)

// News returns what the room should be told of one command: who is out, and who moves where.
func (db *DB) News(ctx context.Context, of Span) ([]string, error) {
	return ask(ctx, db, func(r *rows) ([]string, error) {
		landed, err := r.events(ctx, of)
		landed = slices.DeleteFunc(landed, func(e events.Event) bool { return e.Tournament == 0 || !e.Hand.IsZero() })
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
	case events.PlayerSent:
		return fmt.Sprintf("%s is to move to table %d once this hand has ended, if there is still room.", name(f.Player), f.Table)
	case events.PlayerDropped:
		if f.NoShow {
			return name(f.Player) + " has nothing recorded, and is taken off the list as a no-show."
		}
		return name(f.Player) + " has dropped out."
	case events.PlayerOut:
		return name(f.Player) + " is out."
	case events.PlayerAdjusted:
		unit := "point"
		if freezeout {
			unit = "coin"
		}
		if math.Abs(f.By.Float()) != 1 {
			unit += "s"
		}
		return fmt.Sprintf("%s is adjusted by %s %s: %s", name(f.Player), signed(f.By), unit, f.Reason)
	case events.CoinsMoved:
		return r.payment(f)
	case events.PlayerReinstated:
		return name(f.Player) + " is back in."
	case events.DisputeRuled:
		if dispute, err := t.Dispute(f.Dispute); err == nil && dispute.Rulings != nil && dispute.Rulings[len(dispute.Rulings)-1].Seq > e.Seq {
			return r.ruling(t, f) + " (replaced)"
		}
		return r.ruling(t, f)
	case events.TableTotalled:
		if f.Was != nil {
			return r.correction(t, f)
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
		if table, _ := t.Table(r.desk(), f.Round, f.Table); len(table.Seats) == 1 {
			return fmt.Sprintf("%s is alone at table %d, which is a bye unless someone is moved there.", name(table.Seats[0].Player), f.Table)
		}
	case events.HandForHand:
		if f.On {
			return "Play is now hand for hand: each table waits for the others after every hand."
		}
		return "Play is no longer hand for hand."
	case events.TournamentFinished:
		return r.ending(t, f)
	case events.TournamentCancelled:
		return fmt.Sprintf("%s is cancelled: %s", t.Name, f.Reason)
	}
	return ""
}

func signed(by events.Hundredths) string {
	if by > 0 {
		return "+" + by.String()
	}
	return by.String()
}

func (r *rows) ending(t *league.Tournament, f events.TournamentFinished) string {
	says := t.Name + " has finished."
	if f.Abandoned {
		says += fmt.Sprintf(" Round %d was not completed, and does not count.", t.Round())
	}
	var shares []string
	for _, share := range f.Deal {
		if share.Prize > 0 {
			shares = append(shares, r.club.Name(share.Player)+" "+share.Prize.Money())
		}
	}
	if shares != nil {
		says += fmt.Sprintf(" A deal took the place of the prizes still to be won: %s.", phrase.And(shares))
	}
	return says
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

func (r *rows) payment(f events.CoinsMoved) string {
	var who string
	if f.From != 0 {
		who += " from " + r.club.Name(f.From)
	}
	if f.To != 0 {
		who += " to " + r.club.Name(f.To)
	}
	if f.Short > 0 {
		return fmt.Sprintf("Of %s due%s, %d could not be moved: nobody's last coin is taken, and nobody is brought back.",
			phrase.Count(f.Coins+f.Short, "coin"), who, f.Short)
	}
	return fmt.Sprintf("%s %s%s.", phrase.Count(f.Coins, "coin"), phrase.Agree(f.Coins, "goes", "go"), who)
}

func (r *rows) ruling(t *league.Tournament, f events.DisputeRuled) string {
	hand, _ := t.Case(f.Hand) // if it has been undone since, the seats go unnamed
	return fmt.Sprintf("Ruling d%d: hand %s %s. Reason: %s", f.Dispute, f.Hand.Short(), f.Outcome(r.namer(hand)), f.Reason)
}

func (r *rows) correction(t *league.Tournament, f events.TableTotalled) string {
	table, _ := t.Table(r.desk(), f.Round, f.Table) // likewise
	var scores []string
	for _, seat := range table.Seats {
		if was, now := f.Was[seat.Seat], f.Scores[seat.Seat]; was != now {
			scores = append(scores, fmt.Sprintf("%s from %d to %d", r.club.Name(seat.Player), was, now))
		}
	}
	return fmt.Sprintf("Round %d, table %d is corrected: %s. Reason: %s", f.Round, f.Table, strings.Join(scores, ", "), f.Reason)
}
