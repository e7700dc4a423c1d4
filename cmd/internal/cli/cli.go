// Package cli is the command line. It is a client of the API and holds no
// rules: it reads arguments, asks, and prints.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"runtime"
	"strings"

	"github.com/inconshreveable/mousetrap"
	"github.com/spf13/cobra"

	"cardroom.example/cardroom.git/cmd/internal/folder"
	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/engine/games"
	"cardroom.example/cardroom.git/events/refusal"
)

const (
	exitRefused = 1
	exitUsage   = 2
)

// An app is one run of the program.
type app struct {
	stdin          io.Reader
	stdout, stderr io.Writer
	games          engine.Games

	dir    string // --club
	nats   folder.Server
	json   bool
	id     string
	dryRun bool

	visit *visit // nil while no club is open

	warnedOfTime bool
	warnedOfLoss bool
	detached     bool // from its console, since it serves the room
}

// Main runs the program, and returns its exit code.
func Main() int {
	// Memory that is never touched costs nothing, and lets most commands finish before the first collection.
	// Without it, a command in a big club takes about a third longer.
	defer runtime.KeepAlive(make([]byte, 24<<20))
	cobra.MousetrapHelpText = "" // or it would turn away a double click, and any shortcut
	ctx, stop := untilStopped()
	defer stop()
	stderr := newConsole(os.Stderr)
	log.SetOutput(stderr) // where the HTTP server reports its troubles
	a := &app{stdin: os.Stdin, stdout: os.Stdout, stderr: stderr, games: games.All()}
	defer func() {
		if a.detached {
			stop() // Quit on the desk sends no signal
		}
		stderr.flush(ctx)
	}()
	if len(os.Args) == 1 && mousetrap.StartedByExplorer() {
		return a.doubleClicked(ctx)
	}
	return a.main(ctx, os.Args[1:])
}

// doubleClicked is for Windows, where the window closes with the program, and would take an error with it.
func (a *app) doubleClicked(ctx context.Context) int {
	code := a.main(ctx, []string{"open"})
	if code != 0 {
		a.tell("Press Enter to close this window.")
		_, _ = fmt.Fscanln(a.stdin)
	}
	return code
}

func (a *app) main(ctx context.Context, args []string) int {
	root := a.rootCommand()
	args = shieldNegativeTime(root, args)
	a.warnOfRepeats(root, args)
	root.SetArgs(args)
	cmd, err := root.ExecuteContextC(ctx)
	if closeErr := a.leave(); closeErr != nil {
		a.warn("%v", closeErr)
	}
	failed, ran := errors.AsType[failure](err)
	_, refused := refusal.From(err)
	switch {
	case err == nil || errors.Is(err, errNothingToShow):
		return 0
	case !ran:
		a.tell("error: %v\nUsage: %s\nSee `%s --help`.", strings.TrimSpace(err.Error()), cmd.UseLine(), cmd.CommandPath())
		return exitUsage
	case refused:
		a.tell("%v", failed)
	case errors.Is(err, context.Canceled) || ctx.Err() != nil:
		a.tell("stopped: what was done until now is saved.")
	default:
		a.tell("error: %v", failed)
	}
	return exitRefused
}

func (a *app) rootCommand() *cobra.Command {
	root := groupByJob("cardroom", "Run a card club's tournaments and league",
		under("Getting started:", a.openCommand(), a.demoCommand(), a.statusCommand(), a.serveCommand()),
		under("Running a night:", a.tournamentCommand(), a.tableCommand(), a.handCommand(), a.disputeCommand()),
		under("Members and seasons:", a.playerCommand(), a.leagueCommand(), a.publishCommand()),
		under("Looking after the club:", a.clubCommand(), a.helperCommand(), a.backupCommand(), a.restoreCommand()),
		under(rarelyNeeded, a.logCommand(), a.repairCommand(), a.rebuildCommand(), a.versionCommand()))
	root.SetHelpCommandGroupID(rarelyNeeded)
	root.SetCompletionCommandGroupID(rarelyNeeded)
	root.Long = `Cardroom runs a card club's tournaments and league, for Deadfall and Trick.
It knows the rules and keeps every move, so it can show why a hand ended as it
did, and prove that nobody has changed the record.`
	root.SilenceErrors, root.SilenceUsage = true, true
	root.SetUsageTemplate(strings.NewReplacer(
		"{{if .Runnable}}", "{{if not .HasAvailableSubCommands}}", // a group runs only to show its help
		"Global Flags:\n{{.InheritedFlags.FlagUsages | trimTrailingWhitespaces}}", "Every command takes --club, --json and --id: see \"cardroom --help\".",
	).Replace(root.UsageTemplate()))
	root.SetFlagErrorFunc(explainFlag)
	root.SetOut(a.stdout)
	root.SetErr(a.stderr)
	flags := root.PersistentFlags()
	flags.StringVar(&a.dir, "club", "", "the club's `folder` (default $"+clubVariable+", or one in your data folder)")
	flags.BoolVar(&a.json, "json", false, "print one JSON value")
	flags.StringVar(&a.id, "id", "", "name this command, so that repeating it takes effect only once")
	a.addNATSFlags(root)
	a.addCompletions(root)
	addCompletionCommand(root)
	return root
}

// Run runs one command line inside the caller's process, and returns its exit code.
func Run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	a := &app{stdin: stdin, stdout: stdout, stderr: stderr, games: games.All()}
	return a.main(ctx, args)
}

// Commands returns every command, for the manual to describe.
func Commands() *cobra.Command { return (&app{games: games.All()}).rootCommand() }
