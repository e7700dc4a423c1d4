package view

import (
	"cmp"
	"slices"
	"time"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/card"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/internal/wording"
)

// A Sheet is a scorekeeper's whole view: a real-card table as a spectator sees it, with every seat's moves.
type Sheet struct {
	Glance
	Continuous bool                `json:"continuous,omitzero"` // its table plays on until it is broken up
	Actions    []tournament.Action `json:"actions"`             // that the format has

	Ending  []Step          `json:"ending,omitzero"`  // of the last hand that has ended
	Outcome *engine.Outcome `json:"outcome,omitzero"` // of that hand, as it was played
	News    []Headline      `json:"news,omitzero"`    // who has lately come to the table, left it, gone out or been paid

	Winners []string `json:"winners,omitzero"` // of the tournament, once it has finished
	Coins   int      `json:"coins,omitzero"`   // that a count must add up to, if that is known

	Mark    int64 `json:"mark"`    // for the next entry to follow
	Version int64 `json:"version"` // of two views with different marks, the later has the greater

	Keys    card.Pile         `json:"keys,omitzero"`    // a card for each that need be told apart
	Gists   []string          `json:"gists,omitzero"`   // the verbs that can open a summary at this table
	LowSum  int               `json:"low_sum,omitzero"` // a summary whose scores add up to less is to be queried
	Summary bool              `json:"summary,omitzero"` // the hand has been begun as one
	Coming  []tournament.Turn `json:"coming,omitzero"`  // the hand's next turns, as far as they are certain
	Opening []tournament.Turn `json:"opening,omitzero"` // and those of the hand after it
}

// SheetOf returns what a scorekeeper's link shows.
func SheetOf(tx *projections.Tx, link league.Link) (s Sheet, _ error) {
	t, err := tx.Tournament(link.Tournament)
	if err != nil {
		return s, err
	}
	s.Continuous, s.Actions = t.Continuous(), t.Outline(tx.Env()).Actions
	s.Mark = t.LastChangeAt(link.Table)
	s.Winners = winnersOf(tx, t)
	if freezeout, ok := t.Freezeout(); ok {
		s.Coins = freezeout.CountsShouldReach(link.Table)[link.Table].Coins
	}
	s.Version = s.Mark
	if undos := tx.Undos(); len(undos) > 0 { // only an undo takes a mark back
		s.Version = max(s.Mark, undos[len(undos)-1].Seq)
	}
	var hand tournament.Hand
	if s.Glance, hand, err = glanceFrom(tx, t, events.Spot{Table: link.Table}, Watcher{}); err != nil || s.Table == nil {
		return s, err
	}
	if hand.Hand != nil && s.Cards == events.RealCards {
		s.lookAhead(hand)
	}
	if last := s.Table.Last; last != nil {
		hand, err := tx.StoredHand(last.ID.String())
		if err != nil {
			return s, err
		}
		ending, err := showdownOf(tx, hand, Watcher{Spectator: true})
		if err != nil {
			return s, err
		}
		s.Ending, s.Outcome = ending.Steps, ending.Outcome
	}
	if s.Continuous {
		s.News, err = comingsAndGoings(tx, t, s)
	}
	return s, err
}

// lookAhead adds what a sheet needs to go on taking entries while it is out of touch.
func (s *Sheet) lookAhead(hand tournament.Hand) {
	rules := hand.Game().Rules()
	for _, c := range rules.Deck {
		if rules.SuitsOptional {
			c = card.Of(c.Rank(), card.NoSuit)
		}
		if !s.Keys.Has(c) {
			s.Keys = append(s.Keys, c)
		}
	}
	s.Summary, s.Coming = hand.IsSummary(), hand.Coming()
	s.LowSum = hand.LowSum()

	fresh := tournament.Hand{Hand: engine.Begin(hand.Game(), hand.Start())}
	if len(fresh.ToAct()) > 1 { // and so it does not matter who is first
		s.Opening = fresh.Coming()
	}
	if fresh.Play(engine.Move{Verb: engine.Summary}) != nil { // the game has none
		return
	}
	for _, move := range fresh.View(engine.Viewer{}).AppendLegal(nil, fresh.ToAct()[0]) {
		if !slices.Contains(s.Gists, move.Verb) {
			s.Gists = append(s.Gists, move.Verb)
		}
	}
}

// winnersOf returns nobody until a tournament has finished.
func winnersOf(tx *projections.Tx, t *tournament.Tournament) (names []string) {
	if t.State != tournament.Finished {
		return nil
	}
	for _, standing := range t.Standings() {
		if standing.Won && standing.Place == 1 {
			names = append(names, tx.Club().Name(standing.Player))
		}
	}
	return names
}

// leastNews is how many comings and goings a sheet tells of, unless the last command made more.
const leastNews = 2

// comingsAndGoings words the moves to and from a table, and its knockouts, since its last hand, oldest first.
func comingsAndGoings(tx *projections.Tx, t *tournament.Tournament, s Sheet) (news []Headline, _ error) {
	latest, err := recentEvents(tx, t)
	var command int64
	for _, e := range latest {
		if !comesOrGoes(t, s.Table.Table, e.Fact) {
			continue
		}
		playedSince := len(s.Ending) > 0 && e.Seq < s.Ending[0].Seq
		if playedSince || len(news) >= leastNews && e.Command != command {
			break
		}
		news = append(news, Headline{News: wording.Tell(e, wordingOf(tx, t)), Seq: e.Seq, Time: e.Time})
		command = e.Command
	}
	slices.Reverse(news)
	return news, err
}

// comesOrGoes reports whether a fact brings a player or coins to a table, or takes them from it.
func comesOrGoes(t *tournament.Tournament, table int, fact events.Fact) bool {
	switch f := fact.(type) {
	case events.PlayerMoved:
		return f.From.Table == table || f.To.Table == table
	case events.PlayerOut:
		now, _ := t.Whereabouts(f.Player)
		return now.Out && now.LastTable == table
	case events.CoinsMoved: // which the table must hand over itself
		from, _ := t.Whereabouts(f.From)
		to, _ := t.Whereabouts(f.To)
		return from.Spot.Table == table || to.Spot.Table == table
	}
	return false
}

// Entered is who made an entry, and when.
type Entered struct {
	By     string    `json:"by"` // a player with the sheet, a helper, "the scorekeeper" for a table's own link, or "the director"
	Helper string    `json:"helper,omitzero"`
	Time   time.Time `json:"time"`
}

// EnteredBy says who entered what an undo takes back. It returns nil where that goes without
// saying: for the entry of whoever undoes it, unless they are one of a table's scorekeepers.
func EnteredBy(tx *projections.Tx, undone events.Undone, helper string) (*Entered, error) {
	found, err := tx.Events(projections.Span{First: undone.First, Last: undone.First})
	if err != nil || len(found) == 0 {
		return nil, err
	}
	e := found[0]
	if e.By != events.ByScorekeeper && e.Helper == helper {
		return nil, nil
	}
	return &Entered{By: cmp.Or(keeperName(tx, e.Keeper), e.Author()), Helper: e.Helper, Time: e.Time}, nil
}
