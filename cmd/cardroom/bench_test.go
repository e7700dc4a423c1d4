package main

// The benchmarks are those of docs/performance.md. Each measures a fixed piece
// of work beside its baseline, so run them with -benchtime 1x.

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

// released returns a new club for the program as it is shipped. The test binary
// starts more slowly, which would flatter every ratio of two commands.
func released(b *testing.B) folder {
	b.Helper()
	f := folder{t: b, dir: b.TempDir(), program: filepath.Join(b.TempDir(), "cardroom")}
	build := exec.Command("go", "build", "-o", f.program, ".")
	build.Env = append(os.Environ(), "CGO_ENABLED=0")
	if out, err := build.CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, out)
	}
	return f
}

// another returns a new club for the same program.
func (f folder) another(b *testing.B) folder {
	b.Helper()
	return folder{t: b, dir: b.TempDir(), program: f.program}
}

func compare(b *testing.B, unit string, got, baseline float64) {
	b.Helper()
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(got, unit)
	b.ReportMetric(baseline, "baseline-"+unit)
	b.ReportMetric(got/baseline, "×baseline")
}

func timed(work func()) time.Duration {
	began := time.Now()
	work()
	return time.Since(began)
}

// peakMB returns the most memory that a running process has held, or 0 on a system with no /proc.
func peakMB(process *exec.Cmd) float64 {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", process.Process.Pid))
	var kb float64
	_, after, _ := strings.Cut(string(status), "VmHWM:")
	_, _ = fmt.Sscan(after, &kb)
	return kb / 1024
}

// processorTime returns how long a running process has kept a processor busy, or 0 on a system with no /proc.
func processorTime(process *exec.Cmd) time.Duration {
	const tick, userField, systemField = 10 * time.Millisecond, 13, 14
	stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", process.Process.Pid))
	if err != nil {
		return 0
	}
	fields := strings.Fields(string(stat))
	var user, system time.Duration
	_, _ = fmt.Sscan(fields[userField]+" "+fields[systemField], &user, &system)
	return (user + system) * tick
}

// syncedFile returns a function that appends a move's worth of bytes to a plain file, and syncs it.
func syncedFile(b *testing.B) func() {
	b.Helper()
	file, err := os.Create(filepath.Join(b.TempDir(), "baseline"))
	check(b, err)
	b.Cleanup(func() { file.Close() })
	move := make([]byte, 400)
	return func() {
		_, err := file.Write(move)
		check(b, errors.Join(err, file.Sync()))
	}
}

func percentile(times []time.Duration, p int) (ms float64) {
	slices.Sort(times)
	return times[len(times)*p/100].Seconds() * 1000
}
