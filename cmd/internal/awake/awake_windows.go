package awake

import (
	"context"
	"errors"
	"runtime"

	"golang.org/x/sys/windows"
)

var setThreadExecutionState = windows.NewLazySystemDLL("kernel32.dll").NewProc("SetThreadExecutionState")

// These are the flags of SetThreadExecutionState.
const (
	systemRequired  = 0x00000001
	displayRequired = 0x00000002
	continuous      = 0x80000000
)

// hold keeps the screen on too, since a laptop with Modern Standby begins to sleep when its screen goes off.
// Windows keeps the request for the thread that made it, so one goroutine stays on that thread until the release.
func hold(context.Context) (release func(), err error) {
	granted := make(chan bool)
	released := make(chan struct{})
	go func() {
		runtime.LockOSThread()
		defer runtime.UnlockOSThread()
		ok := request(continuous | systemRequired | displayRequired)
		granted <- ok
		if ok {
			<-released
			request(continuous)
		}
	}()
	if !<-granted {
		return nil, errors.New("the system refused")
	}
	return func() { close(released) }, nil
}

func request(flags uintptr) (granted bool) {
	previous, _, _ := setThreadExecutionState.Call(flags) // it returns 0 if it fails, and gives no reason
	return previous != 0
}
