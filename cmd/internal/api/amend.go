package api

import (
	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/cmd/internal/usage"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/view"
)

// Amended is what a change to one player's place did, or would.
type Amended struct {
	DryRun bool `json:"dry_run"`
	view.Effects
}

// The routes that change a player's place after the fact.
var (
	Disqualify = previewable("tournament/disqualify", Director, usage.Help{
		Short: "Take away a player's place and prize, even after the finish",
		Long: `They have no prize and no league result, and those below move up. Their opponents keep
their results, and their buy-in stays in the pool. If they are still playing, they leave.`,
		Example: `cardroom tournament disqualify week-1 Bo --reason "marked cards" --dry-run
cardroom tournament disqualify week-1 Bo --back`,
		Args: usage.Args{usage.Tournament, usage.Entrant},
		Flags: []usage.Flag{
			{Key: "reason", Help: "why, in `words` that everyone will see"},
			{Key: "back", Help: "lift the disqualification"},
		},
		DryRun: usage.ShowChanges,
		Label:  "Disqualify a player",
	}, amended[tournament.Disqualify])

	Reorder = previewable("tournament/reorder", Director, usage.Help{
		Short:   "Mend the order of going out of a real-card freezeout, even after the finish",
		Long:    "The player has that place alone, and those in between move by one.",
		Example: `cardroom tournament reorder cup Cy 4 --reason "went out after Di"`,
		Args: usage.Args{
			usage.Tournament,
			usage.Entrant,
			{Word: "PLACE", Key: "place", NotANumber: "a place is a whole number, such as 4"},
		},
		Flags:  []usage.Flag{usage.Reason},
		DryRun: usage.ShowChanges,
		Label:  "Change their place",
	}, amended[tournament.Reorder])
	Unbust = previewable("tournament/unbust", Director, usage.Help{}, amended[tournament.Unbust])
)

func amended[In club.Command](tx *projections.Tx, c caller, in In, done club.Outcome) (Amended, error) {
	tournament, _ := in.About()
	effects, err := effectsOf(tx, tournament, done)
	return Amended{c.previewing(), effects}, err
}
