package host

import (
	"bufio"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/godbus/dbus/v5"

	"cardroom.example/cardroom.git/cmd/internal/api"
	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/league/tournament"
)

// A desktop stands in for GNOME or KDE, on a bus of its own.
type desktop struct {
	asked chan dbus.Sender  // not to go idle
	left  chan *dbus.Signal // that a connection has ended
}

func (d desktop) Inhibit(sender dbus.Sender, _, _ string) (cookie uint32, _ *dbus.Error) {
	d.asked <- sender
	return 1, nil
}

func newDesktop(t *testing.T) desktop {
	t.Helper()
	if _, err := exec.LookPath("dbus-daemon"); err != nil {
		t.Skip("dbus-daemon is not installed")
	}
	daemon := exec.Command("dbus-daemon", "--session", "--print-address", "--address=unix:path="+filepath.Join(t.TempDir(), "bus"))
	out, err := daemon.StdoutPipe()
	must(t, err)
	must(t, daemon.Start())
	t.Cleanup(func() { _, _ = daemon.Process.Kill(), daemon.Wait() })
	address, err := bufio.NewReader(out).ReadString('\n')
	must(t, err)
	address = strings.TrimSpace(address)
	t.Setenv("DBUS_SESSION_BUS_ADDRESS", address)

	bus, err := dbus.Connect(address, dbus.WithContext(t.Context()))
	must(t, err)
	d := desktop{make(chan dbus.Sender, 1), make(chan *dbus.Signal, 8)}
	must(t, bus.Export(d, "/org/freedesktop/ScreenSaver", "org.freedesktop.ScreenSaver"))
	_, err = bus.RequestName("org.freedesktop.ScreenSaver", 0)
	must(t, err)
	must(t, bus.AddMatchSignal(dbus.WithMatchMember("NameOwnerChanged"), dbus.WithMatchArg(2, "")))
	bus.Signal(d.left)
	return d
}

func await[T any](t *testing.T, what string, from <-chan T) (value T) {
	t.Helper()
	select {
	case value = <-from:
	case <-time.After(time.Minute):
		t.Fatalf("waited in vain for %s", what)
	}
	return value
}

func TestTheLaptopIsKeptAwakeWhileANightRunsWithPhonesIn(t *testing.T) {
	d := newDesktop(t)
	withPhones := serve(t, Listen{Address: anyPort, URL: "https://cards.example"})
	alone := serve(t, Listen{Address: anyPort})
	night := tournament.In{Tournament: "night"}
	for _, h := range []*Host{alone, withPhones} {
		do(t, h, api.CreateTournament, club.CreateTournament{Founding: tournament.Founding{Name: "night", Game: "trick"}})
		do(t, h, api.Register, club.Register{In: night, Arrivals: tournament.Arrivals{Players: []string{"Ann", "Bo", "Cy"}, New: true}})
		if h.phonesNeedIt() {
			t.Error("it is kept awake before the night starts")
		}
		do(t, h, api.Start, tournament.Start{In: night})
	}
	if alone.phonesNeedIt() {
		t.Error("it is kept awake with no phones let in")
	}

	holder := await(t, "the laptop to be kept awake", d.asked)
	do(t, withPhones, api.Cancel, tournament.Cancel{In: night, Reason: "snow"})
	for await(t, "the laptop to be let go", d.left).Body[0] != string(holder) {
		t.Log("another connection has ended")
	}
}
