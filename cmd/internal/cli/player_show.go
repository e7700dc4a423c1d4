package cli

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"cardroom.example/cardroom.git/cmd/internal/api"
	"cardroom.example/cardroom.git/cmd/internal/export"
	"cardroom.example/cardroom.git/cmd/internal/usage"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/projections/stats"
)

const leftOut = "Rehearsals are left out unless you give --rehearsals."

func (a *app) profileCommand() *cobra.Command {
	var query api.RecordOf
	cmd := a.command("show", usage.Args{usage.Member}, "Show a player's leagues, ratings, statistics and rivals", `cardroom player show "Ann Lee"`,
		func(ctx context.Context, args []string) error {
			query.Name = args[0]
			profile, err := ask(ctx, a, api.Profile, query)
			if err != nil {
				return err
			}
			return a.print(profile, "%s%s", drawProfile(profile), export.Mark(len(profile.Games) == 0, "\nNo games on record. "+leftOut))
		})
	cmd.Flags().BoolVar(&query.Rehearsals, "rehearsals", false, "count rehearsals too")
	return cmd
}

func drawProfile(p stats.Profile) string {
	var b strings.Builder
	fmt.Fprintf(&b, "%s%s%s\n", p.Name, export.Mark(p.Retired, "   retired"), export.Mark(len(p.OtherNames) > 0, "   also known as "+phrase.And(p.OtherNames)))
	if p.Needs != nil {
		fmt.Fprintf(&b, "Sits %s. Only you can see this.\n", describeNeeds(*p.Needs))
	}
	for _, season := range p.Seasons {
		fmt.Fprintf(&b, "\n%s: place %d, with %s points from %s%s%s\n",
			season.League, season.Place, phrase.Decimal(season.Points, 2), phrase.Count(season.Played, "event"),
			export.Honours(season.LeagueStanding), export.RehearsalMark(season.Rehearsal))
	}
	for _, game := range p.Games {
		b.WriteString(drawGameRecord(game))
	}
	if len(p.Rivals) == 0 {
		return b.String()
	}
	sheet := export.Sheet{Columns: []export.Column{export.Text("Against"), export.Numbers("Won"), export.Numbers("Drawn"), export.Numbers("Lost")}}
	for _, o := range p.Rivals {
		sheet.Add(o.Player, strconv.Itoa(o.Won), strconv.Itoa(o.Drawn), strconv.Itoa(o.Lost))
	}
	if len(p.Opponents) > len(p.Rivals) {
		sheet.Notes = []string{fmt.Sprintf("These are the %d met most often. --json has all %d.", len(p.Rivals), len(p.Opponents))}
	}
	return b.String() + "\n" + sheet.String()
}

// drawGameRecord leaves out whatever has never happened.
func drawGameRecord(game stats.GameRecord) string {
	var parts, tallies []string
	if game.Hands > 0 {
		parts = append(parts, fmt.Sprintf("won %d of %s", game.Won, phrase.Count(game.Hands, "recorded hand")))
	}
	if r := game.Rating; r != nil {
		parts = append(parts, fmt.Sprintf("rated %d (μ %.2f, σ %.2f)", r.ClubRating, r.Mu, r.Sigma))
	}
	for _, tally := range game.Statistics {
		if tally.Count > 0 {
			tallies = append(tallies, fmt.Sprint(tally.Name, " ", tally.Count))
		}
	}
	text := fmt.Sprintf("\n%s: %s\n", game.Title, strings.Join(parts, ", "))
	if len(tallies) > 0 {
		text += "  " + wrap(strings.Join(tallies, ", "), 2) + "\n"
	}
	if game.Calls.Made > 0 {
		text += "  " + wrap(game.Calls.Says, 2) + "\n"
		for _, band := range game.Calls.Bands {
			text += "    " + wrap(band.Says, 4) + "\n"
		}
		text += "  " + wrap(game.Calls.Note, 2) + "\n"
	}
	return text
}

func (a *app) ratingsCommand() *cobra.Command {
	var query api.RecordOf
	cmd := a.command("ratings", nil, "Rank the players at one game", "cardroom player ratings --game deadfall",
		func(ctx context.Context, _ []string) error {
			ratings, err := ask(ctx, a, api.Ratings, query)
			if err != nil {
				return err
			}
			sheet := export.Sheet{
				Columns: []export.Column{export.Text("Player"), export.Numbers("Rating"), export.Numbers("μ"), export.Numbers("σ"), export.Numbers("Results")},
				Notes:   []string{"Everyone starts at 1000. A rating is 1000 + 20 × (μ − 3σ), from the skill that a player almost surely has. " + export.Mark(!query.Rehearsals, leftOut)},
			}
			for _, r := range ratings {
				sheet.Add(r.Player, strconv.Itoa(r.ClubRating), fmt.Sprintf("%.2f", r.Mu), fmt.Sprintf("%.2f", r.Sigma), strconv.Itoa(r.Results))
			}
			return a.print(ratings, "%s", sheet)
		})
	cmd.Flags().StringVar(&query.Name, "game", "", phrase.Or(a.games.Names()))
	cmd.Flags().BoolVar(&query.Rehearsals, "rehearsals", false, "count rehearsals too")
	cobra.CheckErr(cmd.MarkFlagRequired("game"))
	return cmd
}
