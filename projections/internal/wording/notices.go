package wording

import (
	"cardroom.example/cardroom.git/events"
)

// AsideNotice tells a table of something that was noted beside one of its hands.
func AsideNotice(e events.Event, c Context) News {
	w := c.words(e)
	w.news = say("Hand %d: %s", w.hand.Number, w.news)
	return w.tell(e.Fact.Kind())
}

// DisputeNotice tells a table that a dispute about one of its hands is open.
func DisputeNotice(opened events.Event, c Context) News {
	f := opened.Fact.(events.DisputeOpened)
	c.helper = opened.Helper
	w := words{helper: c.helper, reason: f.Claim, hand: f.Hand, dispute: f.Dispute}
	if f.Player == 0 {
		w.news = say("%s is looking into hand %d", c.director(), f.Hand.Number)
	} else {
		w.news = say("%s <disputes|dispute> hand %d", c.player(f.Player), f.Hand.Number)
	}
	return w.tell(f.Kind())
}

// VoidNotice tells a table that one of its hands was given up.
func VoidNotice(f events.HandVoided) News {
	return words{news: voiding(f.Hand.Number, f.Why), hand: f.Hand}.tell(f.Kind())
}
