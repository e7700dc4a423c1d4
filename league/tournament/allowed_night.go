package tournament

import (
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
)

// The actions that are allowed on a night as a whole, besides some that an [Outline] lists too.
const (
	ActionAutoplay      Action = "autoplay"       // have bots play
	ActionCancel        Action = "cancel"         // take it out of its league
	ActionChange        Action = "change"         // change its settings
	ActionDispute       Action = "dispute"        // open a dispute about it, or about one of its tables
	ActionDoor          Action = "door"           // let phones ask to join it
	ActionEnter         Action = "enter"          // enter someone who is new to it
	ActionFinish        Action = "finish"         // end it now
	ActionLiftNoShow    Action = "lift-no-show"   // say that a no-show did play
	ActionNextLevel     Action = "next-level"     // move the clock on by a level
	ActionPause         Action = "pause"          // pause the clock, or resume it
	ActionPreviousLevel Action = "previous-level" // move the clock back by a level
	ActionSetClock      Action = "set-clock"      // change the time that is left
	ActionStart         Action = "start"          // begin play
	ActionTeams         Action = "teams"          // put players into teams
	ActionUndo          Action = "undo"           // take back the last action
)

// NightActions returns the actions that a director's or an assistant's link may take now on the tournament as a whole.
func (t *Tournament) NightActions(env league.Env, link league.Link) []Action {
	running := t.mustBeRunning() == nil
	stands := t.mustNotBeCancelled() == nil
	mayStep := func(steps int) bool {
		_, err := t.format.step(t.reading(env.Now), steps)
		return err == nil
	}
	offers := []struct {
		action  Action
		allowed bool
	}{
		{ActionStart, t.mayStart() == nil},
		{ActionNext, running && t.mayGoOn(env)},
		{ActionFinish, running && t.mayFinishEarly(env)},
		{ActionCancel, stands},
		{ActionChange, stands},
		{ActionDispute, stands},
		{ActionEnter, t.takesEntries(env) == nil},
		{ActionDoor, !t.State.Over()},
		{ActionTeams, stands && t.kind.hasTeams()},
		{ActionLiftNoShow, stands},
		{ActionPause, running},
		{ActionSetClock, running && mayStep(0)},
		{ActionNextLevel, running && mayStep(1)},
		{ActionPreviousLevel, running && mayStep(-1)},
		{ActionHandForHand, running && t.Continuous() && t.CountOpenTables() > 1},
		{ActionAutoplay, !t.State.Over() && t.Settings.Rehearsal && t.Settings.Cards == events.DealtCards},
	}
	var actions []Action
	for _, offer := range offers {
		if offer.allowed {
			actions = append(actions, offer.action)
		}
	}
	actions = t.narrowed(env.Club, link, actions)
	if _, refused := t.UndoBy(env.Club, link); refused == nil {
		actions = append(actions, ActionUndo)
	}
	return actions
}

// mayGoOn reports whether [Next] would be accepted. It goes by the outline, since deciding would seat a whole round.
func (t *Tournament) mayGoOn(env league.Env) bool {
	o := t.Outline(env)
	roundIsOver := o.Next != "" && t.CountOpenTables() == 0
	return roundIsOver && !o.Stuck && (o.NextEnds || !o.TimeCalled)
}

// mayFinishEarly reports whether there is anything to finish on. Continuous play always has an order that can be given.
func (t *Tournament) mayFinishEarly(env league.Env) bool {
	if t.Continuous() {
		return true
	}
	_, err := t.format.finish(env, nil)
	return err == nil
}
