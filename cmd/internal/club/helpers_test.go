package club

import (
	"reflect"
	"slices"
	"strings"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/tournament"
)

// This file is the simulated helpers. On some nights they come and go, and each sends whatever the routes let them.

func (s *simulation) helperWork() {
	if s.seed%4 != 1 {
		return
	}
	name := oneOf(s, "Helper One", "Helper Two", "Helper Three")
	if s.dice.Below(8) == 0 {
		s.try(league.RemoveHelper{Name: name})
	}
	s.try(league.AddHelper{Name: name, Role: oneOf(s, "", "assistant", "director")})
	helper := oneOf(s, s.state.club.Helpers()...)
	for range 3 {
		s.tryAs(helper, oneOf(s, s.progress, s.meddling, s.hearing, s.cashWork, s.roomWork)())
		if s.dice.Below(3) > 0 {
			continue
		}
		if s.night().State == tournament.Running && s.dice.Below(2) == 0 { // so that the helper's entry is not the last
			s.try(s.progress())
		}
		s.tryAs(helper, Undo{In: inNight})
	}
}

func (s *simulation) tryAs(helper league.Helper, command Command) {
	sort := reflect.TypeOf(command)
	if slices.Contains(AssistantsActions, sort) || helper.Role == events.DirectorRole && slices.Contains(DirectorsActions, sort) {
		s.try(byLink{command, league.Link{Helper: helper.ID}})
	}
}

// checkHelper holds what a command came to against who sent it.
func (s *simulation) checkHelper(j *job) {
	helper := s.state.club.Helper(j.From.Helper)
	if j.outcome.First == 0 {
		return
	}
	for _, e := range s.log[j.outcome.First-1 : j.outcome.Last] {
		if e.Helper != helper.Name {
			s.t.Fatalf("%s was entered by %q, and names %q", e.Kind, helper.Name, e.Helper)
		}
		if helper.Role == events.AssistantRole && !s.isForAssistant(helper, e) {
			s.t.Fatalf("an assistant has brought about %s %s", e.Kind, e.Data)
		}
	}
	tellsOfNeed := func(warning remedy.Text) bool {
		return strings.Contains(warning.Plain, "kept apart") || strings.Contains(warning.Plain, "needs table")
	}
	if helper.Role == events.AssistantRole && slices.ContainsFunc(j.outcome.Warnings, tellsOfNeed) {
		s.t.Fatalf("an assistant is warned: %v", j.outcome.Warnings)
	}
}

func (s *simulation) isForAssistant(assistant league.Helper, e events.Event) bool {
	switch f := e.Fact.(type) {
	case events.Undone:
		return f.First > assistant.Since && s.log[f.First-1].Helper == assistant.Name
	case events.TableTotalled:
		return f.Reason == ""
	case events.NoShowMarked:
		return f.Reason == ""
	case events.DisputeRuled, events.DisputeSettled, events.PlayerAdjusted, events.PlayerReplaced, events.PlayerReordered, events.NoShowLifted,
		events.TournamentChanged, events.TournamentCancelled, events.HandRevealed, events.SeatUsed:
		return false
	}
	return true
}

// hadAnEntryPulledOut reports whether an assistant has undone something, from before a seq, while leaving a later entry
// standing. How the night then stood at that seq is not how it would have stood without the entry.
func (s *simulation) hadAnEntryPulledOut(seq int64) bool {
	standing := s.standing()
	return slices.ContainsFunc(s.log[seq:], func(e events.Event) bool {
		undone, ok := e.Fact.(events.Undone)
		if !ok || e.Helper == "" || e.Tournament != 1 || undone.First > seq {
			return false
		}
		return undone.First < seq || slices.ContainsFunc(standing, func(later events.Event) bool {
			_, isUndo := later.Fact.(events.Undone)
			return later.Seq > undone.Last && later.Tournament == 1 && !isUndo && !later.Fact.Kind().Aside
		})
	})
}
