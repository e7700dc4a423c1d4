package cli

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"cardroom.example/cardroom.git/cmd/internal/api"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections/view"
)

func (a *app) seedCommand() *cobra.Command {
	cmd := command("seed TOURNAMENT PLAYER SEED", "Give a player another seed, before a ranked knockout starts", "cardroom tournament seed playoff Cy 1",
		func(ctx context.Context, args []string) error {
			number, err := strconv.Atoi(args[2])
			if err != nil {
				return misused("a seed is a whole number, and 1 is the top one")
			}
			changed, err := do(ctx, a, api.Seed, tournament.Seed{In: in(args), Player: args[1], Seed: number})
			if err != nil {
				return err
			}
			return a.print(changed, "%s", drawSeeds(changed.Tournament))
		})
	cmd.Long = "Those in between move by one. `cardroom tournament show` lists the seeds."
	return cmd
}

// drawSeeds returns a line that lists a tournament's seeds, or "" if it has none to show.
func drawSeeds(t view.Tournament) string {
	if len(t.Outline.Seeds) == 0 {
		return ""
	}
	return "Seeds: " + listSeeds(t) + ".\n"
}

func listSeeds(t view.Tournament) string {
	numbered := make([]string, len(t.Outline.Seeds))
	for i, name := range t.Outline.Seeds {
		numbered[i] = fmt.Sprint(i+1, ". ", name)
	}
	return strings.Join(numbered, ", ")
}
