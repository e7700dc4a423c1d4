package backup

import (
	"context"
	"errors"
	"path/filepath"

	"cardroom.example/cardroom.git/cmd/internal/folder"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/events/store"
)

// The journal in a club's own folder is its running backup. It is also the witness
// that the log has lost nothing, since JetStream would not say.

// OpenWitness opens a folder's journal, and refuses a log that does not hold all that the journal does.
func OpenWitness(ctx context.Context, dir string, log *store.Log) (*Journal, error) {
	opened, err := OpenJournal(filepath.Join(dir, folder.JournalFile))
	if err != nil {
		return nil, journalDamage(err)
	}
	if err = log.Confirm(ctx, opened.Head()); refusal.Is(err, refusal.Damaged) || log.Gaps() {
		err = diagnose(ctx, log, opened.Head())
	}
	if err != nil {
		return nil, errors.Join(err, opened.Close())
	}
	return opened, nil
}

// diagnose names the first bad message of a log that does not end as the journal says.
func diagnose(ctx context.Context, log *store.Log, journal events.Head) error {
	end, err := log.Read(ctx, events.Head{}, func(events.Message, events.Head) error { return nil })
	switch {
	case err != nil:
		return err
	case end.Position < journal.Position:
		return folder.LogDamaged("The log is damaged at message %d. It ends before that one, and the journal goes on to message %d.", end.Position+1, journal.Position)
	case log.Confirm(ctx, journal) != nil:
		return folder.LogDamaged("The log and the journal disagree about message %d, so one of them has been changed.", journal.Position)
	}
	return nil
}

func journalDamage(err error) error {
	if damage, ok := refusal.From(err); ok && damage.Code != refusal.Upgrade {
		return refusal.New(refusal.Damaged, "The journal is damaged. %s", damage.Cause).Advise("{%s|A repair} writes it again, and keeps the old one.", remedy.Run("repair"))
	}
	return err
}

// KeepUp adds whatever the journal lacks, and syncs it. On a shared log, the projections may have folded more than the log is known to hold.
func (j *Journal) KeepUp(ctx context.Context, log *store.Log, folded uint64) (err error) {
	if head := j.Head(); head.Position < max(log.Length(), folded) {
		_, err = log.Read(ctx, head, j.Add)
	}
	return errors.Join(err, j.Sync())
}

// Verify reads the whole journal, and checks that the log holds what it ends with.
func (j *Journal) Verify(ctx context.Context, log *store.Log) error {
	end, err := Read(j.Copy(), nil)
	if refusal.Is(err, refusal.Upgrade) { // this version has just written to it
		err = refusal.New(refusal.Damaged, "Its first line has been changed.")
	}
	if err != nil {
		return journalDamage(err)
	}
	return log.Confirm(ctx, end)
}
