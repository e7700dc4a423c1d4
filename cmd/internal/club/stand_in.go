package club

import (
	"slices"

	"cardroom.example/cardroom.git/engine/bot"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/league/tournament"
)

// Back ends a player's being away: the one whose link it came by, or else the one named.
type Back struct {
	tournament.In
	Player string `json:"player,omitzero"`
}

func (c Back) decide(t *turn) (err error) {
	player := t.from.Player
	if player == 0 {
		player, err = t.night.FindPlayer(t.env.Club, c.Player)
	}
	return t.do(t.night.SetAway(player, false), err)
}

// StandIn makes a move for a seat that is still being asked: a bot's in a
// rehearsal, and otherwise a timeout's.
type StandIn struct {
	tournament.In
	Seat   events.Seat         `json:"seat"`
	Prompt tournament.PromptID `json:"prompt_id"`
	Bot    bool                `json:"bot,omitzero"`
	Leaves bool                `json:"leaves,omitzero"`  // this timeout makes the player away
	IfAway bool                `json:"if_away,omitzero"` // its time has not run out
}

func (c StandIn) decide(t *turn) error {
	hand, err := t.night.Hand(t.env, c.Prompt.Hand.Table)
	if err == nil {
		err = hand.StillAsks(c.Seat, c.Prompt)
	}
	player := t.night.PlayerAt(events.Spot{Table: c.Prompt.Hand.Table, Seat: c.Seat})
	switch at, _ := t.night.Whereabouts(player); {
	case err != nil:
		return err
	case t.night.Clock(t.env).Paused || c.IfAway && !at.Away || !slices.Contains(hand.ToAct(), c.Seat):
		return refusal.New(refusal.Stale, "The seat is to be waited for after all.")
	case c.Bot && t.night.Settings.Rehearsal:
		t.by = events.ByBot
		return t.do(t.night.Move(hand, bot.Move(hand.Hand, c.Seat, t.night.BotDice(t.env, hand))))
	}
	t.by = events.ByTimeout
	decided, err := t.night.TimeOut(t.env, hand, c.Seat)
	if c.Leaves {
		decided = append(decided, t.night.SetAway(player, true)...)
	}
	return t.do(decided, err)
}
