package api

import (
	"encoding/json"
	"net/http"
	"strings"
	"testing"

	"cardroom.example/cardroom.git/league/settings"
)

func TestOnlyAPageIsSentTheGridsOfAPreview(t *testing.T) {
	t.Parallel()
	h := trick(t, settings.Plan{})
	const preview = `{"tournament": "night", "player": "Ann", "reason": "sample", "dry_run": true}`
	if answer := h.want(http.StatusOK, h.desk, "POST tournament/disqualify", preview); strings.Contains(answer, gridsKey) {
		t.Errorf("a program is sent %s", answer)
	}
	var reply laidOut[Amended]
	must(t, json.Unmarshal([]byte(h.want(http.StatusOK, h.desk, "POST tournament/disqualify?grids", preview)), &reply))
	if len(reply.Result.Standings) != 1 || len(reply.Grids) != 1 {
		t.Fatalf("got %+v", reply)
	}
	if row := reply.Grids[0].Rows[0]; row[0].Text != "Ann" || row[1].Was != "1" || row[1].Text != "DQ" {
		t.Errorf("got %+v", row)
	}
}

func TestTheWallIsSentTheStandingsOnce(t *testing.T) {
	t.Parallel()
	h := trick(t, settings.Plan{})
	var shown wall
	must(t, json.Unmarshal([]byte(h.want(http.StatusOK, h.desk, "GET screen/display", "")), &shown))
	if len(shown.Grids.Players.Rows) != 3 || len(shown.Floor.Standings) != 0 {
		t.Errorf("got %+v, and %+v", shown.Grids, shown.Floor.Standings)
	}
}

func TestSomeoneWithNoRowHasNoScorecard(t *testing.T) {
	t.Parallel()
	h := trick(t, settings.Plan{})
	h.want(http.StatusOK, h.desk, "GET screen/scorecard?tournament=night&player=Ann", "")
	h.want(http.StatusNotFound, h.desk, "GET screen/scorecard?tournament=night&player=Di", "")
}
