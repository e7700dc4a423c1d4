package club

import (
	"context"
	"hash/maphash"

	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
)

// learnAfter is how many ids a writer looks up before it pays to learn them all.
const learnAfter = 100

// usedIDs spares a busy writer asking SQLite about every new id. It sets a bit
// for each id that has been seen, so one whose bit is clear has certainly not landed.
// Without it, 200 writers make little more than half as many moves a second.
type usedIDs struct {
	asked int
	seed  maphash.Seed
	bits  *[1 << 18]uint64 // nil until they have been learned
}

// learnIDs is for between messages, when the projections have every id. It
// does nothing on a shared log, where others use ids too.
func (w *writer) learnIDs(ctx context.Context) error {
	if w.used.bits != nil || w.used.asked < learnAfter || w.log.Shared() {
		return nil
	}
	used := usedIDs{seed: maphash.MakeSeed(), bits: new([1 << 18]uint64)}
	err := w.db.EachCommand(ctx, func(id string) { used.mayHold(id) })
	if err == nil {
		w.used = used
	}
	return err
}

// mayHold notes an id, and reports whether it has to be looked up.
func (u *usedIDs) mayHold(id string) bool {
	if u.asked++; u.bits == nil {
		return true
	}
	hash := maphash.String(u.seed, id)
	word, bit := &u.bits[hash/64%uint64(len(u.bits))], uint64(1)<<(hash%64)
	seen := *word&bit != 0
	*word |= bit
	return seen
}

// repeat returns what came of a job whose id has landed, or else the zero Outcome.
func (w *writer) repeat(ctx context.Context, j *job) (Outcome, error) {
	if !w.used.mayHold(j.ID) {
		return Outcome{}, nil
	}
	switch landed, err := w.db.Command(ctx, j.ID); {
	case err != nil || landed.Digest == "":
		return Outcome{}, err
	case landed.Digest == j.digest && landed.Undone:
		return Outcome{Repeat: true, Undone: true}, nil
	case landed.Digest == j.digest:
		return Outcome{Span: landed.Span, Repeat: !j.unsure}, nil
	}
	return Outcome{}, refusal.New(refusal.Conflict, "The id %s has been used for a different command.", phrase.Quote(j.ID)).
		Advise("Give each command an %s of its own, or none.", remedy.Flag("id"))
}
