package club

import (
	"fmt"
	"slices"
	"time"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/settings"
	"cardroom.example/cardroom.git/league/tournament"
)

// This file is the simulated secretary. While the night is played, they hold short
// matches on other days, import old results, undo that, and tidy up the members.

const seasonName, lastSeasonName = "season", "last season"

var matchNames = []string{"match 1", "match 2", "match 3"}

// someDay is near the night's own, and is left out as often as not.
func (s *simulation) someDay() string {
	return oneOf(s, "", s.now.AddDate(0, 0, *s.between(-3, 3)).Format(time.DateOnly))
}

// guestOfImports is one of the few people whom only an import brings into the club.
func (s *simulation) guestOfImports() string { return fmt.Sprint("Imported ", s.dice.Below(3)) }

// matchWork takes one of the matches a step further, or a step back.
func (s *simulation) matchWork() Command {
	name := oneOf(s, matchNames...)
	in, match := tournament.In{Tournament: name}, s.named(name)
	switch {
	case match == nil:
		plan := settings.Plan{Cards: "real", League: new(seasonName), Date: s.someDay(), RoundsPlan: settings.RoundsPlan{Rounds: new(1)}}
		return CreateTournament{Founding: tournament.Founding{Name: name, Game: "deadfall"}, Plan: plan}
	case s.dice.Below(8) == 0:
		return oneOf[Command](s, Undo{In: in}, Change{In: in, Plan: settings.Plan{Date: s.someDay()}})
	case len(match.Players()) < 2:
		return Register{In: in, Arrivals: tournament.Arrivals{Players: []string{s.anyone(), oneOf(s, s.anyone(), s.guestOfImports())}}}
	case match.State == tournament.Registering:
		return tournament.Start{In: in}
	case len(match.OpenTables()) > 0:
		return Result{In: in, Table: 1, Totals: []tournament.Total{{Who: "A"}, {Who: "B"}}} // a draw, since the seats are not seeded
	}
	return tournament.Next{In: in}
}

// importWork brings someone in by an import, has them pay and leave, and takes imports back.
func (s *simulation) importWork() Command {
	into, who := oneOf(s, seasonName, lastSeasonName), s.guestOfImports()
	file := fmt.Appendf(nil, "Event,Date,Player,Place\nWeek %d,2027-01-%02d,%s,1\n", s.dice.Below(3), *s.between(5, 11), who)
	imported := ImportResults{Name: into, File: file, Correct: true}
	undone := league.UndoImport{OfLeague: league.OfLeague{Name: into}}
	return oneOf[Command](s, imported, imported, undone, undone,
		Register{In: inNight, Arrivals: tournament.Arrivals{Players: []string{who}}},
		tournament.Pay{In: inNight, Payers: tournament.Payers{Players: []string{who}}},
		tournament.Drop{In: inNight, Player: who},
		league.Merge{Player: who, Into: s.someone()},
		Undo{In: inNight})
}

// checkClub checks that every night has members only, and one line in its book for each, and that leagues go by date.
func (s *simulation) checkClub() {
	club := &s.state.club
	members := club.Players()
	for _, night := range s.state.tournaments {
		for _, player := range night.Players() {
			if !slices.Contains(members, club.Person(player)) {
				s.t.Fatalf("%s is entered in %s, and is no member", club.Name(player), night.Name)
			}
		}
		var lines []events.PlayerID
		for _, account := range night.Book(club).Accounts {
			person := club.Person(account.Player)
			if slices.Contains(lines, person) || account.Paid < 0 || !slices.Contains(members, person) {
				s.t.Fatalf("the book of %s has a wrong line for %s: %+v", night.Name, club.Name(person), night.Book(club).Accounts)
			}
			lines = append(lines, person)
		}
	}
	for _, id := range club.Leagues() {
		s.checkDates(club.Fixtures(id))
	}
}

// checkDates takes each date from the night's own fold, or from the imported results.
func (s *simulation) checkDates(fixtures []league.Fixture) {
	var dates []string
	for _, fixture := range fixtures {
		date := fixture.Results.Date
		if night := s.state.tournaments[fixture.Tournament]; night != nil {
			date = night.Settings.Date
		}
		if fixture.Date != date {
			s.t.Fatalf("%s was on %q, and its league has %q", fixture.Name, date, fixture.Date)
		}
		if date != "" {
			dates = append(dates, date)
		}
	}
	if !slices.IsSorted(dates) {
		s.t.Fatalf("a league's events are out of order: %v", dates)
	}
}
