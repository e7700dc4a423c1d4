package cli

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"cardroom.example/cardroom.git/cmd/internal/api"
	"cardroom.example/cardroom.git/cmd/internal/usage"
	"cardroom.example/cardroom.git/engine/evidence"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
)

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
	cmd := a.command("verify", usage.Args{usage.File}, "Check a hand's evidence file, with no club", "cardroom hand verify hand.json --receipt 7KQ2-M9XD-4TRB-H3VN",
		func(ctx context.Context, args []string) error {
			file, err := a.readFile(ctx, args[0], evidence.MaxBytes, evidence.CheckSize)
			if err != nil {
				return err
			}
			v, err := api.Exhibit{File: file, Receipt: noted}.Verify(a.games)
			if err != nil {
				return err
			}
			return a.print(v, "%s", drawVerified(v))
		})
	cmd.Long = `Checks the hash of a hand's events, redoes its shuffle, judges every move and works
out the result. With the receipt that a player noted at the table, that proves that
the record has not been changed since. Without it, it proves consistency only.`
	cmd.Flags().Var(nonEmpty(&noted), "receipt", "the receipt that was shown when the hand ended")
	return cmd
}

func drawVerified(v api.Verified) string {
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
	for _, ruling := range v.Rulings {
		fmt.Fprintf(&b, "Outside the receipt, and not checked: %s\n", ruling)
	}
	return b.String()
}
