package api

import (
	"cmp"
	"context"

	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/cmd/internal/usage"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/view"
)

// TableOf is the query for a table, through the eyes of a seat or of a spectator.
type TableOf struct {
	RoundOf
	Table int    `schema:"table"`
	As    string `schema:"as,omitempty"`
}

func (of TableOf) prepare(ctx context.Context, c caller) error {
	if err := of.Of.prepare(ctx, c); err != nil {
		return err
	}
	return c.logLook(ctx, club.Look{In: tournament.In{Tournament: of.Tournament}, Round: of.Round, Table: of.Table, As: of.As})
}

// logLook comes before the director is shown a seat. The read side shows it only if the look is in the log, or need not be.
func (c caller) logLook(ctx context.Context, look club.Look) (err error) {
	if look.As != "" && c.role == Director {
		_, err = c.Submit(ctx, club.Request{Command: look, From: c.link.Link})
	}
	return err
}

// HandsOf is the query for a list of hands.
type HandsOf struct {
	Tournament string   `schema:"tournament,omitempty"`
	Players    []string `schema:"player,omitempty"`
	Rulings    bool     `schema:"rulings,omitempty"`
}

// HandAs is the query for a replay.
type HandAs struct {
	ID string `schema:"id"`
	As string `schema:"as,omitempty"`
	At *int   `schema:"at,omitempty"`

	Spectator bool `schema:"spectator,omitempty"`
	Layouts   bool `schema:"layouts,omitempty"`
}

func (as HandAs) prepare(ctx context.Context, c caller) error {
	hand, err := tournament.ParseHandID(as.ID)
	if err != nil {
		return err
	}
	return c.logLook(ctx, club.Look{In: tournament.In{Tournament: hand.Tournament}, Hand: hand, As: as.As})
}

// RecordsOf is the query for hands in the notation.
type RecordsOf struct {
	IDs        []string `schema:"id"`
	Tournament string   `schema:"tournament,omitempty"`
}

// Recorded is a table after something has been recorded there, as a spectator
// sees it: the next player may be looking at the same screen.
type Recorded struct {
	view.Table
	view.Bulletin
	Undealt bool `json:"undealt,omitzero"` // the hand that was dropped had not been dealt
}

// Moved is a table after a move.
type Moved struct {
	Recorded
	Replay view.Replay `json:"replay"` // of the move, and what followed
	Mark   int64       `json:"mark"`   // for another move to come after
}

// Imported is a table after hands have been entered.
type Imported struct {
	Recorded
	Entered []view.Hand `json:"entered"`
}

// Totalled is a table after its result, and the night that it is part of.
type Totalled struct {
	Recorded
	Night   view.Tournament `json:"night"`
	DryRun  bool            `json:"dry_run"`
	Effects *view.Effects   `json:"effects,omitzero"` // of a correction or a dry run
}

// The routes for tables and their hands.
var (
	Table = question("table/show", anyone, read(func(tx *projections.Tx, c caller, in TableOf) (view.Table, error) {
		watcher := c.watcher()
		watcher.As = in.As
		return view.TableOf(tx, in.Tournament, in.Round, in.Table, watcher)
	})).offered("See the table", "tournament", "table")

	Move = action("table/move", Player|Scorekeeper|Assistant|Director, usage.Help{
		Short: "Make or record one move",
		Long: `A move is one line of the hand notation: a seat, a verb, and what the verb takes.
A player's name, or enough of its start, may stand for a seat.
With real cards, a card alone, or a move with no seat, is for whoever the hand is waiting on.
"table show --as SEAT" lists the moves that a seat can make.`,
		Example: `cardroom table move week-1 3 "A play 8"
cardroom table move week-1 3 Bo call Ann
cardroom table move week-2 1 "C bluff 2H as K"`,
		Args:  usage.Args{usage.Tournament, usage.Table, {Word: "MOVE", Key: "move", Repeats: true}},
		Flags: []usage.Flag{usage.ReasonToAmend},
		Label: "Make a move",
	}, moved)

	Result = previewable("table/result", Player|Scorekeeper|Assistant|Director, usage.Help{
		Short: "Enter a real-card table's totals for the round",
		Long: `Closes a table with each player's score for the round. A player is their seat's
letter, their name, or enough of its start. Scores in a game for coins must add up to 0.
In a freezeout, give --coins to count a table's coins. It plays on, less anyone with none.
Say who put them out with --by Ann, or for one of several with --by Cy=Ann.
In a knockout, totals that tie for the last place that goes through need the extra hand that broke the tie.
Give the tied players' scores in it with --play-off, once for each extra hand.`,
		Example: `cardroom table result week-1 1 Ann=12 Bo=-9 Cy=-3
cardroom table result week-1 2 A=61 B=44 C=45 --coins
cardroom table result cup 1 Ann=90 Bo=60 Cy=0 --coins --by Ann
cardroom table result playoff 1 Ann=2 Bo=2 Cy=-4 --play-off Ann=7,Bo=-1
cardroom table result week-1 1 Ann=9 Bo=-12 Cy=3 --round 1 --correct --reason "misread" --dry-run`,
		Args: usage.Args{
			usage.Tournament,
			usage.Table,
			{Word: "PLAYER=SCORE", Key: "totals", Takes: usage.SeatedAmounts, Repeats: true},
		},
		Flags: []usage.Flag{
			{Key: "round", Help: "an earlier round, to correct"},
			{Key: "correct", Help: "replace totals that have been entered, even after the finish"},
			{Key: "reason", Help: "with --correct, or if this changes a result that has been given out: why, in `words` that everyone will see"},
			{Key: "coins", Help: "the numbers are the coins that each has left, and not what they won or lost"},
		},
		DryRun: usage.ShowChanges,
		Label:  "Enter a result",
	}, totalled)

	Hands = live("hand/list", anyone, read(func(tx *projections.Tx, c caller, in HandsOf) ([]view.Hand, error) {
		if in.Tournament == "" && c.role != Director {
			return nil, refusal.New(refusal.Invalid, "Name the tournament whose hands are wanted.")
		}
		return view.Hands(tx, view.HandQuery{Tournament: in.Tournament, Players: in.Players, Rulings: in.Rulings, Watcher: c.watcher()})
	})).offered("See the hands")
	Replay = live("hand/replay", anyone, read(func(tx *projections.Tx, c caller, in HandAs) (view.Replay, error) {
		watcher := c.watcher()
		watcher.As, watcher.At, watcher.Spectator, watcher.Layouts = in.As, in.At, in.Spectator, in.Layouts
		return view.ReplayOf(tx, in.ID, watcher)
	})).offered("See the replay", "id")
	Records = question("hand/export", Director, read(func(tx *projections.Tx, _ caller, in RecordsOf) ([]view.Record, error) {
		return view.Records(tx, in.IDs, in.Tournament)
	}))

	ImportHands = action("hand/import", Assistant|Director, usage.Help{
		Short: "Enter hands that were played with real cards",
		Long: `Enters every record in a file, in order, or none if any is wrong. A record must
have the table's game, variants and seats, and any name in it must be the player
in that seat. - is standard input.`,
		Example: "cardroom hand import week-1 3 table-3.txt",
		Args:    usage.Args{usage.Tournament, usage.Table, usage.File},
		Flags:   []usage.Flag{usage.ReasonToAmend},
	}, imported)

	DropHand = action("hand/drop", Player|Scorekeeper|Assistant|Director, usage.Help{
		Short: "Give up a real-card table's unfinished hand, or say that it has not dealt yet",
		Long: `A hand that is part recorded is void, and nobody's score or coins change.

In a freezeout, a table that has recorded a hand is taken to be playing its next. This
says that it has not dealt yet, so that any move or new stake that was waiting comes at once.`,
		Example: "cardroom hand drop week-1 3",
		Args:    usage.Args{usage.Tournament, usage.Table},
		Flags:   []usage.Flag{usage.ReasonToAmend},
		Label:   "Drop the hand",
	}, dropped)
)

// recorded is given the round, since by the time of a repeat the night may have moved on.
func recorded(tx *projections.Tx, tournament string, round, table int, done club.Outcome) (answer Recorded, err error) {
	if answer.Bulletin, err = view.BulletinOf(tx, done.Span); err == nil {
		answer.Table, err = view.TableOf(tx, tournament, &round, table, view.Watcher{})
	}
	return answer, err
}

func moved(tx *projections.Tx, _ caller, in club.Move, done club.Outcome) (answer Moved, err error) {
	if done.Undone {
		return answer, errGone
	}
	if answer.Replay, err = view.ReplayOfMove(tx, done.Span); err != nil {
		return answer, err
	}
	answer.Mark = done.First
	answer.Recorded, err = recorded(tx, in.Tournament, answer.Replay.ID.Round, in.Table, done)
	return answer, err
}

func dropped(tx *projections.Tx, _ caller, in club.DropHand, done club.Outcome) (Recorded, error) {
	if done.Undone {
		return Recorded{}, errGone
	}
	voided, err := factsOf[events.HandVoided](tx, done)
	if err != nil {
		return Recorded{}, err
	}
	if len(voided) == 0 { // it had not been dealt, which is only in a freezeout's one round
		answer, err := recorded(tx, in.Tournament, 1, in.Table, done)
		answer.Undealt = true
		return answer, err
	}
	return recorded(tx, in.Tournament, voided[0].Hand.Round, in.Table, done)
}

func imported(tx *projections.Tx, _ caller, in club.ImportHands, done club.Outcome) (answer Imported, err error) {
	if done.Undone {
		return answer, errGone
	}
	if answer.Entered, err = view.HandsEntered(tx, done.Span); err == nil {
		answer.Recorded, err = recorded(tx, in.Tournament, answer.Entered[0].Round, in.Table, done)
	}
	return answer, err
}

func totalled(tx *projections.Tx, c caller, in club.Result, done club.Outcome) (answer Totalled, err error) {
	totals, err := factsOf[events.TableTotalled](tx, done)
	if err != nil {
		return answer, err
	}
	if answer.Night, err = view.TournamentOf(tx, in.Tournament); err != nil {
		return answer, err
	}
	answer.DryRun = c.previewing()
	if answer.DryRun || in.Correct {
		effects, err := effectsOf(tx, in.Tournament, done)
		if err != nil {
			return answer, err
		}
		answer.Effects = &effects
	}
	round := *cmp.Or(in.Round, &answer.Night.Round)
	if len(totals) > 0 {
		round = totals[0].Round
	}
	answer.Recorded, err = recorded(tx, in.Tournament, round, in.Table, done)
	return answer, err
}
