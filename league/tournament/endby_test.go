package tournament_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/settings"
	"cardroom.example/cardroom.git/league/tournament"
)

// Every night here begins at 19:00.

func endingBy(at string, plan settings.Plan) settings.Plan {
	plan.EndBy = at
	return plan
}

func (n *night) setEndBy(at string) {
	n.t.Helper()
	n.do(n.Change(n.desk, settings.Plan{EndBy: at}))
}

func (n *night) finishNow() {
	n.t.Helper()
	n.do(n.decide(tournament.Finish{}))
}

func TestATimeToEndByIsReadAsPeopleWriteIt(t *testing.T) {
	n := newNight(t, settings.Plan{}, samples(2)...)
	for typed, stored := range map[string]string{"22:30": "22:30", "9:05": "09:05", "10:30 PM": "22:30", "12am": "00:00", "None": ""} {
		n.setEndBy(typed)
		want(t, n.Settings.EndBy, stored)
	}
	for _, typed := range []string{"24:00", "22", "22:60", "2h", "22:30:10", "-1:00", "13pm"} {
		refused(t, "is not a time of day")(n.Change(n.desk, settings.Plan{EndBy: typed}))
	}
	n.setEndBy("22:30")
	decided, err := tournament.Create(n.desk, tournament.Founding{Name: "next", Like: "night"}, settings.Plan{})
	want(t, err, nil)
	want(t, decided[0].Fact.(events.TournamentCreated).Settings.EndBy, "22:30")
}

func TestWhichDayATimeToEndByMeans(t *testing.T) {
	for _, c := range []struct {
		atStart, after4h string
		left             time.Duration
		warns            string
	}{
		{atStart: "22:30", left: 210 * time.Minute},
		{atStart: "00:30", left: 330 * time.Minute},
		{atStart: "19:00", left: 24 * time.Hour, warns: "tomorrow"},
		{atStart: "10:30", left: 930 * time.Minute, warns: "tomorrow"},
		{after4h: "00:15", left: 75 * time.Minute},
		{after4h: "22:55", warns: "the last hand is called now"},
		{after4h: "11:30", left: 750 * time.Minute, warns: "tomorrow"},
	} {
		n := newNight(t, endingBy(c.atStart, rounds(2, settings.RoundsPlan{})), samples(2)...).start()
		if c.after4h != "" {
			n.wait(4 * time.Hour)
			n.setEndBy(c.after4h)
		}
		want(t, n.Clock(n.desk).UntilEnd, c.left)
		want(t, n.TimeCalled(n.desk), c.left == 0)
		want(t, len(n.warnings) > 0, c.warns != "")
		n.wasWarnedThat(c.warns)
	}
}

func TestTheEndKeepsToTheWallClock(t *testing.T) {
	n := newNight(t, endingBy("22:30", rounds(2, settings.RoundsPlan{})), samples(2)...).start()
	n.do(n.decide(tournament.Wind{Winding: tournament.Winding{Paused: new(true)}}))
	n.wait(time.Hour)
	n.do(n.Change(n.desk, settings.Plan{RoundsPlan: settings.RoundsPlan{Rounds: new(9)}}))
	want(t, n.Clock(n.desk).UntilEnd, 150*time.Minute)

	n.wait(7 * 24 * time.Hour) // and it is taken up again next week, to the same time
	want(t, n.TimeCalled(n.desk), true)
	n.setEndBy("22:30")
	want(t, n.Clock(n.desk).UntilEnd, 150*time.Minute)

	// That week was the laptop's mistake.
	was := n.desk.Now
	n.desk.Now = was.AddDate(0, 0, -7).Add(30 * time.Minute)
	n.Apply(events.Event{Time: n.desk.Now, Fact: events.TimeReset{Was: was}})
	want(t, n.Clock(n.desk).UntilEnd, 2*time.Hour)
}

func TestTheEndAllowsForAChangeOfTheClocks(t *testing.T) {
	london, err := time.LoadLocation("Europe/London")
	if err != nil {
		t.Skip(err)
	}
	n := newNight(t, endingBy("03:00", settings.Plan{}), samples(2)...)
	n.desk.Now = time.Date(2027, 3, 27, 22, 0, 0, 0, london)
	want(t, n.start().Clock(n.desk).UntilEnd, 4*time.Hour)
}

func TestADealtTableFinishesItsHandAndDealsNoMore(t *testing.T) {
	for _, format := range []string{"rounds", "knockout", "freezeout"} {
		t.Run(format, func(t *testing.T) {
			n := newNight(t, settings.Plan{Format: format, TableSize: new(3), EndBy: "19:10"}, samples(6)...).start()
			n.wait(10 * time.Minute)
			n.playHand(1)
			refused(t, "Play ends at 19:10")(n.Hand(n.desk, 1))
			refused(t, "The last hand of night was called at 19:10")(n.decide(tournament.Next{}))
			want(t, fmt.Sprint(n.Outline(n.desk).LastHands), "[2]")

			n.setEndBy("19:11")
			want(t, fmt.Sprint(n.OpenTables(), n.Outline(n.desk).TimeCalled), "[1 2] false")
			n.wait(time.Minute)
			want(t, n.playHand(1).ID.Number, 2)
			n.playHand(2)
			want(t, len(n.Outline(n.desk).LastHands), 0)

			n.finishNow()
			standings := n.Standings()
			if n.warnings != nil || standings[len(standings)-1].Place == 1 {
				t.Errorf("the hands did not count: %s, %q", n.finishers(), n.warnings)
			}
			refused(t, "too late")(n.Change(n.desk, settings.Plan{EndBy: "23:00"}))
		})
	}
}

func TestARoundThatIsCutShortCountsAsItStands(t *testing.T) {
	n := newNight(t, endingBy("20:00", rounds(2, settings.RoundsPlan{})), samples(4)...).start()
	n.together("P1", "P2")
	table := 1
	if !strings.Contains(strings.Join(n.names(n.tables()[0]), ""), "P1") {
		table = 2
	}
	n.wait(time.Hour)
	refused(t, "nothing to finish on")(n.decide(tournament.Finish{}))
	n.score(table, "P1", 3, "P2", -3)
	n.finishNow()
	want(t, n.table(), "1 P1 12 3, 2 P3 6 0, 2 P4 6 0, 4 P2 0 -3")
	n.wasWarnedThat(fmt.Sprintf("There is no score at table %d", 3-table))
}

func TestARoundWithNoScoresIsLeftOut(t *testing.T) {
	n := newNight(t, endingBy("20:00", rounds(2, settings.RoundsPlan{})), samples(2)...).start()
	n.playRound("P2")
	n.wait(time.Hour)
	n.finishNow()
	want(t, n.table(), "1 P2 12 1, 2 P1 0 -1")
	n.wasWarnedThat("that round does not count")
}

func TestTimeCanBeSetAndCalledInAFinal(t *testing.T) {
	n := newNight(t, rounds(2, settings.RoundsPlan{Rounds: new(1), Final: new(2)}), samples(2)...).start()
	n.playRound("P1")
	n.score(1, "P1", -2, "P2", 2)
	n.setEndBy("19:00")
	n.finishNow()
	want(t, n.finishers(), "1 P2, 2 P1")
}

func TestAKnockoutThatIsCutShortGoesByItsScores(t *testing.T) {
	plan := endingBy("20:00", cup("real", 4))
	plan.Hands = new(5)
	n := newNight(t, plan, samples(12)...).start()
	want(t, n.draw(), "[1 6 7 12] [2 5 8 11] [3 4 9 10]")
	n.score(1, "P1", -3, "P6", -1, "P7", 1, "P12", 3)
	n.score(2, "P2", 4, "P5", 0, "P8", 0, "P11", -4) // tied across the cut
	n.wait(time.Hour)
	n.finishNow()
	var out []string
	for _, s := range n.Standings() {
		if s.Place != 1 {
			out = append(out, fmt.Sprint(s.Place, " ", n.desk.Club.Name(s.Player)))
		}
	}
	want(t, strings.Join(out, ", "), "10 P1, 10 P6, 10 P11")
	n.wasWarnedThat("no score at table 3")

	n = newNight(t, plan, samples(3)...).start()
	n.score(1, "P1", -3, "P2", 1, "P3", 2)
	n.wait(time.Hour)
	n.finishNow()
	want(t, n.finishers(), "1 P3, 2 P2, 3 P1")
}

func TestNobodyEntersAFreezeoutAfterTheLastHand(t *testing.T) {
	n := newNight(t, endingBy("19:05", freezeout("dealt", 5, settings.FreezeoutPlan{})), samples(3)...).start()
	want(t, n.Clock(n.desk).LateEntryLeft, 5*time.Minute)
	n.wait(5 * time.Minute)
	refused(t, "so nobody can enter")(n.Register(n.desk, tournament.Arrivals{Players: []string{"Late"}, New: true}))
	n.finishNow()
	n.wasWarnedThat("The last hand has not ended at table 1")
}
