package site

import (
	"bytes"
	"cmp"
	"context"
	"time"

	ics "github.com/arran4/golang-ical"

	"cardroom.example/cardroom.git/cmd/internal/export"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/view"
)

const (
	calendarFile = "calendar.ics"
	// floating writes a time with no zone, which a calendar shows as it is. The log has the club's offsets, and not the name of its zone.
	floating = "20060102T150405"
)

// calendar returns the site's nights as an iCalendar file.
func (s *Site) calendar(ctx context.Context) ([]byte, error) {
	dated, err := projections.ReadWith(ctx, s.db, view.CalendarOf, s.only)
	if err != nil {
		return nil, err
	}
	calendar := ics.NewCalendarFor("Cardroom")
	calendar.SetName(cmp.Or(dated.Club.Name, "Card nights"))
	published, _ := export.ParseSite(dated.Club.Address) // with none that will do, the entries have no links
	for _, night := range dated.Nights {
		entry := calendar.AddEvent(night.UID)
		describeEntry(entry, night)
		_, hasPage := s.night(night.Tournament)
		if link := published.NightLink(night.Tournament); link != "" && hasPage && !night.Cancelled {
			entry.SetURL(link)
		}
	}
	var file bytes.Buffer
	err = calendar.SerializeTo(&file, ics.WithNewLineWindows) // as the standard has it, on any system
	return file.Bytes(), err
}

// describeEntry leaves its texts as they are, since the library escapes them.
func describeEntry(entry *ics.VEvent, night view.CalendarNight) {
	entry.SetDtStampTime(night.Revised)
	entry.SetSequence(night.Revision)
	entry.SetSummary(night.Name + export.Mark(night.Rehearsal, " (rehearsal)"))
	scheduleEntry(entry, night)
	if night.LeagueName != "" {
		entry.SetDescription("It counts for " + night.LeagueName)
	}
	if night.Venue != "" {
		entry.SetLocation(night.Venue)
	}
	status := ics.ObjectStatusConfirmed
	if night.Cancelled {
		status = ics.ObjectStatusCancelled
	}
	entry.SetStatus(status)
}

// scheduleEntry gives a night that has no time its whole day.
func scheduleEntry(entry *ics.VEvent, night view.CalendarNight) {
	start := clockOn(night.Date, cmp.Or(night.At, "00:00"))
	if night.At == "" {
		entry.SetAllDayStartAt(start)
		entry.SetAllDayEndAt(start.AddDate(0, 0, 1))
		return
	}
	entry.SetProperty(ics.ComponentPropertyDtStart, start.Format(floating))
	if night.EndBy == "" {
		return
	}
	end := clockOn(night.Date, night.EndBy)
	if !end.After(start) {
		end = end.AddDate(0, 0, 1)
	}
	entry.SetProperty(ics.ComponentPropertyDtEnd, end.Format(floating))
}

// clockOn returns a time of day on a date, both of which the settings have checked.
func clockOn(date, hhmm string) time.Time {
	at, _ := time.Parse(time.DateOnly+" 15:04", date+" "+hhmm)
	return at
}
