package api

import (
	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/cmd/internal/usage"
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
	Undid      string `json:"undid"`
	PlainUndid string `json:"plain_undid"` // the same as a page shows it
	Seq        int64  `json:"seq"`         // of its first event
	// Entered says whose it was, if it was a scorekeeper's or somebody else's.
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
	Undo = previewable("tournament/undo", Player|Scorekeeper|Assistant|Director, usage.Help{
		Short: "Take back the last thing that was entered",
		Long: `Takes back the director's or a scorekeeper's last action, and can be repeated. It
cannot take back a player's move, or anything that dealt cards or opened seeds.`,
		Example: "cardroom tournament undo week-1",
		Args:    usage.Args{usage.Tournament},
		Flags:   []usage.Flag{usage.ReasonToAmend},
		Label:   "Undo the last entry",
	}, undone)

	Disputes = question("dispute/list", anyone, read(func(tx *projections.Tx, c caller, _ None) ([]view.Dispute, error) {
		disputes, err := view.Disputes(tx, c.watcher())
		return unsealAll(c, disputes), err
	})).offered("See the disputes")
	Dispute = question("dispute/show", anyone, read(func(tx *projections.Tx, c caller, in ByID) (view.Dispute, error) {
		dispute, err := view.DisputeOf(tx, in.ID, c.watcher())
		return unseal(c, dispute), err
	}))

	OpenDispute = action("dispute/open", Player|Director, usage.Help{
		Short: "Record a complaint about a hand, a table or a tournament",
		Long: `A dispute about a hand pauses it, if it is in progress. One about a table or a
tournament holds nothing up.`,
		Example: `cardroom dispute open week-1/r1t3h4 --by Bo --claim "Cy showed a card from the last hand" --at 5
cardroom dispute open week-1/r2t2 --by Ann --claim "the totals are the wrong way round"
cardroom dispute open week-1 --claim "a phone was used at the table" --private`,
		Args: usage.Args{{Word: "HAND|TABLE|TOURNAMENT", Takes: usage.Hands}},
		Flags: []usage.Flag{
			{Key: "by", Help: "the `player` who raises it, if it is not the director", Takes: usage.Members},
			{Key: "private", Help: "let only the director read the claim"},
			{Key: "claim", Help: "what they say, in `words` that everyone will see, unless it is private", Required: true},
			{Key: "at", Help: "the move that it is about, as the replay numbers them"},
		},
		Label:      "Open a dispute",
		RemedyArgs: []string{"hand"},
	}, opened)

	Rule = previewable("dispute/rule", Director, usage.Help{
		Short: "Rule on a dispute, or rule again",
		Long: `  stand                nothing changes, and play goes on
  void                 the hand counts for nothing, and is played again if its table is open
  correct FILE         a real-card hand is replaced by this record
  correct PLAYER=N…    a real-card table's totals are replaced by these
  adjust PLAYER=±N…    scores, or a freezeout's coins, change by these amounts; in a
                       dispute about a tournament, as with tournament adjust

A ruling replaces any earlier one on the same dispute. The original hand stays in the replay.`,
		Example: `cardroom dispute rule week-1/d1 stand --reason "the record is clear"
cardroom dispute rule week-1/d1 void --reason misdeal --dry-run
cardroom dispute rule week-1/d1 correct sheet.txt --reason "Cy held a 3, and not an 8"
cardroom dispute rule week-1/d1 adjust Ann=-4 Bo=+4 --reason "a card was exposed"
cardroom dispute rule week-1/d2 correct Ann=12 Bo=-9 Cy=-3 --reason "the sheet was misread"`,
		Args: usage.Args{
			{Word: "DISPUTE", Takes: usage.Disputes},
			{Word: "RULING", Choices: []string{"stand", "void", "correct", "adjust"}},
			{Word: "FILE|PLAYER=N", Takes: usage.RulingDetails, Optional: true, Repeats: true},
		},
		Flags: []usage.Flag{
			{Key: "coins", Help: "a table's corrected totals are the coins that each player has left"},
			usage.Reason,
		},
		DryRun:     usage.ShowChanges,
		Label:      "Rule on the dispute",
		RemedyArgs: []string{"tournament", "dispute", "ruling"},
	}, ruled)

	withdraw = action("dispute/withdraw", Player, noCommand, nothing[club.WithdrawDispute])

	Reveal = action("hand/reveal", Director, noCommand, func(tx *projections.Tx, _ caller, in club.Reveal, _ club.Outcome) (view.Replay, error) {
		return view.ReplayOf(tx, in.Hand.String(), view.Watcher{Director: true, Revealed: true, At: in.At, Layouts: in.Layouts})
	})
	Evidence = question("hand/evidence", anyone, read(func(tx *projections.Tx, c caller, in ByID) ([]byte, error) {
		return view.Evidence(tx, in.ID, c.watcher())
	})).offered("Save the evidence", "id")
)

func undone(tx *projections.Tx, c caller, in club.Undo, done club.Outcome) (answer Undone, err error) {
	facts, err := factsOf[events.Undone](tx, done)
	if err != nil {
		return answer, err
	}
	answer.Seq = facts[0].First
	if answer.StillMembers, err = addedBefore(tx, answer.Seq); err != nil {
		return answer, err
	}
	if answer.Entered, err = view.EnteredBy(tx, facts[0], tx.Club().Helper(c.link.Helper).Name); err != nil {
		return answer, err
	}
	undid, err := view.Undid(tx, facts[0])
	if err != nil {
		return answer, err
	}
	answer.Undid = undid.String()
	answer.PlainUndid = undid.Plain()
	answer.Tournament, err = view.TournamentOf(tx, in.Tournament)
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
