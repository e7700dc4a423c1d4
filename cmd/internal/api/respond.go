package api

import (
	"cmp"
	"encoding/json"
	"io"
	"mime"
	"net/http"
	"strconv"
	"time"

	"cardroom.example/cardroom.git/cmd/internal/wire"
	"cardroom.example/cardroom.git/events/refusal"
)

// sendPatience is how long a client has to take an answer.
const sendPatience = time.Minute

// A Failure is the body of every answer but 200.
type Failure struct {
	Refusal *refused `json:"refusal,omitzero"`
	Error   string   `json:"error,omitzero"`
}

var statuses = map[refusal.Code]int{
	refusal.Invalid:   http.StatusBadRequest,
	refusal.Forbidden: http.StatusForbidden,
	refusal.NotFound:  http.StatusNotFound,
	refusal.Conflict:  http.StatusConflict,
	refusal.Stale:     http.StatusConflict,
	refusal.Entered:   http.StatusConflict,
	refusal.TooLarge:  http.StatusRequestEntityTooLarge,
	refusal.Illegal:   http.StatusUnprocessableEntity,
	refusal.Full:      http.StatusInsufficientStorage,
	refusal.Busy:      http.StatusServiceUnavailable,
}

func (a asking) explain(err error) (status int, body Failure) {
	if refused, ok := refusal.From(err); ok {
		return cmp.Or(statuses[refused.Code], http.StatusInternalServerError), Failure{Refusal: a.refused(refused)}
	}
	return http.StatusInternalServerError, Failure{Error: err.Error()}
}

// A File is an answer that a browser is to save, or with no Name to show.
type File struct {
	Name, Type string
	Data       []byte
}

func (f File) describe(header http.Header) {
	header.Set("Content-Type", f.Type)
	if f.Name != "" {
		header.Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": f.Name}))
	}
}

// Refuse answers a request that has not reached a route.
func Refuse(w http.ResponseWriter, err error) { asking{}.respond(w, nil, err) }

// respond reports no failure of its own: if the client has gone, there is nobody to tell.
func (a asking) respond(w http.ResponseWriter, answer any, err error) {
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(sendPatience))
	status := http.StatusOK
	if err != nil {
		status, answer = a.explain(err)
	}
	if file, ok := answer.(File); ok {
		file.describe(w.Header())
		_, _ = w.Write(file.Data)
		return
	}
	w.Header().Set("Content-Type", "application/json")
	if encoded, ok := answer.(json.RawMessage); ok { // which the encoder would check all over again
		w.Header().Set("Content-Length", strconv.Itoa(len(encoded)+1))
		w.WriteHeader(status)
		_, _ = w.Write(encoded)
		_, _ = io.WriteString(w, "\n")
		return
	}
	w.WriteHeader(status)
	_ = wire.WriteLine(w, answer)
}
