package view

import (
	"cmp"
	"slices"
	"time"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
)

// A listedNight is a Listing, or anything that embeds one.
type listedNight interface{ listing() Listing }

func (l Listing) listing() Listing { return l }

// ToCome returns the nights that have not started and are dated on a day or after it, the next first.
func ToCome[Night listedNight](nights []Night, day string) []Night {
	ahead := slices.DeleteFunc(slices.Clone(nights), func(night Night) bool {
		l := night.listing()
		return l.State != tournament.Registering || l.Date < day
	})
	slices.SortStableFunc(ahead, func(a, b Night) int { return cmp.Compare(a.listing().When(), b.listing().When()) })
	return ahead
}

// When writes a night's date for a terminal, with its time until it has started: "2027-01-08 19:30".
func (l Listing) When() string {
	switch {
	case l.At == "" || l.State != tournament.Registering:
		return l.Date
	case l.Date == "":
		return l.At
	}
	return l.Date + " " + l.At
}

// IsOnlyPlanned reports whether a night is no more than a date in the calendar: it is for another day, and nobody is entered.
func (l Listing) IsOnlyPlanned(today string) bool {
	return l.State == tournament.Registering && l.Players == 0 && l.Date != "" && l.Date != today
}

// IsAtHand reports whether a night is being played, or is open and more than a date in the calendar.
func (l Listing) IsAtHand(today string) bool { return !l.State.Over() && !l.IsOnlyPlanned(today) }

// dayOf returns the day on which a time falls, where its clock is.
func dayOf(t time.Time) string { return t.Format(time.DateOnly) }

// A Calendar is a club's nights that have a date, those that were cancelled among them.
// It has rehearsals only if the club has nothing else, as the demo's has not.
type Calendar struct {
	Club   Identity
	Nights []CalendarNight // oldest first
}

// A CalendarNight is one entry of a calendar.
type CalendarNight struct {
	league.Booking
	Name string
}

// CalendarOf returns the whole club's calendar or, given a league, that of its nights.
func CalendarOf(tx *projections.Tx, only events.LeagueID) (Calendar, error) {
	club := tx.Club()
	calendar := Calendar{Club: IdentityOf(tx)}
	bookings := club.Bookings()
	hasRealNight := slices.ContainsFunc(bookings, func(b league.Booking) bool { return !b.Rehearsal })
	for _, booking := range bookings {
		wanted := only == 0 || booking.League == only || slices.Contains(club.Season(only).Of, booking.League)
		hidden := booking.Rehearsal && hasRealNight
		if wanted && booking.Date != "" && !hidden {
			calendar.Nights = append(calendar.Nights, CalendarNight{booking, club.TournamentName(booking.Tournament)})
		}
	}
	return calendar, nil
}
