package main

import "testing"

func TestAPhoneShowsItsTurnAndItsClockAndCallsTheDirector(t *testing.T) {
	s := newSolo(t, "--format freezeout --shot-clock 10m", 3)
	evaluate[bool](s.ann, `(navigator.audioSession = {type: 'auto'}, true)`)
	s.run("tournament start week-1")
	s.ann.tap("at my seat")
	s.startClocks()
	s.run("tournament adjust week-1 Ann=+2 --reason early")
	s.ann.says("You were given a bonus of 2 coins", "YOUR TURN").shot("phone-turn")
	if session := evaluate[string](s.ann, "navigator.audioSession.type"); session != "playback" {
		t.Errorf("the audio session is %q", session)
	}
	s.ann.tap("^Help").says("seconds left").shot("phone-help-clock").tap("^Close")

	desk := s.browser.laptop(s.server.Desk)
	s.ann.tap("^Call the director").says("clocks are held for").shot("phone-calling")
	desk.says("held for a call from Ann").shot("desk-calling")
	s.ann.fill("^What happened", "sample").tap("^Call the director").says("is waiting").shot("phone-called")
	desk.says("Ann disputes")
	s.ann.tap("^Withdraw").stopsSaying("is waiting")
	desk.stopsSaying("Ann disputes").stopsSaying("held for a call")
}
