package awake

import (
	"context"
	"os"

	"github.com/godbus/dbus/v5"
)

// These name freedesktop.org's Idle Inhibition Service, which GNOME and KDE provide.
const (
	service     = "org.freedesktop.ScreenSaver"
	servicePath = "/org/freedesktop/ScreenSaver"
)

// hold asks the desktop not to go idle, which lasts for as long as the connection that asked.
// It is the desktop that puts a laptop to sleep, so a machine that has none needs nothing.
func hold(ctx context.Context) (release func(), err error) {
	desktop := os.Getenv("DBUS_SESSION_BUS_ADDRESS")
	if desktop == "" {
		return func() {}, nil
	}
	bus, err := dbus.Connect(desktop, dbus.WithContext(ctx))
	if err != nil {
		return nil, err
	}
	release = func() { _ = bus.Close() } // the request ends however the connection does
	call := bus.Object(service, servicePath).CallWithContext(ctx, service+".Inhibit", 0, "Cardroom", "A night is being played")
	if call.Err != nil {
		release()
		return nil, call.Err
	}
	return release, nil
}
