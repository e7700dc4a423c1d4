package host

import (
	"cmp"
	"context"
	"io"
	"math"
	"os"

	"cardroom.example/cardroom.git/cmd/internal/api"
	"cardroom.example/cardroom.git/cmd/internal/backup"
	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/cmd/internal/folder"
	"cardroom.example/cardroom.git/cmd/internal/repair"
	"cardroom.example/cardroom.git/cmd/internal/web"
	"cardroom.example/cardroom.git/events/refusal"
)

// Trouble implements [api.Laptop].
func (h *Host) Trouble() error {
	h.mu.Lock()
	defer h.mu.Unlock()
	return cmp.Or(h.trouble, folder.Damage(h.opts.Club.Dir))
}

// Repaired implements [api.Laptop].
func (h *Host) Repaired() *repair.Repaired {
	return cmp.Or(repair.PendingLoss(h.opts.Club.Dir), h.repaired.Load())
}

// whileClosed closes the club, does some work on its folder, and opens it again however that went.
func (h *Host) whileClosed(ctx context.Context, work func() error) (api.Reopened, error) {
	h.changing.Lock()
	defer h.changing.Unlock()
	if h.ctx.Err() != nil {
		return api.Reopened{}, refusal.New(refusal.Conflict, "Cardroom is stopping.").Advise("Open it again.")
	}
	if err := h.closeClub(); err != nil {
		h.opts.Club.Warn("%v", err) // the work may be what mends that
	}
	failed := work()
	opened, trouble := h.openClub(ctx)
	err := h.install(opened, trouble)
	if repair.PendingLoss(h.opts.Club.Dir) != nil {
		trouble = nil // the club stays closed, and the page says why
	}
	return api.Reopened{Desk: h.deskPath()}, cmp.Or(failed, trouble, err)
}

// Reopen implements [api.Laptop]. It leaves a club alone that is open.
func (h *Host) Reopen(ctx context.Context, in api.Reopening) (api.Reopened, error) {
	h.repaired.Store(nil)
	open, release := h.hold()
	release()
	if open != nil {
		return api.Reopened{Desk: h.deskPath()}, nil
	}
	return h.whileClosed(ctx, func() error {
		if in.AcceptLoss {
			return repair.AcceptLoss(h.opts.Club.Dir)
		}
		return nil
	})
}

// Restore implements [api.Laptop].
func (h *Host) Restore(ctx context.Context, path string) (api.Reopened, error) {
	if path == "" {
		return api.Reopened{}, refusal.New(refusal.Invalid, "That file is empty.").Advise("Choose another copy of the backup.")
	}
	file, err := os.Open(path)
	if err != nil {
		return api.Reopened{}, err
	}
	defer file.Close()
	// The wrong file is refused before any page is disturbed.
	if _, err := repair.VerifyBackup(ctx, io.NewSectionReader(file, 0, math.MaxInt64)); err != nil {
		return api.Reopened{}, err
	}
	return h.whileClosed(ctx, func() error {
		end, err := repair.Restore(ctx, h.opts.Club, file)
		if err != nil {
			return err
		}
		// The club is restored whether or not this can be noted.
		_ = backup.Note(h.opts.Club.Dir, func(b *backup.History) {
			b.Last = backup.Saved{File: "the file that this club was restored from", Time: end.Time, Events: end.Seq, Messages: end.Position}
		})
		return nil
	})
}

// Repair implements [api.Laptop].
func (h *Host) Repair(ctx context.Context, file string) (api.Reopened, error) {
	var from []string
	if file != "" {
		from = []string{file}
	}
	return h.whileClosed(ctx, func() error {
		done, err := repair.Run(ctx, h.opts.Club, from)
		if err == nil {
			h.repaired.Store(&done)
		}
		return err
	})
}

// ReplaceDesk implements [api.Laptop].
func (h *Host) ReplaceDesk(ctx context.Context) (api.Reopened, error) {
	open, release := h.hold()
	defer release()
	if open == nil {
		return api.Reopened{}, web.ErrClosed
	}
	if _, err := open.server.Submit(ctx, club.Request{Command: club.ReplaceDesk{}}); err != nil {
		return api.Reopened{}, err
	}
	key, err := open.deskKey(ctx)
	if err != nil {
		return api.Reopened{}, err
	}
	h.mu.Lock()
	h.key = key
	h.mu.Unlock()
	h.publish()
	return api.Reopened{Desk: h.deskPath()}, nil
}

// deskPath is the director's link, from whatever address their page was opened at.
func (h *Host) deskPath() string { return api.Site{}.Link(h.Key()) }
