package api

import (
	"context"
	"errors"
	"io"
	"net/http"
	"os"
	"time"

	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/cmd/internal/repair"
)

// A Laptop is the machine that serves a club. It answers even while the club cannot be opened.
type Laptop interface {
	Network() Network
	LetPhonesIn(Phones) error

	// Trouble returns why the club is not open, or any damage that awaits repair.
	Trouble() error
	// Repaired returns what the last repair did, until the director has moved on from it. A loss outlasts a restart.
	Repaired() *repair.Repaired
	// Ticket returns an address that leads to the desk once, and holds no key.
	Ticket() string
	Demo(context.Context) (Demo, error)
	Quit()

	ReplaceDesk(context.Context) (Reopened, error)

	// Each of these closes the club and opens it again. A backup is a file's path, or "" for none.
	Restore(ctx context.Context, backup string) (Reopened, error)
	Repair(ctx context.Context, backup string) (Reopened, error)
	Reopen(context.Context, Reopening) (Reopened, error)
}

// A Network is how phones reach the laptop.
type Network struct {
	On        bool      `json:"on"`
	Fixed     bool      `json:"fixed,omitzero"`   // it was started with phones let in, and has no switch
	Address   string    `json:"address,omitzero"` // that phones are given, unless it is on no network
	Addresses []Address `json:"addresses"`        // to choose from, the likeliest first
	Fault     string    `json:"fault,omitzero"`   // why it cannot listen there
	System    string    `json:"system"`           // such as "windows", since each has its own firewall
}

// An Address is where the laptop is on one network.
type Address struct {
	IP      string `json:"ip"`
	Name    string `json:"name"`             // of the adapter
	Virtual bool   `json:"virtual,omitzero"` // it belongs to a virtual machine or the like, and not to the room
}

// Phones is the switch. With no address, the likeliest is taken.
type Phones struct {
	On      bool   `json:"on"`
	Address string `json:"address,omitzero"`
}

// Reopening is the request to open a club that is closed.
type Reopening struct {
	AcceptLoss bool `json:"accept_loss,omitzero"` // go on without what a repair could not bring back
}

// Reopened is where the director is to go on from.
type Reopened struct {
	Desk string `json:"desk"` // the path of the director's link, which may be a new one
}

// A Demo is a sample club, served beside the real one.
type Demo struct {
	Desk  string     `json:"desk"`
	Seats []DemoSeat `json:"seats"`
}

// A DemoSeat is a newcomer's place in a rehearsal.
type DemoSeat struct {
	Game       string `json:"game"`
	Tournament string `json:"tournament"`
	Player     string `json:"player"`
	URL        string `json:"url"`
}

// health is what is wrong with the club, if anything is.
type health struct {
	Trouble  *Failure         `json:"trouble,omitzero"`
	Repaired *repair.Repaired `json:"repaired,omitzero"`
}

// LaptopRoutes begins the name of each route that needs no open club.
const LaptopRoutes = "laptop/"

const maxUpload = 4 << 30

// The routes for the laptop.
var (
	_ = question("laptop/health", Director, func(_ context.Context, c caller, in None) (h health, _ error) {
		if c.Laptop == nil {
			return h, notServed()
		}
		h.Repaired = c.Laptop.Repaired()
		if trouble := c.Laptop.Trouble(); trouble != nil {
			_, failure := c.asking(in).explain(trouble)
			h.Trouble = &failure
		}
		return h, nil
	})
	_ = onLaptop("laptop/phones", func(l Laptop, _ context.Context, in Phones) (Network, error) {
		err := l.LetPhonesIn(in)
		return l.Network(), err
	})
	_ = onLaptop("laptop/quit", func(l Laptop, _ context.Context, _ None) (None, error) {
		l.Quit()
		return None{}, nil
	})
	Ticket = onLaptop("laptop/ticket", func(l Laptop, _ context.Context, _ None) (string, error) { return l.Ticket(), nil })

	_ = onLaptop("laptop/demo", withNothing(Laptop.Demo))
	_ = onLaptop("laptop/reopen", Laptop.Reopen)
	_ = onLaptop("laptop/replace-desk", withNothing(Laptop.ReplaceDesk))
)

func init() {
	upload("laptop/restore", Laptop.Restore)
	upload("laptop/repair", Laptop.Repair)
}

func withNothing[Out any](do func(Laptop, context.Context) (Out, error)) func(Laptop, context.Context, None) (Out, error) {
	return func(l Laptop, ctx context.Context, _ None) (Out, error) { return do(l, ctx) }
}

// onLaptop returns a route that has the laptop do something.
func onLaptop[In, Out any](name string, do func(Laptop, context.Context, In) (Out, error)) Action[In, Out] {
	return post(name, Director, func(r *http.Request, c caller, in In) (Reply[*Out], error) {
		return runOnLaptop(r, c, func(ctx context.Context) (Out, error) { return do(c.Laptop, ctx, in) })
	})
}

// runOnLaptop sees the work through, even if the page that asked for it is closed.
func runOnLaptop[Out any](r *http.Request, c caller, work func(context.Context) (Out, error)) (Reply[*Out], error) {
	switch {
	case c.Laptop == nil:
		return Reply[*Out]{}, notServed()
	case c.mode != club.ForReal:
		return Reply[*Out]{DryRun: true}, nil
	}
	out, err := work(context.WithoutCancel(r.Context()))
	return Reply[*Out]{Result: &out}, err
}

// upload declares a route whose body is a backup as it stands, since one may be too large for JSON.
func upload(name string, do func(Laptop, context.Context, string) (Reopened, error)) {
	serve := func(w http.ResponseWriter, r *http.Request, c caller) {
		c.mode = modeInQuery(r)
		var reply Reply[*Reopened]
		_, err := readQuery[struct {
			DryRun string `schema:"dry_run"`
		}](r, c)
		if err == nil {
			reply, err = runOnLaptop(r, c, func(ctx context.Context) (Reopened, error) {
				path, err := putAside(w, r)
				defer os.Remove(path)
				if err != nil {
					return Reopened{}, err
				}
				return do(c.Laptop, ctx, path)
			})
		}
		c.asking(None{}).respond(w, reply, err)
	}
	declare[None, Reopened](Route{Method: http.MethodPost, Name: name, Who: Director, serve: serve})
}

// putAside saves a request's body in a file that only its owner can read. With no body, the path is "".
func putAside(w http.ResponseWriter, r *http.Request) (path string, err error) {
	switch {
	case r.ContentLength == 0:
		return "", nil
	case r.ContentLength > maxUpload:
		return "", tooLarge(maxUpload)
	}
	file, err := os.CreateTemp("", "cardroom-")
	if err != nil {
		return "", err
	}
	_ = http.NewResponseController(w).SetReadDeadline(time.Time{}) // a stick may be slow, and this is the director
	_, err = io.Copy(file, http.MaxBytesReader(w, r.Body, maxUpload))
	return file.Name(), errors.Join(err, file.Close())
}

// ToLaptop returns the laptop's routes, for a request that is known to be the director's.
func ToLaptop(laptop Laptop, site Site) http.Handler {
	s := &Server{Laptop: laptop}
	s.SetSite(site)
	mux := http.NewServeMux()
	mux.Handle("/k/{key}"+prefix+"{route...}", s.guarded(func(*http.Request) (caller, error) { return caller{Server: s, role: Director}, nil }))
	return mux
}
