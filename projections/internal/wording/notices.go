package wording

import (
	"cardroom.example/cardroom.git/events"
)

// AsideNotice tells a table of something that was noted beside one of its hands.
func AsideNotice(f events.Fact, c Context) News {
	w := c.words(f)
	w.news = say("Hand %d: %s", w.hand.Number, w.news)
	return w.tell(f.Kind())
}

// DisputeNotice tells a table that a dispute about one of its hands is open.
func DisputeNotice(f events.DisputeOpened, c Context) News {
	w := words{reason: f.Claim, hand: f.Hand, dispute: f.Dispute}
	if f.Player == 0 {
		w.news = say("The director is looking into hand %d", f.Hand.Number)
	} else {
		w.news = say("%s <disputes|dispute> hand %d", c.player(f.Player), f.Hand.Number)
	}
	return w.tell(f.Kind())
}

// VoidNotice tells a table that one of its hands was given up.
func VoidNotice(f events.HandVoided) News {
	return words{news: voiding(f.Hand.Number, f.Why), hand: f.Hand}.tell(f.Kind())
}
