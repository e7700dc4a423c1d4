package club

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/settings"
	"cardroom.example/cardroom.git/league/tournament"
)

// This file is the simulated director's eye on the clock.

// planTime may give levels their own lengths, and the night a time to end by.
func (s *simulation) planTime() {
	var plan settings.Plan
	if s.dice.Below(3) == 0 {
		plan.EndBy = s.time.now().Add(time.Duration(*s.between(-5, 40)) * time.Minute).Format("15:04")
	} else if s.dice.Below(2) == 0 {
		plan.EndBy = "none"
	}
	s.try(Change{In: inNight, Plan: plan})

	if levels := s.night().Settings.Levels; levels != nil && s.dice.Below(2) == 0 {
		var timed settings.Plan
		for _, level := range levels {
			if level.Break == 0 && s.dice.Below(3) == 0 {
				level.Time = events.Duration(*s.between(1, 9)) * events.Duration(time.Minute)
			}
			timed.Levels = append(timed.Levels, level.String())
		}
		s.try(Change{In: inNight, Plan: timed})
	}
}

// watchTime checks the schedule, and sometimes changes it. Once the last hand
// has been played it finishes the night, or else lets it go on.
func (s *simulation) watchTime() {
	s.checkAgenda()
	outline := s.outline()
	switch {
	case s.dice.Below(20) == 0:
		s.planTime()
	case !outline.TimeCalled || outline.LastHands != nil:
	case s.dice.Below(2) == 0 || !s.finishOnTime():
		s.must(Change{In: inNight, Plan: settings.Plan{EndBy: "none"}})
	}
}

// finishOnTime checks that a finish after the last hand leaves out no hand that was played.
func (s *simulation) finishOnTime() bool {
	if !s.try(tournament.Finish{In: inNight}) {
		return false
	}
	tables, _, err := s.night().Seating(s.night().Round())
	check(s.t, err)
	if !s.outline().Continuous && slices.ContainsFunc(tables, func(t tournament.Table) bool { return t.Played > 0 && !t.Closed }) {
		s.t.Fatalf("a table's hands do not count: %+v", tables)
	}
	return true
}

// checkAgenda checks that the schedule agrees with the clock, and that nothing has begun since the last hand was called.
func (s *simulation) checkAgenda() {
	night, desk := s.night(), s.desk()
	agenda, err := night.Agenda(desk, "")
	check(s.t, err)
	rebuilt, err := s.fold(true).tournaments[1].Agenda(desk, "")
	check(s.t, err)
	if fmt.Sprint(agenda) != fmt.Sprint(rebuilt) {
		s.t.Fatalf("a rebuild changes the schedule from %v to %v", agenda, rebuilt)
	}
	clock := night.Clock(desk)
	for _, slot := range agenda.Slots {
		if slot.Now && slot.Kind == tournament.LevelSlot && slot.Stake != clock.Stake {
			s.t.Fatalf("the schedule has %+v, and the clock %+v", slot, clock)
		}
		if slot.Kind == tournament.EndBySlot && night.TimeCalled(desk) {
			s.checkNothingBegunSince(slot.Starts)
		}
	}
}

// checkNothingBegunSince looks back as far as the last thing that could have moved the end.
func (s *simulation) checkNothingBegunSince(end time.Time) {
	for _, e := range slices.Backward(s.log) {
		if e.Tournament > 1 {
			continue
		}
		switch e.Fact.(type) {
		case events.TournamentChanged, events.TimeReset, events.Undone:
			return
		case events.HandStarted:
			if s.night().Settings.Cards == events.DealtCards && !e.Time.Before(end) {
				s.t.Fatalf("%s was dealt at %s, and the end was at %s", e.Hand, e.Time, end)
			}
		case events.RoundStarted:
			if !e.Time.Before(end) {
				s.t.Fatalf("a round began at %s, and the end was at %s", e.Time, end)
			}
		}
	}
}

func TestBotsFinishANightWhoseTimeHasCome(t *testing.T) {
	for _, format := range formatsOf("deadfall") {
		s := newSimulation(t, 1)
		s.must(CreateTournament{
			Founding: tournament.Founding{Name: nightName, Game: "deadfall", Seed: "1"},
			Plan:     settings.Plan{Format: string(format.Name), TableSize: new(3), EndBy: "19:30"},
		})
		s.must(Register{In: inNight, Arrivals: tournament.Arrivals{Players: []string{"Ann", "Bo", "Cy", "Di", "Ed", "Flo"}, New: true}})
		s.must(tournament.Start{In: inNight})
		s.now = s.now.Add(30 * time.Minute)
		s.checkAgenda()
		s.must(Autoplay{inNight, MaxAutoplay})
		if hands := len(s.night().Cases()); s.night().State != tournament.Finished || hands != 2 {
			t.Errorf("%s is %s after %d hands", format.Name, s.night().State, hands)
		}
	}
}
