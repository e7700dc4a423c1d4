package cli

import (
	"bufio"
	"cmp"
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"cardroom.example/cardroom.git/cmd/internal/usage"
	"cardroom.example/cardroom.git/cmd/internal/wire"
	"cardroom.example/cardroom.git/engine/notation"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/projections/view"
)

// A verdict is what "hand check" says of one record.
type verdict struct {
	Legal   bool                `json:"legal"`
	Winners []events.Seat       `json:"winners,omitzero"`
	Score   map[events.Seat]int `json:"score,omitzero"`
	Chance  *float64            `json:"chance,omitzero"` // of its call
	Line    int                 `json:"line,omitzero"`
	Rule    string              `json:"rule,omitzero"`
	Error   string              `json:"error,omitzero"`
	Advice  string              `json:"advice,omitzero"`
}

func (a *app) checkCommand() *cobra.Command {
	var encoding string
	cmd := a.command("check", usage.Args{usage.File}, "Judge and score hands written in the notation", `cardroom hand check table-3.txt
cardroom hand export --tournament week-1 | cardroom hand check - --json`,
		func(ctx context.Context, args []string) error { return a.checkHands(ctx, args[0], encoding) })
	addEncodingFlag(cmd, &encoding)
	cmd.Long = fmt.Sprintf(`Judges each record in a file, and needs no club. A wrong record is refused at its
line, and the next is still judged. The file may be up to %d MB; - is standard input.`, notation.MaxBytes>>20)
	return cmd
}

func (a *app) checkHands(ctx context.Context, path, encoding string) error {
	file, err := a.readFile(ctx, path, notation.MaxBytes, notation.CheckSize)
	if err != nil {
		return err
	}
	records, err := notation.ReadIn(encoding, a.games, file)
	if err != nil {
		return err
	}
	// Verdicts are written as they are reached, so memory does not grow with their number.
	out := bufio.NewWriter(a.stdout)
	all, bad, before := 0, 0, "["
	for record := range records {
		if all++; record.Fault != nil {
			bad++
		}
		if !a.json {
			_, err = out.WriteString(line("%s", drawVerdict(record)))
		} else if encoded, encodeErr := wire.Marshal(judged(record)); encodeErr != nil {
			err = encodeErr
		} else {
			_, err = fmt.Fprintf(out, "%s%s", before, encoded)
		}
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return err
		}
		before = ",\n "
	}
	if a.json {
		_, err = out.WriteString("]\n")
	}
	if err := cmp.Or(err, out.Flush()); err != nil || bad == 0 {
		return err
	}
	return refusal.New(refusal.Illegal, "%s %s not legal.", phrase.OutOf(bad, all, "record"), phrase.Agree(bad, "is", "are"))
}

func judged(record notation.Record) verdict {
	if f := record.Fault; f != nil {
		return verdict{Line: record.FaultLine, Rule: f.Rule, Error: f.Cause, Advice: f.Advice}
	}
	result, _ := record.Hand.Result()
	legal := verdict{Legal: true, Winners: result.Winners, Score: result.Scores}
	for _, call := range record.Hand.Analysis().Calls {
		legal.Chance = call.Chance
	}
	return legal
}

func drawVerdict(record notation.Record) string {
	if record.Fault != nil {
		return record.Fault.AtLine(record.FaultLine)
	}
	start := record.Hand.Start()
	result, _ := record.Hand.Result()
	seats := make([]view.Seat, len(start.Seats))
	for i, sitter := range start.Seats {
		seats[i] = view.Seat{Player: sitter.Called(), Score: result.Scores[sitter.Seat]}
	}
	return fmt.Sprintf("line %d: legal, won by %s: %s", record.Line, phrase.And(start.Names(result.Winners)), drawScores(seats, start.Stake > 0))
}
