package site

import (
	"cardroom.example/cardroom.git/cmd/internal/export"
	"cardroom.example/cardroom.git/projections/view"
)

// A frame is what every page has.
type frame struct {
	Root      string // the way back to the site's own folder
	Title     string
	About     []link // the line under the title
	Rehearsal bool
	Landscape bool // on paper

	Club     view.Identity
	Logo     string // its address, from this page
	IsFront  bool
	Sections []link

	// For a link that is pasted into a chat:
	Within     string // the night that a hand is of
	Summary    string
	URL, Image string // in full, once the club has said where its site is
}

func (s *Site) frame(here place, title string, about ...link) frame {
	f := frame{Root: here.to(""), Title: title, Club: s.identity, IsFront: here == Front}
	f.URL = s.online.Link(export.Mark(!f.IsFront, string(here)))
	if logo := s.logoAddress(); logo != "" {
		f.Logo, f.Image = here.to(logo), s.online.Link(logo)
	}
	if len(s.leagues) > 0 {
		f.Sections = []link{{"Seasons", here.to(leagueList)}}
	}
	f.Sections = append(f.Sections, link{"Nights", here.to(nightList)}, link{"Players", here.to(playerList)}, link{"Honours", here.to(honours)})
	for _, part := range about {
		if part.Text != "" {
			f.About = append(f.About, part)
		}
	}
	return f
}

// FullTitle is what a tab or a chat calls the page.
func (f frame) FullTitle() string {
	return dotted(f.Title, f.Within, export.Mark(!f.IsFront, f.Club.Name))
}

// Description says that a rehearsal is one, since a chat shows nothing else of the page.
func (f frame) Description() string { return export.Mark(f.Rehearsal, "A rehearsal. ") + f.Summary }
