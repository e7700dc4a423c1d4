package club

import (
	"fmt"
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/amendment"
	"cardroom.example/cardroom.git/league/settings"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/view"
)

// This file has a simulated director end some short seasons in every way, and an auditor check their books after each step.

var shortSeasons = []string{"spring", "summer", "autumn"}

const shortYear = "spring and summer"

// endSeasons plays a few priced nights, and then closes, settles, reopens and amends at random.
func (s *simulation) endSeasons() {
	for _, name := range shortSeasons {
		s.must(CreateLeague{Name: name})
	}
	s.must(CreateLeague{Name: shortYear, Sources: league.Sources{Of: shortSeasons[:2]}})
	var nights []string
	for i, season := range []string{"spring", "spring", "summer", "summer", "autumn", "none"} {
		name := fmt.Sprint("short ", i)
		plan := settings.Plan{Cards: "real", League: new(season), BuyIn: new(s.cents(500, 2000)), RoundsPlan: settings.RoundsPlan{Rounds: new(1)}}
		plan.Cuts = s.potCuts()
		in := tournament.In{Tournament: name}
		s.must(CreateTournament{Founding: tournament.Founding{Name: name, Game: "deadfall"}, Plan: plan})
		s.try(Register{In: in, Arrivals: tournament.Arrivals{Players: []string{s.anyone(), s.anyone(), s.anyone()}}})
		s.try(Register{In: in, Arrivals: tournament.Arrivals{Players: []string{s.anyone()}}})
		s.try(tournament.Start{In: in})
		s.playOut(name, league.Amending{})
		nights = append(nights, name)
	}
	for range 40 {
		night := oneOf(s, nights...)
		s.try(s.endingWork(night))
		if s.dice.Below(2) == 0 {
			s.playOut(night, s.perhapsWhy())
		}
	}
}

func (s *simulation) potCuts() []events.Cut {
	return []events.Cut{oneOf(s, events.Cut{Name: "pot", Amount: s.cents(1, 200)}, events.Cut{Name: "pot", Percent: s.cents(1, 40_00)})}
}

// playOut finishes a short night that is running, often with a place shared.
func (s *simulation) playOut(name string, why league.Amending) {
	in, night := tournament.In{Tournament: name}, s.named(name)
	if night.State != tournament.Running {
		return
	}
	var totals []tournament.Total
	for _, player := range night.Players() {
		totals = append(totals, tournament.Total{Who: s.state.club.Name(player)})
	}
	won := *s.between(0, 3)
	totals[s.dice.Below(len(totals))].Number += won
	totals[s.dice.Below(len(totals))].Number -= won
	s.try(Result{In: in, Table: 1, Totals: totals})
	s.try(tournament.Next{In: in, Amending: why})
}

func (s *simulation) endingWork(night string) Command {
	in, why := tournament.In{Tournament: night}, s.perhapsWhy()
	season := league.OfLeague{Name: oneOf(s, "spring", "spring", "summer", "summer", "autumn", shortYear)}
	playoff := oneOf(s, "", night)
	shares := oneOf(s, []string{"100"}, []string{"50", "30", "20"}, []string{"33.33", "33.33", "13.34", "10", "10"})
	return oneOf[Command](s,
		league.CloseLeague{OfLeague: season, Playoff: playoff, Amending: why},
		league.CloseLeague{OfLeague: season, Playoff: playoff, Payout: shares, Amending: why},
		league.CloseLeague{OfLeague: season, Payout: shares},
		league.CloseLeague{OfLeague: season, Playoff: playoff, Carry: oneOf(s, shortSeasons...), Amending: why},
		league.CloseLeague{OfLeague: season, Carry: oneOf(s, shortSeasons...)},
		league.CloseLeague{OfLeague: season, Reopen: true, Amending: why},
		Undo{In: in, Amending: why},
		Change{In: in, Plan: settings.Plan{CashPlan: settings.CashPlan{Cuts: s.potCuts()}}, Amending: why},
		Change{In: in, Plan: settings.Plan{CashPlan: settings.CashPlan{Added: oneOf(s, "pot", "pot", "0")}}, Amending: why},
		oneOf[Command](s,
			Change{In: in, Plan: settings.Plan{League: new(oneOf(s, "none", "autumn"))}, Amending: why},
			tournament.Cancel{In: in, Reason: "the wrong deck"},
			league.RemoveLeague{OfLeague: season},
			league.Merge{Player: s.anyone(), Into: s.anyone(), Amending: why},
		),
	)
}

// checkBooks works each pot out from the log and the nights' own books. So no money is lost, and none is counted twice.
func (s *simulation) checkBooks() {
	club := &s.state.club
	for id, want := range s.potsFromLog() {
		got, err := s.Pot(id)
		check(s.t, err)
		if got != *want {
			s.t.Fatalf("the pot of %s is %+v, and the log makes it %+v", club.Season(id).Name, got, *want)
		}
		if removed := club.LeagueName(id) == ""; removed && got.Brought+got.Carried != 0 {
			s.t.Fatalf("%s has been removed with %+v", club.Season(id).Name, got)
		}
	}
	var settled events.LeagueID
	switch f := s.lastDeed().Fact.(type) {
	case events.PotPaidOut:
		settled = f.League
	case events.PotCarried:
		settled = f.League
	default:
		return
	}
	if pot, _ := s.Pot(settled); pot.Left() != 0 {
		s.t.Fatalf("the pot of %s has just been settled, and is %+v", club.LeagueName(settled), pot)
	}
}

func (s *simulation) potsFromLog() map[events.LeagueID]*league.Pot {
	pots := map[events.LeagueID]*league.Pot{0: {}}
	settling := map[events.LeagueID][]events.Fact{} // since each was last reopened
	for _, e := range s.log {
		switch f := e.Fact.(type) {
		case events.LeagueCreated:
			pots[f.League] = &league.Pot{}
		case events.LeagueClosed:
			settling[f.League] = nil
		case events.PotPaidOut, events.PotCarried:
			settling[events.LeagueOf(f)] = append(settling[events.LeagueOf(f)], f)
		}
	}
	for id, facts := range settling {
		for _, fact := range facts {
			if carried, ok := fact.(events.PotCarried); ok {
				pots[id].Carried += carried.Amount
				pots[carried.To].Brought += carried.Amount
			} else if len(s.podium(id)) > 0 {
				pots[id].PaidOut += fact.(events.PotPaidOut).Amount
			}
		}
	}
	for _, night := range s.state.tournaments {
		book := night.Book(&s.state.club)
		pots[night.Settings.Cash.PotOf].PaidOut += book.Added
		for _, cut := range book.Cuts {
			if cut.Name == "pot" && night.State == tournament.Finished {
				pots[night.Settings.League].Gathered += cut.Amount
			}
		}
	}
	delete(pots, 0)
	return pots
}

func (s *simulation) podium(id events.LeagueID) league.Podium {
	podium, err := s.state.club.PodiumOf(id, s)
	check(s.t, err)
	return podium
}

// crown adds a closed season's champions and prizes to the awards of its table, and checks that they are its playoff's.
func (s *simulation) crown(id events.LeagueID, given awards, held []league.Fixture) {
	club := &s.state.club
	season, podium := club.Season(id), s.podium(id)
	if playoff := s.state.tournaments[season.Playoff]; playoff != nil {
		var want league.Podium
		for _, row := range playoff.Standings() {
			if row.Place > 0 && playoff.State == tournament.Finished {
				want = append(want, league.Finalist{Player: row.Player, Place: row.Place})
			}
		}
		isMissing := func(f league.Finalist) bool { return !slices.Contains(podium, f) }
		if len(want) != len(podium) || slices.ContainsFunc(want, isMissing) {
			s.t.Fatalf("%s ends with %v, and its playoff with %v", season.Name, podium, want)
		}
		if slices.ContainsFunc(held, func(f league.Fixture) bool { return f.Tournament == playoff.ID }) {
			s.t.Fatalf("the playoff of %s is on its table", season.Name)
		}
	}
	for i, prize := range podium.Prizes(season.Payouts) {
		player := podium[i].Player
		for listed := range given {
			if club.Person(listed) == club.Person(player) {
				player = listed
			}
		}
		award := given[player]
		award.Champion = award.Champion || podium[i].Place == 1
		award.Prize += prize
		given.give(player, award)
	}
}

// payFresh gives out what an edition is the first to pay, which is all of its command's payout or else none of it.
func (s *simulation) payFresh(edition amendment.Edition, to awards) {
	var fresh, paid events.Hundredths
	for _, line := range edition.Result {
		award := to[line.Player]
		award.Prize += line.Fresh
		to.give(line.Player, award)
		fresh += line.Fresh
	}
	for _, e := range s.log[edition.Command-1:] {
		if payout, ok := e.Fact.(events.PotPaidOut); ok && e.Command == edition.Command && payout.League == edition.Season {
			paid += payout.Amount
		}
	}
	if fresh != 0 && fresh != paid {
		s.t.Fatalf("%+v is the first to pay %s, and its command pays %s", edition, fresh, paid)
	}
}

// checkStoredBooks holds each season's book, which is read from rows, to the nights' own.
func (s *simulation) checkStoredBooks(c *Club) {
	club := &s.state.club
	for _, id := range club.Leagues() {
		book, err := projections.ReadWith(s.t.Context(), c.DB, view.SeasonBookOf, club.LeagueName(id))
		check(s.t, err)
		pot := s.potsFromLog()[id]
		var takings, prizes events.Hundredths
		for _, night := range s.state.tournaments {
			if night.Settings.League == id && night.State == tournament.Finished {
				takings += night.Book(club).Due
				prizes += night.Book(club).Prizes
			}
		}
		want := view.PotAccount{Gathered: pot.Gathered, Brought: pot.Brought, PaidOut: pot.PaidOut, Carried: pot.Carried, Left: pot.Left()}
		if book.Pot != want || book.Total.Takings != takings || book.Total.Prizes != prizes {
			s.t.Errorf("the book of %s is %+v, and should have %+v, %s of takings and %s of prizes", book.League, book, want, takings, prizes)
		}
	}
}
