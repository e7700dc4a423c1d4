package club

import (
	"slices"
	"testing"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/card"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/view"
)

// checkPhones asks for every entrant's screen, and holds it to the fold that commands are decided from.
func checkPhones(t *testing.T, c *Club) {
	t.Helper()
	club, head, err := c.DB.FoldClub(t.Context())
	if check(t, err); !club.Has(1) {
		return
	}
	night, err := c.DB.FoldTournament(t.Context(), 1, head, nil)
	check(t, err)
	desk := league.Env{Club: club, Games: c.opts.Games, Now: c.Now()}
	clock := night.Clock(desk)
	for _, standing := range night.Standings() {
		player := standing.Player
		phone, err := projections.ReadWith(t.Context(), c.DB, view.PhoneOf, league.Link{Tournament: 1, Player: player})
		if err != nil {
			t.Fatalf("the phone of %s: %v", club.Name(player), err)
		}
		at, _ := night.Whereabouts(player)
		if phone.Spot != at.Spot || phone.Out != at.Out || phone.Clock.Stake != clock.Stake || phone.Clock.Paused != clock.Paused {
			t.Fatalf("%s is at %+v with the clock at %+v, and is shown %+v", club.Name(player), at, clock, phone)
		}
		if got := phone.Placing; standing.Won != (got.Place > 0) || standing.Won && (got.Place != standing.Place || got.Prize != standing.Prize) {
			t.Fatalf("%s stands at %+v, and is shown %+v", club.Name(player), standing, got)
		}
		if phone.Table != nil && phone.Table.Hand != nil && phone.Cards == events.DealtCards {
			checkHandShown(t, night, desk, player, *phone.Table)
		}
	}
}

// checkHandShown checks that a dealt hand is one that has landed, and shows its player's cards and no others.
func checkHandShown(t *testing.T, night *tournament.Tournament, desk league.Env, player events.PlayerID, shown view.Table) {
	t.Helper()
	if night.HandSoFar(*shown.Hand) == nil {
		t.Fatalf("%s is shown, and has not been dealt", shown.Hand)
	}
	hand, err := night.Hand(desk, shown.Table)
	check(t, err)
	dealt, err := night.Case(hand.ID)
	check(t, err)
	truth := hand.View(engine.Viewer{All: true}).Layout()
	for i, place := range shown.Layout.Places {
		own := slices.Contains(dealt.Players, events.Chair{Seat: place.Seat, Player: player})
		seen := slices.ContainsFunc(place.Hand, func(c card.Card) bool { return c != card.Unknown })
		if own && !slices.Equal(place.Hand, truth.Places[i].Hand) || !own && seen {
			t.Fatalf("in %s, player %d sees %v at seat %s, which holds %v", hand.ID, player, place.Hand, place.Seat, truth.Places[i].Hand)
		}
	}
}
