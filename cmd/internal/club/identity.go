package club

import (
	"strings"

	"cardroom.example/cardroom.git/cmd/internal/address"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
)

// Describe changes what the club says of itself. What is left out stays as it is, and what is empty is cleared.
type Describe struct {
	league.ClubWide
	league.Details
	Logo *[]byte `json:"logo,omitzero"` // a PNG or JPEG file
}

func (c Describe) decide(t *turn) error {
	if c.Address != nil && strings.TrimSpace(*c.Address) != "" {
		if _, err := address.Root(*c.Address); err != nil {
			return err
		}
	}
	changes, err := c.Changes(t.env.Club)
	if err != nil {
		return err
	}
	var decided []events.Event
	if c.Logo != nil && logoID(*c.Logo) != t.env.Club.Identity().Logo {
		changes.Logo = new(logoID(*c.Logo))
	}
	if changes.Logo != nil && *changes.Logo != "" {
		stored, err := readLogo(*c.Logo)
		if err != nil {
			return err
		}
		decided = append(decided, events.Event{Fact: stored})
	}
	if changes == (events.ClubDescribed{}) {
		return nil
	}
	return t.do(append(decided, events.Event{Fact: changes}), nil)
}
