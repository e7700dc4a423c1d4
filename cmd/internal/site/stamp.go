package site

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"os"
	"strings"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/view"
)

// A Stamp stands for everything that the files of one night's hands are made from. Those files are nearly all
// the work of a site, so they are not made again for a folder that has them under the same stamp.
// It is published with the folder's list, and so it is made only of what the site shows, and of seqs and times.
type Stamp string

// Stamps are some stamps as one word, for a query.
type Stamps string

// These keep Stamps within the server's limit on a request's header. The hands of any further nights are made again.
const (
	stampBytes = 6
	mostStamps = 1400
)

func joinStamps(stamps []Stamp) (joined Stamps) {
	for _, stamp := range stamps[:min(len(stamps), mostStamps)] {
		joined += Stamps(stamp + ".")
	}
	return joined
}

func (all Stamps) has(stamp Stamp) bool { return strings.Contains(string(all), string(stamp+".")) }

// A stamper holds what the stamps of all a site's nights have in common.
type stamper struct {
	Program programFile
	Frame   frame
	Short   bool
	Club    logPlace // of the last event of the club's own that could show in a hand
}

// A programFile tells one build from another, whose templates may differ.
type programFile struct{ Size, Modified int64 }

// A logPlace is where an event is in the log. Its time tells it from another that took that place after a restore.
type logPlace struct{ Seq, Time int64 }

func logPlaceOf(e events.Event) logPlace { return logPlace{e.Seq, e.Time.UnixNano()} }

func (s *Site) stamper(tx *projections.Tx) (stamper, error) {
	path, err := os.Executable()
	if err != nil {
		return stamper{}, err
	}
	program, err := os.Stat(path)
	if err != nil {
		return stamper{}, err
	}
	last, err := tx.Last(0, mayShowInHands)
	return stamper{programFile{program.Size(), program.ModTime().UnixNano()}, s.frame(Front, ""), s.short, logPlaceOf(last)}, err
}

// mayShowInHands rules out what a club does every week, and no hand's page shows. So a new kind of event has every hand made again.
func mayShowInHands(e events.Event) bool {
	if e.Tournament != 0 { // It is in that night's own stamp.
		return false
	}
	if e.Decode() != nil {
		return true
	}
	switch e.Fact.(type) {
	case events.PlayerAdded: // A short name that it lengthens is in the stamp of each night that has that name.
		return false
	case events.PlayerRetired, events.GuestSet, events.TableNeeded, events.KeptApart, events.ReasonGiven:
		return false
	}
	return events.LeagueOf(e.Fact) == 0
}

// stampOf returns the stamp of a finished night.
func stampOf(tx *projections.Tx, common stamper, night view.IndexedTournament) (Stamp, error) {
	last, err := tx.Last(night.ID, func(events.Event) bool { return true })
	if err != nil {
		return "", err
	}
	cast, err := view.CastOf(tx, night.ID)
	if err != nil {
		return "", err
	}
	sum := sha256.New()
	err = json.NewEncoder(sum).Encode([]any{common, logPlaceOf(last), night.ID, night.Name, cast})
	return Stamp(base64.RawURLEncoding.EncodeToString(sum.Sum(nil)[:stampBytes])), err
}
