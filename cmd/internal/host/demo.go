package host

import (
	"context"
	"errors"
	"os"
	"slices"
	"sync"

	"cardroom.example/cardroom.git/cmd/internal/api"
	"cardroom.example/cardroom.git/cmd/internal/folder"
	"cardroom.example/cardroom.git/cmd/internal/room"
	"cardroom.example/cardroom.git/events/refusal"
)

// A demo is a sample club in a temporary folder, served on a port of its own.
type demo struct {
	mu    sync.Mutex
	host  *Host // nil until it is asked for
	links api.Demo
	done  chan error // once it has stopped, and its folder has gone
}

// Demo implements [api.Laptop]. Asked again, it gives the one that is running.
func (h *Host) Demo(ctx context.Context) (api.Demo, error) {
	if h.opts.Demo == nil {
		return api.Demo{}, refusal.New(refusal.Conflict, "This is the demo already.")
	}
	d := &h.demo
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.host != nil && d.host.ctx.Err() == nil {
		return d.links, nil
	}
	dir, err := os.MkdirTemp("", "cardroom-demo-")
	if err != nil {
		return api.Demo{}, err
	}
	sample, seats, err := h.startDemo(ctx, dir)
	if err != nil {
		return api.Demo{}, errors.Join(err, os.RemoveAll(dir))
	}
	done := make(chan error, 1)
	go func() { done <- errors.Join(sample.Wait(), os.RemoveAll(dir)) }()
	d.host, d.done, d.links.Desk = sample, done, sample.Desk()
	d.links.Seats, err = sample.LinkSeats(ctx, seats)
	return d.links, err
}

func (h *Host) startDemo(ctx context.Context, dir string) (*Host, []api.DemoSeat, error) {
	seats, err := h.opts.Demo(ctx, dir)
	if err != nil {
		return nil, nil, err
	}
	sample, err := Start(h.ctx, Options{
		Club:   folder.Options{Dir: dir, Games: h.opts.Club.Games, Warn: h.opts.Club.Warn},
		Room:   room.Options{Bots: true, Guest: seats[0].Player, Warn: h.opts.Club.Warn},
		Listen: Listen{Address: anyPort},
	})
	return sample, seats, err
}

// end waits for the demo, which stops with the host that started it.
func (d *demo) end() error {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.host == nil {
		return nil
	}
	return <-d.done
}

// LinkSeats gives each of a demo's seats its link.
func (h *Host) LinkSeats(ctx context.Context, seats []api.DemoSeat) ([]api.DemoSeat, error) {
	for i, seat := range seats {
		links, err := api.Links.Ask(ctx, api.Remote(h.Desk()), api.Of{Tournament: seat.Tournament})
		if err != nil {
			return nil, err
		}
		seats[i].URL = links[slices.IndexFunc(links, func(l api.Link) bool { return l.Player == seat.Player })].URL
	}
	return seats, nil
}
