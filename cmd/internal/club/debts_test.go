package club

import (
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/tournament"
)

// checkDebts checks that every debt on show is between players who can still pay it and be paid.
func (s *simulation) checkDebts() {
	for _, owed := range s.freezeout().Owed() {
		payer, _ := s.night().Whereabouts(owed.From)
		payee, _ := s.night().Whereabouts(owed.To)
		payeeHasGone := payee.Out && (payee.Dropped || payee.Disqualified)
		if s.night().State != tournament.Running || payer.Out || payeeHasGone {
			s.t.Fatalf("a debt is shown that will not be paid: %+v", owed)
		}
	}
}

// hadLeft reports whether, by the time of a payment, its payee had left or the night had finished.
func (s *simulation) hadLeft(payee events.PlayerID, payment events.Event) bool {
	return slices.ContainsFunc(s.standing(), func(e events.Event) bool {
		if e.Seq > payment.Seq {
			return false
		}
		switch f := e.Fact.(type) {
		case events.PlayerDropped:
			return f.Player == payee
		case events.PlayerDisqualified:
			return f.Player == payee
		case events.TournamentFinished:
			return true
		}
		return false
	})
}

// appeal has the hand that put someone out ruled void, after play has moved on. Random rulings seldom find that hand.
func (s *simulation) appeal() {
	for _, fall := range s.night().Falls() {
		hand, err := s.night().Case(fall.Hand)
		if err != nil || hand.Disputes != nil || s.dice.Below(3) > 0 {
			continue
		}
		if next, err := s.night().Hand(s.desk(), hand.ID.Table); err == nil {
			seat := next.ToAct()[0]
			s.try(StandIn{In: inNight, Seat: seat, Prompt: next.PromptID(), Bot: true})
		}
		if s.try(OpenDispute{OfHand: OfHand{hand.ID}, Claim: "a misdeal"}) {
			opened := s.night().Disputes[len(s.night().Disputes)-1]
			s.must(Rule{In: inNight, Dispute: opened.Dispute, Ruling: events.Void, Reason: "so it was"})
		}
		return
	}
}
