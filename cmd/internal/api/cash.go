package api

import (
	"context"
	"fmt"

	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/cmd/internal/export"
	"cardroom.example/cardroom.git/cmd/internal/usage"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/league/tournament"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/view"
)

// The routes for a night's money. Who has paid is for the director and their helpers alone.
var (
	Rebuy = action("tournament/rebuy", Assistant|Director, usage.Help{
		Short: "Sell a freezeout's player another starting stack",
		Long: `It is for someone with no more than a starting stack, while late entry is open.
One who is out is back in, and that knockout and its bounty are taken back.`,
		Example: "cardroom tournament rebuy cup Cy",
		Args:    usage.Args{usage.Tournament, usage.Entrant},
	}, changed[tournament.Rebuy])

	AddOn = action("tournament/add-on", Assistant|Director, usage.Help{
		Short:   "Sell a freezeout's players their add-on, while late entry is open",
		Example: "cardroom tournament add-on cup Ann Bo",
		Args:    usage.Args{usage.Tournament, {Word: "PLAYER", Key: "players", Takes: usage.Entrants, Repeats: true}},
	}, changed[tournament.AddOn])

	Pay = action("tournament/paid", Assistant|Director, usage.Help{
		Short: "Note that players have paid what they owe so far",
		Long:  "For someone who is named and has paid too much, it notes that they have had their refund.",
		Example: `cardroom tournament paid cup Ann Bo
cardroom tournament paid cup --all
cardroom tournament paid cup Bo --back`,
		Args: usage.Args{usage.Tournament, {Word: "PLAYER", Key: "players", Takes: usage.Entrants, Optional: true, Repeats: true}},
		Flags: []usage.Flag{
			{Key: "all", Help: "everyone who owes"},
			{Key: "back", Help: "take back their last payment, which was noted by mistake"},
		},
	}, paid)
	Cash = question("tournament/cash", Assistant|Director, read(showCash))

	_ = question("export/cash", Assistant|Director, func(ctx context.Context, c caller, in cashAs) (File, error) {
		cash, err := read(showCash)(ctx, c, in.CashOf)
		if err != nil {
			return File{}, err
		}
		return c.save(ctx, export.Cash(cash), Naming{}, cash.Tournament+" cash", in.Format)
	})
)

// CashOf is the query for the treasurer's sheet.
type CashOf struct {
	Of
	Float   string `schema:"float,omitempty"`   // what the box began with
	Counted string `schema:"counted,omitempty"` // what is in it now
}

type cashAs struct {
	CashOf
	Format string `schema:"format"`
}

func showCash(tx *projections.Tx, _ caller, in CashOf) (_ view.Cash, err error) {
	var box view.Box
	if in.Float != "" {
		if box.Float, err = inBox(in.Float); err != nil {
			return view.Cash{}, err
		}
	}
	if in.Counted != "" {
		counted, err := inBox(in.Counted)
		if err != nil {
			return view.Cash{}, err
		}
		box.Counted = &counted
	}
	return view.CashOf(tx, in.Tournament, box)
}

const maxInBox events.Hundredths = 1_000_000_000_000_00

func inBox(typed string) (events.Hundredths, error) {
	amount, ok := events.ParseHundredths(typed)
	if !ok || amount < 0 || amount > maxInBox {
		return 0, refusal.New(refusal.Invalid, "A cash box cannot hold %s.", phrase.Quote(typed)).
			Advise("Give an amount such as 50 or 87.50, with no currency sign.")
	}
	return amount, nil
}

// Paid is the book after some payments, and a sentence for each.
type Paid struct {
	view.Cash
	Noted []string `json:"noted"`
}

func paid(tx *projections.Tx, _ caller, in tournament.Pay, done club.Outcome) (answer Paid, err error) {
	payments, err := factsOf[events.PlayerPaid](tx, done)
	if err != nil {
		return answer, err
	}
	for _, payment := range payments {
		answer.Noted = append(answer.Noted, tellPayment(tx.Club().Name(payment.Player), payment, tx.Club().Currency()))
	}
	answer.Cash, err = view.CashOf(tx, in.Tournament, view.Box{})
	return answer, err
}

func tellPayment(name string, p events.PlayerPaid, currency events.Currency) string {
	amount := currency.Format(max(p.Amount, -p.Amount))
	switch {
	case p.Back && p.Amount < 0:
		return fmt.Sprintf("The payment of %s by %s is taken back.", amount, name)
	case p.Back:
		return fmt.Sprintf("The refund of %s to %s is taken back.", amount, name)
	case p.Amount < 0:
		return fmt.Sprintf("%s has been refunded %s.", name, amount)
	}
	return fmt.Sprintf("%s has paid %s.", name, amount)
}
