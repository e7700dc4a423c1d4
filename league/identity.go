package league

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
)

// How many characters each of the club's details may have.
const (
	maxClubName = 100
	maxDetail   = 200
	maxCurrency = 6
)

// An Identity is what the club says of itself. Any of it may be empty.
type Identity struct {
	Name, Venue      string
	Contact, Address string // either is [events.Withheld] while it may name a hidden member
	Currency         events.Currency

	Logo    events.LogoID
	LogoSeq int64 // of the [events.LogoStored] that holds the picture
}

// Identity returns what the club says of itself.
func (c *Club) Identity() Identity { return c.identity }

// Currency returns what writes the club's money for people.
func (c *Club) Currency() events.Currency { return c.identity.Currency }

func (c *Club) applyToIdentity(e events.Event) {
	f, ok := e.Fact.(events.ClubDescribed)
	if !ok {
		return
	}
	now := &c.identity
	setIfGiven(&now.Name, f.Name)
	setIfGiven(&now.Venue, f.Venue)
	setIfGiven(&now.Contact, f.Contact)
	setIfGiven(&now.Address, f.Address)
	setIfGiven(&now.Currency, f.Currency)
	if f.Logo != nil {
		now.Logo = *f.Logo
		now.LogoSeq = e.Seq - 1
	}
}

func setIfGiven[T any](detail, given *T) {
	if given != nil {
		*detail = *given
	}
}

// Details are the parts of an identity that are typed. One that is left out stays as it is, and an empty one is cleared.
type Details struct {
	Name     *string `json:"name,omitzero"`
	Venue    *string `json:"venue,omitzero"`
	Contact  *string `json:"contact,omitzero"`
	Address  *string `json:"address,omitzero"`
	Currency *string `json:"currency,omitzero"`
}

// Changes returns those of the details that differ from the club's, as they will be kept.
func (d Details) Changes(club *Club) (changes events.ClubDescribed, _ error) {
	was := club.identity
	var failed error
	changed := func(key string, given *string, was string, most int) *string {
		if given == nil || failed != nil {
			return nil
		}
		text := strings.Join(strings.Fields(*given), " ")
		if failed = checkDetail(key, text, most); text == was {
			return nil
		}
		return &text
	}
	changes.Name = changed("name", d.Name, was.Name, maxClubName)
	changes.Venue = changed("venue", d.Venue, was.Venue, maxDetail)
	changes.Contact = changed("contact", d.Contact, was.Contact, maxDetail)
	changes.Address = changed("address", d.Address, was.Address, maxDetail)
	if failed != nil || d.Currency == nil {
		return changes, failed
	}
	currency, err := parseCurrency(*d.Currency)
	if currency != was.Currency {
		changes.Currency = &currency
	}
	return changes, err
}

func checkDetail(key, text string, most int) error {
	switch {
	case utf8.RuneCountInString(text) > most:
		return refusal.New(refusal.Invalid, "%s is too long for the club's %s.", phrase.Quote(text), key).Advise("Use at most %d characters.", most)
	case strings.ContainsFunc(text, phrase.Unprintable):
		return refusal.New(refusal.Invalid, "The %s %s holds a control character, or one that could not be read.", key, phrase.Quote(text)).
			Advise("Type it again without that.")
	}
	return nil
}

// parseCurrency takes nothing that could be read as part of a number, as markup, or as somebody's full name.
func parseCurrency(typed string) (events.Currency, error) {
	text := strings.TrimSpace(typed)
	isSign := func(r rune) bool {
		return unicode.In(r, unicode.L, unicode.M, unicode.Sc, unicode.So) && !phrase.Unprintable(r)
	}
	isStray := func(r rune) bool { return !isSign(r) && r != '.' && r != '/' }
	first, _ := utf8.DecodeRuneInString(text)
	if text != "" && (!isSign(first) || strings.ContainsFunc(text, isStray) || utf8.RuneCountInString(text) > maxCurrency) {
		return "", refusal.New(refusal.Invalid, "%s cannot be a currency.", phrase.Quote(typed)).
			Advise("Give a sign such as £ or a code such as CHF, with at most %d characters and no digit or space.", maxCurrency)
	}
	return events.Currency(text), nil
}
