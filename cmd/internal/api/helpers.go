package api

import (
	"context"
	"net/http"

	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/cmd/internal/usage"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/projections"
)

// A Helper is someone who shares the director's work.
type Helper struct {
	Name string            `json:"name"`
	Role events.HelperRole `json:"role"`         // assistant or director
	URL  string            `json:"url,omitzero"` // their private link, while it is in force and if the asker may have it
}

// The routes for helpers.
var (
	Helpers = question("helper/list", Director, listHelpers).offered("See the helpers")

	AddHelper = postRoute(Route{Name: "helper/add", Who: Director, Submits: true, Help: usage.Help{
		Short: "Give someone a link of their own, to share the director's work",
		Long: `An assistant runs tonight: arrivals, the door, payments, results, the clock and the next
round. A director may do all that you do. The log names a helper in all that they enter.`,
		Example: `cardroom helper add "Sam Ortiz"
cardroom helper add Priya --role director`,
		Args:  usage.Args{{Word: "NAME", Key: "name"}},
		Flags: []usage.Flag{{Key: "role", Help: "their `role`: assistant, which is the default, or director", NonEmpty: true}},
	}}, func(r *http.Request, c caller, in league.AddHelper) (Reply[*Helper], error) {
		return submit(r, c, in, addedHelper)
	})

	RemoveHelper = action("helper/remove", Director, usage.Help{
		Short:   "End a helper's link, and the pages that they have open",
		Example: `cardroom helper remove "Sam Ortiz"`,
		Args:    usage.Args{{Word: "NAME", Key: "name", Takes: usage.Helpers}},
		Label:   "Remove the helper",
	}, func(tx *projections.Tx, _ caller, _ league.RemoveHelper, done club.Outcome) (Helper, error) {
		removed, err := factsOf[events.HelperRemoved](tx, done)
		if err != nil {
			return Helper{}, err
		}
		return withoutLink(tx.Club().Helper(removed[0].Helper)), nil
	})
)

func withoutLink(helper league.Helper) Helper { return Helper{Name: helper.Name, Role: helper.Role} }

func (c caller) withLink(keys club.Keyring, helper league.Helper) Helper {
	return Helper{helper.Name, helper.Role, c.Site().Link(keys.HelpersKey(helper))}
}

func listHelpers(ctx context.Context, c caller, _ None) ([]Helper, error) {
	helpers, err := projections.Read(ctx, c.DB, func(tx *projections.Tx) ([]league.Helper, error) { return tx.Club().Helpers(), nil })
	if err != nil || len(helpers) == 0 {
		return nil, err
	}
	keys, err := c.Keyring(ctx)
	if err != nil {
		return nil, err
	}
	listed := make([]Helper, len(helpers))
	for i, helper := range helpers {
		listed[i] = withoutLink(helper)
		if c.mayHoldLinkOf(helper) {
			listed[i] = c.withLink(keys, helper)
		}
	}
	return listed, nil
}

// mayHoldLinkOf keeps one director's link from another, who could then rule in their name, and go on after being removed.
func (c caller) mayHoldLinkOf(helper league.Helper) bool {
	return c.link.IsOwn() || c.link.Helper == helper.ID || helper.Role == events.AssistantRole
}

func addedHelper(ctx context.Context, c caller, _ league.AddHelper, done club.Outcome) (Helper, error) {
	helper, err := projections.Read(ctx, c.DB, func(tx *projections.Tx) (league.Helper, error) {
		added, err := factsOf[events.HelperAdded](tx, done)
		if err != nil {
			return league.Helper{}, err
		}
		return tx.Club().Helper(added[0].Helper), nil
	})
	if err != nil {
		return Helper{}, err
	}
	if helper.Removed { // since this command first landed
		return withoutLink(helper), nil
	}
	keys, err := c.Keyring(ctx)
	if err != nil {
		return Helper{}, err
	}
	return c.withLink(keys, helper), nil
}

// barredRoutes lists what the director's own link may use and the caller's may not, so that their page offers none of it.
func (c caller) barredRoutes() (barred []string) {
	for _, route := range Routes() {
		if route.Who&Director != 0 && !mayUse(route, c.role, c.isHelper()) {
			barred = append(barred, route.String())
		}
	}
	return barred
}
