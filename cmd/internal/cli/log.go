package cli

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"cardroom.example/cardroom.git/cmd/internal/api"
	"cardroom.example/cardroom.git/cmd/internal/repair"
	"cardroom.example/cardroom.git/events/phrase"
)

func (a *app) logCommand() *cobra.Command {
	export := a.fileCommand("export", nil, "Print every event, as JSON Lines", "cardroom log export --out club.jsonl", a.exportLog)
	export.Long = `Prints one event a line. An event that is still secret has "sealed": true in
place of its data: cards until their hand ends, and seeds until their tournament does.`
	return group("log", "Read and check the club's record",
		export, a.verifyLogCommand(), regular(a, api.ResetTime, a.printReset))
}

func (a *app) exportLog(ctx context.Context, _ []string) error {
	out := bufio.NewWriter(a.stdout)
	lines := json.NewEncoder(out)
	for after := int64(0); ; {
		page, err := ask(ctx, a, api.Log, api.After{Seq: after})
		if err := cmp.Or(err, a.leave()); err != nil {
			return err
		}
		for _, entry := range page.Entries {
			if err := lines.Encode(entry); err != nil {
				return err
			}
			after = entry.Seq
		}
		if !page.More {
			return out.Flush()
		}
	}
}

func (a *app) verifyLogCommand() *cobra.Command {
	var noted string
	cmd := a.command("verify", nil, "Check that nothing in the record is missing or changed", `cardroom log verify
cardroom log verify --receipt 7KQ2-M9XD-4TRB-H3VN`,
		func(ctx context.Context, _ []string) error {
			receipt, err := api.ParseReceipt(noted)
			if err != nil {
				return err
			}
			proof, err := ask(ctx, a, api.VerifyLog, api.Noted{Receipt: receipt})
			if err != nil {
				return err
			}
			if proof.Rebuilt {
				a.warn("The SQLite file did not agree with the log, and has been rebuilt from it.")
			}
			auto := proof.AutoBackup
			if auto.Mended {
				a.warn("The automatic backup %s was damaged, and has been written again from the log. If that happens again, use another disk.", auto.File)
			}
			err = a.print(proof, "The log is whole: %s in an unbroken chain of %s, and %s true to %s.\n%s",
				phrase.Count(int(proof.Events), "event"), phrase.Count(int(proof.Messages), "message"), phrase.Count(proof.Hands, "hand"),
				phrase.Agree(proof.Hands, "its receipt", "their receipts"), drawNoted(proof.Noted))
			if auto.Fault != "" {
				return fmt.Errorf("the automatic backup cannot be relied on: %s", auto.Fault)
			}
			return err
		})
	cmd.Long = `Reads the whole log, the journal and the automatic backup. It writes that backup
again if it is damaged, and fails if the backup would still not restore the whole club.`
	cmd.Flags().Var(nonEmpty(&noted), "receipt", "also say whether the result of a tournament or a hand is still the one that this receipt was given for")
	return cmd
}

// drawNoted says whether a receipt's result stands, and then what has changed since.
func drawNoted(noted *repair.Noted) string {
	if noted == nil {
		return ""
	}
	lines := []string{noted.Says}
	for _, amendment := range noted.Amendments {
		lines = append(lines, "  "+wrap(amendment.Says, 2))
	}
	return strings.Join(lines, "\n")
}

func (a *app) rebuildCommand() *cobra.Command {
	cmd := a.command("rebuild", nil, "Make the tables, standings and replays again from the log", "cardroom rebuild",
		func(ctx context.Context, _ []string) error {
			// Not through the API: it replaces a file, so it must own the folder.
			c, err := a.own(ctx, false)
			if err != nil {
				return err
			}
			head, err := c.DB.Rebuild(ctx)
			if err != nil {
				return err
			}
			rebuilt := struct {
				Events int64 `json:"events"`
			}{head.Seq}
			return a.print(rebuilt, "Rebuilt from %s.", phrase.Count(int(head.Seq), "event"))
		})
	cmd.Long = `The log is the only truth, and the SQLite file beside it is a cache. Cardroom
rebuilds that by itself when it is missing or damaged, so this is seldom needed.`
	return cmd
}
