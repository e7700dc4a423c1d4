package api

import (
	"cmp"
	"context"
	"fmt"
	"net/http"

	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/cmd/internal/room"
	"cardroom.example/cardroom.git/cmd/internal/usage"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/view"
)

// A Link is the private link of a player, or of a table's scorekeeper.
type Link struct {
	Player string `json:"player,omitzero"`
	Table  int    `json:"table,omitzero"`
	URL    string `json:"url"`
}

// The routes for links, and for what is said across the room.
var (
	Links = live("tournament/links", Director, func(ctx context.Context, c caller, in Of) ([]Link, error) {
		return links(ctx, c, in.Tournament)
	})
	ReplaceLink = postRoute(Route{Name: "tournament/links", Who: Director, Submits: true, Help: usage.Help{
		Short: "List the private link of each player, and of each real table's scorekeeper",
		Example: `cardroom tournament links week-1
cardroom tournament links week-1 --replace Ann`,
		Args: usage.Args{usage.Tournament},
	}}, func(r *http.Request, c caller, in tournament.ReplaceLink) (Reply[*[]Link], error) {
		return submit(r, c, in, func(ctx context.Context, c caller, in tournament.ReplaceLink, _ club.Outcome) ([]Link, error) {
			return links(ctx, c, in.Tournament)
		})
	})

	_ = action("room/back", Player|Assistant|Director, noCommand, nothing[club.Back])
	_ = signal("room/ready", Player, func(_ context.Context, c caller, in club.OfHand) error {
		c.Room.Ready(c.link.Link, in.Hand)
		return nil
	})
	_ = signal("room/calling", Player, func(_ context.Context, c caller, in calling) error {
		c.Room.SetCalling(c.link.Link, in.Open)
		return nil
	})
	_ = signal("room/call", Player|Scorekeeper, call)
	_ = signal("room/answer", Director, func(ctx context.Context, c caller, in club.Back) error {
		id, err := c.tournamentID(ctx, in.Tournament)
		if err == nil {
			c.Room.Answer(id, in.Player)
		}
		return err
	})
	_ = signal("room/go", Assistant|Director, func(ctx context.Context, c caller, in atTable) error {
		id, err := c.tournamentID(ctx, in.Tournament)
		if err == nil {
			c.Room.Go(id, in.Table, c.role == Director)
		}
		return err
	})
)

type calling struct {
	Open bool `json:"open"` // the form for calling the director is
}

type atTable struct {
	tournament.In
	Table int `json:"table,omitzero"`
}

// signal returns a route that tells the room something, and logs nothing.
func signal[In any](name string, who Role, tell func(context.Context, caller, In) error) Action[In, None] {
	return postRoute(Route{Name: name, Who: who, signals: true}, func(r *http.Request, c caller, in In) (Reply[*None], error) {
		if c.mode != club.ForReal {
			return Reply[*None]{DryRun: true}, nil
		}
		if c.Room == nil {
			return Reply[*None]{}, notServed()
		}
		c.from = deviceOf(r)
		return Reply[*None]{Result: &None{}}, tell(r.Context(), c, in)
	})
}

// tournamentID returns the id by which the room knows a tournament.
func (c caller) tournamentID(ctx context.Context, name string) (events.TournamentID, error) {
	return projections.Read(ctx, c.DB, func(tx *projections.Tx) (events.TournamentID, error) { return tx.Club().Tournament(name) })
}

func notServed() error {
	return refusal.New(refusal.Conflict, "The club is not being served.").Advise("Start %s.", remedy.Run("serve"))
}

type claim struct {
	Claim string `json:"claim"`
}

func call(_ context.Context, c caller, in claim) error {
	words, err := league.TidyWords("claim", in.Claim)
	if err == nil {
		who := cmp.Or(c.link.Name, fmt.Sprintf("Table %d’s scorekeeper", c.link.Table))
		c.Room.Call(c.link.Link, room.Call{Player: who, Table: c.link.Table, Claim: words, Time: c.Now()})
	}
	return err
}

func links(ctx context.Context, c caller, tournament string) ([]Link, error) {
	issued, err := projections.ReadWith(ctx, c.DB, view.Links, tournament)
	if err != nil {
		return nil, err
	}
	keys, err := c.Keyring(ctx)
	if err != nil {
		return nil, err
	}
	links := make([]Link, len(issued))
	for i, link := range issued {
		links[i] = Link{link.Name, link.Table, c.Site().Link(keys.Key(link))}
	}
	return links, nil
}
