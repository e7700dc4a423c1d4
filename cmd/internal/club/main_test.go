package club

import (
	"runtime/debug"
	"testing"
)

func TestMain(m *testing.M) {
	// The simulation leaves much garbage in a small heap, and would spend a third of its time on collecting it.
	debug.SetGCPercent(400)
	m.Run()
}
