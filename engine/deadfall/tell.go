package deadfall

import (
	"slices"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/card"
	"cardroom.example/cardroom.git/events/sentence"
)

// Deed implements engine.State.
func (h *hand) Deed(fact events.Fact) sentence.Parts {
	switch f := fact.(type) {
	case Pass:
		return sentence.Of("<passes|pass> %s to %s", f.Card, h.beside(h.at(f.Seat), 1).Sitter)
	case Door:
		if f.Card == card.Unknown {
			return sentence.Of("<picks|pick> a door card")
		}
		return sentence.Of("<picks|pick> door card %s", f.Card)
	case Play:
		return sentence.Of("<plays|play> %s", f.Card)
	case Call:
		return sentence.Of("<calls|call> %s's %s", h.called.Sitter, f.Rank)
	case ColdCall:
		if h.summary {
			return sentence.Of("<cold-calls|cold-call> %s", h.called.Sitter)
		}
		return sentence.Of("<cold-calls|cold-call> %s, naming %s", h.called.Sitter, f.Cards)
	}
	return nil
}

// Notes implements engine.State. What every seat does in turn is told once, when
// the last has done it.
func (h *hand) Notes(fact events.Fact) []engine.Note {
	switch f := fact.(type) {
	case Ante:
		return h.tellAnte(f)
	case Holds:
		if h.phase != dealing {
			return h.tellHands(sentence.Of("Dealt: "), 0)
		}
	case Received:
		if h.phase != receiving {
			return h.tellHands(sentence.Of("After the pass%s: ", sentence.Rule(h.passRule())), 0)
		}
	case Turned:
		return []engine.Note{h.tellDoors(f), h.tellLead(f)}
	case Summary:
		return []engine.Note{engine.AboutPlay.Say(
			"This is a summary. Nothing before the call was recorded, so whose turn it was and what lay on the table are not known.")}
	case Held:
		return h.tellUnshown()
	case Settled:
		if h.cold != nil {
			return append(h.tellHands(nil, 0), h.tellColdCall(), h.tellPayment(f))
		}
		return append(h.tellHands(nil, h.called.top()), h.tellCall(), h.tellPayment(f))
	}
	return nil
}

func (h *hand) tellAnte(f Ante) (told []engine.Note) {
	if f.Coins < h.Stake {
		told = append(told, engine.AboutPlay.Say("%s <has|have> only %d to ante (D10).", h.at(f.Seat).Sitter, f.Coins))
	}
	if h.phase != anteing {
		told = append(told, engine.AboutPlay.Say("The antes make a pot of %d (D3).", h.pot))
	}
	if h.phase == playing {
		told = append(told, engine.AboutPlay.Say("There are no door cards, and %s <leads|lead> (D11).", h.at(h.First).Sitter))
	}
	return told
}

// tellHands lists the hands that can be seen, with the marked rank in brackets.
func (h *hand) tellHands(opening sentence.Parts, marked card.Rank) []engine.Note {
	var hands []sentence.Parts
	for _, p := range h.players {
		if len(p.cards) > 0 && !p.unseen() {
			hands = append(hands, sentence.Of("%s %s", p.Sitter, marking(p.cards, marked)))
		}
	}
	if hands == nil {
		return nil
	}
	return []engine.Note{engine.AboutCards.Say("%s%s", opening, sentence.Join(hands, " · "))}
}

func marking(cards card.Pile, marked card.Rank) sentence.Parts {
	if cards.Count(marked) == 0 {
		return sentence.Of("%s", cards)
	}
	written := make([]sentence.Parts, len(cards))
	for i, c := range cards {
		if c.Rank() == marked {
			written[i] = sentence.Of("[%s]", c)
		} else {
			written[i] = sentence.Of("%s", c)
		}
	}
	return sentence.Join(written, " ")
}

func (h *hand) tellDoors(f Turned) engine.Note {
	doors := make([]sentence.Parts, len(f.Cards))
	for i, c := range f.Cards {
		doors[i] = sentence.Of("%s %s", h.players[i].Sitter, c)
	}
	return engine.AboutCards.Say("Door cards: %s", sentence.Join(doors, " · "))
}

func (h *hand) tellLead(f Turned) engine.Note {
	say := engine.AboutPlay.Say
	lowest := h.at(f.Lowest[0])
	switch {
	case f.Leader == events.NoSeat:
		return say("%s tie for lowest, so everyone plays another (D5).", h.listed(f.Lowest))
	case len(f.Lowest) > 1:
		leads := sentence.Of("%s <comes|come> first from the first seat, and <leads|lead> (D5).", h.at(f.Leader).Sitter)
		return say("%s are still tied with no cards left. %s", h.listed(f.Lowest), leads)
	case f.Cards.Count(lowest.top()) > 1:
		return say("Of those with %s, %s <was|were> lower before, and <leads|lead> (D5).", several(1, lowest.top()), lowest.Sitter)
	case len(lowest.pile) > 1:
		return say("%s <is|are> lowest, and <leads|lead> (D5).", lowest.Sitter)
	}
	return say("%s <is|are> lowest, and <leads|lead> (D4).", lowest.Sitter)
}

func (h *hand) tellUnshown() []engine.Note {
	switch {
	case h.known:
		return nil
	case h.cold != nil:
		return []engine.Note{engine.AboutPlay.Say("The other hands were not recorded.")}
	}
	return []engine.Note{engine.AboutPlay.Say("The hands were not recorded: only who held %s.", several(1, h.called.top()))}
}

func (h *hand) tellCall() engine.Note {
	rank := h.called.top()
	var held []sentence.Parts
	for _, p := range h.holders(rank) {
		held = append(held, sentence.Of("%s <holds|hold> %s", p.Sitter, several(p.knownToHold(rank), rank)))
	}
	if held == nil {
		return engine.AboutVerdict.Say("Nobody holds %s, so the call is right (D8).", several(1, rank))
	}
	return engine.AboutVerdict.Say("%s, so the call is wrong (D8).", sentence.And(held))
}

func (h *hand) tellColdCall() engine.Note {
	if h.summary {
		return engine.AboutVerdict.Say("%s <holds|hold> cards worth %d, and the cold call is %s (D13). The guess and the cards were not recorded.",
			h.called.Sitter, h.cold.Sum, h.rightOrWrong())
	}
	return engine.AboutVerdict.Say("%s <holds|hold> %s, worth %d, so the cold call is %s (D13).",
		h.called.Sitter, h.called.cards, sum(h.called.cards), h.rightOrWrong())
}

func (h *hand) tellPayment(f Settled) engine.Note {
	loser := sentence.Of("%s%s", h.at(f.Loser).Sitter, sentence.Rule(h.paymentRule()))
	if f.Paid < f.Owed {
		loser = sentence.Of("%s, who <owes|owe> %d but <has|have> no more (D10)", loser, f.Owed)
	}
	takes := sentence.Of("%s <takes|take> %d in antes and %d from %s", h.at(f.Winner).Sitter, f.Antes, f.Paid, loser)
	if len(f.Cherries) == 0 {
		return engine.AboutPayment.Say("%s.", takes)
	}
	return engine.AboutPayment.Say("%s, and <pays|pay> %s (D12).", takes, h.tellCherries(f.Cherries))
}

func (h *hand) tellCherries(cherries []Cherry) sentence.Parts {
	var seats []events.Seat
	var amounts []sentence.Parts
	for _, cherry := range cherries {
		seats = append(seats, cherry.Seat)
		amounts = append(amounts, sentence.Of("%s a Cherry of %d", h.at(cherry.Seat).Sitter, cherry.Coins))
	}
	short := func(c Cherry) bool { return c.Coins < h.Stake }
	if len(cherries) == 1 || slices.ContainsFunc(cherries, short) {
		return sentence.And(amounts)
	}
	return sentence.Of("%s a Cherry of %d each", h.listed(seats), h.Stake)
}

// listed gives "Ann, Bo and Cy".
func (h *hand) listed(seats []events.Seat) sentence.Parts {
	players := make([]sentence.Parts, len(seats))
	for i, seat := range seats {
		players[i] = sentence.Of("%s", h.at(seat).Sitter)
	}
	return sentence.And(players)
}

// several gives "an 8" or "two 8s".
func several(n int, rank card.Rank) sentence.Parts {
	switch {
	case n > 1:
		words := []string{2: "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"}
		return sentence.Of("%s %ss", words[n], rank)
	case rank == 8:
		return sentence.Of("an %s", rank)
	}
	return sentence.Of("a %s", rank)
}
