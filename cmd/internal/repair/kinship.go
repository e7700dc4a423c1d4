package repair

import (
	"context"
	"errors"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"slices"

	"cardroom.example/cardroom.git/cmd/internal/backup"
	"cardroom.example/cardroom.git/cmd/internal/folder"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/projections"
)

// These say why a repair cannot use a backup that is whole.
var (
	errAnotherClub = errors.New("it is a backup of another club")
	errPlayedApart = errors.New("it and this club have each been played on since they parted, and the two cannot be joined")
)

// A kinship is what a damaged folder still knows of its club, by which a repair tells that club's backups from others.
type kinship struct {
	hashes    map[uint64][]events.Hash // that some copy gives for the message at each position
	settled   map[uint64]events.Hash   // of the messages that both the log and the journal hold whole
	foundings []events.Event           // the club's first event, as each of the folder's databases has it
}

func newKinship(ctx context.Context, dir string, journalled, stored []*backup.Piece) *kinship {
	k := &kinship{hashes: map[uint64][]events.Hash{}, settled: map[uint64]events.Hash{}}
	k.learn(journalled)
	k.learn(stored)

	inJournal := map[events.Hash]bool{}
	for _, piece := range journalled {
		inJournal[piece.Hash] = true
	}
	for _, piece := range stored {
		if inJournal[piece.Hash] {
			k.settled[piece.Position] = piece.Hash
		}
	}

	kept, _ := fs.Glob(os.DirFS(dir), folder.KeptPrefix+"*/"+folder.DatabaseFile) // the pattern is well formed
	for _, name := range append(kept, folder.DatabaseFile) {
		_, first, _ := projections.Remains(ctx, filepath.Join(dir, name), math.MaxInt64)
		if first.Fact != nil {
			k.foundings = append(k.foundings, first)
		}
	}
	return k
}

// learn notes messages that are the club's. Each also vouches for the one before it, which may itself be lost.
func (k *kinship) learn(pieces []*backup.Piece) {
	for _, piece := range pieces {
		k.hashes[piece.Position] = append(k.hashes[piece.Position], piece.Hash)
		k.hashes[piece.Position-1] = append(k.hashes[piece.Position-1], piece.Prev)
	}
}

// check returns why a backup's messages must not be mixed with the club's, if they must not.
func (k *kinship) check(pieces []*backup.Piece) error {
	if k.isAnotherClubs(pieces) {
		return errAnotherClub
	}
	for _, piece := range pieces {
		hash, settled := k.settled[piece.Position]
		if settled && hash != piece.Hash {
			return errPlayedApart
		}
	}
	return nil
}

// isAnotherClubs needs only one hash in common to say no, since each hash rests on every message before it.
func (k *kinship) isAnotherClubs(pieces []*backup.Piece) bool {
	compared := false
	for _, piece := range pieces {
		known := k.hashes[piece.Position]
		if slices.Contains(known, piece.Hash) {
			return false
		}
		compared = compared || known != nil
	}
	if compared {
		return true
	}
	// So little of the log is left that only a database can tell.
	if k.foundings == nil || len(pieces) == 0 || pieces[0].Position != 1 {
		return false
	}
	return !slices.ContainsFunc(k.foundings, func(founding events.Event) bool { return founds(pieces[0], founding) })
}
