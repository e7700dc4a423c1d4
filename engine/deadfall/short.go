package deadfall

import (
	"fmt"
	"slices"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
)

// held decides on the line that stands for the shows. Where there was nothing left to show, it need only be true.
func (h *hand) held(seats []events.Seat) (events.Fact, error) {
	var err error
	switch {
	case h.phase < showing:
		err = refusal.ByRule("D8", "Who held the called rank is recorded only after a call.")
	case h.cold != nil:
		err = h.mayEndColdCall(seats)
	default:
		err = h.mayHaveHeld(seats)
	}
	if err != nil || h.phase > showing {
		return nil, err
	}
	held := Held{append([]events.Seat{}, seats...)}
	slices.Sort(held.Seats)
	return held, nil
}

func (h *hand) mayEndColdCall(seats []events.Seat) error {
	switch {
	case h.called.unseen():
		return refusal.ByRule("D13", "A cold call is settled by %s's cards, so they must be shown first.", h.called.Called())
	case len(seats) > 0:
		return refusal.ByRule("D13", "A cold call is of no one rank, so all that can follow it is \"%s none\".", verbHeld)
	}
	return nil
}

// mayHaveHeld refuses holders that go against the cards on record, or that the deck cannot supply.
func (h *hand) mayHaveHeld(seats []events.Seat) error {
	rank, unseen := h.called.top(), 0
	for i := range h.players {
		p := &h.players[i]
		switch named := slices.Contains(seats, p.Seat); {
		case named == p.has(rank):
		case named && len(p.cards) == 0 && !h.summary:
			return refusal.ByRule("D8", "%s has no cards left, and so cannot hold %s.", p.Called(), several(1, rank))
		case h.phase == showing && (h.summary || p.unseen()):
			unseen++
		case named:
			return refusal.ByRule("D8", "By the record so far, %s holds no %s.", p.Called(), rank)
		default:
			return refusal.ByRule("D8", "By the record so far, %s holds %s.", p.Called(), several(1, rank))
		}
	}
	if spare := h.spare(rank); unseen > spare {
		return refusal.ByRule("D1", "That is one %s too many: the deck has only %d, so %s could have held one.", rank, int(rank), atMost(spare))
	}
	return nil
}

func atMost(seats int) string {
	if seats == 0 {
		return "nobody else"
	}
	return "at most " + phrase.Count(seats, "seat")
}

func (h *hand) maySummarise() error {
	switch {
	case h.Dealt():
		return refusal.ByRule(refusal.Notation, "Cardroom has dealt this hand, and keeps all of it.")
	case h.moved:
		return refusal.ByRule(refusal.Notation, "This hand has begun, and a summary is one from its start.")
	}
	return nil
}

// decideInSummary cannot know whose turn it was, or whose card was nearest (D6, D7).
func (h *hand) decideInSummary(m engine.Move) (events.Fact, error) {
	switch {
	case h.phase >= showing:
		return nil, refusal.ByRule("D8", "%s's call has ended the hand.", h.caller.Called())
	case m.Gist == "":
		return nil, refusal.ByRule(refusal.Notation, "A summary has only the call, with what it was about.")
	}
	caller, target := h.at(m.Seat), h.at(m.Target)
	if m.Verb == verbColdCall {
		return ColdCall{Seat: m.Seat, Target: m.Target, Right: m.Right, Sum: m.Number}, h.mayHaveColdCalled(caller, target, m.Number)
	}
	if target == caller {
		return nil, ownCard(caller)
	}
	return Call{Seat: m.Seat, Target: m.Target, Rank: m.Card.Rank(), InSummary: true}, nil
}

func (h *hand) mayHaveColdCalled(caller, target *player, worth int) error {
	if err := h.mayAimColdCall(caller, target); err != nil {
		return err
	}
	cards := mostHeld(len(h.players), h.Variants)
	if most := cards * int(topRank); worth < 1 || worth > most {
		return refusal.ByRule("D13", "%s held from 1 to %d cards, so their sum is from 1 to %d, and not %d.", target.Called(), cards, most, worth)
	}
	return nil
}

// appendSummaryMoves gives one move for each target, since the rank or the sum can be any.
func (h *hand) appendSummaryMoves(moves []engine.Move, p *player) []engine.Move {
	if h.phase == showing {
		return append(moves, Held{}.Move())
	}
	for target := range h.targets(p, func(caller, target *player) bool { return target != caller }) {
		moves = append(moves, Call{Seat: p.Seat, Target: target.Seat, Rank: topRank, InSummary: true}.Move())
		if h.with(coldCall) {
			moves = append(moves, ColdCall{Seat: p.Seat, Target: target.Seat, Sum: int(topRank)}.Move())
		}
	}
	return moves
}

func (h *hand) summaryPrompt() string {
	switch {
	case h.phase == showing:
		return fmt.Sprintf(`Who held %s? Write "held A C", or "held none".`, several(1, h.called.top()))
	case h.with(coldCall):
		return "Who called? Write \"C call B 6\", or \"C cold-call B right 20\" with the sum of what B held."
	}
	return "Who called? Write \"C call B 6\", with the rank that was called."
}
