package tournament

import (
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/internal/cash"
)

// Drop takes a player out, or says that they never played.
type Drop struct {
	In
	Player string `json:"player"`
	NoShow bool   `json:"no_show,omitzero" only:"director" may:"say who is a no-show"` // whatever is recorded for them, and even after the finish
	Back   bool   `json:"back,omitzero"`                                               // with NoShow: they did play after all
	Reason string `json:"reason,omitzero"`                                             // for NoShow, or for an amendment
}

// Decide implements [Request].
func (r Drop) Decide(t *Tournament, env league.Env) ([]events.Event, error) {
	switch {
	case r.NoShow && r.Back:
		return t.liftNoShow(env, r.Player, r.Reason)
	case r.NoShow:
		return t.markNoShow(env, r.Player, r.Reason)
	case r.Back:
		return nil, refusal.New(refusal.Invalid, "Only a no-show is taken back.").Advise("To bring back someone who has dropped, register them again.")
	}
	return t.dropPlayer(env, r.Player)
}

// dropPlayer decides that a player leaves. With nothing recorded for them, or no sign
// that they came to play what was dealt to them, they are a no-show.
func (t *Tournament) dropPlayer(env league.Env, name string) ([]events.Event, error) {
	if err := t.mustNotBeOver(); err != nil {
		return nil, err
	}
	e, err := t.activeEntry(env, name)
	if err != nil {
		return nil, err
	}
	var facts []events.Fact
	played := e.played || e.entries > 1
	switch s := e.seat; {
	case s == nil:
	case t.format.leave(env, s, played):
		played = true
	default:
		facts = e.giveUpSeat()
	}
	if !played && t.State == Running {
		t.warnOfNoShow(env, e)
	}
	facts = append(facts, events.PlayerDropped{Player: e.player, NoShow: !played})
	if played && t.unseen(env.Club, e) && t.placed() > 1 {
		t.warnOfSmallerPool(env, e)
		facts = append(facts, events.NoShowMarked{Player: e.player, Why: events.Unseen})
	}
	return t.events(facts...), nil
}

func (e *entry) giveUpSeat() (facts []events.Fact) {
	if e.seat.inHand() {
		facts = e.seat.table.void(seatsChanged)
	}
	return append(facts, events.PlayerMoved{Player: e.player, From: e.spot(), Why: events.Leaving})
}

// warnOfNoShow is for where it costs something: a buy-in, or the place that going out now would give.
func (t *Tournament) warnOfNoShow(env league.Env, e *entry) {
	const noShow = "Nothing is recorded for %s, so this makes them a no-show, with no place."
	name, pool := env.Club.Name(e.player), t.Pool()
	switch {
	case pool > 0:
		without := cash.Pool(t.Settings, t.purchasesWithout(e.player))
		env.Warn(noShow+" Their buy-in leaves the pool, and the prizes shrink from %s to %s in all.", name, env.Club.Currency().Format(pool), env.Club.Currency().Format(without))
	case t.kind.continuous:
		env.Warn(noShow, name)
	}
}

// warnIfPlaying is for a real-card table, where someone may have played with nothing recorded.
func (t *Tournament) warnIfPlaying(env league.Env, leaving *seat, instead remedy.Text) {
	if !t.dealt() {
		env.Advise("If %s has been playing at table %d, %s, and %s.", env.Club.Name(leaving.player), leaving.table.number, thinkAgain, instead)
	}
}
