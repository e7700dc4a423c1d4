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

const failureTrailer = "Cardroom-Failure"

// A fileWriter sends a file's headers with its first bytes.
type fileWriter struct {
	w     http.ResponseWriter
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

// fail refuses, or if the file has begun says in a trailer why it stops short.
func (f *fileWriter) fail(a asking, err error) {
	if !f.begun {
		a.respond(f.w, nil, err)
		return
	}
	why := err.Error()
	if refused, ok := refusal.From(err); ok { // It is too late to refuse, so only the reasons are given.
		why = refused.Explanation()
	}
	f.w.Header().Set(http.TrailerPrefix+failureTrailer, strconv.Quote(why))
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
