package main

import "testing"

func TestAPhoneShowsItsTurnAndItsClockAndCallsTheDirector(t *testing.T) {
	s := newSolo(t, "--format freezeout --shot-clock 10m", 3)
	evaluate[bool](s.ann, `(navigator.audioSession = {type: 'auto'}, true)`)
	s.run("tournament start week-1")
	s.ann.tap("at my seat")
	s.startClocks()
	s.run("tournament adjust week-1 Ann=+2 --reason early")
	s.ann.says("You were given a bonus of 2 coins", "Your turn").shot("phone-turn")
	if session := evaluate[string](s.ann, "navigator.audioSession.type"); session != "playback" {
		t.Errorf("the audio session is %q", session)
	}
	s.ann.tap("^Menu$", "^How to play").says("seconds left").shot("phone-help-clock").tap("^Close")

	director := s.browser.laptop(s.server.Desk)
	s.ann.tap("^Menu$", "^Dispute this hand").says("clocks are held for").shot("phone-calling")
	director.says("Held while Ann writes to you").shot("director-calling")
	s.ann.disputes("sample").says("is waiting").shot("phone-called")
	director.says("Ann disputes")
	s.ann.tap("^Withdraw").stopsSaying("is waiting")
	director.stopsSaying("Ann disputes").stopsSaying("Held while")
}
