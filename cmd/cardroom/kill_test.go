package main

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

var kills = flag.Int("kills", 30, "how many processes to kill at random moments")

// killed runs a command, and kills it after a while. It reports whether the command had finished by then.
func (f folder) killed(after time.Duration, args ...string) (finished bool) {
	f.t.Helper()
	var stderr bytes.Buffer
	cmd := f.command(args...)
	cmd.Stderr = &stderr
	check(f.t, cmd.Start())
	defer time.AfterFunc(after, func() { _ = cmd.Process.Kill() }).Stop()
	if err := cmd.Wait(); cmd.ProcessState.Exited() && err != nil {
		f.t.Fatalf("%v: %v: %s", args, err, &stderr)
	}
	return cmd.ProcessState.Success()
}

// trio is one command's worth of names, of which the club must have all or none.
func trio(command string) []string { return []string{command + " a", command + " b", command + " c"} }

// hammer sends commands to a server from several clients, and kills it in the middle. It returns those that it acknowledged.
func hammer(s *server, name string, after time.Duration) (acknowledged []string) {
	var mu sync.Mutex
	var clients sync.WaitGroup
	for client := range 4 {
		clients.Go(func() {
			for i := 0; ; i++ {
				command := fmt.Sprint(name, "-", client, "-", i)
				body, _ := json.Marshal(map[string][]string{"names": trio(command)})
				response, err := http.Post(s.Desk+"/api/player/add", "application/json", bytes.NewReader(body))
				if err != nil {
					return
				}
				response.Body.Close()
				if mu.Lock(); response.StatusCode == http.StatusOK {
					acknowledged = append(acknowledged, command)
				}
				mu.Unlock()
			}
		})
	}
	time.Sleep(after)
	s.kill()
	clients.Wait()
	return acknowledged
}

func TestKillsLoseNoAcknowledgedCommandAndTearNone(t *testing.T) {
	const killsInAClub = 10 // so that some fall while one is being founded
	t.Parallel()
	dice := rand.New(rand.NewPCG(1, 1))
	all, unacknowledged := 0, 0
	for killed := 0; killed < *kills; {
		f := on(t)
		var acknowledged []string
		lifetime := 60 * time.Millisecond
		for i, before := 0, killed; killed < before+killsInAClub; i++ {
			name, after := fmt.Sprint("Sample ", i), time.Duration(dice.Int64N(int64(lifetime)))
			switch {
			case i%3 == 2:
				acknowledged, killed = append(acknowledged, hammer(f.serve("127.0.0.1:0"), name, after)...), killed+1
			case f.killed(after, append([]string{"player", "add"}, trio(name)...)...):
				acknowledged, lifetime = append(acknowledged, name), after*5/4
			default:
				killed, lifetime = killed+1, lifetime*5/4
			}
		}
		found := map[string]int{}
		for _, player := range read[[]struct{ Name string }](f, "player list") {
			found[player.Name[:len(player.Name)-2]]++
		}
		for command, names := range found {
			if names != 3 {
				t.Errorf("%s is torn: it has added %d players", command, names)
			}
		}
		for _, command := range acknowledged {
			if found[command] == 0 {
				t.Errorf("%s was acknowledged, and is lost", command)
			}
		}
		if proof := read[struct{ Rebuilt bool }](f, "log verify"); proof.Rebuilt {
			t.Error("the projections did not agree with the log")
		}
		all, unacknowledged = all+len(acknowledged), unacknowledged+len(found)-len(acknowledged)
	}
	t.Logf("%d commands were acknowledged, and %d more landed just before a kill", all, unacknowledged)
}

// timeOf returns the least time that a command takes as a process, in a few tries.
func (f folder) timeOf(line string) time.Duration {
	f.t.Helper()
	var times []time.Duration
	for range 3 {
		began := time.Now()
		f.inProcesses().run(line)
		times = append(times, time.Since(began))
	}
	return slices.Min(times)
}

func TestARehearsalThatIsKilledAgainAndAgainEndsTheSame(t *testing.T) {
	t.Parallel()
	for _, flags := range []string{"--game trick --pairing swiss", "--game deadfall --format freezeout --level-hands 5"} {
		alone, harried := on(t), on(t)
		alone.rehearse("night", 10+*kills, flags)
		alone.run("tournament autoplay night")
		harried.rehearse("night", 10+*kills, flags)
		dice, killed := rand.New(rand.NewPCG(2, 2)), 0
		// Its life is measured in short commands, so that a slow machine kills it about as often as a quick one.
		// It is given a little longer each time, so that it does get to the end.
		short := harried.timeOf("player list")
		lifetime := func() time.Duration {
			longest := short + short*time.Duration(killed)/3
			return time.Duration(dice.Int64N(int64(longest)))
		}
		for !harried.killed(lifetime(), "tournament", "autoplay", "night") {
			killed++
		}
		const standings = "tournament standings night --json"
		if diff := cmp.Diff(alone.run(standings), harried.run(standings)); diff != "" || killed == 0 {
			t.Errorf("%s, killed %d times:\n%s", flags, killed, diff)
		}
		harried.run("log verify")
		t.Logf("%s was killed %d times", flags, killed)
	}
}
