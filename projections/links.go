package projections

import (
	"context"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/tournament"
)

// An Issued link is one that is in force.
type Issued struct {
	league.Link
	league.Issue
	Night string // the name of its tournament
	Name  string // of its player
}

// TournamentID returns the id of the tournament of that name.
func (db *DB) TournamentID(ctx context.Context, name string) (events.TournamentID, error) {
	return ask(ctx, db, func(r *rows) (events.TournamentID, error) { return r.club.Tournament(name) })
}

// Secret returns what the keys of links are made from, or zero. It is for the server alone.
func (db *DB) Secret(ctx context.Context) (events.Seed, error) {
	return ask(ctx, db, func(r *rows) (events.Seed, error) {
		secret, _ := r.club.Secret()
		return secret, nil
	})
}

// Link returns how a link stands, or nil if there is no such link.
func (db *DB) Link(ctx context.Context, link league.Link) (*Issued, error) {
	return ask(ctx, db, func(r *rows) (*Issued, error) {
		if link == (league.Link{}) {
			_, issue := r.club.Secret()
			return &Issued{Issue: issue}, nil
		}
		if !r.club.Has(link.Tournament) {
			return nil, nil
		}
		t, err := r.tournament(ctx, link.Tournament)
		if err != nil {
			return nil, err
		}
		return r.issued(t, link), nil
	})
}

// LinkOfNoShow returns how a link last stood, or nil unless its player is a no-show.
func (db *DB) LinkOfNoShow(ctx context.Context, link league.Link) (*Issued, error) {
	return ask(ctx, db, func(r *rows) (*Issued, error) {
		if !r.club.Has(link.Tournament) {
			return nil, nil
		}
		t, err := r.tournament(ctx, link.Tournament)
		if err != nil || !t.NoShow(link.Player) {
			return nil, err
		}
		issue, _ := t.Issue(link)
		return &Issued{Link: link, Issue: issue, Night: t.Name, Name: r.club.Name(link.Player)}, nil
	})
}

// GrantedLink returns the link that is in force for a ticket's request at the door, or nil. It looks only in tournaments that are not over.
func (db *DB) GrantedLink(ctx context.Context, ticket events.Hash) (*Issued, error) {
	return ask(ctx, db, func(r *rows) (*Issued, error) {
		listings, err := r.listings(ctx, "WHERE state IN (?, ?)", tournament.Registering, tournament.Running)
		if err != nil {
			return nil, err
		}
		for _, listing := range listings {
			t, err := r.tournament(ctx, listing.id)
			if err != nil {
				return nil, err
			}
			for _, link := range t.Links() {
				if issue, _ := t.Issue(link); issue.Grant.Ticket == ticket {
					return r.issued(t, link), nil
				}
			}
		}
		return nil, nil
	})
}

// Links returns all of a tournament's links.
func (db *DB) Links(ctx context.Context, name string) ([]Issued, error) {
	return ask(ctx, db, func(r *rows) (links []Issued, _ error) {
		t, err := r.tournamentNamed(ctx, name)
		if err != nil {
			return nil, err
		}
		for _, link := range t.Links() {
			links = append(links, *r.issued(t, link))
		}
		return links, nil
	})
}

func (r *rows) issued(t *tournament.Tournament, link league.Link) *Issued {
	issue, ok := t.Issue(link)
	if !ok {
		return nil
	}
	issued := &Issued{Link: link, Issue: issue, Night: t.Name}
	if link.Player != 0 {
		issued.Name = r.club.Name(link.Player)
	}
	return issued
}

// Claim reads a name that is given at a tournament's door.
func (db *DB) Claim(ctx context.Context, night, typed string) (tournament.Claim, error) {
	return ask(ctx, db, func(r *rows) (tournament.Claim, error) {
		t, err := r.tournamentNamed(ctx, night)
		if err != nil {
			return tournament.Claim{}, err
		}
		return t.Claim(r.club, typed)
	})
}
