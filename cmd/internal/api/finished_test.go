package api

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/settings"
	"cardroom.example/cardroom.git/league/tournament"
)

func TestNoLinkChangesANightThatHasFinished(t *testing.T) {
	t.Parallel()
	h := newHall(t, tournament.Founding{Game: "deadfall"}, settings.Plan{Cards: "real", Format: "freezeout"}, "Ann", "Bo", "Cy")
	act(h, Change, club.Change{In: night, NewLeague: "Winter"})
	table, ann := h.link("", 1), h.link("Ann", 0)
	h.want(http.StatusOK, ann, take, atNight)
	h.post(http.StatusOK, ann, "tournament/bust", club.Bust{In: night, Players: []string{"Cy"}})
	h.post(http.StatusOK, table, "tournament/bust", club.Bust{In: night, Players: []string{"Bo"}})

	before := len(h.log())
	for _, link := range []string{table, ann} {
		for _, request := range []string{atNight, `{"tournament":"night","dry_run":true}`} {
			if status, answer := h.call(link, "POST tournament/undo", request); status == http.StatusOK {
				t.Errorf("a link undoes the finish: %s", answer)
			}
		}
	}
	if refusal := h.want(http.StatusForbidden, table, "POST tournament/undo", atNight); !strings.Contains(refusal, "only the director") || len(h.log()) != before {
		t.Errorf("the log has gone from %d events to %d: %s", before, len(h.log()), refusal)
	}

	complaint := club.OpenDispute{Tournament: "night", Claim: "miscounted"}
	h.post(http.StatusOK, ann, "dispute/open", complaint)
	act(h, CloseLeague, league.CloseLeague{OfLeague: league.OfLeague{Name: "Winter"}})
	bo := h.link("Bo", 0)
	if refusal := h.post(http.StatusForbidden, bo, "dispute/open", complaint); !strings.Contains(refusal, "Winter is closed") || !h.phone(bo).LeagueClosed {
		t.Errorf("a player is told %s", refusal)
	}
	h.post(http.StatusOK, h.desk, "dispute/open", complaint)
}

func TestTheFinishMakesANoShowOfWhoeverGaveNoSign(t *testing.T) {
	t.Parallel()
	plan := settings.Plan{TableSize: new(6), BuyIn: new(events.Hundredths(10_00)), RoundsPlan: settings.RoundsPlan{Rounds: new(1), Hands: new(1)}}
	h := newHall(t, tournament.Founding{Game: "deadfall", Seed: "7"}, plan, "Opens", "Moves", "Pays", "Absent")
	absent := h.link("Absent", 0)
	h.phone(h.link("Opens", 0))
	act(h, Pay, tournament.Pay{In: night, Payers: tournament.Payers{Players: []string{"Pays"}}})
	for table := h.table(); !table.Closed; table = h.table() {
		seat := table.ToAct[0]
		if name := h.name(seat); name == "Moves" {
			own := look(h, Table, TableOf{RoundOf: RoundOf{Of: Of(night)}, Table: 1, As: name})
			act(h, Move, club.Move{In: night, Table: 1, Move: own.Legal[0]})
			continue
		}
		_, err := h.Submit(t.Context(), club.Request{Command: club.StandIn{In: night, Seat: seat, Prompt: table.PromptID}})
		must(t, err)
	}
	pointsOf := func() map[string]float64 {
		points := map[string]float64{}
		for _, row := range look(h, Standings, AsOf{Of: Of(night)}).Rows {
			points[row.Player] = row.Points
		}
		return points
	}
	played := pointsOf()

	// A rebuild leaves the fold with only a snapshot to go by.
	_, err := h.DB.Rebuild(t.Context())
	must(t, err)
	if preview := look(h, FinishPreview, Of(night)); !slices.Equal(preview.NoShows, []string{"Absent"}) || preview.Prizes[0] != 30_00 {
		t.Errorf("the finish is said to lead to %+v", preview)
	}
	finished := act(h, Next, tournament.Next{In: night})
	if !slices.Equal(finished.NoShows, []string{"Absent"}) || finished.Players != 3 || finished.Pool != 30_00 {
		t.Errorf("the no-shows are %v, of %d players for %s", finished.NoShows, finished.Players, finished.Pool)
	}
	for player, points := range pointsOf() {
		if points != played[player] || player == "Absent" {
			t.Errorf("%s had %v points, and has %v", player, played[player], points)
		}
	}
	if refusal := h.want(http.StatusNotFound, absent, "GET screen/phone", ""); !strings.Contains(refusal, "as a no-show") {
		t.Errorf("their link says %s", refusal)
	}
}
