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
	keepJournal := func() error {
		c.DB.Commit(ctx)
		return c.journal.KeepUp(ctx, c.log, c.DB.Reached())
	}
	keepBackup := func() error { return c.Backups.Tend(ctx) }
	c.chores.Go(func() { c.repeatChore("The journal", keepJournal, closing) })
	c.chores.Go(func() { c.repeatChore("The automatic backup", keepBackup, closing) })
}

// repeatChore warns when a chore begins to fail, and not again until it has worked.
func (c *Club) repeatChore(what string, chore func() error, closing <-chan struct{}) {
	failing := false
	do := func() {
		err := chore()
		if err != nil && !failing {
			c.opts.Warn("%s is not up to date, and will be caught up when it can: %v", what, err)
		}
		failing = err != nil
	}
	ticker := time.NewTicker(choreTime)
	defer ticker.Stop()
	for {
		select {
		case <-ticker.C:
			do()
		case <-closing:
			do()
			return
		}
	}
}

// addToJournal journals a message that has just landed. If the journal is behind,
// or cannot be written, the chores catch it up or say why not.
func (c *Club) addToJournal(m events.Message, head events.Head) {
	_ = c.journal.Add(m, head)
}
