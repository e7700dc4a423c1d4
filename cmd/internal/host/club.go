package host

import (
	"context"
	"errors"
	"net/http"
	"sync"

	"cardroom.example/cardroom.git/cmd/internal/api"
	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/cmd/internal/folder"
	"cardroom.example/cardroom.git/cmd/internal/repair"
	"cardroom.example/cardroom.git/cmd/internal/room"
	"cardroom.example/cardroom.git/cmd/internal/web"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/view"
)

// An openClub is the club and its room, from when they are opened until they are closed.
type openClub struct {
	server *api.Server
	pages  http.Handler
	key    string // the director's, when it was opened

	ctx   context.Context // ends when it is to close
	stop  context.CancelFunc
	users sync.WaitGroup // the room's clock, and the requests in hand
}

func (h *Host) openClub(ctx context.Context) (_ *openClub, err error) {
	c, err := club.Open(ctx, h.opts.Club)
	if err != nil {
		return nil, err
	}
	o := &openClub{server: &api.Server{Club: c, Games: h.opts.Club.Games, Laptop: h, Sample: h.opts.Room.Bots}}
	o.ctx, o.stop = context.WithCancel(h.ctx)
	defer func() {
		if err != nil {
			err = errors.Join(err, o.close())
		}
	}()
	if err := repair.MustHaveNoLoss(c.Dir()); err != nil {
		return nil, err
	}
	if h.opts.Attended {
		if err := c.Checker.CheckLog(ctx); err != nil {
			return nil, err
		}
	}
	o.server.Room = room.Open(c, h.opts.Room)
	if o.server.Keys, err = c.Keyring(ctx); err != nil {
		return nil, err
	}
	if o.key, err = o.deskKey(ctx); err != nil {
		return nil, err
	}
	unfollow, err := c.Follow(o.ctx)
	if err != nil {
		return nil, err
	}
	o.users.Go(func() {
		defer unfollow()
		o.server.Room.Run(o.ctx)
	})
	return o, nil
}

func (o *openClub) deskKey(ctx context.Context) (string, error) {
	desk, err := projections.ReadWith(ctx, o.server.DB, view.LinkOf, league.Link{})
	if err != nil {
		return "", err
	}
	return o.server.Keys.Key(*desk), nil
}

// ServeHTTP ends a request when the club closes, since a live one would never end by itself.
func (o *openClub) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	ctx, cancel := context.WithCancel(r.Context())
	defer cancel()
	defer context.AfterFunc(o.ctx, cancel)()
	o.pages.ServeHTTP(w, r.WithContext(ctx))
}

// close does nothing for a club that did not open.
func (o *openClub) close() error {
	if o == nil {
		return nil
	}
	o.stop()
	o.users.Wait()
	return o.server.Close()
}

// install serves a club that has been opened, or else the trouble that kept it closed.
func (h *Host) install(opened *openClub, trouble error) error {
	h.mu.Lock()
	if opened != nil {
		opened.server.SetSite(h.Site())
		opened.pages, h.key = web.Handler(opened.server), opened.key
	}
	h.open, h.trouble = opened, trouble
	h.mu.Unlock()

	withdraw, err := folder.Announce(h.opts.Club.Dir, h.address())
	switch {
	case err == nil:
		h.withdraw = withdraw
	case opened == nil: // the folder may be the very thing that is wrong
		return nil
	}
	return err
}

// closeClub lets go of the folder.
func (h *Host) closeClub() error {
	h.mu.Lock()
	open := h.open
	h.open = nil
	h.mu.Unlock()
	return errors.Join(h.withdraw(), open.close())
}
