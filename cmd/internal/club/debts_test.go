package club

import (
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
)

// checkDebts checks that every debt on show is between players who can still pay it and be paid.
func (s *simulation) checkDebts() {
	for _, owed := range s.night().Owed() {
		payer, _ := s.night().Whereabouts(owed.From)
		payee, _ := s.night().Whereabouts(owed.To)
		payeeHasGone := payee.Out && (payee.Dropped || payee.Disqualified)
		if s.night().State != league.Running || payer.Out || payeeHasGone {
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
