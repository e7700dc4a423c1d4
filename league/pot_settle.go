package league

import (
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
)

// settlePot decides what becomes of the money in a closed league's pot. If that is nothing, it says what could.
func (env Env) settlePot(id events.LeagueID, payout []string, carry string) ([]events.Event, error) {
	s := env.Club.Season(id)
	pot, err := env.Club.Pot(id, env.Archive)
	if err != nil {
		return nil, err
	}
	if payout == nil && carry == "" {
		env.warnOfPot(s, pot)
		return nil, nil
	}
	if pot.Left() <= 0 {
		return nil, env.nothingLeft(s, pot)
	}
	podium, err := env.Club.PodiumOf(id, env.Archive)
	if err != nil {
		return nil, err
	}
	if len(podium) == 0 && (payout != nil || s.Payouts != nil) {
		return nil, env.nobodyToPay(s)
	}
	if carry != "" {
		next, err := env.Club.nextPot(s, carry)
		return []events.Event{{Fact: events.PotCarried{League: id, To: next, Amount: pot.Left()}}}, err
	}
	shares, err := ParseShares(payout, "pot", remedy.Say("Give the percentage for each place, as in {%s }50,30,20.", remedy.Change("payout")))
	return []events.Event{{Fact: events.PotPaidOut{League: id, Amount: pot.Left(), Shares: shares}}}, err
}

func (env Env) warnOfPot(s *Season, pot Pot) {
	switch left := pot.Left(); {
	case left > 0:
		env.Advise("%s is left in the pot of %s. You can still pay it out{ with %s}, or carry it to another league{ with %s}.", env.Club.Currency().Format(left), s.Name,
			remedy.Do("league/close", s.Name).Asking("payout").Called("Pay out the pot"),
			remedy.Do("league/close", s.Name).Asking("carry").Called("Carry the pot over"))
	case left < 0:
		env.Warn("The pot of %s has a shortfall of %s.", s.Name, env.Club.Currency().Format(-left))
	}
}

func (env Env) nothingLeft(s *Season, pot Pot) error {
	switch {
	case pot.Left() < 0:
		return refusal.New(refusal.Conflict, "The pot of %s has a shortfall of %s, so there is nothing to pay out or carry.", s.Name, env.Club.Currency().Format(-pot.Left())).
			Advise("The league's book shows where the money went{: see %s}.", remedy.See("league/cash", s.Name))
	case s.Payouts != nil || s.Carries != nil:
		return refusal.New(refusal.Conflict, "The pot of %s has been settled already, and nothing is left in it.", s.Name).
			Advise("To settle it another way, reopen the league first{ with %s}.", toReopen(s.Name))
	}
	return refusal.New(refusal.Conflict, "The pot of %s is empty, so there is nothing to pay out or carry.", s.Name).
		Advise("Close the league without that. A pot gathers from each night's cut called pot.")
}

func (env Env) nobodyToPay(s *Season) error {
	switch {
	case s.Playoff != 0:
		return refusal.New(refusal.Conflict, "The pot of %s goes by the places in %s, and that has none.", s.Name, env.Club.TournamentName(s.Playoff)).
			Advise("Finish that playoff, name another, or reopen the league.")
	case s.Payouts != nil:
		return refusal.New(refusal.Conflict, "The pot of %s is to be paid out by its table, on which nobody now qualifies.", s.Name).
			Advise("To settle it another way, reopen the league first{ with %s}.", toReopen(s.Name))
	}
	return refusal.New(refusal.Conflict, "Nobody has qualified in %s, so there is nobody to pay.", s.Name).Advise("Carry the pot to another league instead.")
}

// nextPot returns the league of that name, if a season's pot can be carried to it. Money only ever
// goes from a closed league to an open one, so it cannot go round in a circle.
func (c *Club) nextPot(from *Season, typed string) (events.LeagueID, error) {
	id, err := c.League(typed)
	if err != nil {
		return 0, err
	}
	if id == from.ID {
		return 0, refusal.New(refusal.Invalid, "%s cannot carry its pot to itself.", from.Name).Advise("Name the league that follows it.")
	}
	if err := c.MayJoin(id); err != nil {
		return 0, err
	}
	if begun := len(c.Fixtures(id)) > 0; begun && c.IsRehearsal(id) != c.IsRehearsal(from.ID) {
		return 0, refusal.New(refusal.Conflict, "Only one of %s and %s is a rehearsal, so their pots cannot be mixed.", from.Name, c.LeagueName(id)).Advise("Name another league.")
	}
	return id, nil
}

// takeBackPot is for a league that has just been reopened, and is given the ending that it had. It says what
// comes back to the pot, and refuses to leave a closed league short.
func (env Env) takeBackPot(name string, had Ending) error {
	currency := env.Club.Currency()
	for _, payout := range had.Payouts {
		env.Warn("This takes back the %s that %s paid out, which is in its pot again.", currency.Format(payout.Amount), name)
	}
	for _, carry := range had.Carries {
		next := env.Club.Season(carry.To)
		pot, err := env.Club.Pot(next.ID, env.Archive)
		switch {
		case err != nil:
			return err
		case pot.Left() >= 0:
			env.Warn("This takes back the %s that %s carried to %s.", currency.Format(carry.Amount), name, next.Name)
		case next.ClosedAt != 0:
			return refusal.New(refusal.Conflict, "%s carried %s to %s, which has spent from it and is closed.", name, currency.Format(carry.Amount), next.Name).
				Advise("Reopen %s first{ with %s}.", next.Name, toReopen(next.Name).Called("Reopen the later league"))
		default:
			env.Warn("This takes back the %s that %s carried to %s, which has spent from it. That leaves a shortfall of %s in the pot of %s, until you carry the money again.",
				currency.Format(carry.Amount), name, next.Name, currency.Format(-pot.Left()), next.Name)
		}
	}
	return nil
}

// mustHoldNoOthersMoney refuses to do away with a league's pot, while money has been carried to it or has left it at the season's end.
func (c *Club) mustHoldNoOthersMoney(s *Season) error {
	if brought := c.BroughtTo(s.ID); brought != nil {
		from := c.LeagueName(brought[0].League)
		return refusal.New(refusal.Conflict, "%s carried %s to the pot of %s, and that would be lost.", from, c.Currency().Format(brought[0].Amount), s.Name).
			Advise("To take the money back, reopen %s{ with %s}.", from, toReopen(from))
	}
	if s.Payouts != nil || s.Carries != nil {
		return refusal.New(refusal.Conflict, "The pot of %s has been settled, and the record of that would be lost.", s.Name).
			Advise("To take the money back, reopen the league{ with %s}.", toReopen(s.Name))
	}
	return nil
}
