package notation

import (
	"slices"
	"strconv"
	"strings"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/card"
	"cardroom.example/cardroom.git/events/phrase"
)

// A SeatFinder turns what someone typed for a player into their seat.
type SeatFinder func(typed string) (events.Seat, error)

// ParseMove reads one move, such as "A play 8". Seats are letters, unless find
// is given to read names too.
func ParseMove(rules *engine.Rules, text string, find SeatFinder) (engine.Move, error) {
	words := strings.Fields(uncomment(text))
	if find == nil {
		find = byLetter
	}
	// A name may be several words, so the verb is what ends it.
	for at := 1; at < len(words); at++ {
		if verb, ok := rules.Verb(strings.ToLower(words[at])); ok && !verb.Table {
			seat, err := find(strings.Join(words[:at], " "))
			if err != nil {
				return engine.Move{}, err
			}
			return parser{verb, find}.either(engine.Move{Seat: seat, Verb: verb.Name}, words[at+1:])
		}
	}
	first, rest := cutWord(strings.Join(words, " "))
	if verb, _ := rules.Verb(strings.ToLower(first)); verb.Table {
		return parser{verb, find}.ofTheTable(rest)
	}
	var forms []string
	for _, verb := range rules.Verbs {
		if !verb.Table && verb.Gist != engine.GistScore {
			forms = append(forms, form(verb))
		}
	}
	return engine.Move{}, malformed("%s is not a move in %s.", phrase.Quote(text), rules.Title).
		Advise("A move is a seat, and then %s.", phrase.Or(forms))
}

func byLetter(typed string) (events.Seat, error) {
	seat, ok := events.ParseSeat(typed)
	if !ok {
		return seat, malformed("%s is not a seat: a move names seats by their letters.", phrase.Quote(typed))
	}
	return seat, nil
}

// A parser reads what follows one verb.
type parser struct {
	verb engine.Verb
	find SeatFinder
}

// either prefers the full form to a summary's, since a name may end in a number.
func (p parser) either(move engine.Move, words []string) (engine.Move, error) {
	if p.verb.Gist == engine.GistScore { // which has no other
		return p.gist(move, words)
	}
	full, err := p.arguments(move, words)
	if err != nil && p.endsInGist(words) {
		return p.gist(move, words)
	}
	return full, err
}

func (p parser) arguments(move engine.Move, words []string) (engine.Move, error) {
	verb := p.verb
	misshapen := func() (engine.Move, error) {
		return engine.Move{}, malformed("This move is written \"%s %s\".", move.Seat, form(verb))
	}
	var err error
	if verb.Target {
		end := len(words)
		if verb.Cards && end > 0 {
			end = max(1+slices.IndexFunc(words[1:], isCard), 1)
			if _, lettered := events.ParseSeat(words[0]); lettered {
				end = 1
			}
		}
		if end == 0 {
			return misshapen()
		}
		if move.Target, err = p.find(strings.Join(words[:end], " ")); err != nil {
			return engine.Move{}, err
		}
		words = words[end:]
	}
	if verb.As {
		if len(words) != 3 || !strings.EqualFold(words[1], "as") {
			return misshapen()
		}
		var ok bool
		if move.As, ok = card.ParseRank(words[2]); !ok {
			return engine.Move{}, malformed("%s is not a rank: what is declared has no suit, as in \"as K\".", phrase.Quote(words[2]))
		}
		words = words[:1]
	}
	if verb.Trick && len(words) == 4 && strings.EqualFold(words[1]+" "+words[2], "from trick") {
		move.Trick, err = strconv.Atoi(words[3])
		if err != nil || move.Trick < 1 {
			return engine.Move{}, malformed("%s is not a trick: they are numbered from 1.", phrase.Quote(words[3]))
		}
		words = words[:1]
	}
	switch {
	case verb.Cards && len(words) > 0:
		move.Cards, err = parseCards(words)
	case verb.Card && len(words) == 1:
		move.Card, err = parseCard(words[0])
	case verb.Cards || verb.Card || len(words) > 0:
		return misshapen()
	}
	return move, err
}

// isCard takes a letter alone for part of a name.
func isCard(word string) bool {
	_, ok := card.Parse(word)
	_, letter := events.ParseSeat(word)
	return ok && !letter
}

func parseCard(word string) (card.Card, error) {
	c, ok := card.Parse(word)
	if !ok {
		return c, malformed("%s is not a card: a card is a number from 1 to 10, or a rank and perhaps a suit, such as QS.", phrase.Quote(word))
	}
	return c, nil
}

func parseCards(words []string) (cards card.Pile, err error) {
	cards = make(card.Pile, len(words))
	for i, word := range words {
		if cards[i], err = parseCard(word); err != nil {
			return nil, err
		}
	}
	return cards, nil
}

// form shows how a verb is written: "bluff CARD as RANK".
func form(verb engine.Verb) string {
	text := verb.Name
	if verb.Target {
		text += " SEAT"
	}
	if verb.Card {
		text += " CARD"
	}
	if verb.Cards {
		text += " CARD…"
	}
	if verb.As {
		text += " as RANK"
	}
	if verb.Trick {
		text += " [from trick NUMBER]"
	}
	return text
}
