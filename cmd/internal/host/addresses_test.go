package host

import (
	"net/netip"
	"slices"
	"testing"

	"cardroom.example/cardroom.git/cmd/internal/api"
)

func TestAMacsAddressOnAnIPv6NetworkIsNotOffered(t *testing.T) {
	got := rank([]adapter{
		{name: "en0", ip: netip.MustParseAddr("192.0.0.2")},
		{name: "en5", ip: netip.MustParseAddr("192.168.1.30")},
	})
	if want := []api.Address{{IP: "192.168.1.30", Name: "en5"}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
