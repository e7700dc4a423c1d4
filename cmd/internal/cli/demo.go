package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"cardroom.example/cardroom.git/cmd/internal/api"
	"cardroom.example/cardroom.git/cmd/internal/demo"
	"cardroom.example/cardroom.git/cmd/internal/disk"
	"cardroom.example/cardroom.git/cmd/internal/export"
	"cardroom.example/cardroom.git/cmd/internal/folder"
	"cardroom.example/cardroom.git/cmd/internal/usage"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/projections/view"
)

const maxDemoPlayers = 10_000

type demoOptions struct {
	players   int
	seed, dir string
	serve     bool
	where     listenOptions
}

var usualDemo = demoOptions{players: 23, seed: "demo"}

// A demoReport is what the sample season came to.
type demoReport struct {
	Club        string                `json:"club"`
	Files       []string              `json:"files"`
	Site        string                `json:"site"` // its front page
	League      string                `json:"league"`
	Standings   []view.LeagueStanding `json:"standings"`
	Tournaments []view.Standings      `json:"tournaments"`
	Replay      view.Replay           `json:"replay"`

	table view.LeagueStandings
}

func (a *app) demoCommand() *cobra.Command {
	opts := usualDemo
	cmd := a.command("demo", nil, "Play a short season with bots, in a club of its own", `cardroom demo
cardroom demo --serve
cardroom demo --players 40 --seed 7 --dir sample-club`,
		func(ctx context.Context, _ []string) error {
			if opts.players < 2 || opts.players > maxDemoPlayers {
				return misused("--players must be from 2 to %d", maxDemoPlayers)
			}
			if opts.where != (listenOptions{}) && !opts.serve {
				return misused("--lan, --listen and --url go with --serve")
			}
			if err := opts.where.check(); err != nil {
				return err
			}
			dir, err := a.demoFolder(opts.dir)
			if err != nil {
				return err
			}
			if a.dir != "" {
				a.warn("The demo leaves --club alone, and plays in %s. --dir chooses its folder.", dir)
			}
			a.dir, a.id, a.nats = dir, "", folder.Server{}
			sample, err := a.demoClub(ctx, opts.seed)
			if err != nil {
				return err
			}
			played, err := a.playDemo(ctx, sample, opts.players)
			if err != nil {
				return err
			}
			if !opts.serve {
				return a.print(played, "%s", played)
			}
			seats, err := sample.SeatNewcomer(ctx)
			if err != nil {
				return err
			}
			return a.serve(ctx, opts.where, false, seats)
		})
	cmd.Flags().IntVar(&opts.players, "players", usualDemo.players, "how many sample players")
	cmd.Flags().Var(nonEmpty(&opts.seed), "seed", "play a different season")
	cmd.Flags().StringVar(&opts.dir, "dir", "", "a new or empty `folder` for the sample club (default a temporary one)")
	takes(cmd, "dir", usage.Files)
	cmd.Flags().BoolVar(&opts.serve, "serve", false, "then open the room, with a seat for you against the bots")
	opts.where.addFlags(cmd)
	return cmd
}

// demoFolder returns a folder that is nobody's club.
func (a *app) demoFolder(dir string) (string, error) {
	if dir == "" {
		return os.MkdirTemp("", "cardroom-demo-")
	}
	if folder.Exists(dir) || samePath(dir, a.clubDir()) {
		return "", refusal.New(refusal.Conflict, "%s is a club's folder, and the demo touches no club but its own.", dir).
			Advise("Name a new folder with --dir, or leave --dir out.")
	}
	if contents, _ := disk.Contents(dir); len(contents) > 0 {
		return "", refusal.New(refusal.Conflict, "%s is not empty.", dir).Advise("Name a new folder with --dir, or leave --dir out.")
	}
	return dir, nil
}

// samePath reports whether two paths lead to one place, which need not exist yet.
func samePath(a, b string) bool { return disk.Resolve(a) == disk.Resolve(b) }

// demoClub makes the club in the demo's folder.
func (a *app) demoClub(ctx context.Context, seed string) (demo.Club, error) {
	v, err := a.enter(ctx, true)
	if err != nil {
		return demo.Club{}, err
	}
	autoplay := func(ctx context.Context, tournament string) error {
		_, err := a.autoplay(ctx, tournament, math.MaxInt)
		return err
	}
	return demo.Club{Client: v.client, Games: a.games, Seed: seed, Autoplay: autoplay}, nil
}

// playDemo plays the sample season, and saves its table and its site in the club's folder.
func (a *app) playDemo(ctx context.Context, sample demo.Club, players int) (demoReport, error) {
	season, err := sample.Play(ctx, players)
	if err != nil {
		return demoReport{}, err
	}
	d := demoReport{Club: a.dir, League: demo.League, Standings: season.Table.Rows, Tournaments: season.Nights, Replay: season.Replay, table: season.Table}
	for _, format := range []export.Format{export.Page, export.Workbook, export.CSV} {
		file := filepath.Join(a.dir, "standings."+string(format))
		if err := saveSheet(export.League(season.Table, export.Trim{}), format, file); err != nil {
			return d, err
		}
		d.Files = append(d.Files, file)
	}
	site, err := a.publish(ctx, filepath.Join(a.dir, "site"), api.SiteOf{})
	d.Site = site.Front
	return d, err
}

// prepareDemo is the demo for a director who is in the browser, where it is played in silence.
func (a *app) prepareDemo(ctx context.Context, dir string) (_ []api.DemoSeat, err error) {
	silent := &app{stdout: io.Discard, stderr: io.Discard, games: a.games, dir: dir}
	defer func() { err = errors.Join(err, silent.leave()) }()
	sample, err := silent.demoClub(ctx, usualDemo.seed)
	if err != nil {
		return nil, err
	}
	if _, err := silent.playDemo(ctx, sample, usualDemo.players); err != nil {
		return nil, err
	}
	return sample.SeatNewcomer(ctx)
}

func (d demoReport) String() string {
	var b strings.Builder
	fmt.Fprintf(&b, "Bots have played a season for %d sample players.\n\n", len(d.Standings))
	for _, standings := range d.Tournaments {
		t := standings.Tournament
		fmt.Fprintf(&b, "  %s  %s, %s of %s, won by %s\n", t.Name, t.Title, phrase.Count(t.Rounds, "round"), phrase.Count(t.Hands, "hand"), standings.Rows[0].Player)
	}
	fmt.Fprintf(&b, "\n%s\n%s\nEvery hand can be told again, with the rules that decided it:\n\n%s\n",
		export.Standings(d.Tournaments[0], export.Trim{Top: 5}), export.League(d.table, export.Trim{Top: 10}), drawReplay(d.Replay))
	fmt.Fprintf(&b, "The whole league table is ready to send out:\n\n  %s\n\nTry these on the sample club:\n\n", strings.Join(d.Files, "\n  "))
	for _, next := range []string{
		"tournament standings week-2",
		"hand replay week-2/r1t1h1",
		"hand list --tournament week-1 --player Ann",
		"league standings " + phrase.Arg(demo.League),
		"player show \"Ann Sample\" --rehearsals",
		"log verify",
	} {
		fmt.Fprintf(&b, "  %s --club %s %s\n", program(), phrase.Arg(d.Club), next)
	}
	fmt.Fprintf(&b, "\nThe season is published, with every night, player and hand. Open this in a browser:\n\n  %s\n", d.Site)
	return b.String()
}

// program returns how to run this program again.
func program() string {
	if strings.Contains(os.Args[0], "go-build") {
		return "go run ./cmd/cardroom"
	}
	return phrase.Arg(os.Args[0])
}
