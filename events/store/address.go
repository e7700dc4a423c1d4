package store

import (
	"errors"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
)

const toEscape = "In a password, write / as %%2F, # as %%23, ? as %%3F, a comma as %%2C and %% as %%25. In a list, begin each address with nats://."

// A comma may be in a password, so it is sure to end an address only if a scheme follows it.
var addressStart = regexp.MustCompile(`(?i)(?:^|,)\s*(?:nats|tls|wss?)://`)

// An address is one server's, or those of several that are listed with no scheme between them.
type address struct {
	scheme string
	secret string // all before the last @, whatever a parser would make of it
	hosts  string
}

func (s Server) addresses() (all []address) {
	schemes := append([]string{""}, addressStart.FindAllString(s.URL, -1)...)
	for i, text := range addressStart.Split(s.URL, -1) {
		at := strings.LastIndexByte(text, '@')
		if i > 0 || text != "" {
			all = append(all, address{strings.TrimLeft(schemes[i], ", "), text[:max(at, 0)], text[at+1:]})
		}
	}
	return all
}

// String returns the server's addresses without any password.
func (s Server) String() string {
	var shown []string
	for _, a := range s.addresses() {
		if a.secret == "" {
			shown = append(shown, a.scheme+a.hosts)
		} else {
			shown = append(shown, a.hosts)
		}
	}
	return strings.Join(shown, ",")
}

// readable reports whether nats.go would find the passwords where they are. It
// splits the list at every comma and parses each piece as a URL, so it can take
// part of one for a host, look that up, and name it in an error.
func (s Server) readable() bool {
	for _, a := range s.addresses() {
		if strings.ContainsAny(a.secret, "/#?") {
			return false
		}
		for piece := range strings.SplitSeq(a.secret+"@host", ",") {
			if _, err := url.Parse("nats://" + strings.TrimSpace(piece)); err != nil {
				return false
			}
		}
	}
	return true
}

// unreachable words a failure to connect, without any part of a password.
func (s Server) unreachable(err error) error {
	if slices.ContainsFunc(s.addresses(), func(a address) bool { return strings.Contains(a.secret, ",") }) {
		return refusal.New(refusal.Busy, "Cardroom cannot connect to NATS at %s, and does not show why, since that could show a password with a comma in it.", s).Advise(toEscape)
	}
	if bad, ok := errors.AsType[*url.Error](err); ok { // whose text is the whole URL
		err = bad.Err
	}
	return refusal.New(refusal.Busy, "Cardroom cannot connect to NATS at %s: %v.", s, err).
		Advise("Check %s, and whether the server wants %s, %s or a password in the URL.", remedy.Flag("nats"), remedy.Flag("nats_creds"), remedy.Flag("nats_ca"))
}
