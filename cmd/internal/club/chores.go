package club

import (
	"context"
	"time"

	"cardroom.example/cardroom.git/events"
)

const choreTime = time.Second

// startChores starts what is done each second, and once more at the close. Each
// has its own loop, so that a slow memory stick holds up nothing else.
func (c *Club) startChores(ctx context.Context) {
	closing := make(chan struct{})
	c.stopChores = func() { close(closing) }
	every := func(what string, chore func() error) {
		c.chores.Go(func() {
			ticker := time.NewTicker(choreTime)
			defer ticker.Stop()
			for open, failing := true, false; open; {
				select {
				case _, open = <-closing:
				case <-ticker.C:
				}
				err := chore()
				if err != nil && !failing {
					c.opts.Warn("%s is not up to date, and will be caught up when it can: %v", what, err)
				}
				failing = err != nil
			}
		})
	}
	every("The journal", func() error {
		c.DB.Commit(ctx)
		return c.journal.KeepUp(ctx, c.log, c.DB.Reached())
	})
	every("The automatic backup", func() error { return c.Backups.Tend(ctx) })
}

// addToJournal journals a message that has just landed. If the journal is behind,
// or cannot be written, the chores catch it up or say why not.
func (c *Club) addToJournal(m events.Message, head events.Head) {
	_ = c.journal.Add(m, head)
}
