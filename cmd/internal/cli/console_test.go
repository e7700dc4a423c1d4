package cli

import (
	"fmt"
	"io"
	"testing"
)

func TestABlockedConsoleShowsEverythingInOrderOnceItIsFreed(t *testing.T) {
	screen, pipe := io.Pipe() // which blocks until it is read
	c := newConsole(pipe)
	for i := range 5 {
		_, _ = fmt.Fprint(c, i)
	}
	go func() {
		c.flush(t.Context())
		_ = pipe.Close()
	}()
	if shown, err := io.ReadAll(screen); err != nil || string(shown) != "01234" {
		t.Errorf("it shows %q (%v)", shown, err)
	}
}
