package view

import (
	"fmt"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/projections"
)

// LogoPath is where Cardroom serves the club's logo, to anyone.
const LogoPath = "/api/club/logo"

// An Identity is what the club says of itself. All of it is public, and any of it may be empty.
type Identity struct {
	Name     string          `json:"name,omitzero"`
	Venue    string          `json:"venue,omitzero"`
	Contact  string          `json:"contact,omitzero"`
	Address  string          `json:"address,omitzero"` // of the published site, as it was typed
	Currency events.Currency `json:"currency,omitzero"`
	Logo     string          `json:"logo,omitzero"` // the path that it is served at, which changes when it does

	AmountPrefix string   `json:"amount_prefix,omitzero"` // the currency, as it stands before an amount's digits
	Withheld     []string `json:"withheld,omitzero"`      // the keys that are left out, since they may name a hidden member
}

// IdentityOf returns what the club says of itself. It does not read the logo: [LogoOf] does.
func IdentityOf(tx *projections.Tx) Identity {
	club := tx.Club().Identity()
	shown := Identity{Name: club.Name, Venue: club.Venue, Currency: club.Currency, AmountPrefix: club.Currency.Prefix()}
	shown.Contact = shown.unlessWithheld("contact", club.Contact)
	shown.Address = shown.unlessWithheld("address", club.Address)
	if club.Logo != "" {
		shown.Logo = LogoPath + "?v=" + string(club.Logo)
	}
	return shown
}

func (i *Identity) unlessWithheld(key, text string) string {
	if text != events.Withheld {
		return text
	}
	i.Withheld = append(i.Withheld, key)
	return ""
}

// A Logo is the club's picture. The zero Logo is none.
type Logo struct {
	ID    events.LogoID
	Type  events.ImageType
	Image []byte
}

// LogoOf reads the club's logo from the log.
func LogoOf(tx *projections.Tx) (Logo, error) {
	club := tx.Club().Identity()
	if club.Logo == "" {
		return Logo{}, nil
	}
	e, err := tx.Event(club.LogoSeq)
	if err != nil {
		return Logo{}, err
	}
	stored, ok := e.Fact.(events.LogoStored)
	if !ok {
		return Logo{}, fmt.Errorf("event %d should hold the club's logo, and is a %s", e.Seq, e.Kind)
	}
	return Logo{club.Logo, stored.Type, stored.Image}, nil
}
