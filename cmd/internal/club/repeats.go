package club

import (
	"context"
	"hash/maphash"

	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
)

// learnAfter is how many ids a writer looks up before it pays to learn them all.
const learnAfter = 100

// usedIDs spares a busy writer asking SQLite about every new id. It holds a
// hash of each id that has been seen, so what it lacks has certainly not landed.
type usedIDs struct {
	asked  int
	seed   maphash.Seed
	hashes map[uint64]bool // nil until they have been learned
}

// learnIDs is for between messages, when the projections have every id. It
// does nothing on a shared log, where others use ids too.
func (w *writer) learnIDs(ctx context.Context) error {
	if w.used.hashes != nil || w.used.asked < learnAfter || w.log.Shared() {
		return nil
	}
	used := usedIDs{seed: maphash.MakeSeed(), hashes: map[uint64]bool{}}
	err := w.db.EachCommand(ctx, func(id string) { used.mayHold(id) })
	if err == nil {
		w.used = used
	}
	return err
}

// mayHold notes an id, and reports whether it has to be looked up.
func (u *usedIDs) mayHold(id string) bool {
	if u.asked++; u.hashes == nil {
		return true
	}
	hash := maphash.String(u.seed, id)
	seen := u.hashes[hash]
	u.hashes[hash] = true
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
	case landed.Digest == j.digest:
		return Outcome{Span: landed.Span, Repeat: !j.unsure}, nil
	}
	return Outcome{}, refusal.New(refusal.Conflict, "The id %s has been used for a different command.", phrase.Quote(j.ID)).
		Advise("Give each command an --id of its own, or none.")
}
