package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/skip2/go-qrcode"
	"github.com/spf13/cobra"

	"cardroom.example/cardroom.git/cmd/internal/api"
	"cardroom.example/cardroom.git/cmd/internal/demo"
	"cardroom.example/cardroom.git/cmd/internal/folder"
	"cardroom.example/cardroom.git/cmd/internal/host"
	"cardroom.example/cardroom.git/cmd/internal/room"
	"cardroom.example/cardroom.git/cmd/internal/wire"
	"cardroom.example/cardroom.git/events/refusal"
)

// serving is what serve prints once it is ready.
type serving struct {
	URL     string         `json:"url"`
	Desk    string         `json:"desk"`
	Display string         `json:"display"`
	Seats   []api.DemoSeat `json:"seats,omitzero"`
}

func servingAt(url, desk string) serving {
	return serving{URL: url, Desk: desk, Display: url + "/display"}
}

func (a *app) serveCommand() *cobra.Command {
	var where listenOptions
	var replace bool
	cmd := a.command("serve", nil, "Open the room: phones, the wall and the director's page", `cardroom serve --lan
cardroom serve --listen 127.0.0.1:8080 --url https://cards.example`,
		func(ctx context.Context, _ []string) error {
			if err := where.check(); err != nil {
				return err
			}
			return a.serve(ctx, where, replace, nil)
		})
	cmd.Long = `Serves the club until it is stopped with Ctrl-C. It needs no internet. Other commands
go on working meanwhile, and what they change shows on every screen at once.`
	where.addFlags(cmd)
	cmd.Flags().BoolVar(&replace, "replace-desk", false, "end the director's link, and give a new one")
	return cmd
}

// serve runs the room. With seats it is the demo's, where bots play every other.
func (a *app) serve(ctx context.Context, where listenOptions, replaceDesk bool, seats []api.DemoSeat) error {
	if err := a.leave(); err != nil {
		return err
	}
	opts := a.hostOptions(where)
	if seats != nil {
		opts.Room.Bots, opts.Room.Guest, opts.Demo = true, demo.Newcomer, nil
	}
	h, err := host.Start(ctx, opts)
	if served, ok := errors.AsType[folder.Served](err); ok {
		return refusal.New(refusal.Busy, "This club is being served already, at %s.", served.URL).Advise("The director's page is %s", served.Desk)
	}
	if err != nil {
		return err
	}
	a.detachFromConsole()
	if err = a.begin(ctx, h, replaceDesk, seats); err != nil {
		h.Quit()
	}
	return errors.Join(err, h.Wait())
}

func (a *app) hostOptions(where listenOptions) host.Options {
	return host.Options{Club: a.clubOptions(true), Room: room.Options{Warn: a.warn}, Listen: where.listen(), Demo: a.prepareDemo}
}

// begin says where a host is serving.
func (a *app) begin(ctx context.Context, h *host.Host, replaceDesk bool, seats []api.DemoSeat) (err error) {
	if replaceDesk {
		if _, err := h.ReplaceDesk(ctx); err != nil {
			return err
		}
	}
	ready := servingAt(h.Site().URL, h.Site().Link(h.Key()))
	if ready.Seats, err = h.LinkSeats(ctx, seats); err != nil {
		return err
	}
	if err := a.announce(ready, h.Network()); err != nil {
		return err
	}
	a.visit = &visit{client: api.Remote(h.Desk())}
	a.warnOfTime(ctx)
	return nil
}

// announce does not go through print, which would let go of the club.
func (a *app) announce(s serving, network api.Network) error {
	if a.json {
		return wire.WriteLine(a.stdout, s)
	}
	var b strings.Builder
	scan := s.URL
	if s.Seats != nil {
		scan = s.Seats[0].URL
	}
	fmt.Fprintf(&b, "%s\nCardroom is open at %s\n\n", a.drawQR(scan), s.URL)
	for _, seat := range s.Seats {
		fmt.Fprintf(&b, "  %-15s%s\n", "Play "+seat.Game, seat.URL)
	}
	fmt.Fprintf(&b, "  %-15s%s   (keep this one to yourself)\n  %-15s%s\n\n", "Your page", s.Desk, "The wall", s.Display)
	if s.Seats != nil {
		fmt.Fprintf(&b, "Open a Play link. You are %s, and bots have the other seats.\n", demo.Newcomer)
	}
	_, err := io.WriteString(a.stdout, b.String()+describeNetwork(network)+"Stop it with Ctrl-C.\n")
	return err
}

func describeNetwork(n api.Network) string {
	var all []string
	for _, address := range n.Addresses {
		all = append(all, address.IP)
	}
	switch {
	case !n.On:
		return "Only this machine can reach it. Add --lan to let phones in, or do that on the director's page.\n"
	case n.Address == "" && n.Addresses != nil:
		return "This machine is on no network, so no phone can reach it yet. Join the room's Wi-Fi, or a hotspot.\n"
	case len(all) > 1:
		return fmt.Sprintf("This machine is on several networks (%s). If phones are on another, choose it on the director's page.\n", strings.Join(all, ", "))
	}
	return ""
}

// drawQR draws a code in text. On a terminal it is white on black whatever the
// theme, since many cameras cannot read one in reverse.
func (a *app) drawQR(address string) string {
	code, err := qrcode.New(address, qrcode.Low)
	if err != nil {
		return "" // it is too long for one, and is printed anyway
	}
	drawn := code.ToSmallString(false)
	if !isTerminal(a.stdout) || os.Getenv("NO_COLOR") != "" {
		return drawn
	}
	var b strings.Builder
	for row := range strings.Lines(drawn) {
		b.WriteString("\x1b[97;40m" + strings.TrimSuffix(row, "\n") + "\x1b[0m\n")
	}
	return b.String()
}
