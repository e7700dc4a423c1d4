// Package club is the only write path: it loads, decides and appends. It owns
// the clock and the randomness, so that the rules can be pure.
package club

import (
	"context"
	"errors"
	"path/filepath"
	"sync"
	"sync/atomic"

	"github.com/gofrs/flock"

	"cardroom.example/cardroom.git/cmd/internal/backup"
	"cardroom.example/cardroom.git/cmd/internal/folder"
	"cardroom.example/cardroom.git/cmd/internal/repair"
	"cardroom.example/cardroom.git/events/store"
	"cardroom.example/cardroom.git/projections"
)

// A Club is an open club. It is safe for concurrent use.
type Club struct {
	// DB answers questions. It shows every command that Submit has returned from.
	DB *projections.DB

	Backups *backup.Keeper
	Checker repair.Checker

	opts    folder.Options
	lock    *flock.Flock
	log     *store.Log
	journal *backup.Journal
	time    *timekeeper
	loss    error // refuses every command, while a repair's loss awaits the director's choice

	refreshed atomic.Uint64 // a position that the projections are known to have reached

	door    sync.RWMutex // is held to put a job in the queue, or to close it
	closed  bool
	queue   chan *job
	writing sync.WaitGroup

	stopChores func()
	chores     sync.WaitGroup
}

// Open takes a club's folder for this process, until Close. It refuses a log
// that has lost anything which the journal or the projections remember.
func Open(ctx context.Context, opts folder.Options) (_ *Club, err error) {
	c := &Club{opts: opts.WithDefaults(), queue: make(chan *job, maxWaiting)}
	if c.lock, err = folder.Take(ctx, opts); err != nil {
		return nil, err
	}
	if damage := folder.Damage(opts.Dir); damage != nil {
		return nil, errors.Join(damage, c.lock.Unlock())
	}
	c.loss = repair.MustHaveNoLoss(opts.Dir)
	if c.log, err = openLog(ctx, c.opts); err != nil {
		return nil, errors.Join(err, c.lock.Unlock())
	}
	if c.journal, err = backup.OpenWitness(ctx, opts.Dir, c.log); err != nil {
		c.log.Close()
		return nil, errors.Join(err, c.lock.Unlock())
	}
	c.time = &timekeeper{laptop: c.opts.Now, timeNote: folder.ReadNote[timeNote](opts.Dir, folder.TimeFile)}
	c.DB = projections.Open(ctx, filepath.Join(opts.Dir, folder.DatabaseFile), reporting{c.log, opts.Progress}, opts.Games, c.time.now)
	c.time.lastLog = c.DB.LastTime
	c.Backups = backup.NewKeeper(c.opts, c.log, c.DB)
	c.Checker = repair.Checker{Dir: opts.Dir, Log: c.log, Journal: c.journal, DB: c.DB, Backups: c.Backups}

	// A command that has been taken is seen through, whoever stops waiting for it.
	ctx = context.WithoutCancel(ctx)
	w := &writer{log: c.log, db: c.DB, games: opts.Games, now: c.time.read, landed: c.addToJournal}
	c.writing.Go(func() { w.run(ctx, c.queue) })
	c.startChores(ctx)
	return c, nil
}

// Close lets go of the club, once the commands that it has taken have landed and been journalled.
func (c *Club) Close() error {
	c.door.Lock()
	c.closed = true
	close(c.queue)
	c.door.Unlock()
	c.writing.Wait()
	c.stopChores()
	c.chores.Wait()

	c.DB.Close()
	err := errors.Join(c.time.save(c.opts.Dir), c.journal.Close())
	c.log.Close()
	return errors.Join(err, c.lock.Unlock())
}

// Dir returns the club's folder.
func (c *Club) Dir() string { return c.opts.Dir }
