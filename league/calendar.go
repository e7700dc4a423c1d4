package league

import (
	"crypto/sha256"
	"fmt"
	"time"

	"cardroom.example/cardroom.git/events"
)

// A Booking is a tournament as a calendar has it.
type Booking struct {
	Tournament events.TournamentID
	UID        string // which nothing changes, and which no other night of any club has
	BookingDetails
	Revision int       // how many times a calendar has had to be told of a change
	Revised  time.Time // when it last had
}

// BookingDetails are what a calendar says of a tournament.
type BookingDetails struct {
	Date, At, EndBy      string
	League               events.LeagueID
	LeagueName           string
	Rehearsal, Cancelled bool
	Venue, Address       string // the club's
}

// Bookings returns one for each tournament, oldest first. It lives through the club's
// history again, so that whatever changes a booking counts as a revision, even an undo.
func (c *Club) Bookings() (bookings []Booking) {
	then := &Club{veil: c.veil, borrowed: true}
	var founding string
	for _, e := range c.history {
		then.apply(c.veil.Over(e))
		switch f := e.Fact.(type) {
		case events.ClubFounded:
			founding = f.ID
		case events.TournamentCreated:
			bookings = append(bookings, Booking{e.Tournament, bookingUID(founding, e), then.bookingDetails(e.Tournament), 0, e.Time})
		case events.LeagueRenamed, events.ClubDescribed:
			then.revise(bookings, e.Time, false)
		case events.PlayerAnonymised, events.SiteSet: // Each may change how a name in a title is shown, which no fold under one veil can see.
			then.revise(bookings, e.Time, true)
		default:
			if e.Tournament != 0 {
				then.revise(bookings[e.Tournament-1:e.Tournament], e.Time, false)
			}
		}
	}
	return bookings
}

// revise counts a revision of each booking whose details have changed, or else of them all.
func (c *Club) revise(bookings []Booking, at time.Time, all bool) {
	for i := range bookings {
		b := &bookings[i]
		if now := c.bookingDetails(b.Tournament); all || now != b.BookingDetails {
			b.BookingDetails, b.Revised = now, at
			b.Revision++
		}
	}
}

func (c *Club) bookingDetails(id events.TournamentID) BookingDetails {
	plan := c.plan(id)
	return BookingDetails{
		Date: plan.Date, At: plan.Calendar.At, EndBy: plan.EndBy, League: plan.League, LeagueName: c.LeagueName(plan.League),
		Rehearsal: plan.Rehearsal, Cancelled: plan.cancelled, Venue: c.identity.Venue, Address: c.identity.Address,
	}
}

// bookingUID takes in the moment of a night's creation, since a club that is restored from an older backup gives its number to another.
func bookingUID(founding string, created events.Event) string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%s %d %d", founding, created.Tournament, created.Time.UnixMilli()))
	return fmt.Sprintf("%x@cardroom", sum[:16])
}
