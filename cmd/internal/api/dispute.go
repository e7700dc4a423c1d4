package api

import (
	"context"

	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
)

// ByID is the query for one dispute, or one hand.
type ByID struct {
	ID string `schema:"id"`
}

// Undone is a tournament after an undo.
type Undone struct {
	projections.Tournament
	Undid string `json:"undid"`
	Seq   int64  `json:"seq"` // of its first event
	// Entered says whose it was, if it was a scorekeeper's.
	Entered *projections.Entered `json:"entered,omitzero"`
	// StillMembers were added to the club by that command, which an undo does not reach.
	StillMembers []string `json:"still_members,omitzero"`
}

// Ruled is what a ruling changed, or would.
type Ruled struct {
	ID     string `json:"id"`
	DryRun bool   `json:"dry_run"`
	projections.Effects
}

// The routes for mistakes and disputes.
var (
	Undo = action("tournament/undo", Player|Scorekeeper|Director, undone)

	Disputes = question("dispute/list", anyone, func(ctx context.Context, c caller, _ None) ([]projections.Dispute, error) {
		disputes, err := c.DB.Disputes(ctx, c.watcher())
		return unsealAll(c, disputes), err
	})
	Dispute = question("dispute/show", anyone, func(ctx context.Context, c caller, in ByID) (projections.Dispute, error) {
		dispute, err := c.DB.Dispute(ctx, in.ID, c.watcher())
		return unseal(c, dispute), err
	})
	OpenDispute = action("dispute/open", Player|Director, opened)
	Rule        = action("dispute/rule", Director, ruled)

	withdraw = action("dispute/withdraw", Player, func(context.Context, caller, club.WithdrawDispute, club.Outcome) (None, error) {
		return None{}, nil
	})

	Reveal = action("hand/reveal", Director, func(ctx context.Context, c caller, in club.Reveal, _ club.Outcome) (projections.Replay, error) {
		return c.DB.Replay(ctx, in.Hand.String(), projections.Watcher{Director: true, Revealed: true, At: in.At, Layouts: in.Layouts})
	})
	Evidence = question("hand/evidence", anyone, func(ctx context.Context, c caller, in ByID) ([]byte, error) {
		return c.DB.Evidence(ctx, in.ID, c.watcher())
	})
)

func undone(ctx context.Context, c caller, in club.Undo, done club.Outcome) (answer Undone, err error) {
	facts, err := factsOf[events.Undone](ctx, c, done)
	if err != nil {
		return answer, err
	}
	answer.Seq = facts[0].First
	if answer.StillMembers, err = addedBefore(ctx, c, answer.Seq); err != nil {
		return answer, err
	}
	if answer.Entered, err = c.DB.EnteredByKeeper(ctx, answer.Seq); err != nil {
		return answer, err
	}
	if answer.Undid, err = c.DB.Undid(ctx, facts[0]); err == nil {
		answer.Tournament, err = c.DB.Tournament(ctx, in.Tournament)
	}
	return answer, err
}

// addedBefore returns those whom a command added to the club, before its event with that seq.
func addedBefore(ctx context.Context, c caller, seq int64) (names []string, _ error) {
	found, err := c.DB.Events(ctx, projections.Span{First: seq, Last: seq})
	if len(found) == 0 {
		return nil, err
	}
	added, err := factsOf[events.PlayerAdded](ctx, c, club.Outcome{Span: projections.Span{First: found[0].Command, Last: seq}})
	for _, f := range added {
		names = append(names, f.Name)
	}
	return names, err
}

func opened(ctx context.Context, c caller, in club.OpenDispute, done club.Outcome) (projections.Dispute, error) {
	if done.Undone {
		return projections.Dispute{}, errGone
	}
	landed, err := eventsOf(ctx, c, done)
	if err != nil {
		return projections.Dispute{}, err
	}
	var number int
	switch f := landed[0].Fact.(type) {
	case events.DisputeOpened:
		number = f.Dispute
	case events.DisputeRaised:
		number = f.Dispute
	}
	night, _ := in.About()
	dispute, err := c.DB.Dispute(ctx, tournament.DisputeID(night, number), c.watcher())
	return unseal(c, dispute), err
}

func ruled(ctx context.Context, c caller, in club.Rule, done club.Outcome) (Ruled, error) {
	effects, err := effectsOf(ctx, c, in.Tournament, done)
	return Ruled{tournament.DisputeID(in.Tournament, in.Dispute), in.DryRun, effects}, err
}

func effectsOf(ctx context.Context, c caller, tournament string, done club.Outcome) (projections.Effects, error) {
	happened, err := eventsOf(ctx, c, done)
	if err != nil {
		return projections.Effects{}, err
	}
	return c.DB.Effects(ctx, tournament, happened)
}
