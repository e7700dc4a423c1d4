package api

import (
	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/cmd/internal/usage"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/view"
)

// Naming is the part of a query that asks for an answer which is fit for a wider audience.
type Naming struct {
	ShortNames bool `schema:"short_names,omitempty"` // such as "Ann L.", and with no reason or claim
}

// withNames returns a read with the names that are asked for.
func (n Naming) withNames(tx *projections.Tx) *projections.Tx {
	if n.ShortNames {
		return tx.WithShortNames()
	}
	return tx
}

// Anonymised is what came of hiding a member's names or of showing them again, or what would.
type Anonymised struct {
	DryRun bool `json:"dry_run"`
	view.Anonymity
	Name string `json:"name,omitzero"` // that is shown again, once it is
}

// Anonymise is for a member who asks to be forgotten.
var Anonymise = previewable("player/anonymise", Director, usage.Help{
	Short: "Hide the names of a member who asks to be forgotten",
	Long: `From then on they are "Former member 12" in everything that Cardroom shows or sends out.
Results and receipts do not change. The club's own log and its backups still hold the name.`,
	Example: `cardroom player anonymise "Ann Lee" --dry-run
cardroom player anonymise "Ann Lee"
cardroom player anonymise "Former member 12" --back`,
	Args:   usage.Args{usage.Member},
	Flags:  []usage.Flag{{Key: "back", Help: "show their names again"}},
	DryRun: usage.ShowChanges,
	Label:  "Anonymise a member",
}, func(tx *projections.Tx, c caller, in league.Anonymise, done club.Outcome) (Anonymised, error) {
	facts, err := factsOf[events.PlayerAnonymised](tx, done)
	if err != nil {
		return Anonymised{}, err
	}
	player := facts[0].Player
	answer := Anonymised{DryRun: c.previewing()}
	if in.Back && !answer.DryRun {
		answer.Name = tx.Club().Name(player)
	}
	answer.Anonymity, err = view.AnonymityOf(tx, player)
	return answer, err
})
