package projections

import (
	"context"
	"slices"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/card"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/projections/internal/wording"
)

// A Sheet is a scorekeeper's whole view: a real-card table as a spectator sees it, with every seat's moves.
type Sheet struct {
	Glance
	Ending []Step   `json:"ending,omitzero"` // of the last hand that has ended
	News   []string `json:"news,omitzero"`   // who has lately come to the table or left it

	Mark    int64 `json:"mark"`    // for the next entry to follow; see league.Tournament.Mark
	Version int64 `json:"version"` // of two views with different marks, the later has the greater

	Keys    card.Pile     `json:"keys,omitzero"`    // a card for each that need be told apart
	Gists   []string      `json:"gists,omitzero"`   // the verbs that can open a summary at this table
	LowSum  int           `json:"low_sum,omitzero"` // a summary whose scores add up to less is to be queried
	Summary bool          `json:"summary,omitzero"` // the hand has been begun as one
	Coming  []league.Turn `json:"coming,omitzero"`  // the hand's next turns, as far as they are certain
	Opening []league.Turn `json:"opening,omitzero"` // and those of the hand after it
}

// Sheet returns what a scorekeeper's link shows.
func (db *DB) Sheet(ctx context.Context, link league.Link) (Sheet, error) {
	return ask(ctx, db, func(r *rows) (s Sheet, _ error) {
		t, err := r.tournament(ctx, link.Tournament)
		if err != nil {
			return s, err
		}
		s.Mark = t.Mark(link.Table)
		s.Version = s.Mark
		if n := len(r.undone); n > 0 { // only an undo takes a mark back
			s.Version = max(s.Mark, r.undone[n-1].Seq)
		}
		if s.Glance, _, err = r.glance(ctx, t, events.Spot{Table: link.Table}, Watcher{}); err != nil || s.Table == nil {
			return s, err
		}
		if hand, err := t.Hand(r.leagueInputs(), link.Table); err == nil && s.Cards == events.RealCards {
			s.lookAhead(hand)
		}
		if last := s.Table.Last; last != nil {
			ending, err := r.showdown(ctx, last.ID, Watcher{Spectator: true})
			if err != nil {
				return s, err
			}
			s.Ending = ending.Steps
		}
		if s.Continuous {
			s.News, err = r.comingsAndGoings(ctx, t, s)
		}
		return s, err
	})
}

// lookAhead adds what a sheet needs to go on taking entries while it is out of touch.
func (s *Sheet) lookAhead(hand league.Hand) {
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

	fresh := league.Hand{Hand: engine.Begin(hand.Game(), hand.Start())}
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

// leastNews is how many moves a sheet tells of, unless the last command made more.
const leastNews = 2

// comingsAndGoings words the moves to and from a table since its last hand, oldest first.
func (r *rows) comingsAndGoings(ctx context.Context, t *league.Tournament, s Sheet) (news []string, _ error) {
	latest, err := r.recentEvents(ctx, t)
	var command int64
	for _, e := range latest {
		f, moved := e.Fact.(events.PlayerMoved)
		if !moved || f.From.Table != s.Table.Table && f.To.Table != s.Table.Table {
			continue
		}
		playedSince := len(s.Ending) > 0 && e.Seq < s.Ending[0].Seq
		if playedSince || len(news) >= leastNews && e.Command != command {
			break
		}
		news, command = append(news, e.Time.Format("15:04 ")+wording.Movement(f, r.club.Name)), e.Command
	}
	slices.Reverse(news)
	return news, err
}
