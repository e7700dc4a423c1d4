package api

import (
	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/cmd/internal/usage"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/view"
)

const dryFinish = "name any no-shows and open disputes that the finish would leave, and change nothing"

// The actions on a tournament.
var (
	CreateTournament = action("tournament/create", Director, usage.Help{
		Short: "Open a tournament for registration",
		Example: `cardroom tournament create week-1 --game deadfall --league "Winter 2027"
cardroom tournament create week-2 --like week-1
cardroom tournament create cup --game deadfall --format freezeout --buy-in 10 --payout 50,30,20
cardroom tournament create playoff --game trick --format knockout --draw ranked --table-size 2
cardroom tournament create practice --game trick --pairing swiss --final 4 --seed 7`,
		Args:  usage.Args{{Word: "NAME", Key: "name"}},
		Label: "Create another tournament",
	}, func(tx *projections.Tx, _ caller, in club.CreateTournament, _ club.Outcome) (view.Tournament, error) {
		return view.TournamentOf(tx, in.Name)
	})

	Autoplay = action("tournament/autoplay", Director, usage.Help{
		Short: "Have bots play a rehearsal",
		Long: `Bots start a rehearsal if need be, and play it to the end. A rehearsal is a
tournament created with --seed. Play is saved as it goes, so one that is stopped
carries on, and ends as it would have.`,
		Example: `cardroom tournament autoplay practice
cardroom tournament autoplay practice --moves 20`,
		Args: usage.Args{usage.Tournament},
	}, func(tx *projections.Tx, _ caller, in club.Autoplay, _ club.Outcome) (view.Tournament, error) {
		return view.TournamentOf(tx, in.Tournament)
	})

	Wind = action("tournament/clock", Assistant|Director, usage.Help{
		Short: "Read or change the clock",
		Long: `With no change, shows the clock. A change is one of:

  pause, resume
  +5m, -5m        add to the time left, or take from it
  set 12:00       leave twelve minutes
  next, back      go to the start of the next level or break, or of the one before`,
		Example: `cardroom tournament clock cup
cardroom tournament clock cup pause
cardroom tournament clock cup -5m
cardroom tournament clock cup set 12:00`,
		Args: usage.Args{
			usage.Tournament,
			{Word: "CHANGE", Choices: []string{"pause", "resume", "set", "next", "back"}, Optional: true},
			{Word: "TIME", Optional: true},
		},
		Label: "Change the clock",
	}, func(tx *projections.Tx, _ caller, in tournament.Wind, _ club.Outcome) (view.Clock, error) {
		return view.ClockOf(tx, in.Tournament)
	})

	Register = action("tournament/register", Assistant|Director, usage.Help{
		Short: "Enter players",
		Example: `cardroom tournament register week-1 --all --except Cy
cardroom tournament register week-1 Ann Bo "Di Guest" --new
cardroom tournament register week-1 --file sign-ups.csv
cardroom tournament register match --team Reds Ann Bo Cy
cardroom tournament register playoff --top 8 --from "Winter 2027" --except Bo`,
		Args: usage.Args{usage.Tournament, {Word: "PLAYER", Key: "players", Takes: usage.Members, Optional: true, Repeats: true}},
		Flags: []usage.Flag{
			{Key: "guests", Help: "those who are new to the club are guests, and not members"},
			{Key: "new", Help: "add the names that the club does not know"},
			{Key: "team", Help: "in rounds, the `team` that they play for, or none; it also changes that of someone who is entered", NonEmpty: true},
			{Key: "all", Help: "enter every member who has not retired"},
			{Key: "except", Help: "with --all or --top, leave a `player` out (may be repeated)", Takes: usage.Members},
			{Key: "top", Help: "enter this many of the best in a league or a tournament, best first"},
			{Key: "from", Help: "the `league` or tournament for --top", Takes: usage.Leagues, NonEmpty: true},
			usage.ReasonToAmend,
		},
		Label:       "Enter a player",
		RemedyNeeds: []string{"players"},
	}, registered)

	Start = action("tournament/start", Assistant|Director, usage.Help{
		Short:   "Draw the seats, and begin",
		Example: "cardroom tournament start week-1",
		Args:    usage.Args{usage.Tournament},
		Flags:   []usage.Flag{{Key: "paused", Help: "leave the clock stopped, while people find their seats"}},
		Label:   "Start the tournament",
	}, advanced[tournament.Start])

	Next = action("tournament/next", Assistant|Director, usage.Help{
		Short: "Seat the next round, or finish after the last",
		Example: `cardroom tournament next week-1
cardroom tournament next week-1 --again`,
		Args: usage.Args{usage.Tournament},
		Flags: []usage.Flag{
			{Key: "again", Help: "after a correction, seat those who should be in a final or a knockout's round that has not begun"},
			usage.ReasonToAmend,
		},
		DryRun: dryFinish,
		Label:  "Go on to the next round",
	}, advanced[tournament.Next])

	Change = action("tournament/set", Director, usage.Help{
		Short: "Change the league, the date, the prizes, or what has not begun",
		Example: `cardroom tournament set week-1 --rounds 2
cardroom tournament set cup --payout 60,40 --league none`,
		Args:  usage.Args{usage.Tournament},
		Flags: []usage.Flag{usage.ReasonToAmend},
		Label: "Change the settings",
	}, changed[club.Change])

	Drop = previewable("tournament/drop", Assistant|Director, usage.Help{
		Short: "Take out a player who leaves, or never came",
		Long: `A no-show has no place, no league result and no buy-in to pay. That is a player with
nothing recorded or, where Cardroom deals, one who never opened their link, had no
move entered and has not paid. Their opponents keep their results.

Any other player keeps their points, ranks last at the table that they leave, and may
register again. If a real-card table has played with them, enter its totals first.`,
		Example: `cardroom tournament drop week-1 Cy
cardroom tournament drop week-1 Di --no-show --reason "ticked by mistake"
cardroom tournament drop week-1 Di --no-show --back`,
		Args: usage.Args{usage.Tournament, usage.Entrant},
		Flags: []usage.Flag{
			{Key: "no_show", Help: "they never played, whatever is recorded for them; it can be said after the finish"},
			{Key: "back", Help: "with --no-show: they did play after all"},
			{Key: "reason", Help: "with --no-show, or if this changes a result that has been given out: why, in `words` that everyone will see"},
		},
		DryRun: usage.ShowChanges,
		Label:  "Drop a player",
	}, takenOut)

	Reseat = action("tournament/move", Director, usage.Help{
		Short:   "Move a player to a table, or seat a latecomer",
		Example: "cardroom tournament move week-1 Di 3",
		Args:    usage.Args{usage.Tournament, usage.Entrant, usage.Table},
		Flags:   []usage.Flag{{Key: "after_hand", Help: "if they are in the middle of a freezeout's hand, move them once it has ended"}},
		Label:   "Move a player",
	}, changed[tournament.Reseat])

	Swap = action("tournament/swap", Director, usage.Help{
		Short:      "Have two players change places",
		Example:    "cardroom tournament swap week-1 Ann Di",
		Args:       usage.Args{usage.Tournament, {Word: "PLAYER", Takes: usage.Entrants}, {Word: "PLAYER", Takes: usage.Entrants}},
		Label:      "Swap two players",
		RemedyArgs: []string{"tournament", "players"},
	}, changed[tournament.Swap])

	Seed = action("tournament/seed", Director, usage.Help{
		Short:   "Give a player another seed, before a ranked knockout starts",
		Long:    "Those in between move by one. `cardroom tournament show` lists the seeds.",
		Example: "cardroom tournament seed playoff Cy 1",
		Args: usage.Args{
			usage.Tournament,
			usage.Entrant,
			{Word: "SEED", Key: "seed", NotANumber: "a seed is a whole number, and 1 is the top one"},
		},
	}, changed[tournament.Seed])

	Adjust = action("tournament/adjust", Director, usage.Help{
		Short:   "Give a penalty or a bonus: points, a freezeout's coins, or a knockout's score",
		Example: `cardroom tournament adjust week-1 Bo=-3 --reason "late back from the break"`,
		Args:    usage.Args{usage.Tournament, {Word: "PLAYER=±N", Key: "amounts", Takes: usage.EntrantAmounts, Repeats: true}},
		Flags:   []usage.Flag{usage.Reason},
		Label:   "Give a penalty or a bonus",
	}, changed[tournament.Adjust])

	Replace = action("tournament/replace", Director, usage.Help{
		Short:   "Give an entry made under the wrong name to the right player",
		Example: `cardroom tournament replace week-1 "Ann Lee" "Ann Li" --reason "ticked the wrong Ann"`,
		Args: usage.Args{
			usage.Tournament,
			{Word: "WRONG", Key: "wrong", Takes: usage.Entrants},
			{Word: "RIGHT", Key: "right", Takes: usage.Members},
		},
		Flags: []usage.Flag{
			{Key: "new", Help: "add the right player, if the club does not know them"},
			usage.Reason,
		},
		Label: "Give an entry to someone else",
	}, changed[tournament.Replace])

	Finish = action("tournament/finish", Assistant|Director, usage.Help{
		Short: "End now",
		Long: `Rounds finish on those that every table has completed. A freezeout finishes in the
order named, the winner first, and then by coins. Real coins must have been counted
in this level, and in the last 10 minutes. In a knockout, those who are still in share
first place.`,
		Example: `cardroom tournament finish week-1 --dry-run
cardroom tournament finish cup Ann Bo --deal Ann=70 --deal Bo=50`,
		Args:   usage.Args{usage.Tournament, {Word: "PLAYER", Key: "order", Takes: usage.Entrants, Optional: true, Repeats: true}},
		Flags:  []usage.Flag{usage.ReasonToAmend},
		DryRun: dryFinish,
		Label:  "Finish now",
	}, changed[tournament.Finish])

	Cancel = action("tournament/cancel", Director, usage.Help{
		Short:   "Take a tournament out of its league",
		Example: `cardroom tournament cancel week-1 --reason "power cut"`,
		Args:    usage.Args{usage.Tournament},
		Flags:   []usage.Flag{usage.Reason},
		Label:   "Cancel the tournament",
	}, changed[tournament.Cancel])

	Bust = action("tournament/bust", Player|Scorekeeper|Assistant|Director, usage.Help{
		Short: "Say who is out of a real-card freezeout, the first out first",
		Example: `cardroom tournament bust cup Cy
cardroom tournament bust cup Cy --by Ann
cardroom tournament bust cup Di Ed --tie
cardroom tournament bust cup Cy --back --reason "it was Di who went out"`,
		Args: usage.Args{usage.Tournament, {Word: "PLAYER", Key: "players", Takes: usage.Entrants, Repeats: true}},
		Flags: []usage.Flag{
			{Key: "tie", Help: "they share the place"},
			{Key: "by", Help: "the `player` who put them out, which can also be said later (repeat it to split the bounty)", Takes: usage.Entrants},
			{Key: "reason", Help: "with --back, or if this changes a result that has been given out: why, in `words` that everyone will see"},
		},
		DryRun: "with --back: show what would change, and change nothing",
	}, changed[club.Bust])

	HandForHand = action("tournament/hand-for-hand", Director, usage.Help{
		Short:   "Have a freezeout's tables wait for each other after every hand",
		Example: "cardroom tournament hand-for-hand cup on",
		Args:    usage.Args{usage.Tournament, {Word: "on|off", Choices: []string{"on", "off"}}},
		Flags:   []usage.Flag{usage.ReasonToAmend},
	}, changed[tournament.HandForHand])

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
	Unbust = previewable("tournament/unbust", Director, noCommand, amended[tournament.Unbust])
)
