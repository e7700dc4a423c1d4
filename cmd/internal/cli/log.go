package cli

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"

	"github.com/spf13/cobra"

	"cardroom.example/cardroom.git/cmd/internal/api"
	"cardroom.example/cardroom.git/events/phrase"
)

func (a *app) logCommand() *cobra.Command {
	export := command("export", "Print every event, as JSON Lines", "cardroom log export > club.jsonl", a.exportLog)
	export.Long = `Prints one event a line. An event that is still secret has "sealed": true in
place of its data: cards until their hand ends, and seeds until their tournament does.`
	return group("log", "Read and check the club's record",
		export,
		command("verify", "Check that nothing in the record is missing or changed", "cardroom log verify", a.verifyLog))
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

func (a *app) verifyLog(ctx context.Context, _ []string) error {
	proof, err := ask(ctx, a, api.VerifyLog, api.None{})
	if err != nil {
		return err
	}
	return a.print(proof, "The log is whole: %s in an unbroken chain of %s, and %s true to their receipts.",
		phrase.Count(int(proof.Events), "event"), phrase.Count(int(proof.Messages), "message"), phrase.Count(proof.Hands, "hand"))
}

func (a *app) rebuildCommand() *cobra.Command {
	cmd := command("rebuild", "Make the tables, standings and replays again from the log", "cardroom rebuild",
		func(ctx context.Context, _ []string) error {
			// Not through the API: it replaces a file, so it must own the folder.
			v, err := a.enter(ctx, false)
			if err != nil {
				return err
			}
			head, err := v.club.DB.Rebuild(ctx)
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
