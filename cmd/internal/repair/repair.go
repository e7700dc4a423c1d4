// Package repair finds damage in a club's log, builds the log again from whatever
// copies are whole, and restores a club from a backup.
package repair

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rogpeppe/go-internal/robustio"

	"cardroom.example/cardroom.git/cmd/internal/backup"
	"cardroom.example/cardroom.git/cmd/internal/disk"
	"cardroom.example/cardroom.git/cmd/internal/folder"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/events/store"
)

// looseFile holds the whole messages that a repair could find no place for. It is kept with what the repair replaced.
const looseFile = "loose.jsonl"

// A Repaired is what repair found, and did.
type Repaired struct {
	Events   int64    `json:"events"` // that the club now has
	Messages uint64   `json:"messages"`
	Rebuilt  []string `json:"rebuilt"`       // "log", "journal", or neither
	Kept     string   `json:"kept,omitzero"` // the folder that holds the old ones
	Lost     *Loss    `json:"lost,omitzero"`
}

// A repair is one under way.
type repair struct {
	opts    folder.Options
	work    string // the draft folder
	scratch string // the folder for what is salvaged from the store, and for backups that are unpacked
	heap    backup.Heap
	files   []*os.File
	kin     *kinship

	inStore   []*backup.Piece
	ours      map[events.Hash]bool // are in the store or the journal, and so can be no other club's
	claimed   uint64               // the last position that the store says it has
	unfit     bool                 // the store cannot be opened as it is
	staleRows bool                 // the projections hold what the chain does not
}

// Run makes the log and the journal the longest chain that verifies, from
// them, the automatic backup and any others. It deletes nothing that it replaces.
func Run(ctx context.Context, opts folder.Options, backups []string) (done Repaired, err error) {
	opts = opts.WithDefaults()
	opts.Create = len(backups) > 0
	lock, err := folder.Take(ctx, opts)
	if err != nil {
		return done, err
	}
	work := filepath.Join(opts.Dir, folder.Draft)
	r := &repair{opts: opts, work: work, scratch: work + "-salvage"}
	defer func() {
		for _, file := range r.files {
			file.Close()
		}
		// A draft that will not go is no reason to hide what the repair did.
		for _, draft := range []string{r.work, r.scratch} {
			if err := robustio.RemoveAll(draft); err != nil {
				opts.Warn("%s is no longer needed, and could not be deleted (%v).", draft, disk.RootCause(err))
			}
		}
		err = errors.Join(err, lock.Unlock())
	}()
	if slices.ContainsFunc(backups, beginsAClub) && isBlank(ctx, opts) {
		if err := removeBlank(opts.Dir); err != nil {
			return done, err
		}
	}
	if err := r.gather(ctx, backups); err != nil {
		return done, err
	}
	chain, loose, head, err := r.writeLongest()
	if err != nil {
		return done, err
	}
	done = Repaired{Events: head.Seq, Messages: head.Position, Lost: r.loss(ctx, chain, loose, head)}
	var earlier *Loss
	if pending := PendingLoss(opts.Dir); pending != nil {
		earlier = pending.Lost.stillMissing(head)
	}
	done.Lost.include(earlier)
	if err := r.replace(ctx, chain, &done); err != nil {
		return done, err
	}
	done.Lost = cmp.Or(done.Lost, earlier)
	if err := noteLoss(opts.Dir, done); err != nil {
		return done, err
	}
	return done, folder.ClearDamage(opts.Dir)
}

// gather fills the heap. The journal comes before the store, so that it wins a tie.
func (r *repair) gather(ctx context.Context, backups []string) error {
	if err := writeJournal(r.scratch, func(w io.Writer) error { return r.salvageStore(ctx, w) }); err != nil {
		return err
	}
	journalled, err := r.add(filepath.Join(r.opts.Dir, folder.JournalFile))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if r.inStore, err = r.add(filepath.Join(r.scratch, folder.JournalFile)); err != nil {
		return err
	}
	r.ours = map[events.Hash]bool{}
	for _, piece := range slices.Concat(journalled, r.inStore) {
		r.ours[piece.Hash] = true
	}
	r.kin = newKinship(ctx, r.opts.Dir, journalled, r.inStore)
	// What an earlier repair could not join up, this one may, if it has been given the missing piece.
	earlier, _ := fs.Glob(os.DirFS(r.opts.Dir), folder.KeptPrefix+"*/"+looseFile) // the pattern is well formed
	for _, path := range earlier {
		loose, err := r.add(filepath.Join(r.opts.Dir, path))
		if err != nil {
			return err
		}
		r.kin.learn(loose)
	}
	return r.gatherBackups(backups)
}

// gatherBackups stops at a backup that was given and cannot be used. It goes on without an automatic one that cannot.
func (r *repair) gatherBackups(given []string) error {
	for _, path := range given {
		if err := r.addBackup(path); err != nil {
			return refusal.New(refusal.Invalid, "{%s|That file} cannot be used: %s. Nothing has been changed.", path, clause(err)).
				Advise("Choose another backup of this club.")
		}
	}
	auto := backup.HistoryOf(r.opts.Dir).Auto.File
	if auto == "" {
		return nil
	}
	if err := r.addBackup(auto); err != nil {
		r.opts.Warn("The automatic backup %s cannot be used: %s. If anything is lost, plug in the right stick, and repair again before playing on.", auto, clause(err))
	}
	return nil
}

// clause words an error to follow a colon, though a backup's refusals are whole sentences about "it".
func clause(err error) string {
	cause := strings.TrimSuffix(disk.RootCause(err).Error(), ".")
	if rest, ok := strings.CutPrefix(cause, "It "); ok {
		return "it " + rest
	}
	return cause
}

// addBackup puts a backup's messages on the heap, if they are this club's.
func (r *repair) addBackup(path string) error {
	pieces, err := r.read(path)
	if err != nil {
		return err
	}
	if len(pieces) == 0 {
		return errors.New("it holds no whole message")
	}
	if err := r.kin.check(pieces); err != nil {
		return err
	}
	r.kin.learn(pieces)
	r.heap.Add(pieces)
	return nil
}

// add puts the messages of one of the club's own files on the heap, and returns them.
func (r *repair) add(path string) ([]*backup.Piece, error) {
	pieces, err := r.read(path)
	r.heap.Add(pieces)
	return pieces, err
}

func (r *repair) read(path string) ([]*backup.Piece, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	r.files = append(r.files, file)
	if backup.IsCompressed(file) {
		return r.readCompressed(file)
	}
	return backup.Pieces(file)
}

// readCompressed unpacks as much of a backup as it can into a file, since pieces are read again out of order.
func (r *repair) readCompressed(file io.Reader) ([]*backup.Piece, error) {
	unpacked, err := os.CreateTemp(r.scratch, "unpacked-")
	if err != nil {
		return nil, err
	}
	r.files = append(r.files, unpacked)
	if _, err := io.Copy(unpacked, backup.Unpack(file)); err != nil && !refusal.Is(err, refusal.Damaged) {
		return nil, err
	}
	return backup.Pieces(unpacked)
}

func (r *repair) salvageStore(ctx context.Context, to io.Writer) error {
	log, err := folder.Connect(ctx, r.opts, r.opts.Dir, false)
	r.unfit = err != nil
	if errors.Is(err, store.ErrNoStream) && store.Exists(r.opts.Dir) {
		log, err = folder.Connect(ctx, r.opts, r.opts.Dir, true) // it may be only its settings that are damaged, and not its messages
	}
	if err != nil {
		if errors.Is(err, store.ErrNoStream) || !r.opts.Shared() && !refusal.Is(err, refusal.Full) {
			return nil // it has nothing to give
		}
		return err
	}
	defer log.Close()
	if r.opts.Shared() && log.Length() > 0 {
		if err := folder.Remember(ctx, r.opts, log, backup.StartOf(filepath.Join(r.opts.Dir, folder.JournalFile))); err != nil && !refusal.Is(err, refusal.Damaged) {
			return err
		}
	}
	w := backup.NewWriter(to)
	r.claimed, err = log.Salvage(ctx, func(position uint64, data []byte) error {
		return w.Add(backup.Record{Position: position, Hash: sha256.Sum256(data), JSON: data})
	})
	return cmp.Or(err, w.End(events.Head{}))
}

// writeLongest writes the longest chain that verifies as the draft's journal.
func (r *repair) writeLongest() (chain, loose []*backup.Piece, head events.Head, err error) {
	for unsound := map[events.Hash]bool{}; ; {
		chain, loose = r.heap.Longest(unsound)
		var proof store.Proof
		err = writeJournal(r.work, func(to io.Writer) error {
			w := backup.NewWriter(to)
			for _, piece := range chain {
				m, err := piece.Message()
				if err == nil {
					err = proof.Add(m)
				}
				if err != nil {
					unsound[piece.Hash] = true
					return err
				}
				if err := w.Add(backup.Record{Position: proof.Head.Position, Hash: m.Hash, JSON: m.JSON}); err != nil {
					return err
				}
			}
			return w.End(proof.Head)
		})
		if !refusal.Is(err, refusal.Damaged) {
			return chain, loose, proof.Head, err
		}
	}
}

// replace puts the draft in place of whatever differs from it. At any point
// between its steps, the club is either whole or is refused until repaired again.
func (r *repair) replace(ctx context.Context, chain []*backup.Piece, done *Repaired) error {
	dir := r.opts.Dir
	same := func(a, b *backup.Piece) bool { return a.Hash == b.Hash }
	begins := r.claimed == uint64(len(r.inStore)) && len(r.inStore) <= len(chain) && slices.EqualFunc(r.inStore, chain[:len(r.inStore)], same)
	newLog := r.unfit || !begins || len(r.inStore) < len(chain)
	if r.opts.Shared() && len(chain) == 0 && done.Lost == nil {
		return folder.NoClub("the stream " + r.opts.Stream())
	}

	var replaced []string
	if newLog {
		done.Rebuilt = append(done.Rebuilt, "log")
	}
	if newLog && !r.opts.Shared() {
		if err := buildStore(ctx, r.opts, r.work); err != nil {
			return err
		}
		replaced = append(replaced, store.Folder)
	}
	if !r.journalIsWhole(chain) {
		done.Rebuilt = append(done.Rebuilt, "journal")
		replaced = append(replaced, folder.JournalFile)
	}
	if done.Lost != nil || r.staleRows {
		replaced = append(replaced, folder.DatabaseFile, folder.DatabaseFile+"-wal", folder.DatabaseFile+"-shm")
	}
	for _, file := range r.files { // some systems will not move one that is open
		file.Close()
	}
	if err := r.swap(replaced, done); err != nil || !newLog || !r.opts.Shared() {
		return err
	}
	if !begins {
		holds := phrase.Count(int(done.Events), "event")
		if done.Lost != nil {
			holds += ", and those that came after are lost"
		}
		return refusal.New(refusal.Damaged, "The stream %s has gaps or changes, and Cardroom deletes nothing from a server. The journal now holds %s.", r.opts.Stream(), holds).
			Advise("Put them in a new stream: %s.", remedy.Run("restore", filepath.Join(dir, folder.JournalFile)).With("club", "NEW-FOLDER").With("stream", "NEW-NAME"))
	}
	return restoreStream(ctx, r.opts)
}

// journalIsWhole reports whether the journal is sound, and holds the whole chain.
func (r *repair) journalIsWhole(chain []*backup.Piece) bool {
	file, err := os.Open(filepath.Join(r.opts.Dir, folder.JournalFile))
	if err != nil {
		return false
	}
	defer file.Close()
	end, err := backup.Read(file, nil)
	return err == nil && int(end.Position) == len(chain) && (len(chain) == 0 || end.Hash == chain[len(chain)-1].Hash)
}

// swap moves some of the club's files into a folder of their own, and the draft's into their places.
func (r *repair) swap(names []string, done *Repaired) (err error) {
	if names == nil {
		return nil
	}
	if done.Kept, err = os.MkdirTemp(r.opts.Dir, folder.KeptPrefix+r.opts.Now().Format("2006-01-02-")); err != nil {
		return err
	}
	if err := done.Lost.save(done.Kept); err != nil {
		return err
	}
	if done.Lost != nil { // before its witnesses are moved, in case the repair is cut short
		if err := noteLoss(r.opts.Dir, *done); err != nil {
			return err
		}
	}
	for _, name := range names {
		if err := install(r.opts.Dir, done.Kept, name); err != nil {
			return err
		}
		if err := install(r.work, r.opts.Dir, name); err != nil {
			return err
		}
	}
	return nil
}
