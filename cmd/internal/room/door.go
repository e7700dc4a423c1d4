package room

import (
	"crypto/rand"
	"maps"
	mathrand "math/rand/v2"
	"net/netip"
	"slices"
	"time"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
)

const (
	maxKnocks         = 40 // that are waiting, at all doors together
	maxKnocksOfDevice = 3

	knockWaits = 10 * time.Minute
	// AnswerKeeps lets a phone that was pocketed while it waited still have its link.
	AnswerKeeps = 6 * time.Hour
)

// A Knock is a phone asking to be let in under a name.
type Knock struct {
	// Ticket is the phone's own secret, and the only way to the answer.
	Ticket string
	// ID is what the desk answers. A number can come round again, and this cannot.
	ID string
	// Number is for the director to compare with the phone's. It grants nothing.
	Number int

	Tournament events.TournamentID
	Night      string // the tournament's name
	Name       string // as it was given
	From       netip.Addr
	Phone      events.Hash // of the secret by which it will be known, once it is let in

	Answer Answer
	Player string // whom it was let in as
	Key    string // of the link that it was given

	until time.Time
}

// An Answer is how a knock stands.
type Answer string

// The answers.
const (
	Waiting  Answer = "waiting"
	Admitted Answer = "admitted"
	Declined Answer = "declined"
	Taken    Answer = "taken" // another phone was let in under its name
	Gone     Answer = "gone"  // it has run out or was never made, or the door has been closed
)

func (k Knock) waiting() bool { return k.Answer == Waiting }

// SetDoor opens a tournament's door, or closes it on all who are waiting there.
func (r *Room) SetDoor(tournament events.TournamentID, open bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if open {
		r.doors[tournament] = true
	} else {
		delete(r.doors, tournament)
		r.dropKnocks(func(k Knock) bool { return k.Tournament == tournament && k.waiting() })
	}
	r.doorHasChanged(tournament)
}

// DoorIsOpen reports whether the director has a tournament's door open.
func (r *Room) DoorIsOpen(tournament events.TournamentID) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.doors[tournament]
}

// OpenDoors returns the tournaments whose doors are open, the latest first.
func (r *Room) OpenDoors() []events.TournamentID {
	r.mu.Lock()
	defer r.mu.Unlock()
	open := slices.Sorted(maps.Keys(r.doors))
	slices.Reverse(open)
	return open
}

// Knock puts a phone's request on the desk. Sent again with its ticket, it counts once.
func (r *Room) Knock(knock Knock) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if at := slices.IndexFunc(r.knocks, func(k Knock) bool { return k.Ticket == knock.Ticket }); at >= 0 {
		if first := r.knocks[at]; first.Tournament != knock.Tournament || first.Name != knock.Name {
			return refusal.New(refusal.Conflict, "This ticket is for another request.").Advise("Ask with a new one.")
		}
		r.knocks[at].Phone = knock.Phone // the answer that gave it its first secret may have been lost
		return nil
	}
	if err := r.mayKnock(knock); err != nil {
		return err
	}
	knock.ID, knock.Number = rand.Text(), r.freeNumber()
	knock.Answer, knock.until = Waiting, r.opts.Now().Add(knockWaits)
	r.knocks = append(r.knocks, knock)
	r.doorHasChanged(knock.Tournament)
	return nil
}

// DoorClosed is the refusal at a door that is not open, or is not there.
func DoorClosed() error {
	return refusal.New(refusal.Conflict, "The door is closed.").Advise("Ask the director to open it.")
}

func (r *Room) mayKnock(knock Knock) error {
	waiting := r.waiting()
	others := slices.DeleteFunc(slices.Clone(waiting), func(k Knock) bool { return k.From == knock.From })
	switch {
	case !r.doors[knock.Tournament]:
		return DoorClosed()
	case len(waiting)-len(others) >= maxKnocksOfDevice:
		return refusal.New(refusal.Busy, "This device has %d requests waiting already.", maxKnocksOfDevice).
			Advise("Try again once the director has answered one.")
	case len(waiting) >= maxKnocks:
		return refusal.New(refusal.Busy, "%d people are waiting already.", maxKnocks).Advise("Try again once the director has let some in.")
	}
	return nil
}

// freeNumber returns three digits that no waiting phone shows.
func (r *Room) freeNumber() int {
	for {
		number := 100 + mathrand.IntN(900)
		if !slices.ContainsFunc(r.knocks, func(k Knock) bool { return k.waiting() && k.Number == number }) {
			return number
		}
	}
}

// Knocks returns those that are waiting at any door, oldest first.
func (r *Room) Knocks() []Knock {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.waiting()
}

func (r *Room) waiting() []Knock {
	return slices.DeleteFunc(slices.Clone(r.knocks), func(k Knock) bool { return !k.waiting() })
}

// KnockWithTicket returns a phone's own request.
func (r *Room) KnockWithTicket(ticket string) Knock {
	return r.findKnock(func(k Knock) bool { return k.Ticket == ticket })
}

// KnockWithID returns a request that the desk has been shown.
func (r *Room) KnockWithID(id string) Knock {
	return r.findKnock(func(k Knock) bool { return k.ID == id })
}

func (r *Room) findKnock(wanted func(Knock) bool) Knock {
	r.mu.Lock()
	defer r.mu.Unlock()
	if at := slices.IndexFunc(r.knocks, wanted); at >= 0 {
		return r.knocks[at]
	}
	return Knock{Answer: Gone}
}

// Withdraw takes a phone's request off the desk, unless it has been answered.
func (r *Room) Withdraw(ticket string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.dropKnocks(func(k Knock) bool { return k.Ticket == ticket && k.waiting() })
}

// Admit leaves a player's key for the phone that knocked, and reports whether that was still waiting.
func (r *Room) Admit(id, player, key string) bool {
	return r.answerKnock(id, func(k *Knock) { k.Answer, k.Player, k.Key = Admitted, player, key })
}

// AdmitAtOnce leaves a player's key for a phone whose knock never has to wait.
func (r *Room) AdmitAtOnce(knock Knock, player, key string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	knock.ID, knock.until = rand.Text(), r.opts.Now().Add(AnswerKeeps)
	knock.Answer, knock.Player, knock.Key = Admitted, player, key
	r.knocks = append(r.knocks, knock)
	r.doorHasChanged(knock.Tournament)
}

// TurnAway answers a knock with no link, if it is still waiting.
func (r *Room) TurnAway(id string, why Answer) {
	r.answerKnock(id, func(k *Knock) { k.Answer = why })
}

func (r *Room) answerKnock(id string, answer func(*Knock)) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	at := slices.IndexFunc(r.knocks, func(k Knock) bool { return k.ID == id && k.waiting() })
	if at < 0 {
		return false
	}
	knock := &r.knocks[at]
	answer(knock)
	knock.until = r.opts.Now().Add(AnswerKeeps)
	r.doorHasChanged(knock.Tournament)
	return true
}

func (r *Room) expireKnocks(now time.Time) {
	r.dropKnocks(func(k Knock) bool { return !now.Before(k.until) })
}

func (r *Room) dropKnocks(drop func(Knock) bool) {
	r.knocks = slices.DeleteFunc(r.knocks, func(k Knock) bool {
		if !drop(k) {
			return false
		}
		r.doorHasChanged(k.Tournament)
		return true
	})
}

// doorHasChanged wakes the desk and the public pages, and no player's phone.
func (r *Room) doorHasChanged(tournament events.TournamentID) {
	r.markUnlogged(Place{Tournament: tournament, Player: noPlayer})
}
