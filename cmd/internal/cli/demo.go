package cli

import (
	"context"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"cardroom.example/cardroom.git/cmd/internal/api"
	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/cmd/internal/disk"
	"cardroom.example/cardroom.git/cmd/internal/export"
	"cardroom.example/cardroom.git/cmd/internal/folder"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
)

const (
	demoLeague     = "Sample Season"
	demoVisitor    = "Sample Guest"
	maxDemoPlayers = 10_000
)

type demoOptions struct {
	players   int
	seed, dir string
	serve     bool
	where     listenOptions
}

var usualDemo = demoOptions{players: 23, seed: "demo"}

// A demo is what the sample season came to.
type demo struct {
	Club        string                       `json:"club"`
	Files       []string                     `json:"files"`
	Site        string                       `json:"site"` // its front page
	League      string                       `json:"league"`
	Standings   []projections.LeagueStanding `json:"standings"`
	Tournaments []projections.Standings      `json:"tournaments"`
	Replay      projections.Replay           `json:"replay"`

	table projections.LeagueStandings
}

func (a *app) demoCommand() *cobra.Command {
	opts := usualDemo
	cmd := command("demo", "Play a short season with bots, in a club of its own", `cardroom demo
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
			played, err := a.playDemo(ctx, opts)
			if err != nil {
				return err
			}
			if !opts.serve {
				return a.print(played, "%s", played)
			}
			seats, err := a.seatGuest(ctx, opts.seed)
			if err != nil {
				return err
			}
			return a.serve(ctx, opts.where, false, seats)
		})
	cmd.Flags().IntVar(&opts.players, "players", usualDemo.players, "how many sample players")
	cmd.Flags().Var(nonEmpty(&opts.seed), "seed", "play a different season")
	cmd.Flags().StringVar(&opts.dir, "dir", "", "a new or empty `folder` for the sample club (default a temporary one)")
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

func (a *app) playDemo(ctx context.Context, opts demoOptions) (demo, error) {
	d := demo{Club: a.dir, League: demoLeague}
	if _, err := found(ctx, a, api.AddPlayers, club.AddPlayers{Names: sampleNames(opts.players)}); err != nil {
		return d, err
	}
	if _, err := do(ctx, a, api.CreateLeague, club.CreateLeague{Name: demoLeague, ScoringPlan: league.ScoringPlan{Drop: new(1)}}); err != nil {
		return d, err
	}
	if err := a.playSeason(ctx, opts, &d); err != nil {
		return d, err
	}
	standings, err := ask(ctx, a, api.LeagueStandings, api.Named{Name: demoLeague})
	if err != nil {
		return d, err
	}
	d.Standings, d.table = standings.Rows, standings
	if d.Replay, err = a.tellingHand(ctx, "week-1"); err != nil {
		return d, err
	}
	for _, format := range []export.Format{export.Page, export.Workbook, export.CSV} {
		d.Files = append(d.Files, filepath.Join(a.dir, "standings."+string(format)))
		if err := saveSheet(export.League(standings, export.Trim{}), format, d.Files[len(d.Files)-1]); err != nil {
			return d, err
		}
	}
	site, err := a.publish(ctx, filepath.Join(a.dir, "site"), api.SiteOf{})
	d.Site = site.Front
	return d, err
}

// playSeason has two nights of each game. A guest comes to the second, and the last is a final for double points.
func (a *app) playSeason(ctx context.Context, opts demoOptions, d *demo) error {
	const guestNight = 1
	weeks := slices.Concat(a.games.Names(), a.games.Names())
	var name string
	for i, game := range weeks {
		name = fmt.Sprint("week-", i+1)
		date := time.Now().AddDate(0, 0, 7*(i+1-len(weeks))).Format(time.DateOnly)
		err := a.enterEveryone(ctx, tournament.Founding{Name: name, Game: game, Seed: opts.seed + "/" + name}, tournament.Plan{League: new(demoLeague), Date: date})
		if err == nil && i == guestNight {
			visitor := tournament.Arrivals{Players: []string{demoVisitor}, New: true, Guests: true}
			_, err = do(ctx, a, api.Register, club.Register{In: club.In{Tournament: name}, Arrivals: visitor})
		}
		if err != nil {
			return err
		}
		standings, err := a.rehearse(ctx, name)
		if err != nil {
			return err
		}
		d.Tournaments = append(d.Tournaments, standings)
	}
	season := club.OfLeague{Name: demoLeague}
	final := league.EventPlan{Rename: "Final", Weight: new(2.0), AlwaysCounts: new(true)}
	if _, err := do(ctx, a, api.SetEvent, club.SetEvent{OfLeague: season, Event: name, EventPlan: final}); err != nil {
		return err
	}
	_, err := do(ctx, a, api.CloseLeague, club.CloseLeague{OfLeague: season})
	return err
}

func (a *app) enterEveryone(ctx context.Context, founding tournament.Founding, plan tournament.Plan) error {
	if _, err := do(ctx, a, api.CreateTournament, club.CreateTournament{Founding: founding, Plan: plan}); err != nil {
		return err
	}
	_, err := do(ctx, a, api.Register, club.Register{In: club.In{Tournament: founding.Name}, Arrivals: tournament.Arrivals{All: true}})
	return err
}

func (a *app) rehearse(ctx context.Context, name string) (none projections.Standings, err error) {
	if _, err := a.autoplay(ctx, name, math.MaxInt); err != nil {
		return none, err
	}
	return ask(ctx, a, api.Standings, api.AsOf{Of: api.Of{Tournament: name}})
}

// tellingHand picks a hand worth showing: of the first few, the short one in
// which the rules had most to say.
func (a *app) tellingHand(ctx context.Context, tournament string) (best projections.Replay, err error) {
	hands, err := ask(ctx, a, api.Hands, api.HandsOf{Tournament: tournament})
	if err != nil {
		return best, err
	}
	most := math.MinInt
	for _, hand := range hands[:min(len(hands), 30)] {
		replay, err := ask(ctx, a, api.Replay, api.HandAs{ID: hand.ID.String()})
		if err != nil {
			return best, err
		}
		verdict := strings.Join(replay.Steps[len(replay.Steps)-1].Notes, "")
		if merit := 10*strings.Count(verdict, "(") - len(replay.Steps); merit > most {
			best, most = replay, merit
		}
	}
	return best, nil
}

func sampleNames(n int) []string {
	first := strings.Fields("Ann Bo Cy Di Ed Flo Gus Hal Ida Jo Kit Lou Mo Ned Oz Pat Quin Ray Sue Tam Una Val Wes Xan Yas Zoë")
	names := make([]string, n)
	for i := range names {
		if names[i] = first[i%len(first)] + " Sample"; i >= len(first) {
			names[i] += fmt.Sprint(" ", 1+i/len(first))
		}
	}
	return names
}

func (d demo) String() string {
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
		"league standings " + phrase.Arg(demoLeague),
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
