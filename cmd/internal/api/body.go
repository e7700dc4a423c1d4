package api

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"net/http"

	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/events/refusal"
)

// dryRunKey asks for a trial if it is in the query, and for a preview if it is in the body.
const dryRunKey = "dry_run"

// PreviewKey is what a route that has a preview takes besides its request.
type PreviewKey struct {
	DryRun bool `json:"dry_run"`
}

// readPost reads a posted request, and returns whether it is for real or a dry run.
func readPost(w http.ResponseWriter, r *http.Request, c caller, request any) (club.Mode, error) {
	body, err := readBody(w, r, c.bodyLimit())
	if err != nil {
		return club.ForReal, err
	}
	preview := false
	if c.route.Previews {
		body, preview = cutPreviewKey(body)
	}
	mode := modeInQuery(r)
	if preview && mode == club.ForReal {
		mode = club.Preview
	}
	return mode, decodeRequest(body, request)
}

// modeInQuery takes any value for a yes, since a mistyped one must not let an action land.
func modeInQuery(r *http.Request) club.Mode {
	if r.URL.Query().Has(dryRunKey) {
		return club.Trial
	}
	return club.ForReal
}

func readBody(w http.ResponseWriter, r *http.Request, limit int64) ([]byte, error) {
	if r.ContentLength > limit {
		return nil, tooLarge(limit)
	}
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, limit))
	if _, over := errors.AsType[*http.MaxBytesError](err); over {
		return nil, tooLarge(limit)
	}
	return body, unreadableRequest(err)
}

// cutPreviewKey takes the key out of a body. It leaves one that is not true or false, which is then refused as unknown.
func cutPreviewKey(body []byte) (rest []byte, preview bool) {
	var keys map[string]json.RawMessage
	if json.Unmarshal(body, &keys) != nil || json.Unmarshal(keys[dryRunKey], &preview) != nil {
		return body, false
	}
	delete(keys, dryRunKey)
	rest, _ = json.Marshal(keys) // they have just been read as JSON
	return rest, preview
}

func decodeRequest(body []byte, request any) error {
	values := json.NewDecoder(bytes.NewReader(body))
	values.DisallowUnknownFields()
	if err := values.Decode(request); err != nil {
		return unreadableRequest(err)
	}
	if _, err := values.Token(); err != io.EOF {
		return unreadableRequest(cmp.Or(err, errors.New("something follows the first value")))
	}
	return nil
}

func unreadableRequest(err error) error {
	if _, refused := refusal.From(err); err == nil || refused {
		return err
	}
	return refusal.New(refusal.Invalid, "The request cannot be read: %v.", err).Advise("Send one JSON object.")
}

func tooLarge(limit int64) error {
	return refusal.New(refusal.TooLarge, "The request is larger than the limit, which is %d KB.", limit>>10)
}
