package api

import (
	"context"

	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/projections"
)

// After is the query for a page of the log.
type After struct {
	Seq int64 `schema:"after"`
}

// Noted is the query for a check of the log, and perhaps of a receipt.
type Noted struct {
	Receipt events.Receipt `schema:"receipt,omitempty"`
}

// The routes for the log.
var (
	Log = question("log/export", func(ctx context.Context, c caller, in After) (projections.Page, error) {
		return c.DB.Log(ctx, in.Seq)
	})
	VerifyLog = question("log/verify", func(ctx context.Context, c caller, in Noted) (club.Proof, error) {
		return c.Verify(ctx, in.Receipt)
	})
)
