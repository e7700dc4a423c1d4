package api

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/tournament"
)

func TestEachRowOfAFreezeoutsPaperSheetIsPaidAtItsOwnStake(t *testing.T) {
	t.Parallel()
	h := realCards(t, "freezeout")
	act(h, Wind, tournament.Wind{In: night, Winding: tournament.Winding{Steps: 2}})
	row := []string{"A call B 4", "held none"}
	sheet := club.ImportHands{In: night, Table: 1, Summaries: [][]string{row, row, row}, Stakes: []int{1, 0, 5}}
	if refusal := h.post(http.StatusBadRequest, h.desk, "hand/import", sheet); !strings.Contains(refusal, "It can be 1, 2 or 3") {
		t.Error(refusal)
	}
	sheet.Stakes = []int{1, 0, 2}
	h.post(http.StatusOK, h.desk, "hand/import", sheet)
	var won []int
	for _, hand := range look(h, Hands, HandsOf{Tournament: "night"}) {
		won = append(won, hand.Score['A'])
	}
	if table := h.table(); !slices.Equal(won, []int{6, 6, 12}) || table.Stake != 3 {
		t.Errorf("A won %v, and the next stake is %d", won, table.Stake)
	}
}

func TestAnEntryThatIsSentAgainAfterItsTableHasPlayedOnCountsOnce(t *testing.T) {
	t.Parallel()
	h := realCards(t, "freezeout")
	move := club.Move{In: night, Table: 1, Move: "A call B 4", Then: []string{"held none"}}
	for _, move.PlaysOn = range []bool{false, true} {
		_, err := Move.Do(t.Context(), Remote(h.link("", 1)), "one entry", move)
		must(t, err)
	}
	if n := h.count("hand.ended"); n != 1 {
		t.Errorf("it counts %d times", n)
	}
}

func TestAScorekeepersUndoHeedsASeatingNeed(t *testing.T) {
	t.Parallel()
	h := realCards(t, "freezeout")
	link := h.link("", 1)
	h.post(http.StatusOK, link, "table/move", club.Move{In: night, Table: 1, Move: "A call B 4", Then: []string{"held none"}})
	h.want(http.StatusOK, link, "POST tournament/undo", `{"tournament":"night","dry_run":true}`)

	// Without its first hand the table would be free, and someone there should then have moved.
	act(h, SetPlayer, league.SetPlayer{Player: h.name('A'), NeedsPlan: league.NeedsPlan{Table: new(2)}})
	h.want(http.StatusForbidden, link, "POST tournament/undo", atNight)
}
