package site

import (
	"archive/zip"
	"compress/flate"
	"context"
	"io"
	"time"

	"cardroom.example/cardroom.git/events/refusal"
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
	archive.RegisterCompressor(zip.Deflate, quickDeflate())
	if err := s.pack(ctx, archive, head.Time); err != nil {
		return err
	}
	// The pages were asked for one by one. A rename in between could have left a full name in some.
	ended, err := db.Revision(ctx, "")
	if err == nil && ended.Leagues != began.Leagues {
		err = errChanged
	}
	if err != nil {
		return err
	}
	return archive.Close()
}

// ahead is how many files are being made, on every core, while one is packed.
const ahead = 16

// pack dates each file by the log and not by the laptop, so that the same club gives the same bytes.
func (s *Site) pack(ctx context.Context, archive *zip.Writer, date time.Time) error {
	addresses, err := s.addresses(ctx)
	if err != nil {
		return err
	}
	var coming []<-chan made
	for i := range addresses {
		for len(coming) < ahead && i+len(coming) < len(addresses) {
			coming = append(coming, s.begin(ctx, addresses[i+len(coming)]))
		}
		next := <-coming[0]
		coming = coming[1:]
		if next.err != nil {
			return next.err
		}
		for _, f := range next.files {
			if err := f.addTo(archive, date); err != nil {
				return err
			}
		}
	}
	return nil
}

func (f file) addTo(archive *zip.Writer, date time.Time) error {
	w, err := archive.CreateHeader(&zip.FileHeader{Name: f.address, Method: zip.Deflate, Modified: date})
	if err == nil {
		_, err = w.Write(f.data)
	}
	return err
}

type made struct {
	files []file
	err   error
}

func (s *Site) begin(ctx context.Context, address string) <-chan made {
	done := make(chan made, 1)
	go func() {
		var m made
		defer func() { done <- m }()
		defer refusal.Recover(&m.err)
		m.files, m.err = s.files(ctx, address)
	}()
	return done
}

// quickDeflate gives up a little size for speed, and uses one compressor for every file.
func quickDeflate() zip.Compressor {
	compressor, err := flate.NewWriter(nil, flate.BestSpeed)
	return func(w io.Writer) (io.WriteCloser, error) {
		compressor.Reset(w)
		return compressor, err
	}
}
