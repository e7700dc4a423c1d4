// Package host is the laptop on which a club is served: where it listens, whether
// phones are let in, and closing the club for a restore or a repair while the
// director's page stays open.
package host

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"errors"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"

	"cardroom.example/cardroom.git/cmd/internal/api"
	"cardroom.example/cardroom.git/cmd/internal/folder"
	"cardroom.example/cardroom.git/cmd/internal/repair"
	"cardroom.example/cardroom.git/cmd/internal/room"
	"cardroom.example/cardroom.git/cmd/internal/web"
)

// Options say what to serve, and where.
type Options struct {
	Club   folder.Options
	Room   room.Options
	Listen Listen

	// Attended is for a director with no terminal. The whole log is checked
	// first, and a club that cannot be opened gets a page that says why.
	Attended bool
	// Demo plays a sample season in an empty folder, and returns the seats that are kept for a newcomer.
	Demo func(ctx context.Context, dir string) ([]api.DemoSeat, error)
}

// A Host serves one club's folder. It is safe for concurrent use.
type Host struct {
	opts    Options
	ctx     context.Context // ends when it is to stop
	quit    context.CancelCauseFunc
	serving sync.WaitGroup

	network  *network
	tickets  tickets
	demo     demo
	repaired atomic.Pointer[repair.Repaired]

	changing sync.Mutex   // is held to open or close the club
	withdraw func() error // its address from the folder

	mu      sync.Mutex
	open    *openClub // nil while it is closed
	trouble error     // why it is
	key     string    // the director's
}

// Start serves a club until the context ends or the director quits. Its error is
// a [folder.Served] if another process is serving it.
func Start(ctx context.Context, opts Options) (*Host, error) {
	if err := folder.CheckUnserved(opts.Club.Dir); err != nil {
		return nil, err
	}
	// Until the club is open, there is no secret to make a key from.
	h := &Host{opts: opts, key: strings.ToLower(rand.Text()), withdraw: func() error { return nil }}
	h.ctx, h.quit = context.WithCancelCause(ctx)
	// The club comes before the port, so that of two double clicks the one that has the club gets the port too.
	opened, trouble := h.openClub(ctx)
	if _, served := errors.AsType[folder.Served](trouble); served || trouble != nil && (!opts.Attended || ctx.Err() != nil) {
		return nil, trouble
	}
	var err error
	if h.network, err = listen(opts.Listen, opts.Club.Warn); err != nil {
		return nil, errors.Join(err, opened.close())
	}
	if err := h.install(opened, trouble); err != nil {
		return nil, errors.Join(err, opened.close(), h.network.home.Close())
	}
	h.serving.Go(func() { h.quit(h.network.run(h.ctx, h, h.publish)) })
	h.serving.Go(h.keepAwake)
	return h, nil
}

// Wait returns once the host has stopped, and let go of the club.
func (h *Host) Wait() error {
	h.serving.Wait()
	h.changing.Lock()
	defer h.changing.Unlock()
	err := errors.Join(h.closeClub(), h.demo.end())
	if cause := context.Cause(h.ctx); !errors.Is(cause, context.Canceled) {
		err = errors.Join(err, cause)
	}
	return err
}

// Quit has the host stop, once it has answered the requests in hand.
func (h *Host) Quit() { h.quit(nil) }

// Site returns where the room finds the club.
func (h *Host) Site() api.Site { return h.network.site() }

// Desk returns the director's link, as this machine reaches it.
func (h *Host) Desk() string { return h.network.local().Link(h.Key()) }

// Key returns the key in the director's link.
func (h *Host) Key() string {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.key
}

// ServeHTTP hands a request to the club, unless it is for the laptop itself or the club is closed.
func (h *Host) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if !h.opts.Listen.answersTo(r.Host) {
		http.Error(w, wrongName, http.StatusMisdirectedRequest)
		return
	}
	if ticket, ok := strings.CutPrefix(r.URL.Path, ticketPath); ok {
		h.redeem(w, r, ticket)
		return
	}
	key, rest := splitLink(r.URL.Path)
	// These hold nothing of the club's, since they may have to wait for all who do.
	if strings.HasPrefix(rest, "api/"+api.LaptopRoutes) && h.isDirector(r.Context(), key) {
		api.ToLaptop(h, h.Site()).ServeHTTP(w, r)
		return
	}
	open, release := h.hold()
	defer release()
	if open == nil {
		web.Closed(h.isDirector(r.Context(), key)).ServeHTTP(w, r)
		return
	}
	open.ServeHTTP(w, r)
}

// splitLink returns the key of a private link's path, and what follows it.
func splitLink(path string) (key, rest string) {
	if private, ok := strings.CutPrefix(path, "/k/"); ok {
		key, rest, _ = strings.Cut(private, "/")
	}
	return key, rest
}

// isDirector asks the club if it can, since another laptop on its cluster may have replaced the link.
func (h *Host) isDirector(ctx context.Context, key string) bool {
	open, release := h.hold()
	defer release()
	if open != nil {
		if current, err := open.deskKey(ctx); err == nil {
			return subtle.ConstantTimeCompare([]byte(key), []byte(current)) == 1
		}
	}
	return subtle.ConstantTimeCompare([]byte(key), []byte(h.Key())) == 1
}

// hold returns the club if it is open, and keeps it so until release is called.
func (h *Host) hold() (open *openClub, release func()) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.open == nil {
		return nil, func() {}
	}
	h.open.users.Add(1)
	return h.open, h.open.users.Done
}

// publish tells the screens, and other commands, that the address for phones has changed.
func (h *Host) publish() {
	open, release := h.hold()
	defer release()
	if open == nil {
		return
	}
	open.server.SetSite(h.Site())
	if err := folder.Readdress(h.opts.Club.Dir, h.address()); err != nil {
		h.opts.Club.Warn("The new address cannot be noted in the club's folder: %v", err)
	}
}

func (h *Host) address() folder.Address { return folder.Address{URL: h.Site().URL, Desk: h.Desk()} }

// Network implements [api.Laptop].
func (h *Host) Network() api.Network { return h.network.state() }

// LetPhonesIn implements [api.Laptop].
func (h *Host) LetPhonesIn(phones api.Phones) error { return h.network.set(phones) }

// Resume lets phones in as they last were, if a night is still being played on that network.
// So a laptop that has died in mid-round needs only to be opened again.
func (h *Host) Resume(last folder.Address) {
	if !h.nightIsRunning() {
		return
	}
	for _, address := range h.Network().Addresses {
		if last.URL == h.network.url(address.IP) {
			_ = h.LetPhonesIn(api.Phones{On: true, Address: address.IP}) // it is refused only if the address has just gone
		}
	}
}
