package repair

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"runtime"

	"github.com/rogpeppe/go-internal/robustio"

	"cardroom.example/cardroom.git/cmd/internal/backup"
	"cardroom.example/cardroom.git/cmd/internal/disk"
	"cardroom.example/cardroom.git/cmd/internal/folder"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/events/store"
	"cardroom.example/cardroom.git/projections"
)

// Restore puts the club in a backup into a folder or a stream that has none. It
// checks the whole backup, which may be compressed, before it writes anything.
func Restore(ctx context.Context, opts folder.Options, file io.ReadSeeker) (_ events.Head, err error) {
	opts = opts.WithDefaults()
	opts.Create = true
	end, err := VerifyBackup(ctx, file)
	if err != nil {
		return end, err
	}
	lock, err := folder.Take(ctx, opts)
	if err != nil {
		return end, err
	}
	defer func() { err = errors.Join(err, lock.Unlock()) }()
	if !isBlank(ctx, opts) {
		if err := mustBeEmpty(ctx, opts); err != nil {
			return end, err
		}
	}

	draft := filepath.Join(opts.Dir, folder.Draft)
	defer func() { err = errors.Join(err, os.RemoveAll(draft)) }()
	if _, err := file.Seek(0, io.SeekStart); err != nil {
		return end, err
	}
	if err := writeJournal(draft, func(w io.Writer) error { _, err := io.Copy(w, backup.Unpack(file)); return err }); err != nil {
		return end, err
	}
	if opts.Shared() {
		// The journal goes first. If the rest is cut off, the club is then refused until repair finishes it.
		if err := install(draft, opts.Dir, folder.JournalFile); err != nil {
			return end, err
		}
		return end, restoreStream(ctx, opts)
	}
	if err := buildStore(ctx, opts, draft); err != nil {
		return end, err
	}
	if err := removeBlank(opts.Dir); err != nil {
		return end, err
	}
	return end, install(draft, opts.Dir, folder.JournalFile, store.Folder)
}

// VerifyBackup refuses a file that [Restore] would.
func VerifyBackup(ctx context.Context, file io.Reader) (events.Head, error) {
	var proof store.Proof
	_, err := backup.Read(backup.Unpack(file), func(r backup.Record) error {
		m, err := events.DecodeMessage(r.JSON)
		if err == nil {
			err = proof.Add(m)
		}
		if damage, ok := refusal.From(err); ok && damage.Code == refusal.Damaged {
			damage.Cause = fmt.Sprintf("Message %d has been changed. %s", r.Position, damage.Cause)
		}
		return cmp.Or(err, ctx.Err())
	})
	refused, ok := refusal.From(err)
	switch {
	case err == nil && proof.Head.Position == 0:
		return proof.Head, refusal.New(refusal.Invalid, "The backup is of a club with nothing in it.")
	case ok && refused.Code == refusal.Damaged:
		_ = refused.Advise("Use another copy. If there is none, {%s in a new folder|a repair} saves as much of it as is whole.", remedy.Run("repair").With("from", "FILE"))
	}
	if ok {
		refused.Cause = "The file cannot be restored, and nothing was written. " + refused.Cause
	}
	return proof.Head, err
}

// witnessed returns how long a folder's log has been, by the journal, the projections and any pending loss.
func witnessed(ctx context.Context, dir string) uint64 {
	checkpoint, _, _ := projections.Remains(ctx, filepath.Join(dir, folder.DatabaseFile), math.MaxInt64)
	length := max(backup.EndOf(filepath.Join(dir, folder.JournalFile)).Position, checkpoint.Position)
	if pending := PendingLoss(dir); pending != nil {
		return max(length, pending.Lost.LastMessage)
	}
	return length
}

func mustBeEmpty(ctx context.Context, opts folder.Options) error {
	held, where := witnessed(ctx, opts.Dir), opts.Dir
	elsewhere := remedy.Say("Restore into a new folder, with %s.", remedy.Flag("club"))
	if held == 0 && (opts.Shared() || store.Exists(opts.Dir)) {
		log, err := folder.Connect(ctx, opts, opts.Dir, true)
		if err != nil {
			return err
		}
		held = log.Length()
		if opts.Shared() {
			where = "The stream " + opts.Stream()
			elsewhere = remedy.Say("Choose a new %s or, to keep the club in its folder, leave out %s and unset CARDROOM_NATS.", remedy.Flag("stream"), remedy.Flag("nats"))
		}
		log.Close()
	}
	if held > 0 {
		return refusal.New(refusal.Conflict, "%s holds a club already, and a restore never replaces one.", where).
			Advise("%s To mend this club from a backup, use %s.", elsewhere, remedy.Run("repair").With("from", "FILE"))
	}
	return nil
}

// writeJournal begins a draft folder afresh, with a journal in it.
func writeJournal(draft string, write func(io.Writer) error) error {
	if err := errors.Join(os.RemoveAll(draft), os.Mkdir(draft, 0o700)); err != nil {
		return err
	}
	file, err := os.OpenFile(filepath.Join(draft, folder.JournalFile), os.O_WRONLY|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	return errors.Join(write(file), file.Sync(), file.Close())
}

// buildStore makes a log in a draft folder from the journal there.
func buildStore(ctx context.Context, opts folder.Options, draft string) error {
	log, err := store.Embed(ctx, draft, store.Draft)
	if err != nil {
		return err
	}
	err = appendBackup(ctx, opts, filepath.Join(draft, folder.JournalFile), log)
	log.Close()
	if err != nil {
		return err
	}
	return filepath.WalkDir(draft, func(path string, _ fs.DirEntry, err error) error { return cmp.Or(err, syncPath(path)) })
}

// restoreStream gives a server's stream whatever the folder's journal has after its end.
func restoreStream(ctx context.Context, opts folder.Options) error {
	log, err := store.Connect(ctx, opts.Server, true)
	if err != nil {
		return err
	}
	defer log.Close()
	if err := folder.SetHome(opts); err != nil {
		return err
	}
	if err := appendBackup(ctx, opts, filepath.Join(opts.Dir, folder.JournalFile), log); err != nil {
		return fmt.Errorf("the stream has only part of the club (%w). %s carries on from there", disk.RootCause(err), remedy.Run("repair"))
	}
	return nil
}

// appendBackup appends the messages of a backup that come after a log's end.
func appendBackup(ctx context.Context, opts folder.Options, path string, log *store.Log) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	var head events.Head
	length := backup.EndOf(path).Position
	_, err = backup.Read(file, func(r backup.Record) error {
		m, err := events.DecodeMessage(r.JSON)
		switch {
		case err != nil:
		case r.Position <= log.Length():
			head, err = head.Then(m)
		default:
			head, err = log.Append(ctx, head, m)
		}
		if opts.Progress != nil {
			opts.Progress(r.Position, length)
		}
		return err
	})
	return err
}

// install moves files from one folder to another in turn, over any that are there. Those that are missing are passed over.
func install(from, to string, names ...string) error {
	for _, name := range names {
		if _, err := os.Lstat(filepath.Join(from, name)); errors.Is(err, fs.ErrNotExist) {
			continue
		}
		if err := robustio.RemoveAll(filepath.Join(to, name)); err != nil {
			return err
		}
		if err := robustio.Rename(filepath.Join(from, name), filepath.Join(to, name)); err != nil {
			return err
		}
	}
	return syncPath(to)
}

func syncPath(path string) error {
	info, err := os.Stat(path)
	if err != nil || info.IsDir() && runtime.GOOS == "windows" { // where a folder cannot be synced
		return err
	}
	flag := os.O_RDWR
	if info.IsDir() {
		flag = os.O_RDONLY
	}
	file, err := os.OpenFile(path, flag, 0)
	if err != nil {
		return err
	}
	return errors.Join(file.Sync(), file.Close())
}
