package view

import (
	"slices"
	"sync"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/internal/wording"
)

// A Bulletin is what the room should be told of one command: who is out, and who moves where.
type Bulletin struct {
	News []string       `json:"news"`
	Told []wording.News `json:"told"` // the same news, as data
}

// BulletinOf tells of the command that has a span of the log.
func BulletinOf(tx *projections.Tx, of projections.Span) (Bulletin, error) {
	landed, err := tx.Events(of)
	landed = slices.DeleteFunc(landed, func(e events.Event) bool { return e.Tournament == 0 || !e.Hand.IsZero() })
	if err != nil || len(landed) == 0 {
		return Bulletin{}, err
	}
	t, err := tx.Tournament(landed[0].Tournament)
	if err != nil {
		return Bulletin{}, err
	}
	return announce(tx, t, landed), nil
}

func announce(tx *projections.Tx, t *tournament.Tournament, happened []events.Event) (bulletin Bulletin) {
	c := wordingOf(tx, t)
	for _, e := range happened {
		news := wording.Tell(e, c)
		if news.Says == "" {
			continue
		}
		if replaced(t, news.Dispute, e.Seq) {
			news.Says += " (replaced)"
			news.Plain += " (replaced)"
		}
		bulletin.News = append(bulletin.News, news.Says)
		bulletin.Told = append(bulletin.Told, news)
	}
	return bulletin
}

// wordingOf returns what any sentence about a tournament needs.
func wordingOf(tx *projections.Tx, t *tournament.Tournament) wording.Context {
	outline := sync.OnceValue(func() tournament.Outline { return t.Outline(tx.Env()) })
	return wording.Context{Name: tx.Club().Name, Night: wordedNight{tx, t, outline}, Tournament: t.Name, Round: t.Round(), Currency: tx.Club().Currency()}
}

// A wordedNight is a tournament as a wording.Night. Few sentences need its outline, so that is made only on demand.
type wordedNight struct {
	tx      *projections.Tx
	t       *tournament.Tournament
	outline func() tournament.Outline
}

func (n wordedNight) Unit() string       { return n.outline().Unit }
func (n wordedNight) BreaksTables() bool { return n.t.Continuous() }

func (n wordedNight) EnteredOtherwise(player events.PlayerID) bool {
	return n.t.EnteredOtherwise(n.tx.Club(), player)
}

func (n wordedNight) HandSeats(id events.HandID) []events.Chair {
	hand, _ := n.t.Case(id) // A hand that has been undone has no seats.
	return hand.Players
}

func (n wordedNight) TableSeats(round, number int) (seats []events.Chair) {
	table, _ := n.t.Table(n.tx.Env(), round, number) // A table whose seating has been undone has no seats.
	for _, seat := range table.Seats {
		seats = append(seats, events.Chair{Seat: seat.Seat, Player: seat.Player})
	}
	return seats
}

// replaced reports whether a dispute has been ruled on since seq. News of anything else has the number 0.
func replaced(t *tournament.Tournament, number int, seq int64) bool {
	if number == 0 {
		return false
	}
	dispute, err := t.Dispute(number)
	return err == nil && dispute.Decision().Event.Seq > seq
}

// A Change is something other than play that has moved a place or a prize, or that may yet.
type Change struct {
	Says   remedy.Text
	Hand   events.HandID // that it is about, if any
	Reason string        // the director's own words, unless those are withheld

	OfDispute bool // it is a ruling on one, or one that awaits a ruling
	IsPlayOff bool // it is the extra hands that broke a tie in a table's first totals
}

// Changes returns a tournament's changes that still count, and then its open disputes. It tells no claim.
func Changes(tx *projections.Tx, t *tournament.Tournament) (changes []Change) {
	c := wordingOf(tx, t)
	for _, e := range t.Changes {
		if _, finishes := e.Fact.(events.TournamentFinished); finishes { // A deal is told with the prizes.
			continue
		}
		news := wording.Tell(e, c)
		if news.Says != "" && !replaced(t, news.Dispute, e.Seq) {
			says := remedy.Text{Terminal: news.Parts.String(), Plain: news.Parts.Plain()}
			totalled, isTotals := e.Fact.(events.TableTotalled)
			changes = append(changes, Change{
				Says: says, Hand: news.Hand, Reason: news.Reason,
				OfDispute: news.Dispute != 0, IsPlayOff: isTotals && totalled.Was == nil,
			})
		}
	}
	for _, d := range anyone.known(t.Disputes) {
		if d.IsOpen() {
			says := remedy.Say("{Dispute d%d, about %s,|A dispute about %s} is still to be ruled on.", d.Dispute, subject(d), subject(d))
			changes = append(changes, Change{Says: says, Hand: d.Hand, OfDispute: true})
		}
	}
	return changes
}
