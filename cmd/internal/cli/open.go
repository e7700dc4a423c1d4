package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"

	"github.com/pkg/browser"
	"github.com/spf13/cobra"

	"cardroom.example/cardroom.git/cmd/internal/api"
	"cardroom.example/cardroom.git/cmd/internal/folder"
	"cardroom.example/cardroom.git/cmd/internal/host"
	"cardroom.example/cardroom.git/cmd/internal/wire"
)

func (a *app) openCommand() *cobra.Command {
	var where listenOptions
	cmd := a.command("open", nil, "Open the club in the browser, as a double click does", `cardroom open
BROWSER=firefox cardroom open --club other-club`,
		func(ctx context.Context, _ []string) error {
			if err := where.check(); err != nil {
				return err
			}
			return a.openClub(ctx, where)
		})
	cmd.Long = `Serves the club, unless it is being served already, and opens the director's page: in
$BROWSER if that is set. A club that is new opens on a welcome, and a damaged one on a page
that repairs it. It goes on until Quit is clicked there, or Ctrl-C is pressed here.`
	where.addFlags(cmd)
	return cmd
}

func (a *app) openClub(ctx context.Context, where listenOptions) error {
	opts := a.hostOptions(where)
	opts.Attended, opts.Listen.OrAny = true, where == listenOptions{}
	last := folder.LastAddress(a.clubDir())
	h, err := host.Start(ctx, opts)
	if served, ok := errors.AsType[folder.Served](err); ok {
		return a.openServed(ctx, served.Address)
	}
	if err != nil {
		return err
	}
	a.detachFromConsole()
	h.Resume(last)
	if err = a.sayOpen(h.Site().URL, h.Desk(), "Leave this window open. To stop, click Quit in the browser."); err != nil {
		h.Quit()
	} else {
		go a.browse(h.Ticket()) // a browser that was not running may not return until it is closed
	}
	return errors.Join(err, h.Wait())
}

func (a *app) openServed(ctx context.Context, at folder.Address) error {
	ticket, err := api.Ticket.Do(ctx, api.Remote(at.Desk), "", api.None{})
	if err != nil {
		return err
	}
	err = a.sayOpen(at.URL, at.Desk, "It was open already.")
	a.browse(ticket.Result)
	return err
}

func (a *app) sayOpen(url, desk, remark string) error {
	if a.json {
		return wire.WriteLine(a.stdout, servingAt(url, desk))
	}
	_, err := fmt.Fprintf(a.stdout, "Cardroom is open in your browser. %s\n\nIf you cannot see it, go to %s\nKeep that address to yourself.\n", remark, desk)
	return err
}

func (a *app) browse(address string) {
	if err := startBrowser(address); err != nil {
		a.warn("The browser could not be opened: %v.", err)
	}
}

func startBrowser(address string) error {
	chosen := os.Getenv("BROWSER")
	words := strings.Fields(chosen)
	if len(words) == 0 {
		browser.Stdout = os.Stderr
		return browser.OpenURL(address)
	}
	if _, err := exec.LookPath(chosen); err == nil { // a program with a space in its path
		words = []string{chosen}
	}
	// By custom it may say with %s where the address goes, which is last.
	words = slices.DeleteFunc(words, func(word string) bool { return word == "%s" })
	started := exec.Command(words[0], append(words[1:], address)...)
	if err := started.Start(); err != nil {
		return err
	}
	go func() { _ = started.Wait() }() // how it ends is its own affair
	return nil
}
