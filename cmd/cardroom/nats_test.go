package main

import (
	"bufio"
	"bytes"
	"context"
	"crypto/ed25519"
	"crypto/rand"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"flag"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/nats-io/jwt/v2"
	natsserver "github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
	"github.com/nats-io/nkeys"
)

// runNode is a NATS server as a process of its own, which takes the flags that nats-server does.
func runNode() {
	options, err := natsserver.ConfigureOptions(flag.NewFlagSet("node", flag.ExitOnError), os.Args[1:], nil, nil, nil)
	if err != nil {
		panic(err)
	}
	node, err := natsserver.NewServer(options)
	if err != nil {
		panic(err)
	}
	node.Start()
	node.WaitForShutdown()
}

type node struct {
	t       *testing.T
	address string
	command []string
	process *exec.Cmd
}

func freeAddress(t *testing.T) string {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	check(t, listener.Close())
	return listener.Addr().String()
}

func newNode(t *testing.T, program, config string) *node {
	t.Helper()
	dir := t.TempDir()
	n := &node{t: t, address: freeAddress(t), command: []string{program, "-js", "-sd", dir, "-c", filepath.Join(dir, "config")}}
	check(t, os.WriteFile(filepath.Join(dir, "config"), fmt.Appendf(nil, "listen: %q\n%s", n.address, config), 0o600))
	n.start()
	return n
}

func (n *node) start() {
	n.process = exec.Command(n.command[0], n.command[1:]...)
	check(n.t, n.process.Start())
	n.t.Cleanup(n.kill)
	eventually(n.t, "the server to listen", func() bool {
		conn, err := net.Dial("tcp", n.address)
		return err == nil && conn.Close() == nil
	})
}

func (n *node) kill() { _, _ = n.process.Process.Kill(), n.process.Wait() }

func eventually(t *testing.T, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !done(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("waited in vain for " + what)
		}
	}
}

// on returns a new folder whose commands all have some more flags.
func on(t *testing.T, flags ...string) folder {
	t.Helper()
	return folder{t: t, dir: t.TempDir(), flags: flags}
}

func (f folder) refuses(words, line string, more ...string) {
	f.t.Helper()
	if _, err := f.try(append(strings.Fields(line), more...)...); err == nil || !strings.Contains(err.Error(), words) {
		f.t.Errorf("%s: got %v, want %q", line, err, words)
	}
}

func TestAClubMovesToAServerAndBack(t *testing.T) {
	for _, program := range []string{"nats-node", "nats-server"} {
		t.Run(program, func(t *testing.T) {
			if _, err := exec.LookPath(program); err != nil {
				t.Skip("there is no nats-server on the PATH")
			}
			home, file := newSound(t), filepath.Join(t.TempDir(), "backup")
			n := newNode(t, program, "")
			flags := []string{"--nats", n.address}
			first, second := on(t, flags...), on(t, flags...)
			first.refuses("There is no club", "player list")
			home.refuses("keeps a club of its own", "player list", flags...)
			home.run("backup", file)
			first.run("restore", file)
			second.refuses("holds a club already", "restore", file)
			if home.reported(second) {
				t.Error("an empty folder cannot join the club")
			}

			// What one process writes, another's pages show.
			s := second.serve("127.0.0.1:0")
			events := watchStream(t, s.URL+"/api/screen/display")
			first.run("tournament create from-afar --game trick")
			for !strings.Contains(events.Text(), "from-afar") {
				if !events.Scan() {
					t.Fatal("the display never heard of it")
				}
			}
			s.kill()

			on(t, append(flags, "--stream", "OTHERS")...).run("player add Stranger")
			first.refuses("holds another", "player list --stream OTHERS")
			folder{t: t, dir: first.dir}.refuses("is kept on NATS", "player add Astray")

			log := first.run("log export")
			n.kill()
			first.refuses("cannot connect", "player list")
			check(t, os.RemoveAll(filepath.Join(n.command[3], "jetstream")))
			n.start()
			first.refuses("cardroom repair", "player add Forgetful")
			first.run("repair")
			second.run("backup", file)
			back := on(t)
			if back.run("restore", file); back.run("log export") != log {
				t.Error(cmp.Diff(log, back.run("log export")))
			}
		})
	}
}

func watchStream(t *testing.T, url string) *bufio.Scanner {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	t.Cleanup(cancel)
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	check(t, err)
	request.Header.Set("Accept", "text/event-stream")
	response, err := http.DefaultClient.Do(request) //nolint:bodyclose // it is closed when the test ends
	check(t, err)
	t.Cleanup(func() { response.Body.Close() })
	return bufio.NewScanner(response.Body)
}

func streamOn(t *testing.T, url string) jetstream.JetStream {
	t.Helper()
	conn, err := nats.Connect(url, nats.MaxReconnects(-1), nats.ReconnectWait(100*time.Millisecond), nats.ErrorHandler(func(*nats.Conn, *nats.Subscription, error) {}))
	check(t, err)
	t.Cleanup(conn.Close)
	js, err := jetstream.New(conn)
	check(t, err)
	return js
}

var elections = flag.Int("elections", 1, "how many times to kill a cluster's leader")

// newCluster returns three servers by name, and a folder whose club they keep. It has a league called season.
func newCluster(t *testing.T) (nodes map[string]*node, f folder) {
	t.Helper()
	routes := []string{freeAddress(t), freeAddress(t), freeAddress(t)}
	nodes = map[string]*node{}
	var urls []string
	for i, route := range routes {
		name := fmt.Sprint("node-", i)
		nodes[name] = newNode(t, "nats-node", fmt.Sprintf("server_name: %s\ncluster { name: club, listen: %q, routes: [\"nats://%s\"] }", name, route, strings.Join(routes, `", "nats://`)))
		urls = append(urls, nodes[name].address)
	}
	f = on(t, "--nats", strings.Join(urls, ","), "--replicas", "3")
	eventually(t, "the cluster to form", func() bool {
		_, err := f.try("league", "create", "season", "--id", "first")
		return err == nil
	})
	return nodes, f
}

func TestWithNoQuorumEachReadIsRefusedInItsOwnTime(t *testing.T) {
	nodes, f := newCluster(t)
	players, elsewhere := f.serve("127.0.0.1:0").Desk+"/api/player/list", on(t, f.flags...)
	seesAWrite := func(name string) {
		elsewhere.run("player add", name)
		if list := get(t, players); !strings.Contains(list, name) {
			t.Errorf("%s was acknowledged, and is not in %s", name, list)
		}
	}
	for _, name := range sampleNames(5) {
		seesAWrite(name)
	}

	for _, n := range nodes {
		n.kill()
	}
	nodes["node-0"].start() // alone, and with no memory of having led
	// The stated wait is 30 s. A read that waited behind another would take twice that.
	client := http.Client{Timeout: 45 * time.Second}
	var reading sync.WaitGroup
	for i := range 8 {
		reading.Go(func() {
			time.Sleep(time.Duration(i) * time.Second)
			began := time.Now()
			response, err := client.Get(players)
			if err != nil {
				t.Error(err)
				return
			}
			defer response.Body.Close()
			if body, err := io.ReadAll(response.Body); err != nil || !strings.Contains(string(body), "has not answered") {
				t.Errorf("%s, %v", body, err)
			}
			t.Logf("refused after %.1f s", time.Since(began).Seconds())
		})
	}
	// This comes only now, so that the real wait passes while the other tests run, and not after them.
	t.Parallel()
	reading.Wait()

	nodes["node-1"].start()
	eventually(t, "the cluster to mend", func() bool {
		_, err := f.try("player", "list")
		return err == nil
	})
	seesAWrite("Afterwards")
}

func TestTwoWritersRaceThroughATournamentWhileTheLeaderIsKilled(t *testing.T) {
	t.Parallel()
	nodes, first := newCluster(t)
	flags := first.flags
	writers, alone := []folder{first.inProcesses(), on(t, flags...).inProcesses()}, on(t)
	for _, f := range []folder{writers[0], alone} {
		f.rehearse("night", 8, fmt.Sprint("--game deadfall --rounds ", min(*elections+1, 100)))
	}
	alone.run("tournament autoplay night")

	var racing sync.WaitGroup
	var landed sync.Map
	var commands atomic.Int64
	killing := make(chan struct{})
	for i, f := range writers {
		racing.Go(func() {
			for n, moves := 0, "5"; ; n++ {
				select {
				case <-killing:
					moves = "50"
				default:
				}
				id := fmt.Sprint("writer-", i, "-", n)
				out, err := f.try("tournament", "autoplay", "night", "--json", "--moves", moves, "--id", id)
				if err != nil {
					t.Error(err)
				}
				if err != nil || strings.Contains(out, `"finished"`) {
					return
				}
				landed.Store(id, true)
				commands.Add(1)
			}
		})
	}
	js := streamOn(t, flags[1])
	for range *elections {
		var leader *node
		eventually(t, "a leader with its followers", func() bool {
			ctx, cancel := context.WithTimeout(t.Context(), time.Second)
			defer cancel()
			stream, err := js.Stream(ctx, "CARDROOM")
			if err != nil {
				return false
			}
			cluster := stream.CachedInfo().Cluster
			leader = nodes[cluster.Leader]
			return leader != nil && !slices.ContainsFunc(cluster.Replicas, func(p *jetstream.PeerInfo) bool { return !p.Current })
		})
		for _, then := range []func(){leader.kill, leader.start} {
			before := commands.Load()
			eventually(t, "the writers to get on", func() bool { return commands.Load() >= before+3 || t.Failed() })
			then()
		}
	}
	close(killing)
	racing.Wait()

	const standings = "tournament standings night --json"
	backup := writers[0].run("backup -")
	if backup != writers[1].run("backup -") || writers[0].run("log export") != writers[1].run("log export") || writers[1].run(standings) != alone.run(standings) {
		t.Error("the writers end with different logs, or with standings other than those of a rehearsal left alone")
	}
	for id := range landed.Range {
		if n := strings.Count(backup, fmt.Sprintf(`"id":"%s"`, id)); n != 1 {
			t.Errorf("%s was acknowledged, and is in the log %d times", id, n)
		}
	}
	writers[1].run("log verify")
	t.Logf("%d commands were acknowledged", commands.Load())
}

// losingProxy passes everything on, but cuts the line just after the first append, before its acknowledgement.
func losingProxy(t *testing.T, server string) (address string, cut *atomic.Bool) {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	t.Cleanup(func() { check(t, listener.Close()) })
	cut = new(atomic.Bool)
	relay := func(client, upstream net.Conn) {
		go func() { _, _ = io.Copy(client, upstream) }()
		for buffer := make([]byte, 1<<16); ; {
			n, err := client.Read(buffer)
			if bytes.Contains(buffer[:n], []byte("PUB cardroom.")) && !cut.Swap(true) {
				_ = client.Close()
			}
			if _, lost := upstream.Write(buffer[:n]); err != nil || lost != nil {
				return
			}
		}
	}
	go func() {
		for client, err := listener.Accept(); err == nil; client, err = listener.Accept() {
			if upstream, err := net.Dial("tcp", server); err == nil {
				go relay(client, upstream)
			}
		}
	}()
	return listener.Addr().String(), cut
}

func TestAnAppendWhoseAcknowledgementIsLostIsNotRepeated(t *testing.T) {
	t.Parallel()
	proxy, cut := losingProxy(t, newNode(t, "nats-node", "").address)
	f := on(t, "--nats", proxy)
	if added := read[[]struct{ Name string }](f, "player add Ann"); len(added) != 1 || !cut.Load() {
		t.Errorf("it added %v, and the line was cut: %v", added, cut.Load())
	}
	if proof := read[struct{ Messages int }](f, "log verify"); proof.Messages != 1 {
		t.Errorf("the log has %d messages", proof.Messages)
	}
}

func TestALogFromANewerVersionIsRefusedAndLeftAlone(t *testing.T) {
	t.Parallel()
	n := newNode(t, "nats-node", "")
	for stream, body := range map[string]string{
		"FORMAT": `{"format":2,"prev":"%s","novelty":true}`,
		"KIND":   `{"format":1,"prev":"%s","commands":[{"id":"x","digest":"x","events":[{"seq":3,"time":"2099-01-01T00:00:00Z","kind":"player.knighted","v":1,"by":"director","data":{}}]}]}`,
	} {
		f := on(t, "--nats", n.address, "--stream", stream)
		f.run("player add Ann")
		_, err := streamOn(t, n.address).Publish(t.Context(), "cardroom-"+stream+".club", fmt.Appendf(nil, body, read[struct{ Hash string }](f, "log verify").Hash))
		check(t, err)
		for _, line := range []string{"player list", "player add Bo", "log verify", "rebuild", "repair"} {
			f.refuses("Upgrade Cardroom", line)
		}
	}
}

func TestAServerCanAskForTLSAndCredentials(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	save := func(name string, data []byte, err error) string {
		check(t, errors.Join(err, os.WriteFile(filepath.Join(dir, name), data, 0o600)))
		return filepath.Join(dir, name)
	}
	public, private, err := ed25519.GenerateKey(nil)
	check(t, err)
	self := &x509.Certificate{NotAfter: time.Now().Add(time.Hour), IPAddresses: []net.IP{{127, 0, 0, 1}}, IsCA: true, BasicConstraintsValid: true}
	der, err := x509.CreateCertificate(rand.Reader, self, self, public, private)
	certificate := save("certificate", pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: der}), err)
	der, err = x509.MarshalPKCS8PrivateKey(private)
	key := save("key", pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: der}), err)

	pair := func(prefix nkeys.PrefixByte) (nkeys.KeyPair, string) {
		pair, err := nkeys.CreatePair(prefix)
		check(t, err)
		name, err := pair.PublicKey()
		check(t, err)
		return pair, name
	}
	sign := func(claims jwt.Claims, by nkeys.KeyPair) string {
		token, err := claims.Encode(by)
		check(t, err)
		return token
	}
	operator, operatorName := pair(nkeys.PrefixByteOperator)
	account, accountName := pair(nkeys.PrefixByteAccount)
	_, systemName := pair(nkeys.PrefixByteAccount)
	user, userName := pair(nkeys.PrefixByteUser)
	limits := jwt.NewAccountClaims(accountName)
	limits.Limits.DiskStorage, limits.Limits.MemoryStorage = -1, -1
	seed, err := user.Seed()
	check(t, err)
	decorated, err := jwt.FormatUserConfig(sign(jwt.NewUserClaims(userName), account), seed)
	credentials := save("credentials", decorated, err)

	n := newNode(t, "nats-node", fmt.Sprintf("tls { cert_file: %[1]q, ca_file: %[1]q, key_file: %q, verify: true, timeout: 30 }\nauthorization { timeout: 30 }\noperator: %q\nsystem_account: %s\nresolver: MEMORY\nresolver_preload { %[4]s: %q, %s: %q }",
		certificate, key, sign(jwt.NewOperatorClaims(operatorName), operator), systemName, sign(jwt.NewAccountClaims(systemName), operator), accountName, sign(limits, operator)))
	f := on(t, "--nats", "tls://"+n.address, "--nats-cert", certificate, "--nats-key", key)
	f.refuses("certificate", "player add Ann --nats-creds", credentials)
	f.refuses("Authorization", "player add Ann --nats-ca", certificate)
	f.run("player add Ann", "--nats-ca", certificate, "--nats-creds", credentials)
}
