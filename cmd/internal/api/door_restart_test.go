package api

import (
	"testing"
	"time"

	"cardroom.example/cardroom.git/league/tournament"
)

func TestAPhoneThatWasLetInFindsItsLinkAfterARestart(t *testing.T) {
	t.Parallel()
	e := arriving(t)
	act(e.hall, admit, admitting(e.knock(1, "Ann")))
	act(e.hall, admit, admitting(e.knock(2, "Bo")))
	e.knock(3, "José García")
	e.restart(time.Minute)
	if link := e.wantAnswer(1, "admitted"); link != e.link("Ann", 0) {
		t.Errorf("the phone is given %s", link)
	}
	e.wantAnswer(3, "gone")

	act(e.hall, ReplaceLink, tournament.ReplaceLink{In: night, Player: "Bo"})
	e.wantAnswer(2, "gone")
	e.restart(6 * time.Hour)
	e.wantAnswer(1, "gone")
}
