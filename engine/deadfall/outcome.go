package deadfall

import (
	"slices"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events/card"
)

// Explain implements engine.Explainer.
func (h *hand) Explain(outcome *engine.Outcome) {
	outcome.Verdict = h.verdict()
	outcome.Payments = h.payments()
}

func (h *hand) callWasRight() bool { return h.settled.Winner == h.caller.Seat }

func (h *hand) verdict() *engine.Verdict {
	verdict := &engine.Verdict{Caller: h.caller.Seat, Called: h.called.Seat, Right: h.callWasRight()}
	if h.cold != nil {
		verdict.Rule = "D13"
		if !h.summary {
			verdict.Deciding = []engine.Holding{{Seat: h.called.Seat, Cards: slices.Clone(h.called.cards)}}
		}
		return verdict
	}
	rank := h.called.top()
	verdict.Rule = "D8"
	verdict.Card = plain(rank)
	for _, p := range h.holders(rank) {
		cards := slices.Repeat(card.Pile{plain(rank)}, p.knownToHold(rank))
		verdict.Deciding = append(verdict.Deciding, engine.Holding{Seat: p.Seat, Cards: cards})
	}
	return verdict
}

// knownToHold returns how many of the called rank a holder has. A "held" line says only that there is one.
func (p *player) knownToHold(called card.Rank) int { return max(p.cards.Count(called), 1) }

func (h *hand) payments() (payments []engine.Payment) {
	for _, p := range h.players {
		payments = append(payments, engine.Payment{From: p.Seat, Coins: p.ante, Short: h.Stake - p.ante, For: "an ante", Rule: "D3"})
	}
	s, rule := h.settled, h.paymentRule()
	payments = append(payments,
		engine.Payment{To: s.Winner, Coins: s.Antes, For: "the antes", Rule: rule},
		engine.Payment{From: s.Loser, To: s.Winner, Coins: s.Paid, Short: s.Owed - s.Paid, For: h.penaltyFor(), Rule: rule},
	)
	for _, c := range s.Cherries {
		payments = append(payments, engine.Payment{From: s.Winner, To: c.Seat, Coins: c.Coins, Short: h.Stake - c.Coins, For: "a Cherry", Rule: "D12"})
	}
	return payments
}

// paymentRule returns the rule by which the loser pays the winner.
func (h *hand) paymentRule() string {
	if h.cold != nil {
		return "D13"
	}
	return "D9"
}

func (h *hand) penaltyFor() string {
	if h.cold != nil {
		return "a " + h.rightOrWrong() + " cold call"
	}
	return "a " + h.rightOrWrong() + " call"
}

func (h *hand) rightOrWrong() string {
	if h.callWasRight() {
		return "right"
	}
	return "wrong"
}
