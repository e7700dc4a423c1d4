package export

import (
	"fmt"

	"cardroom.example/cardroom.git/cmd/internal/address"
	"cardroom.example/cardroom.git/events"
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
func ParseSite(typed string) (Site, error) {
	if typed == "" {
		return Site{}, nil
	}
	root, err := address.Root(typed)
	return Site{root}, err
}

// Link returns the full address of one of the site's pages, or "" with no site.
func (s Site) Link(page string) string { return Mark(s.root != "", s.root+page) }

// NightLink returns the full address of a night's page, or "" with no site.
func (s Site) NightLink(night events.TournamentID) string { return s.Link(NightAddress(night)) }
