package club

import (
	"math"
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/settings"
	"cardroom.example/cardroom.git/league/tournament"
)

// This file is the simulated treasurer, and the auditor who follows them.

func (s *simulation) cents(least, most int) events.Hundredths {
	return events.Hundredths(*s.between(least, most))
}

// price gives a plan some of the settings for money that every format has.
func (s *simulation) price(plan *settings.Plan) {
	plan.Cuts = oneOf(s, nil, []events.Cut{{Name: "pot", Amount: s.cents(0, 50)}, {Name: "charity", Amount: s.cents(0, 50)}},
		[]events.Cut{{Name: "pot", Percent: s.cents(0, 10_00)}, {Name: "charity", Percent: s.cents(0, 30_00)}})
	plan.Added = oneOf(s, "", "", s.cents(0, 5000).String())
	plan.RoundTo = oneOf(s, nil, new(s.cents(0, 500)))
	plan.Payout = oneOf(s, plan.Payout, plan.Payout, []string{"auto"})
}

// cashWork is anything that changes what is owed or paid, whether or not it can be done now.
func (s *simulation) cashWork() Command {
	night, last := s.night(), s.anyone()
	if standings := night.Standings(); len(standings) > 0 {
		last = s.state.club.Name(standings[len(standings)-1].Player) // who is the likeliest to be out
	}
	n := s.dice.Below(40)
	switch {
	case n < 12:
		return tournament.Rebuy{In: inNight, Player: oneOf(s, last, s.someone())}
	case n < 18:
		return tournament.AddOn{In: inNight, Players: []string{s.someone()}}
	case n < 20:
		return Bust{In: inNight, Players: []string{last}, By: []string{s.someone()}}
	case n < 23:
		plan := settings.Plan{BuyIn: new(s.cents(100, 2000))}
		s.price(&plan)
		return Change{In: inNight, Plan: plan}
	case n < 24:
		return s.deal()
	case n < 28:
		return tournament.Pay{In: inNight, Payers: tournament.Payers{All: true, Back: n == 24}}
	}
	return tournament.Pay{In: inNight, Payers: tournament.Payers{Players: []string{s.someone()}, Back: n < 31}}
}

// deal gives all that is left to two of the leaders, once few are left.
func (s *simulation) deal() Command {
	night := s.night()
	if active := night.Active(); active < 2 || active > 3 {
		return Wake{inNight}
	}
	var left events.Hundredths
	for place, prize := range night.Prizes() {
		if place < night.Active() {
			left += prize
		}
	}
	leaders := night.Standings()
	return tournament.Finish{In: inNight, Deal: []league.Amount{
		{Who: s.state.club.Name(leaders[0].Player), Number: left - left/3},
		{Who: s.state.club.Name(leaders[1].Player), Number: left / 3},
	}}
}

func (s *simulation) Pot(of events.LeagueID) (league.Pot, error) { return s.state.club.Pot(of, s) }

func (s *simulation) Purchases(id events.TournamentID) (league.Purchases, error) {
	return s.state.tournaments[id].Purchases(), nil
}

// checkMoney checks that the book adds up, that it agrees with the log, and that a finish awards all of it.
func (s *simulation) checkMoney(p picture) {
	book := s.night().Book(&s.state.club)
	out := book.Fees + book.Prizes + book.Bounties
	for _, cut := range book.Cuts {
		out += cut.Amount
	}
	if book.Due+book.Added != out || book.Prizes < 0 {
		s.t.Fatalf("the book does not add up: %+v", book)
	}
	var total tournament.Account
	for _, account := range book.Accounts {
		total.Due += account.Due
		total.Paid += account.Paid
		total.Prize += account.Prize
		total.Bounty += account.Bounty
	}
	if due, paid := s.charged(), s.paidIn(); total.Due != due || book.Due != due || total.Paid != paid || book.Paid != paid {
		s.t.Fatalf("the log has %s due and %s paid, and the book is %+v", due, paid, book)
	}
	awarded := total.Prize == book.Prizes && total.Bounty == book.Bounties
	if total.Prize > book.Prizes || total.Bounty > book.Bounties || p.State == tournament.Finished && len(placedOf(p.Standings)) > 0 && !awarded {
		s.t.Fatalf("%s and %s are won, of %+v", total.Prize, total.Bounty, book)
	}
	s.checkKnockouts(p)
}

// charged works out from the log what has been bought, and prices it.
func (s *simulation) charged() (due events.Hundredths) {
	night := s.night()
	prices, reentry := night.Settings, s.outline().Continuous
	bills, started := map[events.PlayerID]events.Hundredths{}, false
	noShows := map[events.PlayerID]bool{}
	for _, e := range s.standing() {
		switch f := e.Fact.(type) {
		case events.TournamentStarted:
			started = true
		case events.PlayerRegistered:
			if noShows[f.Player] {
				bills[f.Player], noShows[f.Player] = prices.BuyIn, false
			} else if _, entered := bills[f.Player]; !entered || started && reentry {
				bills[f.Player] += prices.BuyIn
			}
		case events.PlayerRebought:
			bills[f.Player] += prices.Cash.Rebuy
		case events.PlayerAddedOn:
			bills[f.Player] += prices.Cash.AddOn
		case events.PlayerReplaced:
			swap(bills, f.Wrong, f.Right)
			swap(noShows, f.Wrong, f.Right)
		case events.NoShowMarked:
			noShows[f.Player] = true
		case events.NoShowLifted:
			noShows[f.Player] = false
		case events.PlayerDropped:
			if f.NoShow {
				delete(bills, f.Player)
			}
		case events.TournamentCancelled:
			return 0
		}
	}
	for player, bill := range bills {
		if !noShows[player] {
			due += bill
		}
	}
	return due
}

// swap has two players change what a map holds for them, which may be nothing.
func swap[V any](of map[events.PlayerID]V, a, b events.PlayerID) {
	first, hasFirst := of[a]
	second, hasSecond := of[b]
	delete(of, a)
	delete(of, b)
	if hasFirst {
		of[b] = first
	}
	if hasSecond {
		of[a] = second
	}
}

// paidIn reads the whole log, since no undo reaches a payment.
func (s *simulation) paidIn() (paid events.Hundredths) {
	for _, e := range s.log {
		if f, ok := e.Fact.(events.PlayerPaid); ok {
			paid += f.Amount
		}
	}
	return paid
}

// checkKnockouts checks that every buy-in is either still in play or has ended once, for one knockout at most.
func (s *simulation) checkKnockouts(p picture) {
	if !s.outline().Continuous || p.State == tournament.Cancelled {
		return
	}
	in, knockouts, credited := 0, 0.0, 0.0
	for _, standing := range p.Standings {
		knockouts += standing.Knockouts
		if !standing.Out {
			in++
		}
	}
	falls, entered := s.night().Falls(), s.night().Players()
	ended := 0
	for _, fall := range falls {
		if slices.Contains(entered, fall.Player) {
			ended++
		}
		for _, winner := range fall.By {
			if slices.Contains(entered, winner) {
				credited += 1 / float64(len(fall.By))
			}
		}
	}
	if in+ended != s.night().Entries() || math.Abs(knockouts-credited) > 1e-9 {
		s.t.Fatalf("of %d buy-ins, %d are in, and %v knockouts come of %+v", s.night().Entries(), in, knockouts, falls)
	}
}
