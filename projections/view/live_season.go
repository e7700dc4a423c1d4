package view

import (
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
)

// How many rows of a live table the screens of a night are sent. The rest are a tap away.
const (
	screenLeaders = 8
	phoneLeaders  = 3
)

// A LiveSeason is the head of a season's live table, as the screens of one of its running nights show it.
type LiveSeason struct {
	League string    `json:"league"`
	Rows   []LiveRow `json:"rows"`
	More   int       `json:"more,omitzero"` // how many rows follow
	// Counts is false while nothing of the night would count, so that the table is as it stands.
	Counts bool `json:"counts"`

	own map[events.PlayerID]OwnSeason // by entry
}

// A LiveRow is one player's place in a live table.
type LiveRow struct {
	Place   int     `json:"place"`
	Change  *int    `json:"change"` // places gained since the table as it stands; nil if new to it
	Player  string  `json:"player"`
	Points  float64 `json:"points"`
	TopWith int     `json:"top_with,omitzero"`
}

// An OwnSeason is what one player's phone shows of a live table.
type OwnSeason struct {
	League  string    `json:"league"`
	Leaders []LiveRow `json:"leaders"`
	Own     *LiveRow  `json:"own,omitzero"` // unless they have no row

	// What they need from tonight, in words:
	TopWith string `json:"says_top_with,omitzero"`
	ToBeat  string `json:"says_to_beat,omitzero"`
}

// For returns an entrant's part of a live table, or nil if there is none.
func (s *LiveSeason) For(player events.PlayerID) *OwnSeason {
	if s == nil {
		return nil
	}
	if own, entered := s.own[player]; entered {
		return &own
	}
	return nil
}

// addSeasons scores each season once, however many of its nights are running.
func (f *Forecast) addSeasons(tx *projections.Tx) error {
	leagues := map[events.LeagueID]bool{}
	for night := range f.basis.nights {
		leagues[tx.Club().Settings(night).League] = true
	}
	delete(leagues, 0) // A night may have left its season since it was folded.
	for id := range leagues {
		live, err := scoreLive(tx, id, f)
		if _, failed := refusal.From(err); failed { // A formula that fails has no table, and the night goes on.
			continue
		}
		if err != nil {
			return err
		}
		if len(live.stands.League.Events) == 0 {
			continue
		}
		for _, t := range live.running {
			f.seasons[t.ID] = live.seasonOf(tx.Club(), t)
		}
	}
	return nil
}

func (live liveTable) seasonOf(club *league.Club, t *tournament.Tournament) *LiveSeason {
	rows := make([]LiveRow, len(live.Rows))
	rowOf := map[events.PlayerID]*LiveRow{}
	for i, s := range live.Rows {
		rows[i] = LiveRow{s.Place, s.Change, s.Player, s.Points, s.TopWith}
		rowOf[s.id] = &rows[i]
	}
	isTonight := func(e Event) bool { return e.fixture.Tournament == t.ID }
	season := &LiveSeason{
		League: live.League.Name, Rows: rows[:min(len(rows), screenLeaders)], More: max(len(rows)-screenLeaders, 0),
		Counts: slices.ContainsFunc(live.League.Events, isTonight), own: map[events.PlayerID]OwnSeason{},
	}

	toBeat := map[events.PlayerID]float64{}
	mayBeDropped := func(e Event) bool { return isTonight(e) && !e.AlwaysCounts }
	if slices.ContainsFunc(live.stands.League.ToCome, mayBeDropped) {
		for _, s := range live.stands.Rows {
			if s.ToBeat != nil {
				toBeat[s.id] = *s.ToBeat
			}
		}
	}
	for _, player := range t.Players() {
		person := club.Person(player)
		own := OwnSeason{League: season.League, Leaders: rows[:min(len(rows), phoneLeaders)], Own: rowOf[person]}
		if place := live.prospects[person]; place > 0 {
			own.TopWith = sayTopWith(place, live.stands.isLedBy(person))
		}
		if at, _ := t.Whereabouts(player); toBeat[person] > 0 && !at.Out && !at.Dropped && !at.Disqualified {
			own.ToBeat = sayToBeat(toBeat[person])
		}
		season.own[player] = own
	}
	return season
}

// isLedBy reports whether a person is alone at the top.
func (table LeagueStandings) isLedBy(person events.PlayerID) bool {
	rows := table.Rows
	return len(rows) > 0 && rows[0].id == person && (len(rows) == 1 || rows[1].Place > 1)
}

func sayTopWith(place int, leads bool) string {
	then := "you go top."
	if leads {
		then = "you stay top."
	}
	if place == 1 {
		return "Win, and " + then
	}
	return "Finish " + phrase.Ordinal(place) + " or better, and " + then
}

func sayToBeat(points float64) string {
	figure := phrase.Decimal(points, 2)
	if figure == "1" {
		return "Tonight counts if it beats 1 point."
	}
	return "Tonight counts if it beats " + figure + " points."
}
