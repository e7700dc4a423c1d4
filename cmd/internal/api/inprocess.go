package api

import (
	"io"
	"net/http"
	"sync"
)

// InProcess returns a client that calls a handler with no socket between them.
func InProcess(handler http.Handler) *Client {
	return &Client{http: &http.Client{Transport: direct{handler}}, base: "http://cardroom"}
}

type direct struct{ handler http.Handler }

// RoundTrip pipes the answer, so that a backup is never held whole in memory.
func (d direct) RoundTrip(r *http.Request) (*http.Response, error) {
	body, out := io.Pipe()
	w := &pipedWriter{PipeWriter: out, header: http.Header{}, status: make(chan int, 1)}
	response := &http.Response{Header: http.Header{}, Trailer: http.Header{}, Body: body}
	go func() {
		d.handler.ServeHTTP(w, r.Clone(r.Context()))
		w.WriteHeader(http.StatusOK)
		response.Trailer.Set(failureTrailer, w.header.Get(http.TrailerPrefix+failureTrailer))
		_ = out.Close() // which never fails
	}()
	response.StatusCode = <-w.status
	return response, nil
}

type pipedWriter struct {
	*io.PipeWriter
	header http.Header
	status chan int
	begun  sync.Once
}

func (w *pipedWriter) Header() http.Header { return w.header }

func (w *pipedWriter) WriteHeader(status int) { w.begun.Do(func() { w.status <- status }) }

func (w *pipedWriter) Write(data []byte) (int, error) {
	w.WriteHeader(http.StatusOK)
	return w.PipeWriter.Write(data)
}
