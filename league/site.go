package league

import "cardroom.example/cardroom.git/events"

// Site returns how the club's site is published.
func (c *Club) Site() events.SiteSet { return c.site }

// SetSite says how the club's site is published from now on.
type SetSite struct {
	ClubWide
	ShortNames bool `json:"short_names,omitzero"`
}

// Decide records the choice, unless it is the club's already.
func (s SetSite) Decide(env Env) ([]events.Event, error) {
	site := events.SiteSet{ShortNames: s.ShortNames}
	if site == env.Club.site {
		return nil, nil
	}
	return []events.Event{{Fact: site}}, nil
}
