package view

import (
	"cmp"
	"slices"
	"time"

	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
)

// podiumTime is how long a night stays up after its finish, though the day has changed or another night is due.
const podiumTime = 2 * time.Hour

// A Diary says which of a club's nights matter now.
type Diary struct {
	Tonight string   `json:"tonight,omitzero"` // the night that the director's page and the wall open on
	AtHand  []string `json:"at_hand,omitzero"` // the nights that are not over, and are more than a date in the calendar
	Next    *Listing `json:"next,omitzero"`    // the first night from today on that has not started
}

// DiaryOf reads the calendar by the club's clock.
func DiaryOf(tx *projections.Tx) (diary Diary, _ error) {
	rows, err := tx.Listings(projections.ListingFilter{})
	if err != nil {
		return diary, err
	}
	d := diaryNights{today: dayOf(tx.Now())}
	for _, row := range rows {
		night := diaryNight{listingOf(tx, row), row.Changed, row.FinishedSince}
		if night.State != tournament.Cancelled {
			d.nights = append(d.nights, night)
		}
		if night.IsAtHand(d.today) {
			diary.AtHand = append(diary.AtHand, night.Name)
		}
	}
	if ahead := ToCome(d.nights, d.today); len(ahead) > 0 {
		d.next = ahead[0]
		diary.Next = &d.next.Listing
	}
	podium, err := d.justFinished(tx)
	diary.Tonight = cmp.Or(d.running(), podium, d.todays(), d.lastTouched()).Name
	return diary, err
}

// A diaryNight is a listing, with the seqs at which it last changed and first finished.
type diaryNight struct {
	Listing
	changed, finished int64
}

// diaryNights are those that have not been cancelled, oldest first. Each way to choose one returns the zero night if it has no choice.
type diaryNights struct {
	nights []diaryNight
	next   diaryNight
	today  string
}

// running chooses the newest night that is being played.
func (d diaryNights) running() diaryNight {
	for _, night := range slices.Backward(d.nights) {
		if night.State == tournament.Running {
			return night
		}
	}
	return diaryNight{}
}

// justFinished chooses the night whose podium is still up. It comes down once anyone sees to another night that is at hand.
func (d diaryNights) justFinished(tx *projections.Tx) (last diaryNight, _ error) {
	for _, night := range d.nights {
		if night.finished > last.finished {
			last = night
		}
	}
	opening := d.latest(func(night diaryNight) bool { return night.IsAtHand(d.today) })
	if last.finished == 0 || opening.changed > last.changed {
		return diaryNight{}, nil
	}
	finish, err := tx.Event(last.finished)
	if err != nil || tx.Now().Sub(finish.Time).Abs() > podiumTime {
		return diaryNight{}, err
	}
	return last, nil
}

// todays chooses among the nights that are dated today: one that is filling, or else the next to start, or else one that has finished.
func (d diaryNights) todays() diaryNight {
	filling := d.latest(func(night diaryNight) bool {
		return night.Date == d.today && night.State == tournament.Registering && night.Players > 0
	})
	if filling.ID != 0 {
		return filling
	}
	if d.next.Date == d.today {
		return d.next
	}
	finished := d.latest(func(night diaryNight) bool { return night.Date == d.today })
	if finished.ID == 0 {
		return finished
	}
	// A night with no date that has been seen to since then is to be played today too.
	return d.latest(func(night diaryNight) bool { return night.Date == d.today || night.Date == "" })
}

// lastTouched chooses the night at which anything last happened. If that was only planned or moved, the next night stands for it.
func (d diaryNights) lastTouched() diaryNight {
	last := d.latest(func(diaryNight) bool { return true })
	if last.IsOnlyPlanned(d.today) {
		return cmp.Or(d.next, last)
	}
	return last
}

// latest returns, of the nights that fit, the one that changed last.
func (d diaryNights) latest(fits func(diaryNight) bool) (last diaryNight) {
	for _, night := range d.nights {
		if fits(night) && night.changed > last.changed {
			last = night
		}
	}
	return last
}
