// Package address reads where on the web a club's site is published.
package address

import (
	"net/url"
	"strings"

	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
)

// Root takes the address of a site's front page, and returns what the addresses of all its pages begin with.
func Root(typed string) (string, error) {
	u, err := url.Parse(strings.TrimSpace(typed))
	onTheWeb := err == nil && (u.Scheme == "http" || u.Scheme == "https") && u.Hostname() != "" && !strings.ContainsAny(u.Host, `<>"`)
	if !onTheWeb || u.User != nil || strings.ContainsAny(typed, "?#") {
		return "", refusal.New(refusal.Invalid, "%s is not the address of a site.", phrase.Quote(typed)).
			Advise("Give that of its front page, with the https:// that begins it, as in https://example.org/club/. It can have no password, and nothing after a ? or a #.")
	}
	return strings.TrimRight(strings.TrimSuffix(u.String(), "/index.html"), "/") + "/", nil
}
