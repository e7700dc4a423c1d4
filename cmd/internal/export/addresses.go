package export

import (
	"fmt"
	"net/url"
	"strings"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
)

// NightAddress is where a night is, within the published site. It goes by number, and so outlives a rename.
func NightAddress(night events.TournamentID) string { return fmt.Sprintf("nights/%d.html", night) }

// HandAddress is where one of a night's hands is, within the published site.
func HandAddress(night events.TournamentID, hand events.HandID) string {
	return fmt.Sprintf("hands/%d/%s.html", night, hand.Short())
}

// A Site is where a club has put its published folder. The zero Site is nowhere.
type Site struct{ root string }

// ParseSite reads the address of the site's front page, or "" for none.
func ParseSite(address string) (Site, error) {
	if address == "" {
		return Site{}, nil
	}
	u, err := url.Parse(strings.TrimSpace(address))
	onTheWeb := err == nil && (u.Scheme == "http" || u.Scheme == "https") && u.Hostname() != "" && !strings.ContainsAny(u.Host, `<>"`)
	if !onTheWeb || u.User != nil || strings.ContainsAny(address, "?#") {
		return Site{}, refusal.New(refusal.Invalid, "%s is not the address of a site.", phrase.Quote(address)).
			Advise("Give that of its front page, such as https://example.org/club/, with no password and nothing after a ? or a #.")
	}
	return Site{strings.TrimRight(strings.TrimSuffix(u.String(), "/index.html"), "/") + "/"}, nil
}

// link returns the full address of one of the site's pages, or "" with no site.
func (s Site) link(page string) string { return Mark(s.root != "", s.root+page) }
