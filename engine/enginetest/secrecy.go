package enginetest

import (
	"reflect"
	"slices"

	"github.com/google/go-cmp/cmp"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/card"
)

// checkSecrecy plays the hand again beside a twin, in which one card that the
// viewer was not dealt is redrawn from the deck. Until that card is laid on the
// table or reaches the viewer's hand, the viewer must be shown the same of both.
//
// It does not ask the game what is hidden, since that is what it tests.
func (p *playout) checkSecrecy() {
	start := p.hand.Start()
	for i := range start.Seats {
		viewer := engine.Viewer{} // a spectator, if the draw is the seat itself
		if other := p.dice.Below(len(start.Seats)); other != i {
			viewer.Seat = start.Seats[other].Seat
		}
		was, now := engine.Pick(p.dice, p.deal[i]), engine.Pick(p.dice, p.undealt())
		redrawn := slices.Clone(p.deal)
		redrawn[i] = slices.Clone(p.deal[i])
		redrawn[i].Take(was)
		redrawn[i].Add(now)

		hand, twin := p.dealAgain(p.deal), p.dealAgain(redrawn)
		for _, move := range p.moves {
			p.compare(viewer, hand, twin)
			if err := hand.Play(move); err != nil {
				p.t.Fatalf("%s is refused the second time: %v", move, err)
			}
			swapped := move
			if move.Card == was && move.Seat != viewer.Seat {
				swapped.Card = now
			}
			if twin.Play(swapped) != nil && twin.Play(move) != nil || !slices.Equal(inSight(hand, viewer), inSight(twin, viewer)) {
				break
			}
		}
	}
}

func (p *playout) undealt() card.Pile {
	deck := p.game.Rules().Deck.Sorted()
	for _, c := range slices.Concat(p.deal...) {
		deck.Take(c)
	}
	return deck
}

func (p *playout) dealAgain(deal []card.Pile) *engine.Hand {
	start := p.hand.Start()
	hand := engine.Begin(p.game, start)
	for i, cards := range deal {
		if err := hand.Play(engine.Move{Seat: start.Seats[i].Seat, Verb: engine.Holds, Cards: cards}); err != nil {
			p.t.Fatal(err)
		}
	}
	return hand
}

// inSight returns the cards that public facts have named, and the viewer's own.
func inSight(hand *engine.Hand, viewer engine.Viewer) card.Pile {
	cards := cardsIn(reflect.ValueOf(publicFacts(hand)))
	for _, place := range hand.View(engine.Viewer{All: true}).Layout().Places {
		if place.Seat == viewer.Seat {
			cards = append(cards, place.Hand...)
		}
	}
	return cards
}

func publicFacts(hand *engine.Hand) []events.Fact {
	return slices.DeleteFunc(slices.Clone(hand.Facts()[1:]), func(f events.Fact) bool {
		return f.Kind().Secrecy != events.Public
	})
}

func cardsIn(v reflect.Value) (cards card.Pile) {
	if c, ok := reflect.TypeAssert[card.Card](v); ok {
		return card.Pile{c}
	}
	switch v.Kind() {
	case reflect.Interface:
		return cardsIn(v.Elem())
	case reflect.Struct:
		for i := range v.NumField() {
			cards = append(cards, cardsIn(v.Field(i))...)
		}
	case reflect.Slice:
		for i := range v.Len() {
			cards = append(cards, cardsIn(v.Index(i))...)
		}
	}
	return cards
}

// shown is all that a viewer can get of a hand.
type shown struct {
	Public  []events.Fact
	ToAct   []events.Seat
	Legal   []engine.Move
	Prompt  string
	Layout  engine.Layout
	Replay  []engine.Step
	Outcome *engine.Outcome
}

func show(hand *engine.Hand, viewer engine.Viewer) shown {
	view := hand.View(viewer)
	return shown{publicFacts(hand), hand.ToAct(), view.AppendLegal(nil, viewer.Seat), view.Prompt(), view.Layout(), hand.Replay(viewer), hand.Outcome(viewer)}
}

func (p *playout) compare(viewer engine.Viewer, hand, twin *engine.Hand) {
	if a, b := show(hand, viewer), show(twin, viewer); !reflect.DeepEqual(a, b) {
		p.t.Fatalf("viewer %+v can tell that a hidden card was redrawn:\n%s", viewer, cmp.Diff(a, b))
	}
}
