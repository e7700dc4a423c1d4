package cli

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"cardroom.example/cardroom.git/cmd/internal/api"
	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/cmd/internal/export"
	"cardroom.example/cardroom.git/cmd/internal/usage"
	"cardroom.example/cardroom.git/engine/notation"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections/view"
)

func (a *app) disputeCommand() *cobra.Command {
	return group("dispute", "Hear a complaint, and rule on it",
		a.openDisputeCommand(),
		a.command("show", usage.Args{{Word: "DISPUTE", Takes: usage.Disputes}}, "Show a dispute, with any hand that it is about", "cardroom dispute show week-1/d1", a.showDispute),
		a.ruleCommand(),
		a.command("list", nil, "List the disputes", "cardroom dispute list", a.listDisputes))
}

func (a *app) openDisputeCommand() *cobra.Command {
	var open club.OpenDispute
	return bind(a, api.OpenDispute, &open, func(ctx context.Context, args []string) error {
		night, about, err := tournament.ParseSubject(args[0])
		if err != nil {
			return err
		}
		open.Hand, open.Round, open.Table = about.Hand, about.Round, about.Table
		if about.Hand.IsZero() {
			open.Tournament = night
		}
		dispute, err := do(ctx, a, api.OpenDispute, open)
		if err != nil {
			return err
		}
		id := phrase.Arg(dispute.ID)
		return a.print(dispute, "%s\nNext: cardroom dispute show %s, and then cardroom dispute rule %s …", drawDispute(dispute), id, id)
	})
}

func (a *app) showDispute(ctx context.Context, args []string) error {
	dispute, err := ask(ctx, a, api.Dispute, api.ByID{ID: args[0]})
	if err != nil {
		return err
	}
	if dispute.Hand.IsZero() {
		return a.print(dispute, "%s", drawDispute(dispute))
	}
	replay, err := ask(ctx, a, api.Replay, api.HandAs{ID: dispute.Hand.String()})
	if err != nil {
		return err
	}
	if at := slices.IndexFunc(replay.Disputes, func(d view.Dispute) bool { return d.ID == dispute.ID }); at >= 0 {
		replay.Disputes[at] = dispute // a replay has no private claim
	}
	return a.print(struct {
		view.Dispute
		Replay view.Replay `json:"replay"`
	}{dispute, replay}, "%s", drawWholeReplay(replay))
}

func (a *app) listDisputes(ctx context.Context, _ []string) error {
	disputes, err := ask(ctx, a, api.Disputes, api.None{})
	if err != nil {
		return err
	}
	sheet := export.Sheet{Columns: []export.Column{export.Text("Dispute"), export.Text("About"), export.Text("By"), export.Text("Ruling"), export.Text("Claim")}}
	for _, d := range disputes {
		ruling := "(open)"
		if !d.Open {
			ruling = string(d.Rulings[len(d.Rulings)-1].Ruling)
		}
		sheet.Add(d.ID, d.Subject, d.By, ruling, claimOf(d)+export.RehearsalMark(d.Rehearsal))
		for _, debt := range d.Owed {
			sheet.Notes = append(sheet.Notes, d.ID+": "+debt.Says)
		}
	}
	if len(disputes) == 0 {
		sheet.Notes = []string{"No disputes."}
	}
	return a.print(disputes, "%s", sheet)
}

func (a *app) ruleCommand() *cobra.Command {
	var rule club.Rule
	cmd := bind(a, api.Rule, &rule, func(ctx context.Context, args []string) (err error) {
		if rule.Tournament, rule.Dispute, err = tournament.ParseDisputeID(args[0]); err != nil {
			return err
		}
		rule.Ruling, args = events.Ruling(strings.ToLower(args[1])), args[2:]
		switch {
		case rule.Ruling == events.Correct && (len(args) > 1 || len(args) == 1 && a.aboutNoHand(ctx, rule)):
			rule.Totals, err = parseTotals(args)
		case rule.Ruling == events.Correct && len(args) == 1:
			rule.File, err = a.readFile(ctx, args[0], notation.MaxBytes, notation.CheckSize)
		case rule.Ruling == events.Adjust && len(args) > 0:
			rule.Amounts, err = parseAmounts(args)
		case rule.Ruling != events.Stand && rule.Ruling != events.Void || len(args) > 0:
			err = misused("a ruling is stand, void, correct FILE, correct PLAYER=N…, or adjust PLAYER=±N…")
		}
		if err == nil && rule.Coins && rule.Totals == nil {
			err = misused("--coins goes with correct PLAYER=N…")
		}
		if err != nil {
			return err
		}
		ruled, err := do(ctx, a, api.Rule, rule)
		if err != nil {
			return err
		}
		return a.print(ruled, "%s", drawEffects(ruled.Effects, ruled.DryRun))
	})
	addEncodingFlag(cmd, &rule.Encoding)
	return cmd
}

// aboutNoHand tells one player's total from a file's name. If the dispute cannot be found, the ruling will say so.
func (a *app) aboutNoHand(ctx context.Context, rule club.Rule) bool {
	dispute, err := ask(ctx, a, api.Dispute, api.ByID{ID: tournament.DisputeID(rule.Tournament, rule.Dispute)})
	return err == nil && dispute.Hand.IsZero()
}

func claimOf(d view.Dispute) string {
	if d.Private {
		return strings.TrimSpace("(private) " + d.Claim)
	}
	return d.Claim
}

func drawDispute(d view.Dispute) string {
	var b strings.Builder
	fmt.Fprintf(&b, "Dispute %s, about %s%s. Raised by %s at %s: %s\n",
		d.ID, d.Subject, export.Mark(d.At > 0, fmt.Sprint(", move ", d.At)), d.By, d.Time.Format(time.TimeOnly), claimOf(d))
	for i, ruling := range d.Rulings {
		fmt.Fprintf(&b, "  %s  %s%s\n", ruling.Time.Format(time.DateTime), ruling.Says, export.Mark(i < len(d.Rulings)-1, " (replaced)"))
	}
	for _, debt := range d.Owed {
		fmt.Fprintf(&b, "  %s\n", debt.Says)
	}
	return b.String()
}
