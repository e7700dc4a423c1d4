package api

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"time"

	"github.com/gorilla/schema"

	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
)

var queryEncoder = schema.NewEncoder()

var errCutOff = fmt.Errorf("%s gave no answer", remedy.Run("serve"))

// A Client calls the API.
type Client struct {
	http *http.Client
	base string
}

// Remote returns a client that calls a server by a private link.
func Remote(link string) *Client {
	// No proxy from the environment is used, since the address holds the key.
	return &Client{http: &http.Client{Transport: &http.Transport{DialContext: (&net.Dialer{Timeout: 10 * time.Second}).DialContext}}, base: link}
}

// Ask puts the question to a club.
func (q Question[In, Out]) Ask(ctx context.Context, c *Client, in In) (out Out, err error) {
	query := url.Values{}
	if err := queryEncoder.Encode(in, query); err != nil {
		return out, err
	}
	err = c.fetch(ctx, http.MethodGet, q.name+"?"+query.Encode(), "", http.NoBody, &out)
	return out, err
}

// Do submits a command. Sent twice with one id, it takes effect once.
func (a Action[In, Out]) Do(ctx context.Context, c *Client, id string, in In) (reply Reply[Out], err error) {
	body, err := json.Marshal(in)
	if err != nil {
		return reply, err
	}
	id = cmp.Or(id, rand.Text())
	if err = c.fetch(ctx, http.MethodPost, a.Name, id, bytes.NewReader(body), &reply); errors.Is(err, errCutOff) {
		err = refusal.New(refusal.Unsure, "This command may or may not have landed: %v.", err).
			Advise("Run it again with %s %s, and it will take effect once.", remedy.Flag("id"), phrase.Arg(id))
	}
	return reply, err
}

// Try makes a dry run of a command. Its reply has the warnings, and a result only if the route has a preview.
func (a Action[In, Out]) Try(ctx context.Context, c *Client, in In) (reply Reply[Out], err error) {
	body, err := json.Marshal(in)
	if err != nil {
		return reply, err
	}
	route := a.Name + "?" + dryRunKey
	if a.Previews {
		route = a.Name
		if body, err = withPreviewKey(body); err != nil {
			return reply, err
		}
	}
	err = c.fetch(ctx, http.MethodPost, route, "", bytes.NewReader(body), &reply)
	return reply, err
}

func withPreviewKey(body []byte) ([]byte, error) {
	keys := map[string]json.RawMessage{dryRunKey: []byte("true")}
	if err := json.Unmarshal(body, &keys); err != nil {
		return nil, err
	}
	return json.Marshal(keys)
}

// fetch is call, for an answer that is JSON.
func (c *Client) fetch(ctx context.Context, method, route, id string, body io.Reader, answer any) error {
	return c.call(ctx, method, route, id, body, func(response *http.Response) error {
		if err := json.NewDecoder(response.Body).Decode(answer); err != nil {
			return fmt.Errorf("%w (%w)", errCutOff, err)
		}
		return nil
	})
}

func (c *Client) call(ctx context.Context, method, route, id string, body io.Reader, read func(*http.Response) error) error {
	request, err := http.NewRequestWithContext(ctx, method, c.base+prefix+route, body)
	if err != nil {
		return err
	}
	request.Header.Set(readsFailureHeader, "yes")
	if id != "" {
		request.Header.Set(idHeader, id)
	}
	response, err := c.http.Do(request)
	if failed, ok := errors.AsType[*url.Error](err); ok { // whose text would show the key
		return fmt.Errorf("%w (%w)", errCutOff, failed.Err)
	}
	defer response.Body.Close()
	if response.StatusCode == http.StatusOK {
		return read(response)
	}
	var failed struct {
		Refusal *refusal.Error
		Error   string
	}
	switch {
	case json.NewDecoder(response.Body).Decode(&failed) != nil:
		return fmt.Errorf("the club answered %s", response.Status)
	case failed.Refusal != nil:
		return failed.Refusal
	}
	return errors.New(failed.Error)
}
