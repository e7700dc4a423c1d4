package league

import (
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league/scoring"
)

// A Season is a league's own settings, and what it holds besides tournaments.
type Season struct {
	ID   events.LeagueID
	Name string
	events.Scoring
	Imported    []events.EventImported // in their sheets' order
	ImportedAt  []int64                // the seq at which each of those first came
	Adjustments []Adjustment           // its own, with any that have been withdrawn

	Terms    events.Terms
	Of       []events.LeagueID // whose events it is a table over, if it has none of its own
	Game     string            // and which game's, if not every one's
	Only     []events.PlayerID // and whose results, in a division; in order
	ClosedAt int64             // the seq, or 0 while it is open
	Ending

	byName  map[string]int // where each is in Imported
	imports []pastImport   // that still stand, oldest first
	said    map[events.EventID]events.LeagueEventSet
}

func (c *Club) applyToSeasons(e events.Event) {
	switch f := e.Fact.(type) {
	case events.LeagueCreated:
		c.leagues.Add(f.Name)
		c.seasons = append(c.seasons, &Season{
			ID: f.League, Name: f.Name, Scoring: f.Scoring,
			byName: map[string]int{}, said: map[events.EventID]events.LeagueEventSet{},
		})
	case events.LeagueChanged:
		c.Season(f.League).Scoring = f.Scoring
	case events.LeagueAdjusted:
		s := c.Season(f.League)
		s.Adjustments = append(s.Adjustments, Adjustment{LeagueAdjusted: f, Number: len(s.Adjustments) + 1, Seq: e.Seq, Helper: e.Helper})
	case events.EventImported:
		c.Season(f.League).takeIn(e, f)
	case events.ImportUndone:
		c.Season(f.League).takeBack()
	case events.LeagueTermsSet:
		c.Season(f.League).Terms = f.Terms
	case events.LeagueEventSet:
		c.Season(f.League).say(e, f)
	case events.LeagueCombined:
		s := c.Season(f.League)
		s.Of, s.Game, s.Only = f.Of, f.Game, f.Only
	case events.AdjustmentWithdrawn:
		c.Season(f.League).Adjustments[f.Number-1].Withdrawn = true
	case events.LeagueRenamed:
		c.leagues.Free(f.League)
		c.leagues.Rename(f.League, f.Name)
		c.Season(f.League).Name = f.Name
	case events.LeagueClosed:
		c.Season(f.League).ClosedAt = e.Seq
		if f.Back {
			c.Season(f.League).ClosedAt = 0
		}
	case events.LeagueRemoved:
		c.leagues.Remove(f.League)
	}
}

// Season returns a league. The caller must not change it.
func (c *Club) Season(id events.LeagueID) *Season { return c.seasons[id-1] }

// Leagues returns the leagues, oldest first.
func (c *Club) Leagues() []events.LeagueID { return c.leagues.IDs() }

// LeagueName returns what a league is called, or "" for one that the club does not have.
func (c *Club) LeagueName(id events.LeagueID) string {
	if !c.leagues.Has(id) {
		return ""
	}
	return c.Season(id).Name
}

// League returns the league of that name.
func (c *Club) League(name string) (events.LeagueID, error) {
	return c.leagues.Find(c.Title(name), "league", toListLeagues)
}

var toListLeagues = remedy.Say("{%s shows them all, and %s starts one.}", remedy.See("league/list"), remedy.Do("league/create"))

// ScoresKnockouts reports whether a league's points depend on them.
func (c *Club) ScoresKnockouts(id events.LeagueID) bool {
	return id != 0 && scoring.CountsKnockouts(c.Season(id).Points)
}
