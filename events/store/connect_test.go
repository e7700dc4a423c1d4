package store

import (
	"context"
	"fmt"
	"net"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/nats-io/nats-server/v2/server"

	"cardroom.example/cardroom.git/events"
)

// A door lets in one password, and only while it is open.
type door struct {
	password string
	shut     atomic.Bool
	refused  atomic.Int64
}

func (d *door) Check(c server.ClientAuthentication) bool {
	admitted := !d.shut.Load() && c.GetOpts().Password == d.password
	if !admitted {
		d.refused.Add(1)
	}
	return admitted
}

func listen(t *testing.T, d *door) *server.Server {
	t.Helper()
	srv, err := server.NewServer(&server.Options{
		Host: "127.0.0.1", Port: server.RANDOM_PORT, NoSigs: true, JetStream: true, StoreDir: t.TempDir(), CustomClientAuthentication: d,
	})
	if err != nil {
		t.Fatal(err)
	}
	srv.Start()
	t.Cleanup(srv.Shutdown)
	if !srv.ReadyForConnections(time.Minute) {
		t.Fatal("the server has not started")
	}
	return srv
}

func TestAnAddressIsShownWithoutItsPassword(t *testing.T) {
	for given, want := range map[string]string{
		"":                                  "",
		"one:4222,two:4222":                 "one:4222,two:4222",
		"nats://one:4222,tls://two":         "nats://one:4222,tls://two",
		"nats://ann:pw@one, nats://tok@two": "one,two",
		"nats://one,nats://ann:a,b@c/d@two": "nats://one,two",
		"ann:a@b,c@one:4222":                "one:4222",
	} {
		if got := (Server{URL: given}).String(); got != want {
			t.Errorf("%s: got %s, want %s", given, got, want)
		}
	}
}

func TestNoPartOfAPasswordIsInAnError(t *testing.T) {
	for _, mark := range []string{"/", "#", "?", ",", "%", " ", "@", ":", "@/", "[", "\n"} {
		d := &door{password: "open" + mark + "sesame"}
		host := listen(t, d).Addr().String()
		d.shut.Store(true)
		for _, form := range []string{"nats://ann:%[1]s@%[2]s", "ann:%[1]s@%[2]s", "nats://%[2]s,nats://ann:%[1]s@%[2]s"} {
			_, err := Connect(t.Context(), Server{URL: fmt.Sprintf(form, d.password, host)}, true)
			if said := fmt.Sprint(err); !strings.Contains(said, host) || strings.Contains(said, "open") || strings.Contains(said, "%se") || strings.Contains(said, "sesame") {
				t.Errorf("%q in %s: %s", mark, form, said)
			}
		}

		d.shut.Store(false)
		escaped := url.URL{Scheme: "nats", User: url.UserPassword("ann", d.password), Host: host}
		log, err := Connect(t.Context(), Server{URL: strings.ReplaceAll(escaped.String(), ",", "%2C")}, true)
		if err != nil {
			t.Fatalf("%q, escaped as advised: %v", mark, err)
		}
		log.Close()
	}
}

func TestAPasswordThatPassesForAListIsNotShown(t *testing.T) {
	closed, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil || closed.Close() != nil {
		t.Fatal(err)
	}
	host := closed.Addr().String()
	_, err = Connect(t.Context(), Server{URL: "nats://" + host + ",sesame@" + host}, true)
	if said := fmt.Sprint(err); strings.Count(said, host) != 1 || strings.Contains(said, "sesame") || !strings.Contains(said, "%2C") {
		t.Error(said)
	}
}

func TestALogComesBackAfterItsLoginWasRefusedForAWhile(t *testing.T) {
	d := &door{password: "sesame"}
	srv := listen(t, d)
	log, err := Connect(t.Context(), Server{URL: "nats://ann:sesame@" + srv.Addr().String()}, true)
	if err != nil {
		t.Fatal(err)
	}
	defer log.Close()
	add(t, log, events.Head{}, 0, "Ann")

	d.shut.Store(true)
	if err := log.conn.ForceReconnect(); err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	for d.refused.Load() < 4 && !log.conn.IsClosed() && ctx.Err() == nil {
		time.Sleep(20 * time.Millisecond)
	}
	d.shut.Store(false)
	if end, err := log.End(ctx); err != nil || end != 1 {
		t.Errorf("after %d refused logins: got %d, %v", d.refused.Load(), end, err)
	}
}
