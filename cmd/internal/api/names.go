package api

import (
	"cardroom.example/cardroom.git/projections"
)

// Naming is the part of a query that asks for an answer which is fit for a wider audience.
type Naming struct {
	ShortNames bool `schema:"short_names,omitempty"` // such as "Ann L.", and with no reason or claim
}

// of returns a read with the names that are asked for.
func (n Naming) of(tx *projections.Tx) *projections.Tx {
	if n.ShortNames {
		return tx.WithShortNames()
	}
	return tx
}
