package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"cardroom.example/cardroom.git/cmd/internal/api"
	"cardroom.example/cardroom.git/cmd/internal/backup"
	"cardroom.example/cardroom.git/cmd/internal/export"
	"cardroom.example/cardroom.git/cmd/internal/folder"
	"cardroom.example/cardroom.git/cmd/internal/repair"
	"cardroom.example/cardroom.git/cmd/internal/usage"
	"cardroom.example/cardroom.git/events/phrase"
)

func (a *app) backupCommand() *cobra.Command {
	var auto, stop bool
	cmd := a.command("backup", usage.Args{{Word: "FILE", Takes: usage.Files, Optional: true}}, "Save the whole club in one file", `cardroom backup club.backup
cardroom backup club.backup.gz
cardroom backup /media/stick/club.backup --auto`,
		func(ctx context.Context, args []string) error {
			switch {
			case stop && len(args) == 0 && !auto:
				return a.stopAutoBackup(ctx)
			case stop:
				return misused("--no-auto goes alone")
			case len(args) == 0:
				return misused("FILE is missing")
			case args[0] == "-" && (auto || a.json):
				return misused("--auto and --json need a file's name")
			}
			if args[0] == "-" {
				send, err := a.backupSource(ctx, os.TempDir())
				if err != nil {
					return err
				}
				return send(a.stdout)
			}
			saved, err := a.saveBackup(ctx, args[0], auto)
			if err != nil {
				return err
			}
			return a.print(saved, "Saved %s in %s. It holds everyone's cards and links, so keep it safe.\n%s",
				phrase.Count(int(saved.Events), "event"), args[0], export.Mark(auto, "It will be kept up to date from now on."))
		})
	cmd.Long = "A backup whose name ends in .gz is compressed. The automatic backup cannot be."
	cmd.Flags().BoolVar(&auto, "auto", false, "and keep it up to date from now on, as on a USB stick")
	cmd.Flags().BoolVar(&stop, "no-auto", false, "stop doing that")
	return cmd
}

// backupSource returns a function that writes the club's backup, even if its
// folder is full or read-only. For that it needs a scratch folder with room.
func (a *app) backupSource(ctx context.Context, scratch string) (send func(io.Writer) error, err error) {
	v, err := a.enter(ctx, false)
	if folder.CannotWrite(err) {
		return func(to io.Writer) error { return backup.WriteUnopened(ctx, a.clubOptions(false), scratch, to) }, nil
	}
	return func(to io.Writer) error { return v.client.Backup(ctx, to) }, err
}

// saveBackup writes the file in this process, which may be able to where the club's own cannot.
func (a *app) saveBackup(ctx context.Context, path string, auto bool) (backup.Saved, error) {
	send, err := a.backupSource(ctx, filepath.Dir(path))
	if err != nil {
		return backup.Saved{}, err
	}
	saved, err := backup.Save(a.clubDir(), path, auto, send)
	if unnoted, ok := errors.AsType[backup.Unnoted](err); ok {
		a.warn("`cardroom status` will not know of this backup, since %v.", unnoted)
		return saved, nil
	}
	return saved, err
}

func (a *app) stopAutoBackup(ctx context.Context) error {
	v, err := a.enter(ctx, false)
	if err != nil {
		return err
	}
	reply, err := api.StopBackup.Do(ctx, v.client, "", api.None{})
	if err != nil {
		return err
	}
	was := reply.Result
	if was.File == "" {
		return a.print(was, "No backup is being kept up to date.")
	}
	return a.print(was, "%s is left as it is from now on.", was.File)
}

func (a *app) restoreCommand() *cobra.Command {
	cmd := a.command("restore", usage.Args{usage.File}, "Bring a club back from a backup, into an empty folder or stream", `cardroom restore club.backup
cardroom restore club.backup --club new-folder`,
		func(ctx context.Context, args []string) error {
			file, done, err := a.openTwice(args[0])
			if err != nil {
				return unreadable(args[0], err)
			}
			defer done()
			head, err := repair.Restore(ctx, a.clubOptions(true), file)
			if errors.Is(err, syscall.EISDIR) {
				return unreadable(args[0], err)
			}
			if err != nil {
				return err
			}
			// The first question builds the tables, which is better done now than on the night.
			kept, err := ask(ctx, a, api.LogStatus, api.None{})
			if err != nil {
				return err
			}
			return a.print(kept, "Restored %s into %s. The last is from %s.", phrase.Count(int(head.Seq), "event"), a.clubDir(), head.Time.Format(time.DateTime))
		})
	cmd.Long = "The backup may be compressed. All of it is checked first, and one that has been cut or edited is refused."
	return cmd
}

// openTwice opens a file so that it can be read more than once. What comes down a pipe is put aside for that.
func (a *app) openTwice(path string) (_ io.ReadSeeker, done func(), err error) {
	in := a.stdin
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return nil, nil, err
		}
		if _, err := file.Seek(0, io.SeekStart); err == nil {
			return file, func() { file.Close() }, nil
		}
		defer file.Close()
		in = file
	}
	aside, err := os.CreateTemp("", "cardroom-")
	if err != nil {
		return nil, nil, err
	}
	done = func() {
		aside.Close()
		os.Remove(aside.Name())
	}
	length, err := io.Copy(aside, in)
	if err != nil {
		done()
		return nil, nil, err
	}
	return io.NewSectionReader(aside, 0, length), done, nil
}

func (a *app) repairCommand() *cobra.Command {
	var from []string
	var acceptLoss bool
	cmd := a.command("repair", nil, "Mend a damaged log from the journal, and say if anything was lost", `cardroom repair
cardroom repair --from last-week.backup
cardroom repair --accept-loss`,
		func(ctx context.Context, _ []string) error {
			done, err := repair.Run(ctx, a.clubOptions(false), from)
			if err != nil {
				return err
			}
			if acceptLoss {
				if err := repair.AcceptLoss(a.clubDir()); err != nil {
					return err
				}
			}
			return a.print(done, "%s", drawRepair(done, acceptLoss))
		})
	cmd.Long = `Takes every whole message from the log, the journal and the automatic backup, and
builds the longest chain that verifies. What it replaces is kept in the club's folder.
If anything is lost, the club takes no command until a backup has brought that back, or
you have accepted the loss.`
	cmd.Flags().StringArrayVar(&from, "from", nil, "also take messages from a backup `file` (may be repeated)")
	takes(cmd, "from", usage.Files)
	cmd.Flags().BoolVar(&acceptLoss, "accept-loss", false, "go on without whatever cannot be brought back")
	return cmd
}

func drawRepair(r repair.Repaired, lossAccepted bool) string {
	holds := phrase.Count(int(r.Events), "event")
	if len(r.Rebuilt) == 0 && r.Lost == nil {
		return fmt.Sprintf("Nothing needed repair: the log and the journal are whole, with %s.", holds)
	}
	var b strings.Builder
	if len(r.Rebuilt) > 0 {
		fmt.Fprintf(&b, "Rebuilt the %s. ", strings.Join(r.Rebuilt, " and the "))
	}
	fmt.Fprintf(&b, "The club has %s.\n", holds)
	if l := r.Lost; l == nil {
		b.WriteString("Nothing was lost.\n")
	} else {
		last := "an unknown last"
		if l.LastEvent > 0 {
			last = fmt.Sprint(l.LastEvent)
		}
		fmt.Fprintf(&b, "\nLost: events %d to %s, in messages %d to %d. No copy of message %d is whole, and those after it rest on it.\n", l.FirstEvent, last, l.FirstMessage, l.LastMessage, l.FirstMessage)
		for _, what := range l.What {
			b.WriteString("  " + wrap(what, 4) + "\n")
		}
		b.WriteString(export.Mark(l.File != "", "Those that can still be read are listed in "+l.File+".\n"))
		if lossAccepted {
			b.WriteString("The club goes on without those events.\n\n")
		} else {
			b.WriteString("If a backup has that message, run `cardroom repair --from FILE`, and the rest comes back too.\n")
			b.WriteString("If none has, run `cardroom repair --accept-loss`. Until then, nothing new can be recorded.\n\n")
		}
	}
	return b.String() + export.Mark(r.Kept != "", "What was replaced is kept in "+r.Kept+".")
}

// warnOfLoss says, once for each command, that its answer comes from a record whose end is missing.
func (a *app) warnOfLoss() {
	if a.warnedOfLoss {
		return
	}
	a.warnedOfLoss = true
	if pending := repair.PendingLoss(a.clubDir()); pending != nil {
		a.warn("Events from %d on were lost. `cardroom repair` says what they were, and what to do.", pending.Lost.FirstEvent)
	}
}
