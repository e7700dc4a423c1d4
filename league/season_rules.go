package league

import (
	"cmp"
	"time"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league/scoring"
)

const maxCounted = 10_000

// A ScoringPlan is the scoring that a secretary asks for. What is left out stays as it is.
type ScoringPlan struct {
	Points string `json:"points,omitzero"`
	Best   *int   `json:"best,omitzero"` // 0 counts every result
	Drop   *int   `json:"drop,omitzero"`

	Guests     events.GuestRule   `json:"guests,omitzero"` // close-up or count
	Attendance *events.Hundredths `json:"attendance,omitzero"`
	MinEvents  *int               `json:"min_events,omitzero"`
}

func (p ScoringPlan) over(s events.Scoring) (events.Scoring, error) {
	if p.Best != nil && p.Drop != nil {
		return s, refusal.New(refusal.Invalid, "A league counts the best results or drops the worst, and not both.").Advise("{Give %s or %s|Give only one of them}.", remedy.Omit("best").Called("Only drop the worst"), remedy.Omit("drop").Called("Only count the best"))
	}
	if p.Best != nil || p.Drop != nil {
		s.Best, s.Drop = 0, 0
	}
	rule, err := scoring.Parse(cmp.Or(p.Points, s.Points))
	s.Points = rule.String()
	err = cmp.Or(err, Within(&s.Best, "best", p.Best, 0, maxCounted), Within(&s.Drop, "drop", p.Drop, 0, maxCounted))
	return s, err
}

func (p ScoringPlan) overTerms(t events.Terms) (events.Terms, error) {
	switch p.Guests {
	case "":
	case events.CloseUp:
		t.Guests = ""
	case events.CountGuests:
		t.Guests = p.Guests
	default:
		return t, refusal.New(refusal.Invalid, "There is no rule for guests called %s.", phrase.Quote(string(p.Guests))).
			Advise("Choose %s or %s.", events.CloseUp, events.CountGuests)
	}
	t.Attendance = *cmp.Or(p.Attendance, &t.Attendance)
	if t.Attendance < 0 || t.Attendance > 100*maxCounted {
		return t, refusal.New(refusal.Invalid, "The points for attendance are from 0 to %d, and not %s.", maxCounted, t.Attendance)
	}
	err := Within(&t.MinEvents, "min_events", p.MinEvents, 0, maxCounted)
	return t, err
}

// termsChange returns the event that takes a league from its terms to a plan's, if they differ.
func (p ScoringPlan) termsChange(league events.LeagueID, was events.Terms) ([]events.Event, error) {
	terms, err := p.overTerms(was)
	if err != nil || terms == was {
		return nil, err
	}
	return []events.Event{{Fact: events.LeagueTermsSet{League: league, Terms: terms}}}, nil
}

// Like returns a plan with whatever it leaves out taken from another league's rules.
func (c *Club) Like(other string, p ScoringPlan) (ScoringPlan, error) {
	id, err := c.League(other)
	if err != nil {
		return p, err
	}
	s := c.Season(id)
	switch {
	case p.Best != nil || p.Drop != nil:
	case s.Drop > 0:
		p.Drop = new(s.Drop)
	default:
		p.Best = new(s.Best)
	}
	p.Points = cmp.Or(p.Points, s.Points)
	p.Guests = cmp.Or(p.Guests, s.Terms.Guests)
	p.Attendance = cmp.Or(p.Attendance, new(s.Terms.Attendance))
	p.MinEvents = cmp.Or(p.MinEvents, new(s.Terms.MinEvents))
	return p, nil
}

// CreateLeague decides to open a season.
func (env Env) CreateLeague(typed string, plan ScoringPlan) ([]events.Event, error) {
	name, err := env.Club.leagues.Vacant("league", env.Club.Title(typed))
	if err != nil {
		return nil, err
	}
	rules, err := plan.over(events.Scoring{})
	if err != nil {
		return nil, err
	}
	id := env.Club.leagues.Next()
	terms, err := plan.termsChange(id, events.Terms{})
	if err != nil {
		return nil, err
	}
	return append([]events.Event{{Fact: events.LeagueCreated{League: id, Name: name, Scoring: rules}}}, terms...), nil
}

// ChangeLeague decides to score a season another way, from its first event on.
func (env Env) ChangeLeague(name string, plan ScoringPlan) ([]events.Event, error) {
	s, err := env.Club.openSeason(name)
	if err != nil {
		return nil, err
	}
	rules, err := plan.over(s.Scoring)
	if err != nil {
		return nil, err
	}
	decided, err := plan.termsChange(s.ID, s.Terms)
	if err != nil || rules == s.Scoring {
		return decided, err
	}
	return append(decided, events.Event{Fact: events.LeagueChanged{League: s.ID, Scoring: rules}}), nil
}

// AdjustLeague gives bonuses and penalties in a season.
type AdjustLeague struct {
	ClubWide
	Name    string   `json:"name"`
	Amounts []Amount `json:"amounts"`
	Reason  string   `json:"reason"`

	Withdraw *int `json:"withdraw,omitzero"` // the number of an earlier one, in place of any amounts
}

// Decide implements [Request].
func (r AdjustLeague) Decide(env Env) ([]events.Event, error) {
	switch {
	case r.Withdraw == nil:
		return env.adjustLeague(r.Name, r.Amounts, r.Reason)
	case len(r.Amounts) > 0:
		return nil, refusal.New(refusal.Invalid, "An adjustment is made or withdrawn, and not both at once.")
	}
	return env.withdrawAdjustment(r.Name, *r.Withdraw, r.Reason)
}

// adjustLeague decides on bonuses and penalties in a league.
func (env Env) adjustLeague(name string, amounts []Amount, reason string) (decided []events.Event, err error) {
	s, err := env.Club.openSeason(name)
	if err != nil {
		return nil, err
	}
	if reason, err = TidyWords("reason", reason); err != nil {
		return nil, err
	}
	for _, amount := range amounts {
		player, err := env.Club.Player(amount.Who)
		if err := cmp.Or(err, amount.Check()); err != nil {
			return nil, err
		}
		if env.Club.Guest(player, env.Now.Format(time.DateOnly)) {
			env.Warn("%s is a guest, so this shows only if they have a result as a member.", env.Club.Name(player))
		}
		decided = append(decided, events.Event{Fact: events.LeagueAdjusted{League: s.ID, Player: player, By: amount.Number, Reason: reason}})
	}
	return decided, nil
}

// withdrawAdjustment decides to take one of a league's adjustments off its table.
func (env Env) withdrawAdjustment(name string, number int, reason string) ([]events.Event, error) {
	s, err := env.Club.openSeason(name)
	switch {
	case err != nil:
		return nil, err
	case number < 1 || number > len(s.Adjustments):
		return nil, refusal.New(refusal.NotFound, "%s has no adjustment %d: it has had %s.", s.Name, number, phrase.Count(len(s.Adjustments), "adjustment")).
			Advise("Its standings number them.")
	case s.Adjustments[number-1].Withdrawn:
		return nil, refusal.New(refusal.Conflict, "Adjustment %d has been withdrawn already.", number).Advise("To have it count, make it again.")
	}
	if reason, err = TidyWords("reason", reason); err != nil {
		return nil, err
	}
	return []events.Event{{Fact: events.AdjustmentWithdrawn{League: s.ID, Number: number, Reason: reason}}}, nil
}
