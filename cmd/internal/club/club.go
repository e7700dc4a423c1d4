// Package club is the only write path: it loads, decides and appends. It owns
// the clock and the randomness, so that the rules can be pure, and it owns the
// club's folder: the lock, the journal, backups and repairs.
package club

import (
	"context"
	"errors"
	"path/filepath"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gofrs/flock"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/store"
	"cardroom.example/cardroom.git/projections"
)

// A Server is an existing JetStream server or cluster.
type Server = store.Server

// Options say which club to open, and how.
type Options struct {
	Dir    string
	Server Server // that keeps the log, if it has a URL
	Create bool   // found the club if there is none
	Games  engine.Games

	// These may be nil.
	Now      func() time.Time
	Waiting  func()                           // is called if another process keeps the club for long
	Warn     func(format string, args ...any) // is told of trouble that stops nothing
	Progress func(done, of uint64)            // is told, in messages, how a long read is going
}

func (o Options) withDefaults() Options {
	if o.Now == nil {
		o.Now = time.Now
	}
	if o.Warn == nil {
		o.Warn = func(string, ...any) {}
	}
	return o
}

// A Club is an open club. It is safe for concurrent use.
type Club struct {
	// DB answers questions. It shows every command that Submit has returned from.
	DB *projections.DB

	opts    Options
	lock    *flock.Flock
	log     *store.Log
	journal *journal
	time    *timekeeper
	loss    *Repaired // that awaits the director's choice, or nil

	refreshed atomic.Uint64 // a position that the projections are known to have reached

	door    sync.RWMutex // is held to put a job in the queue, or to close it
	closed  bool
	queue   chan *job
	writing sync.WaitGroup

	backups backupWatch

	stopChores func()
	chores     sync.WaitGroup
}

// Open takes a club's folder for this process, until Close. It refuses a log
// that has lost anything which the journal or the projections remember.
func Open(ctx context.Context, opts Options) (_ *Club, err error) {
	c := &Club{opts: opts.withDefaults(), queue: make(chan *job, maxWaiting)}
	if c.lock, err = takeFolder(ctx, opts); err != nil {
		return nil, err
	}
	if damage := Damage(opts.Dir); damage != nil {
		return nil, errors.Join(damage, c.lock.Unlock())
	}
	c.loss = PendingLoss(opts.Dir)
	if c.log, err = openLog(ctx, c.opts); err != nil {
		return nil, errors.Join(err, c.lock.Unlock())
	}
	if c.journal, err = openJournal(ctx, c.opts, c.log); err != nil {
		c.log.Close()
		return nil, errors.Join(err, c.lock.Unlock())
	}
	c.time = &timekeeper{laptop: c.opts.Now, timeNote: readNote[timeNote](opts.Dir, timeFile)}
	c.DB = projections.Open(ctx, filepath.Join(opts.Dir, databaseFile), reporting{c.log, opts.Progress}, opts.Games, c.time.now)
	c.time.lastLog = c.DB.LastTime

	// A command that has been taken is seen through, whoever stops waiting for it.
	ctx = context.WithoutCancel(ctx)
	w := &writer{log: c.log, db: c.DB, games: opts.Games, now: c.time.read, landed: c.journal.add}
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

// A reporting log says how far a read has got.
type reporting struct {
	*store.Log
	progress func(done, of uint64)
}

func (r reporting) Read(ctx context.Context, after events.Head, visit func(events.Message, events.Head) error) (events.Head, error) {
	if r.progress == nil || after.Position > 0 {
		return r.Log.Read(ctx, after, visit)
	}
	return r.Log.Read(ctx, after, func(m events.Message, head events.Head) error {
		r.progress(head.Position, max(r.Length(), head.Position))
		return visit(m, head)
	})
}
