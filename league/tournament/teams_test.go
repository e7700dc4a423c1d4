package tournament_test

import (
	"fmt"
	"strings"
	"testing"

	"cardroom.example/cardroom.git/league/settings"
	"cardroom.example/cardroom.git/league/tournament"
)

// match seats one table of six: Reds are P1 and P2, Blues are P3 to P5, and P6 has no team.
func match(t *testing.T, plan settings.Plan) *night {
	t.Helper()
	plan.Cards, plan.TableSize = "real", new(6)
	n := newNight(t, plan, samples(6)...)
	n.joinTeam("Reds", "P1", "P2")
	n.joinTeam("Blues", "P3", "P4", "P5")
	return n.start()
}

func (n *night) joinTeam(team string, players ...string) {
	n.t.Helper()
	n.do(n.Register(n.desk, tournament.Arrivals{Players: players, Team: team, New: true}))
}

// teamTable writes each team as "place name points", with any score, and who counts.
func (n *night) teamTable() string {
	teams, _ := n.TeamStandings(n.Standings())
	var rows []string
	for _, s := range teams {
		row := fmt.Sprintf("%d %s %s", s.Place, s.Team, s.Points.RatString())
		if s.Score != nil {
			row += fmt.Sprintf(" (%d)", *s.Score)
		}
		for _, player := range s.Counting {
			row += " " + n.desk.Club.Name(player)
		}
		rows = append(rows, row)
	}
	return strings.Join(rows, ", ")
}

func TestATeamHasThePointsOfItsBestPlayers(t *testing.T) {
	n := match(t, settings.Plan{})
	n.giveTotals("P6", "P1", "P3", "P4", "P2", "P5") // 12, 9.6, 7.2, 4.8, 2.4 and 0
	want(t, n.teamTable(), "1 Blues 12 P3 P4, 1 Reds 12 P1 P2")

	n.do(n.Change(n.desk, settings.Plan{TeamBest: new(1)}))
	want(t, n.teamTable(), "1 Reds 48/5 P1, 2 Blues 36/5 P3")
	n.do(n.Change(n.desk, settings.Plan{TeamBest: new(5)}))
	want(t, n.teamTable(), "1 Blues 12 P3 P4 P5, 1 Reds 12 P1 P2")
	n.do(n.Change(n.desk, settings.Plan{TeamBest: new(0)}))

	// Points stay with someone who drops out, and go with an entry to its right name or to another team.
	n.do(n.decide(tournament.Drop{Player: "P1"}))
	n.do(n.decide(tournament.Replace{Wrong: "P3", Right: "Q3", New: true, Reason: "a slip"}))
	n.joinTeam("reds", "P6")
	want(t, n.teamTable(), "1 Reds 24 P6 P1 P2, 2 Blues 12 Q3 P4 P5")
	n.joinTeam("none", "P4")
	want(t, n.teamTable(), "1 Reds 108/5 P6 P1, 2 Blues 36/5 Q3 P5")
}

func TestANoShowWasNeverInTheirTeam(t *testing.T) {
	n := match(t, settings.Plan{})
	n.do(n.decide(tournament.Drop{Player: "P2"}))
	n.giveTotals("P3", "P4", "P1", "P5", "P6")
	want(t, n.teamTable(), "1 Blues 12 P3, 2 Reds 6 P1")
}

func TestAFinalDoesNotChooseWhoCountsForATeam(t *testing.T) {
	n := match(t, settings.Plan{TeamBest: new(1), RoundsPlan: settings.RoundsPlan{Rounds: new(1), Final: new(3)}})
	n.playRound("P3", "P4", "P1", "P2", "P5", "P6")
	n.giveTotals("P1", "P4", "P3")
	want(t, n.teamTable(), "1 Blues 12 P3, 2 Reds 36/5 P1")
}

func TestADisqualificationNeverHelpsATeam(t *testing.T) {
	n := match(t, settings.Plan{RoundsPlan: settings.RoundsPlan{RankBy: "score"}})
	n.giveTotals("P1", "P3", "P4", "P5", "P6", "P2") // 5, 3, 1, -1, -3 and -5
	want(t, n.teamTable(), "1 Blues 84/5 (4) P3 P4, 2 Reds 12 (0) P1 P2")
	for _, player := range []string{"P2", "P3"} {
		n.do(n.decide(tournament.Disqualify{Player: player, Reason: "cheating"}))
	}
	want(t, n.teamTable(), "1 Blues 36/5 (1) P4 P3, 2 Reds 12 (0) P1 P2")
}

func TestPartOfANameMovesNobodyToATeam(t *testing.T) {
	n := newNight(t, settings.Plan{}, "Ann Lee")
	n.joinTeam("Reds", "Ann")
	want(t, n.teamTable(), "1 Reds 0 Ann")
	refused(t, "Nobody has been chosen")(n.Register(n.desk, tournament.Arrivals{Team: "Reds"}))
}
