package site

import (
	"context"
	"strconv"
	"strings"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
)

var errNoPage = refusal.New(refusal.NotFound, "The club's site has no such page.").
	Advise("A hand has one once its night has finished, and a player once they have a result.")

// File returns what is at an address.
func (s *Site) File(ctx context.Context, address string) ([]byte, error) {
	if strings.HasPrefix(address, "hands/") {
		return s.fileOfHands(ctx, address)
	}
	switch address {
	case styles:
		return styleSheet()
	case stepping:
		return script()
	case calendarFile:
		return s.calendar(ctx)
	case Front:
		return s.frontPage(ctx)
	case leagueList:
		return s.leaguesPage()
	case honours:
		return s.honoursPage()
	case pngLogo, jpegLogo:
		return s.logoFile(address)
	case nightList:
		return s.nightsPage()
	case playerList:
		return s.playersPage()
	}
	parts := numbered.FindStringSubmatch(address)
	if parts == nil {
		return nil, errNoPage
	}
	id, _ := strconv.Atoi(parts[2])
	switch parts[1] {
	case "leagues":
		return s.leaguePage(ctx, events.LeagueID(id))
	case "nights":
		return s.nightPage(ctx, events.TournamentID(id))
	}
	return s.playerPage(events.PlayerID(id))
}

func (s *Site) logoFile(address string) ([]byte, error) {
	if address != s.logoAddress() {
		return nil, errNoPage
	}
	return s.logo.Image, nil
}
