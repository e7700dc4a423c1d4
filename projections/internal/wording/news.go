package wording

import (
	"fmt"
	"math"
	"strings"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
)

// News returns what the players should be told of an event, or "".
func News(e events.Event, c Context) string {
	says, _ := news(e, c)
	return says
}

func news(e events.Event, c Context) (says string, known bool) {
	switch f := e.Fact.(type) {
	case events.PlayerMoved:
		says = Movement(f, c.Name)
	case events.PlayerSent:
		says = fmt.Sprintf("%s is to move to table %d once this hand has ended, if there is still room.", c.Name(f.Player), f.Table)
	case events.PlayerDropped:
		says = drop(f, c.Name)
	case events.PlayerOut:
		says = c.Name(f.Player) + " is out."
	case events.PlayerAdjusted:
		says = adjustment(f, c)
	case events.CoinsMoved:
		says = payment(f, c.Name)
	case events.PlayerReinstated:
		says = c.Name(f.Player) + " is back in."
	case events.PlayerDisqualified:
		says = fmt.Sprintf("%s is disqualified: %s", c.Name(f.Player), f.Reason)
	case events.PlayerRequalified:
		says = lifting(c.Name(f.Player)+" is no longer disqualified", f.Rejoins, f.Reason)
	case events.NoShowMarked:
		says = noShow(f, c.Name)
	case events.NoShowLifted:
		says = lifting(c.Name(f.Player)+" is not a no-show after all", f.Rejoins, f.Reason)
	case events.PlayerQualified:
		says = qualification(f, c.Name)
	case events.PlayerReordered:
		says = reordering(f, c.Name)
	case events.PlayerUnbusted:
		says = fmt.Sprintf("%s was put out by mistake, and is back in: %s", c.Name(f.Player), f.Reason)
	case events.PlayerReplaced:
		says = fmt.Sprintf("The entry of %s now belongs to %s: %s", c.Name(f.Wrong), c.Name(f.Right), f.Reason)
	case events.DisputeRuled:
		says = Ruling(f, c)
	case events.DisputeSettled:
		says = Settlement(f, c)
	case events.HandVoided:
		says = fmt.Sprintf("Hand %s is void: %s.", f.Hand, f.Why)
	case events.ByeGiven:
		says = c.Name(f.Player) + " has a bye."
	case events.RoundStarted:
		if len(f.Drawn) > 0 {
			says = fmt.Sprintf("A tie across the cut for the final was drawn, in this order: %s.", phrase.And(phrase.Some(c.Name.all(f.Drawn))))
		}
	case events.TableSeated:
		if len(f.Seats) == 0 {
			says = fmt.Sprintf("Table %d opens.", f.Table)
		}
	case events.TableTotalled:
		if f.Was != nil {
			says = correction(f, c)
		}
	case events.TableClosed:
		says = closing(f, c)
	case events.TableReopened:
		says = fmt.Sprintf("Table %d is open again.", f.Table)
	case events.TableTied:
		says = fmt.Sprintf("At table %d, %s", f.Table, PlayOff(c.Name.all(f.Players)))
	case events.KnockoutCut:
		if len(f.Out) > 0 {
			says = fmt.Sprintf("Out in round %d: %s.", f.Round, phrase.And(phrase.Some(c.Name.all(f.Out))))
		}
	case events.PlayerRebought:
		says = fmt.Sprintf("%s rebuys, for %s.", c.Name(f.Player), phrase.Count(f.Coins, "coin"))
	case events.PlayerAddedOn:
		says = fmt.Sprintf("%s takes the add-on of %s.", c.Name(f.Player), phrase.Count(f.Coins, "coin"))
	case events.BustCredited:
		says = fmt.Sprintf("%s was put out by %s.", c.Name(f.Player), phrase.And(c.Name.all(f.By)))
	case events.TeamJoined:
		says = teamChange(f, c.Name)
	case events.HandForHand:
		says = handForHand(f)
	case events.TournamentFinished:
		says = finish(f, c)
	case events.TournamentCancelled:
		says = fmt.Sprintf("%s is cancelled: %s", c.Tournament, f.Reason)

	// Silent, since every screen shows what they lead to.
	case events.TournamentCreated, events.TournamentChanged, events.TournamentStarted, events.PlayerRegistered, events.PlayerSeeded,
		events.KnockoutDrawn, events.ClockSet, events.ClockIdled, events.CoinsCounted, events.CoinsOwed, events.DisputeOpened, events.Undone:
	// Silent, since they are private or of one table only.
	case events.TournamentSeeded, events.RoundsPlanned, events.LinkOpened, events.LinkReplaced, events.PlayerAway,
		events.HandRevealed, events.SeatUsed, events.MoveLate, events.SheetKept, events.TableAgreed,
		events.DisputeRaised, events.ClaimConfided, events.DisputeWithdrawn, events.LinkGranted, events.PlayerPaid, events.TablePlaying, events.TableUndealt:
	default:
		return "", ofTheClub(f) || !e.Hand.IsZero() // a hand's own events are told by its game
	}
	return says, true
}

// PlayOff says why a table is playing on.
func PlayOff(tied []string) string {
	return phrase.And(tied) + " are tied, so the whole table plays one more hand. Only their order is at stake."
}

// Movement says where a player goes.
func Movement(f events.PlayerMoved, name Names) string {
	from := fmt.Sprintf("table %d, seat %s", f.From.Table, f.From.Seat)
	to := fmt.Sprintf("table %d, seat %s", f.To.Table, f.To.Seat)
	switch {
	case f.To.Table == 0 && f.From.Table == 0:
		return name(f.Player) + " no longer has a bye."
	case f.To.Table == 0:
		return fmt.Sprintf("%s leaves %s.", name(f.Player), from)
	case f.From.Table == 0:
		return fmt.Sprintf("%s sits at %s.", name(f.Player), to)
	case f.Why == events.FinalTable:
		return fmt.Sprintf("%s moves from %s to the final %s.", name(f.Player), from, to)
	}
	return fmt.Sprintf("%s moves from %s to %s.", name(f.Player), from, to)
}

func drop(f events.PlayerDropped, name Names) string {
	switch {
	case f.Disqualified: // which has just been told
		return ""
	case f.NoShow:
		return name(f.Player) + " has nothing recorded, and is taken off the list as a no-show."
	}
	return name(f.Player) + " has dropped out."
}

func teamChange(f events.TeamJoined, name Names) string {
	if f.Team == "" {
		return name(f.Player) + " plays for no team."
	}
	return fmt.Sprintf("%s plays for %s.", name(f.Player), f.Team)
}

// lifting words the end of a disqualification, or of being a no-show.
func lifting(says string, rejoins bool, reason string) string {
	if rejoins {
		says += ", and plays on"
	}
	if reason == "" {
		return says + "."
	}
	return says + ": " + reason
}

func noShow(f events.NoShowMarked, name Names) string {
	switch f.Why {
	case events.Unseen:
		return name(f.Player) + " never made a move, and is a no-show."
	case events.Unseated:
		return name(f.Player) + " never had a game, and is a no-show."
	}
	return fmt.Sprintf("%s is a no-show: %s", name(f.Player), f.Reason)
}

func qualification(f events.PlayerQualified, name Names) string {
	says := fmt.Sprintf("%s goes through in place of %s, since a result has changed.", name(f.Player), name(f.InPlaceOf))
	if f.Drawn {
		says += " A tie was drawn by lot."
	}
	return says
}

func reordering(f events.PlayerReordered, name Names) string {
	if f.Place == f.Was {
		return fmt.Sprintf("%s is placed %s alone: %s", name(f.Player), phrase.Ordinal(f.Place), f.Reason)
	}
	return fmt.Sprintf("%s is moved from %s to %s: %s", name(f.Player), phrase.Ordinal(f.Was), phrase.Ordinal(f.Place), f.Reason)
}

func adjustment(f events.PlayerAdjusted, c Context) string {
	return award(events.Award{Player: f.Player, By: f.By}, c) + ": " + f.Reason
}

func award(a events.Award, c Context) string {
	unit := c.Unit
	if math.Abs(a.By.Float()) != 1 {
		unit += "s"
	}
	return fmt.Sprintf("%s is adjusted by %s %s", c.Name(a.Player), signed(a.By), unit)
}

// LeagueAdjustment is the note under a league's standings.
func LeagueAdjustment(f events.LeagueAdjusted, name Names) string {
	return fmt.Sprintf("%s is adjusted by %s: %s", name(f.Player), signed(f.By), f.Reason)
}

func signed(by events.Hundredths) string {
	if by > 0 {
		return "+" + by.String()
	}
	return by.String()
}

func payment(f events.CoinsMoved, name Names) string {
	var who string
	if f.From != 0 {
		who += " from " + name(f.From)
	}
	if f.To != 0 {
		who += " to " + name(f.To)
	}
	if f.Short > 0 {
		return fmt.Sprintf("Of %s due%s, %d could not be moved: nobody's last coin is taken, and nobody who stays out is paid.",
			phrase.Count(f.Coins+f.Short, "coin"), who, f.Short)
	}
	return fmt.Sprintf("%s %s%s.", phrase.Count(f.Coins, "coin"), phrase.Agree(f.Coins, "goes", "go"), who)
}

// Ruling says what the director decided about a hand.
func Ruling(f events.DisputeRuled, c Context) string {
	return ruling(f.Dispute, "hand "+f.Hand.Short()+" "+f.Outcome(c.sitter), f.Reason, c)
}

// Settlement says what the director decided about a table, or about the tournament.
func Settlement(f events.DisputeSettled, c Context) string {
	var awards []string
	for _, a := range f.Awards {
		awards = append(awards, award(a, c))
	}
	outcome := phrase.And(awards)
	switch {
	case awards != nil:
	case f.Table != 0:
		outcome = Table(f.Round, f.Table) + " " + events.DisputeRuled{Ruling: f.Ruling, Scores: f.Scores}.Outcome(c.sitter)
	default:
		outcome = "everything stands"
	}
	return ruling(f.Dispute, outcome, f.Reason, c)
}

// Table names one that a dispute is about.
func Table(round, table int) string { return fmt.Sprintf("table %d in round %d", table, round) }

func ruling(dispute int, outcome, reason string, c Context) string {
	says := fmt.Sprintf("Ruling d%d: %s. Reason: %s", dispute, outcome, reason)
	if c.Replaced {
		says += " (replaced)"
	}
	return says
}

func correction(f events.TableTotalled, c Context) string {
	var scores []string
	for _, chair := range c.Seats {
		if was, now := f.Was[chair.Seat], f.Scores[chair.Seat]; was != now {
			scores = append(scores, fmt.Sprintf("%s from %d to %d", c.Name(chair.Player), was, now))
		}
	}
	return fmt.Sprintf("Round %d, table %d is corrected: %s. Reason: %s", f.Round, f.Table, strings.Join(scores, ", "), f.Reason)
}

func closing(f events.TableClosed, c Context) string {
	switch {
	case c.BreaksTables:
		return brokenUp(f.Table)
	case len(c.Seats) == 1:
		return fmt.Sprintf("%s is alone at table %d, which is a bye unless someone is moved there.", c.Name(c.Seats[0].Player), f.Table)
	}
	return ""
}

func brokenUp(table int) string { return fmt.Sprintf("Table %d is broken up.", table) }

func handForHand(f events.HandForHand) string {
	if f.On {
		return "Play is now hand for hand: each table waits for the others after every hand."
	}
	return "Play is no longer hand for hand."
}

func finish(f events.TournamentFinished, c Context) string {
	says := c.Tournament + " has finished."
	if f.Abandoned {
		says += fmt.Sprintf(" Round %d was not completed, and does not count.", c.Round)
	}
	var shares []string
	for _, share := range f.Deal {
		if share.Prize > 0 {
			shares = append(shares, c.Name(share.Player)+" "+share.Prize.Money())
		}
	}
	if shares != nil {
		says += fmt.Sprintf(" A deal took the place of the prizes still to be won: %s.", phrase.And(shares))
	}
	return says
}
