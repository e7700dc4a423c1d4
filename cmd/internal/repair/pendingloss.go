package repair

import (
	"path/filepath"

	"github.com/rogpeppe/go-internal/robustio"

	"cardroom.example/cardroom.git/cmd/internal/folder"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
)

// A backup can fill a gap in the log only until something new is written there. So a repair's
// loss is noted in the club's folder, and the club takes no command until a later repair
// has filled the gap, or the director has chosen to go on without what was lost.

// PendingLoss returns the report of the repair whose loss awaits the director's choice, or nil.
func PendingLoss(dir string) *Repaired {
	report := folder.ReadNote[Repaired](dir, folder.LossFile)
	if report.Lost == nil {
		return nil
	}
	return &report
}

// AcceptLoss lets a club go on without what a repair could not bring back.
func AcceptLoss(dir string) error { return robustio.RemoveAll(filepath.Join(dir, folder.LossFile)) }

// noteLoss makes a repair's loss the pending one. A repair with no loss leaves none pending.
func noteLoss(dir string, report Repaired) error {
	if report.Lost == nil {
		return AcceptLoss(dir)
	}
	return folder.WriteNote(dir, folder.LossFile, report)
}

// MustHaveNoLoss refuses to go on with a club whose loss awaits the director's choice.
func MustHaveNoLoss(dir string) error {
	pending := PendingLoss(dir)
	if pending == nil {
		return nil
	}
	return refusal.New(refusal.Conflict, "The end of the club's record is missing: a repair found no whole copy of what happened from event %d on.", pending.Lost.FirstEvent).
		Advise("If you have a backup, {use %s|repair with it}. If not, go on without what was lost{, with %s}.", remedy.Run("repair").With("from", "FILE"), remedy.Run("repair").With("accept-loss", true))
}

// stillMissing returns what is left of an earlier loss now that the log ends at head, or nil if all of it is back.
func (l *Loss) stillMissing(head events.Head) *Loss {
	switch {
	case head.Position >= l.LastMessage:
		return nil
	case head.Position+1 == l.FirstMessage:
		return l
	}
	rest := *l
	rest.FirstMessage = head.Position + 1
	rest.FirstEvent = head.Seq + 1
	rest.What = nil // it counted events that are now back
	rest.PlainWhat = nil
	return &rest
}

// include adds an earlier loss, whose witnesses the earlier repair has moved away.
func (l *Loss) include(earlier *Loss) {
	if l == nil || earlier == nil || earlier.LastMessage <= l.LastMessage {
		return
	}
	l.LastMessage = earlier.LastMessage
	l.LastEvent = earlier.LastEvent
	l.What = append(l.What, earlier.What...)
	l.PlainWhat = append(l.PlainWhat, earlier.PlainWhat...)
}
