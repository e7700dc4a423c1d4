package api

import (
	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/view"
)

// ByID is the query for one dispute, or one hand.
type ByID struct {
	ID string `schema:"id"`
}

// Undone is a tournament after an undo.
type Undone struct {
	view.Tournament
	Undid string `json:"undid"`
	Seq   int64  `json:"seq"` // of its first event
	// Entered says whose it was, if it was a scorekeeper's.
	Entered *view.Entered `json:"entered,omitzero"`
	// StillMembers were added to the club by that command, which an undo does not reach.
	StillMembers []string `json:"still_members,omitzero"`
}

// Ruled is what a ruling changed, or would.
type Ruled struct {
	ID     string `json:"id"`
	DryRun bool   `json:"dry_run"`
	view.Effects
}

// The routes for mistakes and disputes.
var (
	Undo = previewable("tournament/undo", Player|Scorekeeper|Director, undone)

	Disputes = question("dispute/list", anyone, read(func(tx *projections.Tx, c caller, _ None) ([]view.Dispute, error) {
		disputes, err := view.Disputes(tx, c.watcher())
		return unsealAll(c, disputes), err
	}))
	Dispute = question("dispute/show", anyone, read(func(tx *projections.Tx, c caller, in ByID) (view.Dispute, error) {
		dispute, err := view.DisputeOf(tx, in.ID, c.watcher())
		return unseal(c, dispute), err
	}))
	OpenDispute = action("dispute/open", Player|Director, opened)
	Rule        = previewable("dispute/rule", Director, ruled)

	withdraw = action("dispute/withdraw", Player, func(*projections.Tx, caller, club.WithdrawDispute, club.Outcome) (None, error) {
		return None{}, nil
	})

	Reveal = action("hand/reveal", Director, func(tx *projections.Tx, _ caller, in club.Reveal, _ club.Outcome) (view.Replay, error) {
		return view.ReplayOf(tx, in.Hand.String(), view.Watcher{Director: true, Revealed: true, At: in.At, Layouts: in.Layouts})
	})
	Evidence = question("hand/evidence", anyone, read(func(tx *projections.Tx, c caller, in ByID) ([]byte, error) {
		return view.Evidence(tx, in.ID, c.watcher())
	}))
)

func undone(tx *projections.Tx, _ caller, in club.Undo, done club.Outcome) (answer Undone, err error) {
	facts, err := factsOf[events.Undone](tx, done)
	if err != nil {
		return answer, err
	}
	answer.Seq = facts[0].First
	if answer.StillMembers, err = addedBefore(tx, answer.Seq); err != nil {
		return answer, err
	}
	if answer.Entered, err = view.EnteredByKeeper(tx, answer.Seq); err != nil {
		return answer, err
	}
	if answer.Undid, err = view.Undid(tx, facts[0]); err == nil {
		answer.Tournament, err = view.TournamentOf(tx, in.Tournament)
	}
	return answer, err
}

// addedBefore returns those whom a command added to the club, before its event with that seq.
func addedBefore(tx *projections.Tx, seq int64) (names []string, _ error) {
	found, err := tx.Events(projections.Span{First: seq, Last: seq})
	if len(found) == 0 {
		return nil, err
	}
	added, err := factsOf[events.PlayerAdded](tx, club.Outcome{Span: projections.Span{First: found[0].Command, Last: seq}})
	for _, f := range added {
		names = append(names, f.Name)
	}
	return names, err
}

func opened(tx *projections.Tx, c caller, in club.OpenDispute, done club.Outcome) (view.Dispute, error) {
	if done.Undone {
		return view.Dispute{}, errGone
	}
	landed, err := eventsOf(tx, done)
	if err != nil {
		return view.Dispute{}, err
	}
	var number int
	switch f := landed[0].Fact.(type) {
	case events.DisputeOpened:
		number = f.Dispute
	case events.DisputeRaised:
		number = f.Dispute
	}
	night, _ := in.About()
	dispute, err := view.DisputeOf(tx, tournament.DisputeID(night, number), c.watcher())
	return unseal(c, dispute), err
}

func ruled(tx *projections.Tx, c caller, in club.Rule, done club.Outcome) (Ruled, error) {
	effects, err := effectsOf(tx, in.Tournament, done)
	return Ruled{tournament.DisputeID(in.Tournament, in.Dispute), c.previewing(), effects}, err
}

func effectsOf(tx *projections.Tx, tournament string, done club.Outcome) (view.Effects, error) {
	happened, err := eventsOf(tx, done)
	if err != nil {
		return view.Effects{}, err
	}
	return view.EffectsOf(tx, tournament, happened)
}
