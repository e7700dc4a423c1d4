package tournament

import (
	"slices"

	"cardroom.example/cardroom.git/league"
)

// This file says what the director may do for each player and at each table, so that no page has to work
// it out. It holds no rule: each offer asks the same checks that refuse the action when it is decided.

// The actions that are allowed row by row, besides some that an [Outline] lists too.
const (
	ActionAdjust     Action = "adjust"     // give a player a penalty or a bonus
	ActionDisqualify Action = "disqualify" // take away a player's place
	ActionDrop       Action = "drop"       // have a player leave
	ActionMove       Action = "move"       // move a player to another table, once any hand of theirs has ended
	ActionNoShow     Action = "no-show"    // say that a player never played
	ActionReorder    Action = "reorder"    // give another place to a player who is out
	ActionReplace    Action = "replace"    // give a player's entry to someone else
	ActionRequalify  Action = "requalify"  // lift a player's disqualification
	ActionSwap       Action = "swap"       // have a player change seats with another now
	ActionUnbust     Action = "unbust"     // bring back a player who was put out by mistake

	ActionCorrect    Action = "correct"     // replace a table's totals
	ActionDropHand   Action = "drop-hand"   // give up a table's unfinished hand, or say that it has not dealt
	ActionEnterHands Action = "enter-hands" // record whole hands at a table
	ActionJoin       Action = "join"        // move one more player to a table
)

// An objection words the refusal of something for a player, and nil is no objection. Finding one is kept
// apart from wording it because wording costs far more, and the desk asks about every player in the room.
type objection func(league.Env, *entry) error

// refuse returns the refusal, if there is an objection.
func (o objection) refuse(env league.Env, e *entry) error {
	if o == nil {
		return nil
	}
	return o(env, e)
}

// unopposed allows an action for each player against whom no check finds an objection.
func unopposed(checks ...func(*entry) objection) func(*entry) bool {
	return func(e *entry) bool {
		return !slices.ContainsFunc(checks, func(against func(*entry) objection) bool { return against(e) != nil })
	}
}

// A rowOffer is an action on a player or on a table.
type rowOffer[Row any] struct {
	action Action
	open   bool // the tournament as a whole allows it now
	allows func(Row) bool
}

func actionsOn[Row any](row Row, offers []rowOffer[Row]) []Action {
	var actions []Action
	for _, o := range offers {
		if o.open && o.allows(row) {
			actions = append(actions, o.action)
		}
	}
	return actions
}

// Allowed says which actions are allowed on each row of a tournament, until that next changes. One that
// is allowed can still be refused for what is typed into it, such as totals that do not add up.
type Allowed struct {
	t       *Tournament
	club    *league.Club
	link    league.Link // a director's or an assistant's
	players []rowOffer[*entry]
	tables  []rowOffer[*table]
}

// Allowed makes the checks that hold for the whole tournament, so that each row then costs little.
func (t *Tournament) Allowed(env league.Env, link league.Link) Allowed {
	hasPlaces := t.mustHavePlaces() == nil
	stands := t.mustNotBeCancelled() == nil
	players, tables := t.format.offers(env)
	players = append(players,
		rowOffer[*entry]{ActionDrop, t.mustNotBeOver() == nil, unopposed(t.againstPlay)},
		rowOffer[*entry]{ActionDisqualify, hasPlaces, unopposed(t.againstDisqualified, t.againstForfeit)},
		rowOffer[*entry]{ActionRequalify, hasPlaces, unopposed(t.againstRequalifying)},
		rowOffer[*entry]{ActionNoShow, stands, unopposed(t.againstForfeit)},
		rowOffer[*entry]{ActionReplace, stands, unopposed()},
	)
	recording := t.mustPlayRealCards() == nil
	tables = append(tables,
		rowOffer[*table]{ActionEnterHands, recording, t.takesHands},
		rowOffer[*table]{ActionDropHand, recording, t.takesDrop},
	)
	return Allowed{t, env.Club, link, players, tables}
}

// ForPlayer returns the actions that are allowed on the player who has a name.
func (a Allowed) ForPlayer(name string) []Action {
	e := a.t.entryNamed(a.club, name)
	if e == nil || e.noShow {
		return nil
	}
	return a.t.narrowed(a.club, a.link, actionsOn(e, a.players))
}

// AtTable returns the actions that are allowed on one of a round's tables.
func (a Allowed) AtTable(round, number int) []Action {
	tb, err := a.t.tableIn(round, number)
	if err != nil {
		return nil
	}
	return a.t.narrowed(a.club, a.link, actionsOn(tb, a.tables))
}

func (t *Tournament) takesHands(tb *table) bool {
	return tb.isOpen() && t.mayEnterHands(tb) == nil && t.format.handsLeft(tb) > 0
}

func (t *Tournament) takesDrop(tb *table) bool {
	return tb.isOpen() && tb.hasHandToDrop() && t.mayDropHand(tb) == nil
}
