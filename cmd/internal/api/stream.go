package api

import (
	"context"
	"errors"
	"io"
	"net/http"
	"strconv"
	"time"

	"cardroom.example/cardroom.git/events/refusal"
)

const (
	failureTrailer = "Cardroom-Failure"
	// readsFailureHeader is sent by a client that looks for that trailer. "TE: trailers" will not do, since some browsers send it.
	readsFailureHeader = "Cardroom-Reads-Failure"
)

// A fileWriter sends a file's headers with its first bytes.
type fileWriter struct {
	w     http.ResponseWriter
	r     *http.Request
	file  File
	begun bool
}

func (f *fileWriter) Write(data []byte) (int, error) {
	if !f.begun {
		f.begun = true
		f.file.describe(f.w.Header())
	}
	_ = http.NewResponseController(f.w).SetWriteDeadline(time.Now().Add(sendPatience)) // in this process there is none to set
	return f.w.Write(data)
}

// fail refuses. If the file has begun, it says in a trailer why that stops short, or else breaks the connection.
func (f *fileWriter) fail(a asking, err error) {
	if !f.begun {
		a.respond(f.w, nil, err)
		return
	}
	if f.r.Header.Get(readsFailureHeader) == "" {
		f.breakOff()
		return
	}
	why := err.Error()
	if refused, ok := refusal.From(err); ok { // It is too late to refuse, so only the reasons are given.
		why = refused.Explanation()
	}
	f.w.Header().Set(http.TrailerPrefix+failureTrailer, strconv.Quote(why))
}

// breakOff keeps the answer from being ended properly, so that a browser shows its download as failed.
func (f *fileWriter) breakOff() {
	control := http.NewResponseController(f.w)
	_ = control.Flush() // if either fails, the connection is broken already
	_ = control.SetWriteDeadline(time.Unix(1, 0))
}

// download copies a file that a fileWriter sends.
func (c *Client) download(ctx context.Context, route string, to io.Writer) error {
	return c.call(ctx, http.MethodGet, route, "", http.NoBody, func(response *http.Response) error {
		if _, err := io.Copy(to, response.Body); err != nil {
			return err
		}
		if failed, err := strconv.Unquote(response.Trailer.Get(failureTrailer)); err == nil {
			return errors.New(failed)
		}
		return nil
	})
}
