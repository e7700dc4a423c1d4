package host

import (
	"bytes"
	"cmp"
	"net"
	"net/netip"
	"regexp"
	"slices"

	"cardroom.example/cardroom.git/cmd/internal/api"
)

// An adapter is one of the laptop's network cards, with one of its addresses.
type adapter struct {
	name     string
	hardware net.HardwareAddr
	ip       netip.Addr
}

// With no internet there is no route to go by, so the room's network is told by
// what each system calls its adapters, and by the addresses that their makers give out.
var (
	wirelessName = regexp.MustCompile(`(?i)^(wl|wi-?fi|wireless|en0$)`)
	virtualName  = regexp.MustCompile(`(?i)^(docker|br-|virbr|vbox|vmnet|vnic|vethernet|lx[cd]|podman|cni|tailscale|zt|wg|u?tun|tap)|virtual|vmware|vpn`)
	// Windows may call VirtualBox's and VMware's just "Ethernet 2".
	virtualHardware = [][]byte{{0x0a, 0x00, 0x27}, {0x00, 0x50, 0x56, 0xc0}}

	virtualHosts = prefixes("192.168.56.1/32", "192.168.64.1/32", "172.17.0.1/32")   // VirtualBox, a Mac's virtual machines, Docker
	hotspots     = prefixes("172.20.10.0/28", "192.168.43.0/24", "192.168.137.1/32") // an iPhone's, an older Android's, and Windows's own

	// On a network with only IPv6, a Mac gives itself 192.0.0.2, which no other machine can reach (RFC 7335).
	unreachable = prefixes("192.0.0.0/29")
)

func prefixes(texts ...string) (all []netip.Prefix) {
	for _, text := range texts {
		all = append(all, netip.MustParsePrefix(text))
	}
	return all
}

func (a adapter) within(networks []netip.Prefix) bool {
	return slices.ContainsFunc(networks, func(p netip.Prefix) bool { return p.Contains(a.ip) })
}

func (a adapter) virtual() bool {
	byMaker := slices.ContainsFunc(virtualHardware, func(maker []byte) bool { return bytes.HasPrefix(a.hardware, maker) })
	return byMaker || virtualName.MatchString(a.name) || a.within(virtualHosts)
}

// likelihood is higher the likelier it is that the phones are on the adapter's network.
func (a adapter) likelihood() int {
	switch {
	case a.virtual():
		return 0
	case a.within(hotspots):
		return 3
	case wirelessName.MatchString(a.name):
		return 2
	}
	return 1
}

// addresses returns this machine's, the likeliest to be the room's first.
func addresses() []api.Address { return rank(adapters()) }

func rank(adapters []adapter) []api.Address {
	adapters = slices.DeleteFunc(adapters, func(a adapter) bool { return a.within(unreachable) })
	slices.SortStableFunc(adapters, func(a, b adapter) int { return cmp.Compare(b.likelihood(), a.likelihood()) })
	ranked := make([]api.Address, len(adapters))
	for i, a := range adapters {
		ranked[i] = api.Address{IP: a.ip.String(), Name: a.name, Virtual: a.virtual()}
	}
	return ranked
}

func adapters() (found []adapter) {
	cards, _ := net.Interfaces() // with none, the laptop is on no network
	for _, card := range cards {
		if card.Flags&net.FlagRunning == 0 || card.Flags&(net.FlagLoopback|net.FlagPointToPoint) != 0 {
			continue
		}
		networks, _ := card.Addrs()
		for _, network := range networks {
			prefix, err := netip.ParsePrefix(network.String())
			if ip := prefix.Addr(); err == nil && ip.Is4() && ip.IsGlobalUnicast() {
				found = append(found, adapter{card.Name, card.HardwareAddr, ip})
			}
		}
	}
	return found
}
