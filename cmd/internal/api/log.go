package api

import (
	"context"
	"io"
	"net/http"
	"time"

	"cardroom.example/cardroom.git/cmd/internal/backup"
	"cardroom.example/cardroom.git/cmd/internal/repair"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/projections"
	"cardroom.example/cardroom.git/projections/view"
)

// After is the query for a page of the log.
type After struct {
	Seq int64 `schema:"after"`
}

// Noted is the query for a check of the log, and perhaps of a receipt.
type Noted struct {
	Receipt events.Receipt `schema:"receipt,omitempty"`
}

// Kept is how long the log is, and how much of it has been backed up.
type Kept struct {
	Events int64 `json:"events"`
	backup.History
}

// The routes for the log.
var (
	Log = question("log/export", Director, read(func(tx *projections.Tx, _ caller, in After) (view.Page, error) {
		return view.Log(tx, in.Seq)
	}))
	LogStatus = question("log/status", Director, showKept)
	VerifyLog = question("log/verify", Director, func(ctx context.Context, c caller, in Noted) (repair.Proof, error) {
		receipt, err := ParseReceipt(string(in.Receipt))
		if err != nil {
			return repair.Proof{}, err
		}
		return c.Checker.Verify(ctx, receipt)
	})
)

func showKept(ctx context.Context, c caller, _ None) (Kept, error) {
	head, err := c.DB.Head(ctx)
	return Kept{head.Seq, backup.HistoryOf(c.Dir())}, err
}

// A download is the query for a backup. A browser cannot say where it has saved one, so the desk has it noted at once.
type download struct {
	Noted      bool `schema:"noted"`
	Compressed bool `schema:"compressed"`
}

func init() {
	declare[download, File](Route{Method: http.MethodGet, Name: "log/backup", Who: Director, serve: sendBackup})
}

// sendBackup streams the file. If that fails part way, it lacks its last line, and no restore will take it.
func sendBackup(w http.ResponseWriter, r *http.Request, c caller) {
	in, err := readQuery[download](r, c)
	if err != nil {
		c.asking(in).respond(w, nil, err)
		return
	}
	var head events.Head
	write := func(to io.Writer) (err error) {
		head, err = c.Backups.Write(r.Context(), to)
		return err
	}
	out := &fileWriter{w: w, r: r, file: File{Name: datedBackup(), Type: "application/octet-stream"}}
	if in.Compressed {
		out.file = File{Name: datedBackup() + backup.CompressedExtension, Type: "application/gzip"}
		err = backup.Compress(out, write)
	} else {
		err = write(out)
	}
	switch {
	case err != nil:
		out.fail(c.asking(in), err)
	case in.Noted:
		// The backup is good, whether or not this can be noted.
		_ = backup.Note(c.Dir(), func(b *backup.History) {
			b.Last = backup.Saved{File: "a download from the browser", Time: time.Now(), Events: head.Seq, Messages: head.Position}
		})
	}
}

// Backup writes a backup of the club.
func (c *Client) Backup(ctx context.Context, to io.Writer) error {
	return c.download(ctx, "log/backup", to)
}
