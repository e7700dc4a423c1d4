package tournament_test

import (
	"strings"
	"testing"
	"time"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/tournament"
)

func TestLevelsCanBeTriedWithoutSavingThem(t *testing.T) {
	n := newNight(t, freezeout("real", 5, levels("1,2,3")), samples(3)...)
	try := func(night *tournament.Tournament, list, start string) string {
		t.Helper()
		slots, err := night.TryLevels(n.desk, strings.Split(list, ","), events.Duration(10*time.Minute), start)
		n.do(nil, err)
		return times(tournament.Agenda{Slots: slots})
	}
	unmade := &tournament.Tournament{State: tournament.Registering}
	want(t, try(unmade, "1:20m,break:5m,2", "20:00"), "20:00 Level 1, 20:20 Break, 20:25 Level 2")

	n.start().wait(20 * time.Minute)
	want(t, try(&n.Tournament, "1,2,break:5m,3", ""), "19:00 Level 1, 19:15 Level 2*, 19:30 Break, 19:35 Level 3")
	want(t, n.clock(), "level 2, stake 2, 10m0s, break false")
}
