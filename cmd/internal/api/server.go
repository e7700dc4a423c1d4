package api

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"net"
	"net/http"
	"net/netip"
	"strings"
	"sync"
	"sync/atomic"

	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/cmd/internal/room"
	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/league/tournament"
)

// DeviceCookie tells one browser from another. It grants nothing.
const DeviceCookie = "cardroom-device"

// A Server answers for one club.
type Server struct {
	*club.Club
	Games engine.Games

	// These are set if it is served to the room.
	Room   *room.Room
	Keys   club.Keyring
	Laptop Laptop
	Sample bool // it is the demo's club

	site atomic.Pointer[Site]

	admitting sync.Mutex // a phone at the door
	saving    lastSave

	shared  sharedViews
	screens atomic.Int64 // that came by no link
	visited atomic.Bool  // from another machine
}

// A Site is where the room finds the club.
type Site struct {
	URL string `json:"url"`
	LAN bool   `json:"lan"` // other machines can reach it
}

// Site returns where the room finds the club now.
func (s *Server) Site() Site {
	if site := s.site.Load(); site != nil {
		return *site
	}
	return Site{}
}

// SetSite says where the room finds the club, and tells every screen.
func (s *Server) SetSite(site Site) {
	s.site.Store(&site)
	if s.Room != nil {
		s.Room.WakeAll()
	}
}

// Link returns the address of the private link with that key.
func (s Site) Link(key string) string { return s.URL + "/k/" + key }

// origin returns the site's address as a browser writes it: in lower case, and with no default port.
func (s Site) origin() string {
	origin := strings.ToLower(s.URL)
	if strings.HasPrefix(origin, "https:") {
		return strings.TrimSuffix(origin, ":443")
	}
	return strings.TrimSuffix(origin, ":80")
}

// ToDirector returns the API with no check of who is asking, for the process that owns the club.
func (s *Server) ToDirector() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc(prefix+"{route...}", func(w http.ResponseWriter, r *http.Request) {
		if err := s.Refresh(r.Context()); err != nil {
			Refuse(w, err)
			return
		}
		s.serve(w, r, caller{Server: s, role: Director})
	})
	return mux
}

// Mount adds the API to a mux: for the public, and under each private link.
func (s *Server) Mount(mux *http.ServeMux) {
	handler := s.guarded(s.identify)
	mux.Handle(prefix+"{route...}", handler)
	mux.Handle("/k/{key}"+prefix+"{route...}", handler)
}

// guarded serves whoever identify finds, unless another site's page has sent them.
func (s *Server) guarded(identify func(*http.Request) (caller, error)) http.HandlerFunc {
	sameSite := http.NewCrossOriginProtection()
	// A proxy may rewrite Host, and the pages then come from an origin that is not the request's.
	_ = sameSite.AddTrustedOrigin(s.Site().origin()) // with no address there is nothing more to trust
	return func(w http.ResponseWriter, r *http.Request) {
		c, err := identify(r)
		if err == nil && sameSite.Check(r) != nil {
			err = refusal.New(refusal.Forbidden, "Another site's page cannot act for anyone here.")
		}
		if err != nil {
			Refuse(w, err)
			return
		}
		s.serve(w, r, c)
	}
}

// RoleOf returns the role of a request, by the key in its path.
func (s *Server) RoleOf(r *http.Request) (Role, error) {
	c, err := s.identify(r)
	return c.role, err
}

func (s *Server) identify(r *http.Request) (c caller, err error) {
	if from, err := netip.ParseAddrPort(r.RemoteAddr); err == nil {
		here, _ := r.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr)
		if here != nil && from.Addr() != here.AddrPort().Addr().Unmap() {
			s.visited.Store(true)
		}
	}
	if err := s.Refresh(r.Context()); err != nil {
		return c, err
	}
	return s.holder(r.Context(), r.PathValue("key"))
}

func (s *Server) holder(ctx context.Context, key string) (c caller, err error) {
	if c = (caller{Server: s, role: Public, key: key}); key == "" {
		return c, nil
	}
	if c.link, err = s.Keys.Read(ctx, key); err != nil {
		return caller{}, err
	}
	c.role = roleOf(c.link)
	return c, nil
}

func (s *Server) serve(w http.ResponseWriter, r *http.Request, c caller) {
	if err := s.route(w, r, c); err != nil {
		Refuse(w, err)
	}
}

// route has a request answered, or returns why it was not.
func (s *Server) route(w http.ResponseWriter, r *http.Request, c caller) (err error) {
	defer refusal.Recover(&err)
	name := r.Method + " " + r.PathValue("route")
	route, ok := routes[name]
	if !ok {
		return refusal.New(refusal.NotFound, "The API has no route %s.", phrase.Quote(name))
	}
	if !mayUse(route, c.role, c.isHelper()) {
		return refusal.New(refusal.Forbidden, "This link may not use %s.", name)
	}
	if c.role == Player {
		if err := c.noteDevice(r); err != nil {
			return err
		}
	}
	c.route = route
	route.serve(w, r, c)
	return nil
}

// noteDevice logs the first use of a player's link from each browser. It is done
// here and not with the page, which holds no card and which a chat's preview fetches.
func (c caller) noteDevice(r *http.Request) error {
	device := "none"
	if cookie, err := r.Cookie(DeviceCookie); err == nil {
		sum := sha256.Sum256([]byte(cookie.Value))
		device = hex.EncodeToString(sum[:8])
	}
	if c.link.Knows(device) {
		return nil
	}
	_, err := c.Submit(r.Context(), club.Request{Command: club.OpenLink{In: tournament.In{Tournament: c.link.Night}, Device: device}, From: c.link.Link})
	return err
}
