package club

import (
	"cmp"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/engine/notation"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/tournament"
)

// OfHand names the hand that a command is about.
type OfHand struct {
	Hand events.HandID `json:"hand,omitzero"`
}

// About implements Command.
func (o OfHand) About() (string, bool) { return o.Hand.Tournament, true }

// OpenDispute records a complaint about a hand, or else a table, or else a tournament.
type OpenDispute struct {
	OfHand
	By    string `json:"by"`
	Claim string `json:"claim"`
	At    *int   `json:"at,omitzero"`

	Tournament string `json:"tournament,omitzero"`
	Round      int    `json:"round,omitzero"` // of the table, if not the latest
	Table      int    `json:"table,omitzero"`
	Private    bool   `json:"private,omitzero"`
}

// About implements Command.
func (c OpenDispute) About() (string, bool) { return cmp.Or(c.Hand.Tournament, c.Tournament), true }

func (c OpenDispute) decide(t *turn) error {
	if err := c.checkSubject(t); err != nil {
		return err
	}
	if c.Table != 0 {
		c.Round = cmp.Or(c.Round, t.night.Round())
	}
	return t.do(t.night.OpenDispute(t.env, tournament.Complaint{
		Hand: c.Hand, Move: *cmp.Or(c.At, new(0)), Round: c.Round, Table: c.Table,
		By: c.By, From: t.from.Player, Claim: c.Claim, Private: c.Private,
	}))
}

func (c OpenDispute) checkSubject(t *turn) error {
	switch {
	case c.Hand.IsZero() && c.At != nil:
		return refusal.New(refusal.Invalid, "Only a hand has moves, and this dispute is not about one.").Advise("Name the hand, or leave the move out.")
	case c.Hand.IsZero():
		return nil
	case c.Tournament != "":
		return refusal.New(refusal.Invalid, "A hand's id names its tournament, and this names one besides.").Advise("Leave one out.")
	}
	return t.mustHaveMove(c.Hand, c.At)
}

// WithdrawDispute takes back a dispute that the player whose link it comes by has sent.
type WithdrawDispute struct {
	tournament.In
	Dispute int `json:"dispute"`
}

func (c WithdrawDispute) decide(t *turn) error {
	return t.do(t.night.Withdraw(t.from.Player, c.Dispute))
}

// mustHaveMove refuses a number that a hand's replay gives to none of its moves.
func (t *turn) mustHaveMove(id events.HandID, move *int) error {
	found, err := t.night.Case(id)
	if err != nil || move == nil {
		return err
	}
	stored, err := t.archive.hand(t.night.ID, found.ID)
	if err != nil {
		return err
	}
	game, err := t.env.Games.Find(t.night.Settings.Game)
	if err != nil {
		return err
	}
	_, err = engine.Resume(game, events.Facts(stored)).UpTo(*move)
	return err
}

// Rule decides a dispute.
type Rule struct {
	tournament.In
	Dispute  int                `json:"dispute"`
	Ruling   events.Ruling      `json:"ruling"`
	Reason   string             `json:"reason"`
	Amounts  []league.Amount    `json:"amounts,omitzero"`  // to adjust by
	File     []byte             `json:"file,omitzero"`     // the record to correct a hand with
	Encoding string             `json:"encoding,omitzero"` // of that file, if it is not UTF-8
	Totals   []tournament.Total `json:"totals,omitzero"`   // to correct a table with
	Coins    bool               `json:"coins,omitzero"`    // those are the coins that each player has left
}

func (c Rule) decide(t *turn) (err error) {
	ruling := tournament.Ruling{Ruling: c.Ruling, Reason: c.Reason, Amounts: c.Amounts, Totals: c.Totals, Coins: c.Coins}
	dispute, err := t.night.Dispute(c.Dispute)
	if err != nil {
		return err
	}
	if c.Ruling == events.Correct && !dispute.Hand.IsZero() && c.Totals == nil {
		ruling.Write = func(hand *engine.Hand) string { return notation.Write(hand) }
		if ruling.Record, err = c.onlyRecord(t.env.Games); err != nil {
			return err
		}
	}
	return t.do(t.night.Rule(t.env, c.Dispute, ruling))
}

func (c Rule) onlyRecord(games engine.Games) (*engine.Hand, error) {
	records, err := notation.ReadIn(c.Encoding, games, c.File)
	if err != nil {
		return nil, err
	}
	var hand *engine.Hand
	for record := range records {
		switch {
		case hand != nil:
			return nil, refusal.New(refusal.Invalid, "A second record starts at line %d, and a hand is replaced by one.", record.Line).Advise("Leave only the right one in the file.")
		case record.Fault != nil:
			refused := refusal.New(refusal.Illegal, "The record is not legal, so it cannot replace the hand.").Advise("Mend the file, and rule again.")
			refused.Details = []string{record.Fault.AtLine(record.FaultLine)}
			return nil, refused
		}
		hand = record.Hand
	}
	return hand, nil
}
