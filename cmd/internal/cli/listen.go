package cli

import (
	"cmp"
	"net"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"cardroom.example/cardroom.git/cmd/internal/api"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
)

// The port is always the same, so that printed links outlast a restart. It spells CARD on a keypad.
const (
	defaultPort    = "2273"
	defaultAddress = "127.0.0.1:" + defaultPort
)

// listenOptions say where the room is served.
type listenOptions struct {
	address, url string
	lan          bool
}

func (o *listenOptions) addFlags(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&o.lan, "lan", false, "let in every phone on this network")
	cmd.Flags().StringVar(&o.address, "listen", "", "the `address` to listen on (default "+defaultAddress+")")
	cmd.Flags().StringVar(&o.url, "url", "", "the `address` that links are to give, if a proxy stands in front")
}

func (o listenOptions) check() error {
	if o.lan && o.address != "" {
		return misused("give --lan or --listen. To let the room in on another port, use --listen :PORT")
	}
	if _, _, err := net.SplitHostPort(cmp.Or(o.address, defaultAddress)); err != nil {
		return misused("--listen takes a host and a port, as in 192.168.1.20:%s, and not %s", defaultPort, phrase.Quote(o.address))
	}
	if u, err := url.Parse(o.url); o.url != "" && (err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" || strings.TrimSuffix(o.url, "/") != u.Scheme+"://"+u.Host) {
		return misused("--url takes an address with no path, as in https://cards.example, and not %s", phrase.Quote(o.url))
	}
	return nil
}

// listen returns a listener, where the room finds it, and where this machine does.
func (o listenOptions) listen() (_ net.Listener, site, local api.Site, _ error) {
	address := cmp.Or(o.address, defaultAddress)
	if o.lan {
		address = ":" + defaultPort
	}
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return nil, site, local, refusal.New(refusal.Busy, "Cardroom cannot listen on %s: %v.", address, rootCause(err)).
			Advise("Stop whatever has that port, or choose another with --listen.")
	}
	bound := listener.Addr().(*net.TCPAddr)
	at := func(host string) string { return "http://" + net.JoinHostPort(host, strconv.Itoa(bound.Port)) }
	site = api.Site{URL: at(bound.IP.String()), LAN: !bound.IP.IsLoopback() || o.url != ""}
	if local = site; bound.IP.IsUnspecified() {
		local.URL, site.URL = at("127.0.0.1"), at(append(lanAddresses(), "127.0.0.1")[0])
	}
	site.URL = cmp.Or(strings.TrimSuffix(o.url, "/"), site.URL)
	return listener, site, local, nil
}

// lanAddresses returns this machine's addresses on the networks that it is on,
// the likeliest to be the room's first. With no internet there is no route to go by.
func lanAddresses() (hosts []string) {
	cards, _ := net.Interfaces() // with none, links say 127.0.0.1
	for _, card := range cards {
		if card.Flags&net.FlagRunning == 0 || card.Flags&(net.FlagLoopback|net.FlagPointToPoint) != 0 {
			continue
		}
		addresses, _ := card.Addrs()
		for _, address := range addresses {
			if network, ok := address.(*net.IPNet); ok && network.IP.To4() != nil && network.IP.IsGlobalUnicast() {
				hosts = append(hosts, network.IP.String())
			}
		}
	}
	// Home routers and hotspots give out 192.168; containers and virtual machines mostly take 172.
	likely := func(host string) int { return slices.Index([]string{"10.", "192"}, host[:3]) }
	slices.SortStableFunc(hosts, func(a, b string) int { return likely(b) - likely(a) })
	return hosts
}
