package host

import (
	"net/netip"
	"net/url"
	"os"
	"slices"
	"strings"

	"golang.org/x/net/idna"
)

const wrongName = "Cardroom does not answer to this name. Open it by the address that the director's page shows."

// answersTo reports whether a request's Host header names this laptop.
//
// A web site can point its own name at the laptop, and a browser then lets that site's
// pages read what Cardroom answers (DNS rebinding). Such a request still carries the site's
// name, so every listener answers only to an IP address, or to a name that is known to be ours.
func (where Listen) answersTo(hostHeader string) bool {
	name := plainName(hostHeader)
	if _, err := netip.ParseAddr(name); err == nil {
		return true
	}
	return name != "" && slices.Contains(where.names(), name)
}

// names returns the laptop's own names, and those that the director has given it.
func (where Listen) names() []string {
	hostname, _ := os.Hostname() // a laptop with no name still has its addresses
	whole := plainName(hostname)
	short, _, _ := strings.Cut(whole, ".")
	_, proxy, _ := strings.Cut(where.URL, "://")
	return []string{"localhost", whole, short, short + ".local", plainName(where.Address), plainName(proxy)}
}

// plainName returns a host as a browser spells it, with no port and no final dot.
func plainName(hostPort string) string {
	address := url.URL{Host: strings.ToLower(hostPort)}
	name := strings.TrimSuffix(address.Hostname(), ".")
	ascii, _ := idna.ToASCII(name) // a name that cannot be converted comes back as it is
	return ascii
}
