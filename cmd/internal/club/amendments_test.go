package club

import (
	"fmt"
	"maps"
	"math"
	"slices"

	"github.com/google/go-cmp/cmp"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/amendment"
	"cardroom.example/cardroom.git/league/scoring"
	"cardroom.example/cardroom.git/league/settings"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/view"
)

// This file has a simulated director go back over results that have been given out, and checks that everyone is told.

const (
	ownSeasonName = "its own" // which has no imports, so that even a rehearsal may join it
	divisionName  = "a division"
	overallName   = "both seasons"
)

// givenResults is what a simulation knows of the results that have been given out.
type givenResults struct {
	editions map[amendment.Subject]amendment.History // as the read side would keep them
	first    map[amendment.Subject]awards            // as the simulation saw them for itself
}

type awards map[events.PlayerID]amendment.Award

func (s *simulation) Editions(of amendment.Subject) (amendment.History, error) {
	return s.given.editions[of], nil
}

func (s *simulation) FinishedSince(id events.TournamentID) (int64, error) {
	return s.state.tournaments[id].FinishedSince(), nil
}

func (s *simulation) Results(id events.TournamentID) (scoring.Event, error) {
	return s.state.tournaments[id].Results(), nil
}

func (s *simulation) refold(id events.TournamentID, command []events.Event) (*tournament.Tournament, error) {
	logged := s.log
	defer func() { s.log = logged }()
	s.log = slices.Concat(logged, command)
	return s.fold(false).tournaments[id], nil
}

// keepEditions does for a message that has landed what the read side does.
func (s *simulation) keepEditions(landed events.Message, sent Command) {
	for _, command := range landed.Commands {
		decided := amendment.Command{Events: command.Events, Club: &s.state.club}
		for _, e := range command.Events {
			if e.Tournament != 0 {
				decided.Night = s.state.tournaments[e.Tournament]
			}
		}
		revisions, err := amendment.After(decided, s)
		check(s.t, err)
		for _, r := range revisions {
			s.given.editions[r.Subject] = r.After()
			if len(r.Changes()) == 0 {
				continue
			}
			if _, takesOne := reasonOf(sent); !takesOne {
				s.t.Fatalf("a %T has amended a result, and takes no reason", sent)
			}
			if r.Season != 0 && !r.WasOpen() && r.Reason == 0 {
				s.t.Fatalf("%T%+v has changed a closed season, with no reason", sent, sent)
			}
		}
	}
}

// checkAmendments checks that each finished night, and each closed season, has its first result with its amendments and later payouts applied.
func (s *simulation) checkAmendments() {
	for subject, now := range s.resultsGiven() {
		if s.given.first[subject] == nil {
			s.given.first[subject] = now
		}
		amended := maps.Clone(s.given.first[subject])
		history, changes := s.given.editions[subject], map[int64][]amendment.Change{}
		for _, a := range history.Amendments() {
			changes[a.Command] = a.Changes
		}
		for _, edition := range history[min(1, len(history)):] {
			s.payFresh(edition, amended)
			for _, change := range changes[edition.Command] {
				if was := rounded(change.Was); was != amended[change.Player] || was == rounded(change.Now) {
					s.t.Fatalf("%+v has the change %+v, where the player had %+v", subject, change, amended[change.Player])
				}
				amended.give(change.Player, change.Now)
			}
		}
		if diff := cmp.Diff(s.byPerson(subject, now), s.byPerson(subject, amended)); diff != "" {
			s.t.Fatalf("%+v is not its first result with its amendments:\n%s", subject, diff)
		}
	}
}

// byPerson lists a season's awards by whom each id now belongs to, since a merged player's row may be under any of their ids.
func (s *simulation) byPerson(subject amendment.Subject, given awards) awards {
	if subject.Season == 0 {
		return given
	}
	people := awards{}
	for player, award := range given {
		people[s.state.club.Person(player)] = award
	}
	if len(people) != len(given) {
		s.t.Fatalf("%+v has one person twice: %+v", subject, given)
	}
	return people
}

// resultsGiven works every one out afresh, whatever the last command was.
func (s *simulation) resultsGiven() map[amendment.Subject]awards {
	results := map[amendment.Subject]awards{}
	for id, night := range s.state.tournaments {
		subject := amendment.Subject{Night: id}
		switch {
		case night.State == tournament.Finished:
			results[subject] = awards{}
			teams, _ := night.TeamStandings(night.Standings())
			for _, row := range night.Standings() {
				award := amendment.Award{Place: row.Place, Prize: row.Prize, Bounty: row.Bounty}
				for _, team := range teams {
					if team.Team == row.Team {
						award.TeamPlace = team.Place
					}
				}
				results[subject].give(row.Player, award)
			}
		case night.State == tournament.Cancelled && s.given.first[subject] != nil:
			results[subject] = awards{}
		}
	}
	club := &s.state.club
	for _, id := range club.Leagues() {
		if club.Season(id).ClosedAt == 0 {
			continue
		}
		held, err := club.Held(id, s)
		check(s.t, err)
		tally, err := club.Tally(id, held, s)
		check(s.t, err)
		table, err := tally.Standings()
		check(s.t, err)
		given := awards{}
		for _, row := range table {
			given.give(tally.RowID(row.Player), amendment.Award{Place: row.Place, Points: row.Points})
		}
		s.crown(id, given, held)
		results[amendment.Subject{Season: id}] = given
	}
	return results
}

func (a awards) give(player events.PlayerID, award amendment.Award) {
	if a[player] = rounded(award); award == (amendment.Award{}) {
		delete(a, player)
	}
}

func rounded(award amendment.Award) amendment.Award {
	award.Points = math.Round(award.Points*1e6) / 1e6
	return award
}

// goBackOverResults closes the seasons, and then tries whatever might change them or the night, with a reason and without.
func (s *simulation) goBackOverResults() {
	s.try(CreateLeague{Name: ownSeasonName})
	s.try(Change{In: inNight, Plan: settings.Plan{League: new(ownSeasonName)}, Amending: s.perhapsWhy()})
	s.try(CreateLeague{Name: overallName, Sources: league.Sources{Of: []string{ownSeasonName, lastSeasonName}}})
	s.try(CreateLeague{Name: divisionName, Sources: league.Sources{Of: []string{ownSeasonName}, Only: []string{s.someone(), s.someone(), s.guestOfImports()}}})
	for _, name := range []string{divisionName, overallName, ownSeasonName, seasonName} {
		s.try(league.CloseLeague{OfLeague: league.OfLeague{Name: name}})
	}
	for range 14 {
		s.try(s.secondThought())
		s.teamWork()
		for tries := 0; tries < 3 && s.night().State == tournament.Running; tries++ {
			s.try(oneOf(s, s.secondThought, s.hearing, s.progress)())
		}
		if s.night().State == tournament.Running {
			s.try(tournament.Finish{In: inNight, Amending: s.perhapsWhy()})
		}
	}
}

func (s *simulation) perhapsWhy() league.Amending {
	return league.Amending{Reason: oneOf(s, "", "on second thoughts", fmt.Sprint("see note ", len(s.log)))}
}

func (s *simulation) secondThought() Command {
	why := s.perhapsWhy()
	season := league.OfLeague{Name: oneOf(s, ownSeasonName, lastSeasonName, overallName)}
	file := fmt.Appendf(nil, "Event,Player,Place\nWeek %d,%s,1\n", s.dice.Below(3), s.guestOfImports())
	return oneOf[Command](s,
		Undo{In: inNight, Amending: why},
		Undo{In: inNight, Amending: why},
		s.amendment(),
		s.hearing(),
		Change{In: inNight, Plan: settings.Plan{Payout: oneOf(s, []string{"100"}, []string{"60", "40"})}, Amending: why},
		Change{In: inNight, Plan: settings.Plan{League: new(oneOf(s, "none", lastSeasonName))}, Amending: why},
		league.Merge{Player: s.guestOfImports(), Into: s.anyone(), Amending: why},
		league.Unmerge{Player: s.guestOfImports(), Amending: why},
		league.CloseLeague{OfLeague: season, Reopen: s.dice.Below(3) == 0, Amending: why},
		league.CloseLeague{OfLeague: season, Playoff: nightName, Payout: oneOf(s, nil, []string{"70", "30"}), Amending: why},
		league.UndoImport{OfLeague: season, Amending: why},
		ImportResults{Name: season.Name, File: file, Correct: true, Amending: why},
		league.SetEvent{OfLeague: season, Event: "Week 1", EventPlan: league.EventPlan{Remove: true, Reason: "snow"}},
		league.SetPlayer{Player: s.someone(), Guest: new(s.dice.Below(2) == 0)},
	)
}

// checkStoredEditions holds the read side to the editions that the simulation has checked, and its answers to those.
func (s *simulation) checkStoredEditions(c *Club) {
	check(s.t, c.DB.Visit(s.t.Context(), func(tx *projections.Tx) error {
		for subject, want := range s.given.editions {
			got, err := tx.Editions(subject)
			check(s.t, err)
			if diff := cmp.Diff(want, got); diff != "" {
				s.t.Errorf("%+v has other editions on a real club:\n%s", subject, diff)
			}
		}
		night, err := view.TournamentOf(tx, nightName)
		if want := s.given.editions[amendment.Subject{Night: 1}].Amendments(); len(night.Amendments) != len(want) {
			s.t.Errorf("the night shows %d amendments, and has %d", len(night.Amendments), len(want))
		}
		return err
	}))
}

// lastDeed returns the log's last event or, if that is a reason, the event that it is the reason for.
func (s *simulation) lastDeed() events.Event {
	last := len(s.log) - 1
	if _, isReason := s.log[last].Fact.(events.ReasonGiven); isReason {
		last--
	}
	return s.log[last]
}
