package host

import (
	"crypto/rand"
	"maps"
	"net/http"
	"sync"
	"time"

	"cardroom.example/cardroom.git/cmd/internal/web"
	"cardroom.example/cardroom.git/events/refusal"
)

const (
	ticketPath = "/open/"
	ticketLife = 2 * time.Minute // for a slow laptop to start its browser
)

// A browser is started with its address as an argument, which anyone on the
// machine can list. So it is given a ticket, which leads to the desk once.
type tickets struct {
	mu     sync.Mutex
	issued map[string]time.Time
}

// Ticket implements [api.Laptop].
func (h *Host) Ticket() string {
	return h.network.local().URL + ticketPath + h.tickets.issue(time.Now())
}

func (h *Host) redeem(w http.ResponseWriter, r *http.Request, ticket string) {
	if !h.tickets.take(ticket, time.Now()) {
		web.NotFound(w, refusal.New(refusal.NotFound, "This address has been used, or is too old.").Advise("Double-click Cardroom again, and your page opens."))
		return
	}
	w.Header().Set("Cache-Control", "no-store")
	http.Redirect(w, r, h.deskPath(), http.StatusSeeOther)
}

func (t *tickets) issue(now time.Time) string {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.issued == nil {
		t.issued = map[string]time.Time{}
	}
	maps.DeleteFunc(t.issued, func(_ string, at time.Time) bool { return now.Sub(at) > ticketLife })
	ticket := rand.Text()
	t.issued[ticket] = now
	return ticket
}

func (t *tickets) take(ticket string, now time.Time) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	at, ok := t.issued[ticket]
	delete(t.issued, ticket)
	return ok && now.Sub(at) <= ticketLife
}
