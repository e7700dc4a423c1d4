package main

import (
	"bufio"
	"encoding/json"
	"os"
	"os/exec"
	"strings"
	"testing"
)

// A server is a real `cardroom serve`.
type server struct {
	URL, Desk string
	Seats     []struct{ URL string }

	process *exec.Cmd
}

func (f folder) serve(address string) *server { return f.start("serve", "--listen", address) }

func (f folder) start(args ...string) *server {
	f.t.Helper()
	return f.launch(f.command(append(args, "--json")...))
}

// launch waits for a command to say where it is serving.
func (f folder) launch(cmd *exec.Cmd) *server {
	f.t.Helper()
	s := &server{process: cmd}
	s.process.Stderr = os.Stderr
	out, err := s.process.StdoutPipe()
	check(f.t, err)
	check(f.t, s.process.Start())
	f.t.Cleanup(s.kill)
	line, err := bufio.NewReader(out).ReadBytes('\n')
	check(f.t, err)
	check(f.t, json.Unmarshal(line, s))
	return s
}

func (s *server) kill() {
	_, _ = s.process.Process.Kill(), s.process.Wait() // it may be dead already
}

func (s *server) address() string { return strings.TrimPrefix(s.URL, "http://") }

func check(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

type link struct {
	Player, URL string
	Table       int
}

// links returns a tournament's links by player, and its tables' under "".
func (f folder) links(tournament string) map[string]string {
	links := map[string]string{}
	for _, link := range read[[]link](f, "tournament links", tournament) {
		if _, has := links[link.Player]; !has {
			links[link.Player] = link.URL
		}
	}
	return links
}

func TestCommandsGoThroughServeWhileItRuns(t *testing.T) {
	f := newFolder(t)
	s := f.serve("127.0.0.1:0")
	f.rehearse("night", 4, "--game trick --rounds 1 --hands 1")
	f.atOnce(8, func(int) []string { return []string{"player", "add", "Only Once", "--id", "same"} })
	f.run("tournament autoplay night")
	if status := f.run("status"); !strings.Contains(status, s.URL) || !strings.Contains(status, "5 players") {
		t.Error(status)
	}
	for _, line := range []string{"rebuild", "serve --listen 127.0.0.1:0"} {
		if _, err := f.try(strings.Fields(line)...); err == nil || !strings.Contains(err.Error(), "serve") {
			t.Errorf("%s: %v", line, err)
		}
	}
	links, log := f.links("night"), f.run("log export")
	if key := s.Desk[strings.LastIndexByte(s.Desk, '/')+1:]; len(key) != 26 || strings.Contains(log, key) || strings.Contains(log, `"secret"`) {
		t.Errorf("the desk is %s, and the log is:\n%s", s.Desk, log)
	}

	s.kill() // which leaves its address behind
	if again := f.links("night"); again["Sample 1"] != links["Sample 1"] || f.run("log export") != log {
		t.Errorf("the links were %v, and are %v", links, again)
	}
	f.run("rebuild")
}

func TestTheDisplayStaysWithTheWinnerThoughNextWeekHasBeenCreated(t *testing.T) {
	f := newFolder(t)
	s := f.serve("127.0.0.1:0")
	shows := func(want string) {
		t.Helper()
		var display struct {
			Floor struct{ Tournament struct{ Name string } }
		}
		check(t, json.Unmarshal([]byte(get(t, s.URL+"/api/screen/display")), &display))
		if got := display.Floor.Tournament.Name; got != want {
			t.Errorf("the display shows %q, and not %q", got, want)
		}
	}
	shows("")
	f.rehearse("tonight", 4, "--game deadfall --rounds 1 --hands 1")
	f.run("tournament start tonight")
	f.run("tournament create next-week --like tonight")
	shows("tonight")
	f.run("tournament autoplay tonight")
	shows("tonight")
	f.run("tournament register next-week --all")
	shows("next-week")
}

// serveToPhones serves as if behind a proxy, so that the club takes its address for one that phones can reach.
func serveToPhones(t *testing.T, f folder) *server {
	t.Helper()
	address := freeAddress(t)
	return f.start("serve", "--listen", address, "--url", "http://"+address)
}
