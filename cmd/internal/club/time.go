package club

import (
	"sync"
	"time"

	"cardroom.example/cardroom.git/cmd/internal/folder"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league"
)

const (
	// noticeable is the least lead that anyone is told of. Networks set clocks back by less.
	noticeable = time.Minute
	// A reading this long after the last event is not held to, since every
	// tournament's clock has stopped by then, and the reading may be the mistake.
	holdReadingFor = 6 * time.Hour
)

// A timekeeper tells the club's time, to the writer and the read side alike. That
// is the laptop's, unless the laptop's has been set back: then it goes on from where
// it stood, with a lead, so that no clock freezes and the log's times stay in order.
type timekeeper struct {
	laptop  func() time.Time
	lastLog func() (at time.Time, resets int)

	mu sync.Mutex
	timeNote
}

// A timeNote is what one process leaves for the next, while there is a lead.
type timeNote struct {
	Lead   time.Duration `json:"lead"`
	Last   time.Time     `json:"last"`   // reading that was given
	Resets int           `json:"resets"` // in the log, by then
}

func (k *timekeeper) now() time.Time {
	now, _ := k.read()
	return now
}

// read returns the club's time, and how far that is ahead of the laptop's.
func (k *timekeeper) read() (now time.Time, lead time.Duration) {
	k.mu.Lock()
	defer k.mu.Unlock()
	laptop := k.laptop().Round(0) // without its monotonic part, which sleeps with the laptop
	stood, resets := k.lastLog()
	if stood.IsZero() {
		return laptop, 0
	}
	if resets != k.Resets {
		k.timeNote = timeNote{Resets: resets}
	}
	if k.Last.After(stood) && k.Last.Sub(stood) <= holdReadingFor {
		stood = k.Last
	}
	switch {
	case !laptop.Before(stood):
		k.Lead = 0
	case laptop.Add(k.Lead).Before(stood):
		k.Lead = stood.Sub(laptop)
	}
	k.Last = laptop.Add(k.Lead)
	if k.Last.Before(stood) { // by more than a Duration holds
		k.Last = stood.In(laptop.Location())
	}
	return k.Last, k.Lead
}

// save leaves a note if there is a lead, or was one.
func (k *timekeeper) save(dir string) error {
	k.mu.Lock()
	defer k.mu.Unlock()
	if k.Lead == 0 && folder.ReadNote[timeNote](dir, folder.TimeFile).Lead == 0 {
		return nil
	}
	return folder.WriteNote(dir, folder.TimeFile, k.timeNote)
}

// Now returns the club's time.
func (c *Club) Now() time.Time { return c.time.now() }

// TimeWarning says that the log is ahead of the laptop, if it is, and how to put that right.
func (c *Club) TimeWarning() remedy.Text {
	now, lead := c.time.read()
	if lead < noticeable {
		return remedy.Text{}
	}
	return remedy.Say("The log is ahead of this computer: by the log it is %s, and by the computer %s. "+
		"If the computer is wrong, set its clock. If it is right, {run %s|have the club go by it}.",
		phrase.Moment(now), phrase.Moment(now.Add(-lead)), remedy.Do("log/reset-time"))
}

// ResetTime brings the club's time back to the laptop's.
type ResetTime struct{ league.ClubWide }

func (ResetTime) decide(t *turn) error {
	if t.lead == 0 {
		t.env.Warn("The log is not ahead of this computer, so there is nothing to put right.")
		return nil
	}
	was := t.env.Now
	t.env.Now = was.Add(-t.lead).Truncate(time.Millisecond)
	return t.record(events.Event{Fact: events.TimeReset{Was: was}})
}
