package site

import (
	"fmt"
	"regexp"
	"strings"

	"cardroom.example/cardroom.git/cmd/internal/export"
	"cardroom.example/cardroom.git/events"
)

// An address is a file's path within the site. It is made of numbers that the log gave,
// so no renaming moves a page, and no file's name is a person's.
// Those of nights and hands are in package export, since a report links to them.

// Front is the address of the front page.
const Front = "index.html"

const (
	leagueList = "leagues/index.html"
	honours    = "honours.html"
	pngLogo    = "club-logo.png"
	jpegLogo   = "club-logo.jpg"
	nightList  = "nights/index.html"
	playerList = "players/index.html"
	styles     = "style.css"
	stepping   = "steps.js"
)

func leagueAddress(id events.LeagueID) string { return fmt.Sprintf("leagues/%d.html", id) }
func playerAddress(id events.PlayerID) string { return fmt.Sprintf("players/%d.html", id) }

// logoAddress is "" for a club that has none.
func (s *Site) logoAddress() string {
	switch s.logo.Type {
	case "":
		return ""
	case "image/png":
		return pngLogo
	}
	return jpegLogo
}

func evidenceAddress(night events.TournamentID, hand events.HandID) string {
	return strings.TrimSuffix(export.HandAddress(night, hand), ".html") + ".json"
}

func handsFolder(night events.TournamentID) string { return fmt.Sprintf("hands/%d/", night) }

// tablesInBundle keeps a bundle small enough for a phone, however large its night.
const tablesInBundle = 8

// bundleAddress is that of the page which holds a hand, with the others of its round and of the tables near its own.
func bundleAddress(night events.TournamentID, hand events.HandID) string {
	return fmt.Sprintf("%sr%dp%d.html", handsFolder(night), hand.Round, (hand.Table-1)/tablesInBundle+1)
}

var (
	numbered = regexp.MustCompile(`^(leagues|nights|players)/([1-9]\d{0,8})\.html$`)
	ofHands  = regexp.MustCompile(`^hands/([1-9]\d{0,8})/(?:(r\d+t\d+h\d+)\.(html|json)|r\d+p\d+\.html)$`) // one hand, or a bundle
)

// isAddress reports whether some club's site could have a file.
func isAddress(name string) bool {
	switch name {
	case Front, calendarFile, leagueList, honours, pngLogo, jpegLogo, nightList, playerList, styles, stepping:
		return true
	}
	return numbered.MatchString(name) || ofHands.MatchString(name)
}

// A link is some words, and the address that they lead to if the site has a page for them.
type link struct{ Text, To string }

// A place is the address of the page that is being made. It makes links that work from any folder of any host, or from a disk.
type place string

func (p place) to(address string) string {
	return strings.Repeat("../", strings.Count(string(p), "/")) + address
}

func (s *Site) nightLink(from place, name string) link {
	night, ok := s.nightNamed[name]
	if !ok {
		return link{Text: name}
	}
	return link{name, from.to(export.NightAddress(night.ID))}
}

func (s *Site) leagueLink(from place, name string) link {
	for _, l := range s.leagues {
		if l.Name == name {
			return link{name, from.to(leagueAddress(l.ID))}
		}
	}
	return link{Text: name}
}

// playerLink is for someone with a result on the site, since only they are sure to have a page.
func (s *Site) playerLink(from place, name string) link {
	id, ok := s.playerNamed[name]
	if !ok {
		return link{Text: name}
	}
	return link{name, from.to(playerAddress(id))}
}
