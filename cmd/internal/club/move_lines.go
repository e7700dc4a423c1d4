package club

import (
	"slices"
	"strings"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/engine/notation"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/card"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/league/tournament"
)

// readLine reads a move at a table, whose hand may be the zero Hand. Between two tricks, a
// show is of the card that has just been turned over, and not of one that is still a secret.
func (t *turn) readLine(rules *engine.Rules, table int, hand tournament.Hand, line string) (engine.Move, error) {
	move, err := t.readMove(rules, table, hand, line)
	if err != nil || hand.Hand == nil || move.Verb != engine.Show || move.Trick != 0 {
		return move, err
	}
	for _, turn := range hand.Coming() {
		if turn.CanWait && turn.Seat == move.Seat {
			move.Trick = turn.Trick
		}
	}
	return move, nil
}

// readMove parses a line. With real cards, one that names no seat is for whoever the hand is waiting on.
func (t *turn) readMove(rules *engine.Rules, table int, hand tournament.Hand, line string) (engine.Move, error) {
	parse := func(line string) (engine.Move, error) {
		return notation.ParseMove(rules, line, func(typed string) (events.Seat, error) {
			seat, err := t.night.FindSeat(t.env.Club, table, typed)
			if err != nil {
				return seat, err
			}
			return seat, t.night.MustBeDealtIn(t.env, table, seat)
		})
	}
	move, unread := parse(line)
	words := strings.Fields(line)
	if unread == nil || hand.Hand == nil || len(words) == 0 || t.night.Settings.Cards != events.RealCards {
		return move, unread
	}
	_, isCard := card.Parse(strings.TrimSpace(line))
	verb, isVerb := rules.Verb(strings.ToLower(words[0]))
	inTurn := isVerb && (verb.Card || verb.Target)
	if !isCard && !inTurn {
		return move, unread
	}
	coming := hand.Coming()
	if isVerb && verb.Name != engine.Show {
		coming = slices.DeleteFunc(coming, func(turn tournament.Turn) bool { return turn.CanWait })
	}
	if len(coming) == 0 {
		return move, refusal.New(refusal.Illegal, "The hand is waiting for nobody.")
	}
	next := coming[0]
	if isCard {
		// A show that the hand waits for must be said to be one, or the next hand's card could be taken for it.
		if verb, lays := rules.Verb(next.Verb); !lays || verb.Report && !next.CanWait {
			return move, refusal.New(refusal.Illegal, "No card can be laid now.")
		}
		line = next.Verb + " " + line
	}
	move, err := parse(next.Seat.String() + " " + line)
	if err == nil && move.Gist != "" {
		return move, refusal.ByRule(refusal.Notation, "A summary has no turns, so its line must begin with a seat.")
	}
	return move, err
}

// maxLines is more than any hand's ending needs.
const maxLines = 16

// enter records several lines of one real-card hand, or none of them.
func (t *turn) enter(c Move) error {
	table, prompt, lines := c.Table, c.Prompt, append([]string{c.Move}, c.Then...)
	switch {
	case t.night.Settings.Cards != events.RealCards:
		return refusal.New(refusal.Invalid, "Where Cardroom deals, moves are made one at a time.")
	case len(lines) > maxLines:
		return refusal.New(refusal.Invalid, "That is %d moves, and at most %d can be entered together.", len(lines), maxLines).Advise("Send fewer at a time.")
	}
	hand, err := t.night.Hand(t.env, table)
	if err != nil {
		return err
	}
	if prompt.Facts > 0 && prompt != hand.PromptID() {
		return refusal.New(refusal.Stale, "The table had moved on, so that did not count.")
	}
	var move engine.Move
	for i, line := range lines {
		if move, err = t.readLine(hand.Game().Rules(), table, hand, line); err != nil {
			return err
		}
		if i == len(lines)-1 {
			break
		}
		if err := hand.Play(move); err != nil {
			return err
		}
	}
	decided, err := t.night.Move(hand, move) // which takes in the lines before it
	hand.QuerySummary(t.env)
	return t.do(t.playingOn(c.PlaysOn, decided), err)
}
