package site

import (
	"cardroom.example/cardroom.git/cmd/internal/export"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/projections/view"
)

// A dispute is one as the public is told of it.
type dispute struct {
	About   link
	By      string
	Claim   string
	Rulings []string // only the last counts
}

func tellDisputes(from place, night events.TournamentID, raised []view.Dispute) (told []dispute) {
	for _, d := range raised {
		one := dispute{About: link{Text: d.PlainSubject}, By: d.By}
		if !d.Hand.IsZero() {
			one.About = link{d.PlainSubject, from.to(export.HandAddress(night, d.Hand))}
		}
		if d.Claim != events.Withheld {
			one.Claim = d.Claim
		}
		for i, ruling := range d.Rulings {
			one.Rulings = append(one.Rulings, ruling.Plain+export.Mark(i < len(d.Rulings)-1, " (replaced)"))
		}
		told = append(told, one)
	}
	return told
}
