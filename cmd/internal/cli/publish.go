package cli

import (
	"archive/zip"
	"cmp"
	"context"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"cardroom.example/cardroom.git/cmd/internal/api"
	"cardroom.example/cardroom.git/cmd/internal/disk"
	"cardroom.example/cardroom.git/cmd/internal/export"
	"cardroom.example/cardroom.git/cmd/internal/site"
	"cardroom.example/cardroom.git/cmd/internal/usage"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
)

// published is what publish did.
type published struct {
	Folder string `json:"folder"`
	Front  string `json:"front"` // the page to open
	site.Changes
	events.SiteSet
}

func (a *app) publishCommand() *cobra.Command {
	var of api.SiteOf
	cmd := a.command("publish", usage.Args{{Word: "DIR", Takes: usage.Files}}, "Write the club's site into a folder, for a disk or any web host", `cardroom publish club-site
cardroom publish public --league "Winter 2027" --short-names`,
		func(ctx context.Context, args []string) error {
			if of.ShortNames && of.FullNames {
				return misused("give --short-names or --full-names")
			}
			done, err := a.publish(ctx, args[0], of)
			if err != nil {
				return err
			}
			return a.print(done, "Published %s: %d new or changed, and %d removed.%s\nOpen %s", phrase.Count(done.Files, "file"), done.Written, done.Removed,
				export.Mark(done.ShortNames, "\nNames are short, and stay so until you give --full-names."), done.Front)
		})
	cmd.Long = `It has the leagues, the nights, the players and every recorded hand of a finished night.
Players' ratings and style of play become public on it. A second run rewrites only
its own files that differ. A folder that has files and was never published to is refused.`
	cmd.Flags().Var(nonEmpty(&of.League), "league", "only this `league`, its nights and their players")
	takes(cmd, "league", usage.Leagues)
	cmd.Flags().BoolVar(&of.ShortNames, "short-names", false, "give names as Ann L., and leave out evidence, claims and reasons, now and from now on")
	cmd.Flags().BoolVar(&of.FullNames, "full-names", false, "go back to full names")
	return cmd
}

// publish has the whole site in hand before it touches the folder.
func (a *app) publish(ctx context.Context, dir string, of api.SiteOf) (published, error) {
	done := published{Folder: dir, Front: filepath.Join(dir, site.Front)}
	if err := a.refuseOwnFile(dir); err != nil {
		return done, err
	}
	folder, err := site.OpenFolder(dir)
	if err != nil {
		return done, disk.Unwritable(dir, err)
	}
	of.Stored, of.Has = true, folder.Has()
	v, err := a.enter(ctx, false)
	if err != nil {
		return done, err
	}
	draft, err := os.CreateTemp("", "cardroom-site-")
	if err != nil {
		return done, err
	}
	defer os.Remove(draft.Name())
	if err := cmp.Or(v.client.Site(ctx, of, draft), draft.Close()); err != nil {
		return done, err
	}
	if done.SiteSet, err = ask(ctx, a, api.SiteSettings, api.None{}); err != nil {
		return done, err
	}
	archive, err := zip.OpenReader(draft.Name())
	if err != nil {
		return done, err
	}
	defer archive.Close()
	done.Changes, err = folder.Publish(&archive.Reader)
	return done, disk.Unwritable(dir, err)
}
