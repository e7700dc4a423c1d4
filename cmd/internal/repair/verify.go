package repair

import (
	"context"
	"time"

	"cardroom.example/cardroom.git/cmd/internal/backup"
	"cardroom.example/cardroom.git/cmd/internal/folder"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/events/store"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/view"
)

// A Proof is how much of the log was found to be whole.
type Proof struct {
	Events   int64  `json:"events"`
	Messages uint64 `json:"messages"`
	Hands    int    `json:"hands"`
	Hash     string `json:"hash"`             // of the last message
	Rebuilt  bool   `json:"rebuilt,omitzero"` // the projections differed from a fresh fold
	Noted    *Noted `json:"noted,omitzero"`

	AutoBackup backup.Check `json:"auto_backup,omitzero"`
}

// Noted is what a receipt vouches for: one hand, or else the whole log up to an event.
type Noted struct {
	Receipt events.Receipt `json:"receipt"`
	Hand    events.HandID  `json:"hand,omitzero"`
	Seq     int64          `json:"seq"`
	Time    time.Time      `json:"time"`
	Undone  bool           `json:"undone"` // what it ends with has since been taken back, in the open

	// As the public's check of the receipt has them:
	Stands     bool             `json:"stands"`
	Tournament string           `json:"tournament,omitzero"`
	Amendments []view.Amendment `json:"amendments"`
	Says       string           `json:"says"`
	Plain      string           `json:"plain"`
}

// A Checker looks for damage in a club that is open.
type Checker struct {
	Dir     string
	Log     *store.Log
	Journal *backup.Journal
	DB      *projections.DB
	Backups *backup.Keeper
}

// Verify checks the whole log, the journal and the projections, and unless it
// is empty that a receipt comes from the log. It mends the automatic backup too.
func (c Checker) Verify(ctx context.Context, receipt events.Receipt) (Proof, error) {
	found, err := c.Log.Verify(ctx, receipt)
	proof := Proof{Events: found.Head.Seq, Messages: found.Head.Position, Hands: found.Hands, Hash: found.Head.Hash.String()}
	if err == nil {
		proof.Rebuilt, err = c.DB.Check(ctx)
	}
	if err == nil {
		err = c.Journal.Verify(ctx, c.Log)
	}
	if err == nil {
		err = MustHaveNoLoss(c.Dir)
	}
	if err == nil {
		proof.AutoBackup = c.Backups.VerifyAuto(ctx)
	}
	switch e := found.Noted; {
	case err != nil || receipt == "":
	case e == nil:
		err = refusal.New(refusal.Conflict, "The log agrees with itself, but nothing in it has the receipt %s.", receipt).
			Advise("If that was copied down rightly, and at this club, the record has been changed since.")
	default:
		proof.Noted = &Noted{Receipt: receipt, Seq: e.Seq, Time: e.Time, Undone: found.Undone}
		err = c.DB.Visit(ctx, proof.Noted.check)
	}
	return proof, folder.NoteDamage(c.Dir, err)
}

// check adds whether the result that the receipt was given for still stands.
func (n *Noted) check(tx *projections.Tx) error {
	check, err := view.CheckReceipt(tx, n.Receipt)
	if refusal.Is(err, refusal.NotFound) { // Any message's hash makes a receipt, and most are of no result.
		says := remedy.Say("%s is the receipt of the log as it was at %s, and of no night or hand.", n.Receipt, phrase.Moment(n.Time))
		n.Stands, n.Says, n.Plain = !n.Undone, says.Terminal, says.Plain
		return nil
	}
	n.Hand, n.Tournament = check.Hand, check.Tournament
	n.Stands, n.Amendments, n.Says, n.Plain = check.Stands, check.Amendments, check.Says, check.Plain
	return err
}

// CheckLog is the part of Verify that finds damage, and leaves the projections alone.
func (c Checker) CheckLog(ctx context.Context) error {
	_, err := c.Log.Verify(ctx, "")
	if err == nil {
		err = c.Journal.Verify(ctx, c.Log)
	}
	return folder.NoteDamage(c.Dir, err)
}
