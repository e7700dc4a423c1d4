package club

import (
	"context"
	"time"

	"cardroom.example/cardroom.git/cmd/internal/backup"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
)

// A Proof is how much of the log was found to be whole.
type Proof struct {
	Events   int64  `json:"events"`
	Messages uint64 `json:"messages"`
	Hands    int    `json:"hands"`
	Hash     string `json:"hash"`             // of the last message
	Rebuilt  bool   `json:"rebuilt,omitzero"` // the projections differed from a fresh fold
	Noted    *Noted `json:"noted,omitzero"`

	AutoBackup BackupCheck `json:"auto_backup,omitzero"`
}

// Noted is what a receipt vouches for: one hand, or else the whole log up to an event.
type Noted struct {
	Receipt events.Receipt `json:"receipt"`
	Hand    events.HandID  `json:"hand,omitzero"`
	Seq     int64          `json:"seq"`
	Time    time.Time      `json:"time"`
	Undone  bool           `json:"undone"` // what it ends with has since been taken back, in the open
}

// Verify checks the whole log, the journal and the projections, and unless it
// is empty that a receipt comes from the log. It mends the automatic backup too.
func (c *Club) Verify(ctx context.Context, receipt events.Receipt) (Proof, error) {
	found, err := c.log.Verify(ctx, receipt)
	proof := Proof{Events: found.Head.Seq, Messages: found.Head.Position, Hands: found.Hands, Hash: found.Head.Hash.String()}
	if err == nil {
		proof.Rebuilt, err = c.DB.Check(ctx)
	}
	if err == nil {
		err = c.verifyJournal(ctx)
	}
	if err == nil {
		err = c.MustHaveNoLoss()
	}
	if err == nil {
		proof.AutoBackup = c.verifyAutoBackup(ctx)
	}
	switch e := found.Noted; {
	case err != nil || receipt == "":
	case e == nil:
		err = refusal.New(refusal.Conflict, "The log agrees with itself, but nothing in it has the receipt %s.", receipt).
			Advise("If that was copied down rightly, and at this club, the record has been changed since.")
	default:
		proof.Noted = &Noted{Receipt: receipt, Seq: e.Seq, Time: e.Time, Undone: found.Undone}
		if ended, ok := e.Fact.(events.HandEnded); ok && ended.Receipt == receipt {
			proof.Noted.Hand = e.Hand
		}
	}
	return proof, c.noteDamage(err)
}

// CheckLog is the part of Verify that finds damage, and leaves the projections alone.
func (c *Club) CheckLog(ctx context.Context) error {
	_, err := c.log.Verify(ctx, "")
	if err == nil {
		err = c.verifyJournal(ctx)
	}
	return c.noteDamage(err)
}

// Damage returns what has been found wrong with a folder's club, and not yet repaired.
func Damage(dir string) error {
	if damage := readNote[*refusal.Error](dir, damageFile); damage != nil {
		return damage
	}
	return nil
}

// noteDamage has the club refused until it is repaired, since most commands
// read too little to find the damage for themselves.
func (c *Club) noteDamage(err error) error {
	if damage, ok := refusal.From(err); ok && damage.Code == refusal.Damaged {
		_ = writeNote(c.opts.Dir, damageFile, damage) // it is being reported in any case
	}
	return err
}

func (c *Club) verifyJournal(ctx context.Context) error {
	end, err := backup.Read(c.journal.Copy(), nil)
	if refusal.Is(err, refusal.Upgrade) { // this version has just written to it
		err = refusal.New(refusal.Damaged, "Its first line has been changed.")
	}
	if err != nil {
		return journalDamage(err)
	}
	return c.log.Confirm(ctx, end)
}
