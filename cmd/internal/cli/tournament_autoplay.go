package cli

import (
	"cmp"
	"context"
	"fmt"
	"math"

	"github.com/spf13/cobra"

	"cardroom.example/cardroom.git/cmd/internal/api"
	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/cmd/internal/export"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections/view"
)

func (a *app) autoplayCommand() *cobra.Command {
	var request club.Autoplay
	moves := new(math.MaxInt)
	cmd := bind(a, api.Autoplay, &request, func(ctx context.Context, _ []string) error {
		if *moves < 1 {
			return misused("--moves must be at least 1")
		}
		t, err := a.autoplay(ctx, request.Tournament, *moves)
		if err != nil {
			return err
		}
		if t.State == tournament.Running {
			return a.print(t, "%s", describe(t))
		}
		standings, err := ask(ctx, a, api.Standings, api.AsOf{Of: api.Of{Tournament: t.Name}})
		if err != nil {
			return err
		}
		return a.print(t, "%s", export.Standings(standings, export.Trim{}))
	})
	cmd.Flags().Var(number(&moves), "moves", "stop after this many moves")
	return cmd
}

func (a *app) autoplay(ctx context.Context, name string, moves int) (t view.Tournament, err error) {
	bar := a.progress("Bots are playing " + name)
	defer bar.Close()
	for part := 1; moves > 0 && (part == 1 || t.State == tournament.Running); part++ {
		id := a.id
		if id != "" && part > 1 {
			id = fmt.Sprint(id, "/", part)
		}
		batch := min(moves, club.MaxAutoplay)
		reply, err := submit(ctx, a, api.Autoplay, id, club.Autoplay{In: tournament.In{Tournament: name}, Moves: batch})
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return t, err
		}
		if reply.Repeat && part == 1 {
			a.tell("This command has landed before, so the moves that it made then are not made again.")
		}
		t, moves = reply.Result, moves-batch
		_ = bar.Add(batch) // a bar that cannot be drawn stops nothing
	}
	return t, nil
}
