package view

import (
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
)

// An Issued link is one that is in force.
type Issued struct {
	league.Link
	league.Issue
	Night string // the name of its tournament
	Name  string // of its player

	Holder league.Helper // if it is a helper's
}

// LinkOf returns how a link stands, or nil if there is no such link. A helper's says whether they have been removed.
func LinkOf(tx *projections.Tx, link league.Link) (*Issued, error) {
	if link.IsOwn() {
		_, issue := tx.Club().Secret()
		return &Issued{Issue: issue}, nil
	}
	if helper := tx.Club().Helper(link.Helper); helper.ID != 0 {
		return &Issued{Link: link, Holder: helper}, nil
	}
	if !tx.Club().Has(link.Tournament) {
		return nil, nil
	}
	t, err := tx.Tournament(link.Tournament)
	if err != nil {
		return nil, err
	}
	return issuedLink(tx, t, link), nil
}

// LinkOfNoShow returns how a link last stood, or nil unless its player is a no-show.
func LinkOfNoShow(tx *projections.Tx, link league.Link) (*Issued, error) {
	if !tx.Club().Has(link.Tournament) {
		return nil, nil
	}
	t, err := tx.Tournament(link.Tournament)
	if err != nil || !t.NoShow(link.Player) {
		return nil, err
	}
	issue, _ := t.Issue(link)
	return &Issued{Link: link, Issue: issue, Night: t.Name, Name: tx.Club().Name(link.Player)}, nil
}

// GrantedLink returns the link that is in force for a ticket's request at the door, or nil. It looks only in tournaments that are not over.
func GrantedLink(tx *projections.Tx, ticket events.Hash) (*Issued, error) {
	listings, err := tx.Listings(notOver)
	if err != nil {
		return nil, err
	}
	for _, listing := range listings {
		if listing.Players == 0 { // so that a season of planned nights is not folded
			continue
		}
		t, err := tx.Tournament(listing.ID)
		if err != nil {
			return nil, err
		}
		for _, link := range t.Links() {
			if issue, _ := t.Issue(link); issue.Grant.Ticket == ticket {
				return issuedLink(tx, t, link), nil
			}
		}
	}
	return nil, nil
}

// TappedIn names those who entered a tournament themselves, from phones that the club knows.
func TappedIn(tx *projections.Tx, id events.TournamentID) ([]string, error) {
	t, err := tx.Tournament(id)
	if err != nil {
		return nil, err
	}
	return Names(tx, t.TappedIn()), nil
}

// Links returns all of a tournament's links.
func Links(tx *projections.Tx, name string) (links []Issued, _ error) {
	t, err := tx.TournamentNamed(name)
	if err != nil {
		return nil, err
	}
	for _, link := range t.Links() {
		links = append(links, *issuedLink(tx, t, link))
	}
	return links, nil
}

func issuedLink(tx *projections.Tx, t *tournament.Tournament, link league.Link) *Issued {
	issue, ok := t.Issue(link)
	if !ok {
		return nil
	}
	issued := &Issued{Link: link, Issue: issue, Night: t.Name}
	if link.Player != 0 {
		issued.Name = tx.Club().Name(link.Player)
	}
	return issued
}
