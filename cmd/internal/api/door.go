package api

import (
	"context"
	"crypto/sha256"
	"net/http"
	"net/netip"
	"slices"
	"strings"

	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/cmd/internal/room"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/view"
)

// A ticket is made by the phone, so that a knock which is sent twice counts once.
const minTicket, maxTicket = 24, 100

// The routes by which a phone asks for its link, and the director answers.
var (
	setDoor = signal("door/set", Assistant|Director, openOrClose)
	knock   = signal("door/knock", anyone, knockAtDoor).fromPhone()
	_       = live("screen/door", anyone, showKnock)
	admit   = post("door/admit", Assistant|Director, admitPhone)
	_       = signal("door/withdraw", anyone, func(_ context.Context, c caller, in withTicket) error {
		c.Room.Withdraw(in.Ticket)
		return nil
	})
	decline = signal("door/decline", Assistant|Director, func(_ context.Context, c caller, in ofKnock) error {
		c.Room.TurnAway(in.Knock, room.Declined)
		return nil
	})
)

type doorSetting struct {
	tournament.In
	Open bool `json:"open"`
}

func openOrClose(ctx context.Context, c caller, in doorSetting) error {
	night, err := projections.ReadWith(ctx, c.DB, view.TournamentOf, in.Tournament)
	if err != nil {
		return err
	}
	if in.Open && night.State.Over() {
		return refusal.New(refusal.Conflict, "%s is over, so nobody can join it.", night.Name)
	}
	c.Room.SetDoor(night.ID, in.Open)
	return nil
}

// openDoors names the tournaments that a phone may ask to join, the latest first. A door goes with its night.
func (l lobby) openDoors(c caller) (names []string) {
	for _, listed := range slices.Backward(l.Tournaments) {
		if c.Room != nil && !listed.State.Over() && c.Room.DoorIsOpen(listed.ID) {
			names = append(names, listed.Name)
		}
	}
	return names
}

// namesAtDoor lists the members for a phone to choose from, but only while a door is open.
func (l lobby) namesAtDoor(tx *projections.Tx) (names []string, err error) {
	if len(l.Doors) == 0 {
		return nil, nil
	}
	members, err := view.Players(tx)
	for _, member := range members {
		if !member.Retired {
			names = append(names, member.Name)
		}
	}
	return names, err
}

type withTicket struct {
	Ticket string `json:"ticket" schema:"ticket"` // a secret of the phone's own making
}

// The answer is shared only among those who give the same ticket.
func (withTicket) scope() scope { return scope{} }

type knocking struct {
	tournament.In
	withTicket
	Name string `json:"name"`
}

func knockAtDoor(ctx context.Context, c caller, in knocking) error {
	if len(in.Ticket) < minTicket || len(in.Ticket) > maxTicket {
		return refusal.New(refusal.Invalid, "A ticket is %d to %d random characters.", minTicket, maxTicket)
	}
	id, err := c.tournamentID(ctx, in.Tournament)
	if err != nil {
		return err
	}
	if !c.Room.DoorIsOpen(id) { // before any work is done for a stranger
		return room.DoorClosed()
	}
	night, err := projections.Read(ctx, c.DB, func(tx *projections.Tx) (string, error) {
		t, err := tx.Tournament(id)
		if err != nil {
			return "", err
		}
		if t.State.Over() {
			return "", room.DoorClosed()
		}
		_, err = t.Claim(tx.Club(), in.Name)
		return t.Name, err
	})
	if err != nil {
		return err
	}
	k := room.Knock{Ticket: in.Ticket, Tournament: id, Night: night, Name: in.Name, From: c.from, Phone: c.phone}
	if entered, err := tapIn(ctx, c, k); entered || err != nil {
		return err
	}
	return c.Room.Knock(k)
}

// deviceOf tells devices apart by their addresses. Only a proxy on this machine is believed about whom it speaks for.
func deviceOf(r *http.Request) netip.Addr {
	peer, _ := netip.ParseAddrPort(r.RemoteAddr) // in this process there is none
	hops := strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")
	client, err := netip.ParseAddr(strings.TrimSpace(hops[len(hops)-1]))
	if err == nil && peer.Addr().IsLoopback() {
		return client
	}
	return peer.Addr()
}

// An ownKnock is a request as the phone that made it sees it.
type ownKnock struct {
	Answer     room.Answer `json:"answer"` // waiting, admitted, declined, taken or gone
	Tournament string      `json:"tournament,omitzero"`
	Name       string      `json:"name,omitzero"`
	Number     int         `json:"number,omitzero"`
	Page       string      `json:"page,omitzero"` // the path of its link, once it is admitted
}

func showKnock(ctx context.Context, c caller, in withTicket) (ownKnock, error) {
	if c.Room == nil {
		return ownKnock{Answer: room.Gone}, nil
	}
	k := c.Room.KnockWithTicket(in.Ticket)
	if k.Answer == room.Gone {
		return showForgottenKnock(ctx, c, in.Ticket)
	}
	if k.Answer == room.Waiting {
		night, err := projections.Read(ctx, c.DB, func(tx *projections.Tx) (projections.ListingRow, error) { return tx.Listing(k.Tournament) })
		if err != nil || night.State.Over() { // and no page lists who is waiting at its door
			return ownKnock{Answer: room.Gone}, err
		}
	}
	own := ownKnock{Answer: k.Answer, Tournament: k.Night, Name: k.Name, Number: k.Number}
	if k.Answer == room.Admitted {
		own.Name, own.Page = k.Player, Site{}.Link(k.Key)
	}
	return own, nil
}

// showForgottenKnock answers a ticket that the room does not know, as after a restart. The log remembers who was let in.
func showForgottenKnock(ctx context.Context, c caller, ticket string) (ownKnock, error) {
	link, err := projections.ReadWith(ctx, c.DB, view.GrantedLink, hashOfSecret(ticket))
	if err != nil || link == nil || c.Now().Sub(link.Grant.Time) >= room.AnswerKeeps {
		return ownKnock{Answer: room.Gone}, err
	}
	return ownKnock{Answer: room.Admitted, Tournament: link.Night, Name: link.Name, Page: Site{}.Link(c.Keys.Key(*link))}, nil
}

// hashOfSecret is all that the log keeps of a ticket, or of a phone's secret.
func hashOfSecret(secret string) events.Hash { return sha256.Sum256([]byte(secret)) }

// A deskKnock is a request as the director sees it.
type deskKnock struct {
	ID         string `json:"id"`
	Number     int    `json:"number"`
	Tournament string `json:"tournament"`
	deskClaim
	Meant     []deskClaim `json:"meant,omitzero"`     // how each of near stands
	Contested bool        `json:"contested,omitzero"` // another phone gives the same name
	KnownAs   string      `json:"known_as,omitzero"`  // the member whose phone it is, if it has been let in before
}

// A deskClaim is a name that a phone may mean.
type deskClaim struct {
	tournament.Claim
	Barred bool `json:"barred,omitzero"` // the asker is an assistant, and may not give this player's link to a phone
}

func (c caller) readClaim(tx *projections.Tx, t *tournament.Tournament, name string) (deskClaim, error) {
	claim, err := t.Claim(tx.Club(), name)
	return deskClaim{claim, t.MayHandLink(tx.Club(), c.link.Link, name) != nil}, err
}

func (k deskKnock) claims(tournament, player string) bool {
	return k.Tournament == tournament && strings.EqualFold(k.Player, player)
}

func deskKnocks(tx *projections.Tx, c caller) (knocks []deskKnock, err error) {
	for _, k := range c.Room.Knocks() {
		t, err := tx.Tournament(k.Tournament)
		if err != nil {
			return nil, err
		}
		row := deskKnock{ID: k.ID, Number: k.Number, Tournament: k.Night}
		if row.deskClaim, err = c.readClaim(tx, t, k.Name); err != nil {
			return nil, err
		}
		if owner, known := tx.Club().PhoneOwner(k.Phone); known {
			row.KnownAs = tx.Club().Name(owner)
		}
		for _, member := range row.Near {
			meant, err := c.readClaim(tx, t, member)
			if err != nil {
				return nil, err
			}
			row.Meant = append(row.Meant, meant)
		}
		for i := range knocks {
			if knocks[i].claims(row.Tournament, row.Player) {
				knocks[i].Contested, row.Contested = true, true
			}
		}
		knocks = append(knocks, row)
	}
	return knocks, nil
}

type ofKnock struct {
	Knock string `json:"knock"` // its id
}

type admission struct {
	club.Admit
	Knock string `json:"knock"` // its id
}

// admitPhone leaves the request waiting if the registration is refused.
func admitPhone(r *http.Request, c caller, in admission) (Reply[*Changed], error) {
	if c.Room == nil {
		return Reply[*Changed]{}, notServed()
	}
	// One at a time, so that the link which a phone is handed is the one that its own command made.
	c.admitting.Lock()
	defer c.admitting.Unlock()
	k := c.Room.KnockWithID(in.Knock)
	if err := mayAdmit(r, c, in, k); err != nil {
		return Reply[*Changed]{}, err
	}
	in.Admit = in.ForPhone(hashOfSecret(k.Ticket), k.Phone)
	missed := false
	reply, err := submit(r, c, in, func(ctx context.Context, c caller, in admission, done club.Outcome) (_ Changed, err error) {
		if k.Answer == room.Waiting {
			if missed, err = handOver(ctx, c, k, done); err != nil {
				return Changed{}, err
			}
		}
		return projections.Read(ctx, c.DB, func(tx *projections.Tx) (Changed, error) { return changed(tx, c, in, done) })
	})
	if missed {
		reply.warn(c.asking(in), remedy.Say("%s is entered, but the phone has stopped waiting and has no link. It must ask again.", in.Player))
	}
	return reply, err
}

func mayAdmit(r *http.Request, c caller, in admission, k room.Knock) error {
	if k.Answer != room.Waiting {
		landed, err := c.DB.Command(r.Context(), club.StoredID(c.link.Link, r.Header.Get(idHeader)))
		if err != nil || landed.Digest != "" && c.mode == club.ForReal { // a retry, which is answered as it was at first
			return err
		}
		return refusal.New(refusal.Stale, "That phone is no longer waiting.").Advise("If it has no link, it must ask again.")
	}
	id, err := c.tournamentID(r.Context(), in.Tournament)
	if err == nil && id != k.Tournament {
		return refusal.New(refusal.Invalid, "That phone has asked to join %s.", k.Night)
	}
	return err
}

// handOver gives a phone the link that a command has just made, and turns away any other that gives the same name.
func handOver(ctx context.Context, c caller, k room.Knock, done club.Outcome) (missed bool, err error) {
	link, err := projections.Read(ctx, c.DB, func(tx *projections.Tx) (*view.Issued, error) {
		made, err := factsOf[events.LinkReplaced](tx, done)
		if err != nil || len(made) == 0 {
			return nil, err
		}
		return view.LinkOf(tx, league.Link{Tournament: k.Tournament, Player: made[0].Player})
	})
	if err != nil || link == nil {
		return false, err
	}
	if !c.Room.Admit(k.ID, link.Name, c.Keys.Key(*link)) {
		return true, nil
	}
	others, err := projections.Read(ctx, c.DB, func(tx *projections.Tx) ([]deskKnock, error) { return deskKnocks(tx, c) })
	for _, other := range others {
		if other.claims(k.Night, link.Name) {
			c.Room.TurnAway(other.ID, room.Taken)
		}
	}
	return false, err
}
