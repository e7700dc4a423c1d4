package refusal

import (
	"fmt"
	"runtime"
	"strings"
)

// Recover turns a panic into an error that says where it happened, so that a bug in
// one request does not stop the room. It must be deferred.
func Recover(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("a bug in Cardroom: %v, in %s", cause, origin())
	}
}

// origin names the function that is panicking, for whoever is sent the error.
func origin() string {
	const ownFrames = 3 // runtime.Callers, origin and Recover
	callers := make([]uintptr, 16)
	frames := runtime.CallersFrames(callers[:runtime.Callers(ownFrames, callers)])
	for {
		frame, more := frames.Next()
		if !more || !strings.HasPrefix(frame.Function, "runtime.") {
			return fmt.Sprintf("%s at line %d", frame.Function[strings.LastIndexByte(frame.Function, '/')+1:], frame.Line)
		}
	}
}
