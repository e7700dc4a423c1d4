package main

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"cardroom.example/cardroom.git/cmd/internal/cli"
)

// TestMain puts this program on the PATH, for the tests that run it as a real process.
func TestMain(m *testing.M) {
	testscript.Main(suite{m}, map[string]func(){"cardroom": main, "nats-node": runNode, "noting-browser": noteBrowser})
}

// A suite is all the tests, with what must come before and after them.
type suite struct{ *testing.M }

func (s suite) Run() int {
	// These tests spend much of their time waiting for a page or a server, so one to a core would leave the cores idle.
	// This is only a default, since the command line is read afterwards.
	if err := flag.Set("test.parallel", strconv.Itoa(runtime.GOMAXPROCS(0)+4)); err != nil {
		panic(err)
	}
	// Each command that runs in here starts JetStream, and leaves much garbage in a small heap.
	debug.SetGCPercent(400)
	// A background job ignores Ctrl-C, and nohup a hang-up. The processes that a test sends those to would inherit that.
	for _, ignorable := range []os.Signal{os.Interrupt, syscall.SIGHUP} {
		if signal.Ignored(ignorable) {
			signal.Notify(make(chan os.Signal, 1), ignorable)
		}
	}
	code := s.M.Run()
	stopChromium()
	return code
}

func TestStories(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Setup: func(env *testscript.Env) error {
			env.Setenv("CARDROOM_CLUB", filepath.Join(env.WorkDir, "club"))
			env.Setenv("GOMAXPROCS", "1") // the stories run side by side, and a second thread only adds to the work
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"run": runHere, "refused": exits(1), "misused": exits(2)},
	})
}

// runHere is a script command that runs cardroom inside the test, and wants it to succeed. It is
// not in the story's folder, so a command that names a file must be a process: "exec cardroom".
func runHere(ts *testscript.TestScript, negated bool, args []string) {
	if negated {
		ts.Fatalf("use refused or misused")
	}
	club := folder{dir: ts.Getenv("CARDROOM_CLUB")}
	if code := cli.Run(context.Background(), club.arguments(args), strings.NewReader(""), ts.Stdout(), ts.Stderr()); code != 0 {
		ts.Fatalf("exit code %d", code)
	}
}

// exits returns a script command that runs cardroom and wants that exit code,
// with nothing added to the log.
func exits(code int) func(*testscript.TestScript, bool, []string) {
	return func(ts *testscript.TestScript, _ bool, args []string) {
		club := folder{dir: ts.Getenv("CARDROOM_CLUB")}
		before := club.logIfAny(ts)
		err := ts.Exec("cardroom", args...)
		if exit, ok := errors.AsType[*exec.ExitError](err); !ok || exit.ExitCode() != code {
			ts.Fatalf("want exit code %d, got %v", code, err)
		}
		if club.logIfAny(ts) != before {
			ts.Fatalf("the log has changed")
		}
	}
}

// logIfAny exports the log, and ends the story if that fails for any reason but that there is no club yet.
func (f folder) logIfAny(ts *testscript.TestScript) string {
	log, err := f.try("log", "export")
	if err != nil && !strings.Contains(err.Error(), "There is no club") {
		ts.Fatalf("%v", err)
	}
	return log
}

// A folder is a club that a test runs commands on.
type folder struct {
	t     testing.TB
	dir   string
	flags []string // for every command

	program string // that runs each command as a process; if empty, try runs it inside the test
}

func newFolder(t *testing.T) folder {
	t.Helper()
	t.Parallel()
	// SQLite and URLs both give meaning to these characters.
	return folder{t: t, dir: filepath.Join(t.TempDir(), "our club? 100% #1")}
}

// inProcesses returns the same club, for a test that needs each command to be a process of its own.
func (f folder) inProcesses() folder {
	f.program = cmp.Or(f.program, "cardroom")
	return f
}

func (f folder) arguments(args []string) []string {
	return slices.Concat([]string{"--club", f.dir}, f.flags, args)
}

// command returns a process that has not been started.
func (f folder) command(args ...string) *exec.Cmd {
	return exec.Command(f.inProcesses().program, f.arguments(args)...)
}

// try runs a command, and returns what it prints. Starting a process would take longer than most commands do.
func (f folder) try(args ...string) (string, error) {
	var stdout, stderr bytes.Buffer
	var err error
	if f.program != "" {
		cmd := f.command(args...)
		cmd.Stdout, cmd.Stderr = &stdout, &stderr
		err = cmd.Run()
	} else if code := cli.Run(context.Background(), f.arguments(args), strings.NewReader(""), &stdout, &stderr); code != 0 {
		err = fmt.Errorf("exit status %d", code)
	}
	if err != nil {
		err = fmt.Errorf("cardroom %s: %w\n%s", strings.Join(args, " "), err, &stderr)
	}
	return stdout.String(), err
}

// run splits a line at spaces, and adds any more arguments whole.
func (f folder) run(line string, more ...string) string {
	f.t.Helper()
	out, err := f.try(append(strings.Fields(line), more...)...)
	if err != nil {
		f.t.Fatal(err)
	}
	return out
}

func read[T any](f folder, line string, more ...string) (value T) {
	f.t.Helper()
	if err := json.Unmarshal([]byte(f.run("--json "+line, more...)), &value); err != nil {
		f.t.Fatalf("%s: %v", line, err)
	}
	return value
}

// rehearse creates a rehearsal, and registers that many new sample players.
func (f folder) rehearse(name string, players int, flags string) {
	f.t.Helper()
	f.run("tournament create " + name + " --seed 7 " + flags)
	f.run("tournament register --new "+name, sampleNames(players)...)
}

func sampleNames(players int) []string {
	names := make([]string, players)
	for i := range names {
		names[i] = fmt.Sprint("Sample ", i+1)
	}
	return names
}
