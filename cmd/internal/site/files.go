package site

import (
	"context"
	"strconv"
	"strings"

	"cardroom.example/cardroom.git/cmd/internal/export"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
)

var errNoPage = refusal.New(refusal.NotFound, "The club's site has no such page.").
	Advise("A hand has one once its night has finished, and a player once they have a result.")

type file struct {
	address string
	data    []byte
}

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

// addresses lists every file that is published, always in the same order.
func (s *Site) addresses(ctx context.Context) ([]string, error) {
	all := []string{Front, calendarFile, honours, styles, stepping, nightList, playerList}
	if logo := s.logoAddress(); logo != "" {
		all = append(all, logo)
	}
	if len(s.leagues) > 0 {
		all = append(all, leagueList)
	}
	for _, l := range s.leagues {
		all = append(all, leagueAddress(l.ID))
	}
	players, err := s.players()
	if err != nil {
		return nil, err
	}
	for _, player := range players {
		for _, id := range player.IDs { // so that no merge breaks a link
			all = append(all, playerAddress(id))
		}
	}
	for _, night := range s.nights {
		hands, err := s.handAddresses(ctx, night)
		if err != nil {
			return nil, err
		}
		all = append(all, export.NightAddress(night.ID))
		all = append(all, hands...)
	}
	return all, nil
}
