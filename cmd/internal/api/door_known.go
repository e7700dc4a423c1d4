package api

import (
	"context"
	"crypto/rand"
	"net/http"

	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/cmd/internal/room"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/view"
)

const (
	// phoneCookie holds the secret by which a phone that has been let in is known at a later door.
	phoneCookie = "cardroom-phone"
	// phoneCookieAge is in seconds, and is the longest that a browser allows. Each knock begins it again.
	phoneCookieAge = 400 * 24 * 60 * 60
)

// The answer is one phone's own, so it is not a [question], whose public answers are shared.
var _ = declare[None, knownPhone](Route{Method: http.MethodGet, Name: "door/known", Who: anyone, serve: serveKnownPhone})

// phoneSecret returns the secret that a request carries, if it is too long to guess.
func phoneSecret(r *http.Request) (string, bool) {
	cookie, err := r.Cookie(phoneCookie)
	if err != nil || len(cookie.Value) < minTicket || len(cookie.Value) > maxTicket {
		return "", false
	}
	return cookie.Value, true
}

// fromPhone has an action told which phone sends it, and gives a secret to one that has none.
func (a Action[In, Out]) fromPhone() Action[In, Out] {
	serve := a.serve
	a.serve = func(w http.ResponseWriter, r *http.Request, c caller) {
		secret, has := phoneSecret(r)
		if !has {
			secret = rand.Text()
		}
		http.SetCookie(w, &http.Cookie{Name: phoneCookie, Value: secret, Path: "/", MaxAge: phoneCookieAge, HttpOnly: true, SameSite: http.SameSiteLaxMode})
		c.phone = hashOfSecret(secret)
		serve(w, r, c)
	}
	routes[a.String()] = a.Route
	return a
}

// A knownPhone is what the club knows of the phone that asks. It is empty for a stranger.
type knownPhone struct {
	Player string   `json:"player,omitzero"`
	Doors  []string `json:"doors,omitzero"` // the tournaments that its knock enters at once, the latest first
}

func serveKnownPhone(w http.ResponseWriter, r *http.Request, c caller) {
	var known knownPhone
	in, err := readQuery[None](r, c)
	if secret, has := phoneSecret(r); has && err == nil {
		c.phone = hashOfSecret(secret)
		known, err = read(showKnownPhone)(r.Context(), c, in)
	}
	c.asking(in).respond(w, known, err)
}

func showKnownPhone(tx *projections.Tx, c caller, _ None) (knownPhone, error) {
	owner, isKnown := tx.Club().PhoneOwner(c.phone)
	if !isKnown {
		return knownPhone{}, nil
	}
	known := knownPhone{Player: tx.Club().Name(owner)}
	if c.Room == nil {
		return known, nil
	}
	for _, id := range c.Room.OpenDoors() {
		t, err := tx.Tournament(id)
		if err != nil {
			return knownPhone{}, err
		}
		if t.MayTapIn(tx.Club(), owner) == nil {
			known.Doors = append(known.Doors, t.Name)
		}
	}
	return known, nil
}

// tapIn answers the knock of a known phone at once, if the rules let it. Otherwise the knock is for the desk.
func tapIn(ctx context.Context, c caller, k room.Knock) (entered bool, err error) {
	owner, err := projections.Read(ctx, c.DB, func(tx *projections.Tx) (events.PlayerID, error) {
		owner, _ := tx.Club().PhoneOwner(k.Phone)
		return owner, nil
	})
	if err != nil || owner == 0 { // so that no stranger keeps the write loop busy
		return false, err
	}
	c.admitting.Lock()
	defer c.admitting.Unlock()
	if !c.Room.DoorIsOpen(k.Tournament) || c.Room.KnockWithTicket(k.Ticket).Answer != room.Gone {
		return false, nil
	}
	from := league.Link{Tournament: k.Tournament, Player: owner}
	command := club.TapIn{In: tournament.In{Tournament: k.Night}, Name: k.Name, Phone: k.Phone, Ticket: hashOfSecret(k.Ticket)}
	_, err = c.Submit(ctx, club.Request{Command: command, From: from})
	if _, refused := refusal.From(err); err != nil && !refused {
		return false, err
	}
	// The log says whose the link is, whether by this try or by one before a restart.
	link, err := projections.ReadWith(context.WithoutCancel(ctx), c.DB, view.LinkOf, from)
	if err != nil || link == nil || link.Grant.Ticket != command.Ticket {
		return false, err
	}
	c.Room.AdmitAtOnce(k, link.Name, c.Keys.Key(*link))
	return true, nil
}
