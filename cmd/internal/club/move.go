package club

import (
	"cmp"
	"fmt"
	"slices"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/card"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/tournament"
)

// Move makes one move at a table.
type Move struct {
	tournament.In
	Table  int                 `json:"table"`
	Move   string              `json:"move"`               // a line of the notation, in which a name may stand for a seat
	Prompt tournament.PromptID `json:"prompt_id,omitzero"` // that it answers; it is refused if that has gone

	// With real cards:
	Then  []string `json:"then,omitzero"`  // more lines of the same hand, which land with it or not at all
	After int64    `json:"after,omitzero"` // the table's mark; it is refused if that has changed
	// PlaysOn says that a freezeout's table had dealt again by the time that this was sent, as when it has been out of touch.
	PlaysOn bool `json:"plays_on,omitzero"`

	Hand    int  `json:"hand,omitzero"`    // the number of the one that it is for; it is refused if that has been entered
	Another bool `json:"another,omitzero"` // it is known not to be the hand before, even if it has the same scores
	league.Amending
}

func (c Move) decide(t *turn) error {
	game, err := t.env.Games.Find(t.night.Settings.Game)
	if err := cmp.Or(err, t.mayRecord(t.night.Round(), c.Table)); err != nil {
		return err
	}
	if err := t.mustComeFirst(c); err != nil {
		return err
	}
	if len(c.Then) > 0 {
		return t.enter(c)
	}
	hand, refused := t.night.Hand(t.env, c.Table)
	move, err := t.readLine(game.Rules(), c.Table, hand, c.Move)
	switch {
	case err != nil && refused != nil:
		return refused
	case err != nil:
		return hand.Explain(err)
	}
	player := t.night.PlayerAt(events.Spot{Table: c.Table, Seat: move.Seat})
	if err := t.moveFor(player); err != nil {
		return err
	}
	if refused == nil && c.Prompt.Facts > 0 {
		refused = hand.StillAsks(move.Seat, c.Prompt)
	}
	if refused == nil {
		if refused = t.play(hand, move, player, c.PlaysOn); len(t.events) > 0 {
			return refused
		}
	}
	if verb, _ := game.Rules().Verb(move.Verb); verb.Race && refused != nil {
		return t.noteLate(game, c, move, refused)
	}
	return refused
}

// moveFor settles who is entering a player's move, unless they may not.
func (t *turn) moveFor(player events.PlayerID) error {
	switch {
	case t.from.Player != 0 && t.from.Player != player:
		return refusal.New(refusal.Forbidden, "That is not your seat.")
	case t.night.Settings.Cards == events.DealtCards && !t.night.Opened(player):
		t.by = events.ByPlayer // at the director's terminal
	}
	return nil
}

func (t *turn) play(hand tournament.Hand, move engine.Move, player events.PlayerID, playsOn bool) error {
	// Whether the director's move for a seat is accepted can tell them its cards.
	forSeat := t.by == events.ByDirector && t.night.Settings.Cards == events.DealtCards
	telling := forSeat && move.Card != card.Unknown &&
		hand.Offers(move.Seat, func(verb engine.Verb) bool { return verb.Name == move.Verb })
	decided, err := t.night.Move(hand, move)
	hand.QuerySummary(t.env)
	switch {
	case telling && refusal.Is(err, refusal.Illegal):
		return t.refuse(err, t.night.UseSeat(hand.ID, move.Seat, false))
	case forSeat:
		decided = append(decided, t.night.UseSeat(hand.ID, move.Seat, true)...)
	default:
		decided = append(t.playingOn(playsOn, decided), t.night.SetAway(player, false)...)
	}
	return t.do(decided, err)
}

// noteLate logs a move that lost its race, in the table's hand or the one before.
func (t *turn) noteLate(game engine.Game, c Move, move engine.Move, refused error) error {
	table, err := t.night.Table(t.env, t.night.Round(), c.Table)
	if err != nil {
		return refused
	}
	id := cmp.Or(c.Prompt.Hand, table.Latest)
	if c.Prompt.Facts == 0 && table.Fresh {
		id = table.Last
	}
	played, _ := t.night.Case(id)
	chair := events.Chair{Seat: move.Seat, Player: t.night.PlayerAt(events.Spot{Table: c.Table, Seat: move.Seat})}
	if id != table.Latest && id != table.Last || !slices.Contains(played.Players, chair) {
		return refused
	}
	hand, err := t.archive.hand(t.night.ID, id)
	if err != nil {
		return err
	}
	late := t.night.NoteLateMove(game, hand, move, c.Prompt)
	if r, ok := refusal.From(refused); ok && late != nil {
		if r.Code == refusal.Stale {
			r.Cause = fmt.Sprintf("Your %s came too late.", move.Verb)
		}
		const noted = "It is noted in the replay, with its time."
		if _, advice := r.Texts(); advice.Terminal != "" {
			refused = r.Advise(noted+"\n%s", advice)
		} else {
			refused = r.Advise(noted)
		}
	}
	return t.refuse(refused, late)
}
