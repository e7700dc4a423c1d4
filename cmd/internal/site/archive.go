package site

import (
	"archive/zip"
	"context"
	"io"
	"strings"

	"cardroom.example/cardroom.git/projections"
)

// Zip writes a club's whole site as an archive. If it fails part way, the archive lacks its end, and nothing will open it.
func Zip(ctx context.Context, db *projections.DB, opts Options, w io.Writer) error {
	began, err := db.Revision(ctx, "")
	if err != nil {
		return err
	}
	head, err := db.Head(ctx)
	if err != nil {
		return err
	}
	s, err := New(ctx, db, opts)
	if err != nil {
		return err
	}
	archive := zip.NewWriter(w)
	// Dated by the log and not by the laptop, so that the same club gives the same bytes.
	header := zip.FileHeader{Method: zip.Deflate, Modified: head.Time}
	if opts.Stored {
		header.Method = zip.Store
	}
	if err := s.pack(ctx, opts, archive, header); err != nil {
		return err
	}
	// The pages were asked for one by one. After a change in between, they would not agree.
	ended, err := db.Revision(ctx, "")
	if err == nil && ended.Results != began.Results {
		err = errChanged
	}
	if err != nil {
		return err
	}
	return archive.Close()
}

// pack adds every file, each with a header like the one given.
func (s *Site) pack(ctx context.Context, opts Options, archive *zip.Writer, header zip.FileHeader) error {
	entries, err := s.entries(ctx, opts)
	if err != nil {
		return err
	}
	type file struct {
		entry
		data []byte
	}
	return inOrder(entries, func(e entry) (file, error) {
		if strings.HasSuffix(e.address, "/") {
			return file{entry: e}, nil
		}
		data, err := s.File(ctx, e.address)
		return file{e, data}, err
	}, func(f file) error {
		own := header
		own.Name, own.Comment = f.address, string(f.stamp)
		w, err := archive.CreateHeader(&own)
		if err == nil {
			_, err = w.Write(f.data)
		}
		return err
	})
}
