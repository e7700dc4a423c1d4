package cli

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"cardroom.example/cardroom.git/cmd/internal/api"
	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/engine/evidence"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/projections"
)

// verified is what "hand verify" says of a file that passes.
type verified struct {
	Hand    events.HandID      `json:"hand"`
	Receipt events.Receipt     `json:"receipt"`
	Checked []string           `json:"checked"`
	Proved  string             `json:"proved"` // "unchanged", or only "consistency"
	Outside []events.Event     `json:"outside_receipt"`
	Replay  projections.Replay `json:"replay"`
}

func (a *app) exportEvidence(ctx context.Context, id string) error {
	file, err := ask(ctx, a, api.Evidence, api.ByID{ID: id})
	if err := cmp.Or(err, a.leave()); err != nil {
		return err
	}
	_, err = a.stdout.Write(file)
	return err
}

func (a *app) verifyHandCommand() *cobra.Command {
	var noted string
	cmd := command("verify FILE", "Check a hand's evidence file, with no club", "cardroom hand verify hand.json --receipt 7KQ2-M9XD-4TRB-H3VN",
		func(ctx context.Context, args []string) error {
			receipt, err := parseReceipt(noted)
			if err != nil {
				return err
			}
			file, err := a.readFile(ctx, args[0], evidence.MaxBytes, evidence.CheckSize)
			if err != nil {
				return err
			}
			proof, err := evidence.Verify(a.games, file, receipt)
			if err != nil {
				return err
			}
			v := verified{Receipt: proof.Receipt, Checked: []string{"hash", "shuffle", "rules", "result"}, Proved: "consistency", Outside: proof.Outside}
			v.Replay = projections.Tell(proof.Hand, proof.Events, engine.Viewer{All: true})
			if v.Hand = v.Replay.ID; v.Replay.SeedHash == (events.Hash{}) {
				v.Checked = []string{"hash", "rules", "result"}
			}
			if receipt != "" {
				v.Proved = "unchanged"
			}
			return a.print(v, "%s", v)
		})
	cmd.Long = `Checks the hash of a hand's events, redoes its shuffle, judges every move and works
out the result. With the receipt that a player noted at the table, that proves that
the record has not been changed since. Without it, it proves consistency only.`
	cmd.Flags().Var(nonEmpty(&noted), "receipt", "the receipt that was shown when the hand ended")
	return cmd
}

func parseReceipt(noted string) (events.Receipt, error) {
	receipt, ok := events.ParseReceipt(noted)
	if !ok && noted != "" {
		return "", refusal.New(refusal.Invalid, "%s is not a receipt.", phrase.Quote(noted)).Advise("A receipt is 16 letters and digits, as in 7KQ2-M9XD-4TRB-H3VN.")
	}
	return receipt, nil
}

func (v verified) String() string {
	var b strings.Builder
	fmt.Fprintf(&b, "%s\nThe %s all check.\n", drawReplay(v.Replay), phrase.And(v.Checked))
	if v.Replay.SeedHash == (events.Hash{}) {
		b.WriteString("It was played with real cards, so there is no shuffle to redo.\n")
	} else {
		fmt.Fprintf(&b, "The table should have been shown the seed's hash %s.\n", v.Replay.SeedHash)
	}
	if v.Proved == "unchanged" {
		b.WriteString("It matches the receipt that was noted, so the record has not been changed since the hand ended.\n")
	} else {
		b.WriteString("That proves consistency only, since a forger could have redone it all. Give --receipt with what was noted at the table.\n")
	}
	for _, e := range v.Outside {
		if ruled, ok := e.Fact.(events.DisputeRuled); ok {
			fmt.Fprintf(&b, "Outside the receipt, and not checked: a ruling that the hand %s, because %s\n", ruled.Outcome(v.sitter), phrase.Quote(ruled.Reason))
		}
	}
	return b.String()
}

func (v verified) sitter(seat events.Seat) string {
	if at := slices.IndexFunc(v.Replay.Seats, func(s projections.Seat) bool { return s.Seat == seat }); at >= 0 {
		return v.Replay.Seats[at].Player
	}
	return seat.String()
}
