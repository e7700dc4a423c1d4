package tournament_test

import (
	"strings"
	"testing"
	"time"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/settings"
	"cardroom.example/cardroom.git/league/tournament"
)

func (n *night) agenda(start string) tournament.Agenda {
	n.t.Helper()
	a, err := n.Agenda(n.desk, start)
	n.do(nil, err)
	return a
}

// times writes an agenda as "19:00 Level 1, 19:20 Level 2*", with a star for now.
func times(a tournament.Agenda) string {
	var rows []string
	for _, slot := range a.Slots {
		row := slot.Name
		if !slot.Starts.IsZero() {
			row = slot.Starts.Format("15:04 ") + row
		}
		if slot.Now {
			row += "*"
		}
		rows = append(rows, row)
	}
	return strings.Join(rows, ", ")
}

func levels(list string) settings.FreezeoutPlan {
	return settings.FreezeoutPlan{Levels: strings.Split(list, ","), LateUntil: new(2)}
}

func TestALevelMayHaveItsOwnLength(t *testing.T) {
	n := newNight(t, freezeout("real", 5, levels("1:20m,2:5m,break:10m,3")), samples(3)...).start()
	n.wait(24 * time.Minute)
	want(t, n.clock(), "level 2, stake 2, 1m0s, break false")
	refused(t, "a level that has begun")(n.Change(n.desk, settings.Plan{FreezeoutPlan: levels("1:20m,2:9m,break:10m,3")}))
	n.do(n.Change(n.desk, settings.Plan{FreezeoutPlan: levels("1:20m,2:5m,break:10m,3:1h")}))
	n.wait(12 * time.Minute)
	want(t, n.clock(), "level 3, stake 3, 59m0s, break false")
	n.wait(75 * time.Minute) // past the list, levels are of the usual length
	want(t, n.clock(), "level 5, stake 8, 14m0s, break false")

	n = newNight(t, freezeout("real", 5, levels("1:20m")), samples(3)...)
	for _, list := range []string{"1:", "1:0s", "1:-5m", "1:20", "1:25h", "0:5m", ":5m", "1:5m:5m", "1,break", "break:5m"} {
		refused(t, "cannot be step")(n.Change(n.desk, settings.Plan{FreezeoutPlan: levels(list)}))
	}
	refused(t, "1:20m has a length of its own")(n.Change(n.desk, settings.Plan{FreezeoutPlan: settings.FreezeoutPlan{LevelHands: new(3)}}))
}

func TestBotsLeaveALevelByItsOwnLength(t *testing.T) {
	plan := levels("1:3m,2")
	plan.Coins = new(9999)
	n := newNight(t, freezeout("dealt", 5, plan), samples(3)...).start()
	n.playHand(1)
	want(t, len(n.asFreezeout().Hurry(n.desk)), 0)
	n.playHand(1)
	want(t, len(n.asFreezeout().Hurry(n.desk)), 1)
}

func TestAFreezeoutsScheduleMovesWithAPause(t *testing.T) {
	n := newNight(t, endingBy("20:30", freezeout("real", 5, levels("1:20m,2:20m,break:10m,3"))), samples(3)...)
	want(t, times(n.agenda("")), "19:00 Level 1, 19:20 Level 2, 19:40 Break, 19:50 Late entry ends, 19:50 Level 3, 20:05 Level 4, 20:20 Level 5, 20:30 Last hand")
	want(t, times(n.agenda("20:00")), "20:00 Level 1, 20:20 Level 2, 20:30 Last hand, 20:40 Break, 20:50 Level 3")

	n.start().wait(25 * time.Minute)
	refused(t, "its own clock")(n.Agenda(n.desk, "20:00"))
	n.do(n.decide(tournament.Wind{Winding: tournament.Winding{Paused: new(true)}}))
	n.wait(12 * time.Minute)
	const moved = "19:00 Level 1, 19:20 Level 2*, 19:52 Break, 20:02 Late entry ends, 20:02 Level 3, 20:17 Level 4, 20:30 Last hand"
	want(t, times(n.agenda("")), moved)
	n.do(n.decide(tournament.Wind{Winding: tournament.Winding{Paused: new(false)}}))
	n.wait(10 * time.Minute)
	want(t, times(n.agenda("")), moved)

	n.wait(7 * time.Minute)
	n.do(n.decide(tournament.Wind{Winding: tournament.Winding{Steps: 1}}))
	n.do(n.decide(tournament.Finish{Order: []string{"P1", "P2"}}))
	n.wait(time.Hour)
	want(t, times(n.agenda("")), "19:00 Level 1, 19:20 Level 2, 19:52 Break, 19:54 Level 3")
}

func TestLevelsCountedInHandsHaveNoTimesToCome(t *testing.T) {
	plan := levels("1,break:5m,2")
	plan.LevelHands = new(3)
	n := newNight(t, freezeout("real", 5, plan), samples(3)...).start()
	want(t, times(n.agenda("")), "19:00 Level 1*, Break, Level 2, Late entry ends, Level 3")
	n.do(n.decide(tournament.Wind{Winding: tournament.Winding{Steps: 1}}))
	want(t, times(n.agenda("")), "19:00 Level 1, 19:00 Break*, 19:05 Level 2, Late entry ends, Level 3")
}

func TestTimedRoundsThatCannotFitAreKnownBeforeTheStart(t *testing.T) {
	plan := settings.RoundsPlan{Rounds: new(2), Final: new(2), RoundTime: new(events.Duration(30 * time.Minute))}
	n := newNight(t, endingBy("20:30", rounds(2, plan)), samples(4)...)
	want(t, times(n.agenda("")), "19:00 Round 1, 19:30 Round 2, 20:00 The final, 20:30 Finish, 20:30 Last hand")
	want(t, n.agenda("").Overrun, "")
	want(t, n.agenda("19:30").Overrun, "If each takes its full time the rounds will not fit by 20:30: they would end at about 21:00. The final would not begin.")
}

func TestThePaceShowsEarlyThatTheRoundsWillNotFit(t *testing.T) {
	n := newNight(t, endingBy("21:00", rounds(2, settings.RoundsPlan{Rounds: new(3), Hands: new(4)})), samples(4)...).start()
	want(t, times(n.agenda("")), "19:00 Round 1*, Round 2, Round 3, Finish, 21:00 Last hand")
	n.wait(5 * time.Minute)
	n.score(1)
	n.do(n.decide(tournament.Wind{Winding: tournament.Winding{Paused: new(true)}}))
	n.wait(10 * time.Minute) // which is no part of the pace
	n.do(n.decide(tournament.Wind{Winding: tournament.Winding{Paused: new(false)}}))
	want(t, times(n.agenda("")), "19:00 Round 1*, 19:30 Round 2, 19:50 Round 3, 20:10 Finish, 21:00 Last hand")
	want(t, n.agenda("").Overrun, "")

	n.wait(5 * time.Minute)
	n.score(1)
	n.score(2)
	want(t, n.agenda("").Overrun, "At tonight's pace the rounds will not fit by 21:00: they would end at about 21:10. Table 2 is the slowest.")

	n.wait(30 * time.Minute)
	n.giveTotals()
	n.wait(5 * time.Minute)
	n.do(n.decide(tournament.Next{}))
	want(t, times(n.agenda("")), "19:00 Round 1, 19:55 Round 2*, 20:40 Round 3, 21:00 Last hand, 21:20 Finish")
	want(t, n.agenda("").SlowestTable, 0)
	n.do(n.Change(n.desk, settings.Plan{RoundsPlan: settings.RoundsPlan{Hands: new(2)}}))
	want(t, n.agenda("").Overrun, "")
}

func TestAKnockoutsScheduleHasTheRoundsThatItsFieldNeeds(t *testing.T) {
	n := newNight(t, cup("real", 2), samples(6)...)
	want(t, times(n.agenda("")), "19:00 Round 1, Round 2, The final, Finish")
	n.start().wait(20 * time.Minute)
	n.playRound(samples(6)...)
	want(t, times(n.agenda("")), "19:00 Round 1, 19:20 Round 2*, 19:40 The final, 20:00 Finish")
}
