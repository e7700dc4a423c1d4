// Package club is the only write path: it loads, decides and appends. It owns
// the clock and the randomness, so that the rules can be pure.
package club

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"sync"
	"time"

	"github.com/gofrs/flock"

	"cardroom.example/cardroom.git/engine"
	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/store"
	"cardroom.example/cardroom.git/projections"
)

// Options say which club to open, and how.
type Options struct {
	Dir     string
	Create  bool // found the club if there is none
	Games   engine.Games
	Now     func() time.Time // time.Now if nil
	Waiting func()           // called if another process keeps the club for long
}

// A Club is an open club. It is safe for concurrent use.
type Club struct {
	// DB answers questions. It shows every command that Submit has returned from.
	DB *projections.DB

	dir     string
	lock    *flock.Flock
	log     *store.Log
	queue   chan *job
	stopped chan struct{}
	door    sync.RWMutex // is held to put a job in the queue, or to close it
	closed  bool
}

// Open takes a club's folder for this process, until Close.
func Open(ctx context.Context, opts Options) (*Club, error) {
	if !store.Exists(opts.Dir) {
		if !opts.Create {
			return nil, refusal.New(refusal.NotFound, "There is no club in %s yet.", opts.Dir).
				Advise("Start one with `cardroom player add NAME…`, point --club at another folder, or try `cardroom demo`.")
		}
		if err := makeFolder(opts.Dir); err != nil {
			return nil, refusal.New(refusal.Invalid, "The club's folder cannot be made: %v.", err).
				Advise("Point --club at a folder that you can write to.")
		}
	}
	lock, err := lockFolder(ctx, opts.Dir, opts.Waiting)
	if err != nil {
		return nil, err
	}
	log, err := store.Embed(ctx, opts.Dir)
	if err != nil {
		return nil, errors.Join(err, lock.Unlock())
	}
	c := start(ctx, log, opts)
	c.lock = lock
	return c, nil
}

func start(ctx context.Context, log *store.Log, opts Options) *Club {
	if opts.Now == nil {
		opts.Now = time.Now
	}
	c := &Club{
		DB:      projections.Open(ctx, filepath.Join(opts.Dir, databaseFile), log, opts.Games, opts.Now),
		dir:     opts.Dir,
		log:     log,
		queue:   make(chan *job, maxWaiting),
		stopped: make(chan struct{}),
	}
	w := &writer{log: log, db: c.DB, games: opts.Games, now: opts.Now}
	go func() {
		defer close(c.stopped)
		// A command that has been taken is seen through, whoever stops waiting for it.
		w.run(context.WithoutCancel(ctx), c.queue)
	}()
	return c
}

// Close lets go of the club, once the commands that it has taken have landed.
func (c *Club) Close() error {
	c.door.Lock()
	c.closed = true
	close(c.queue)
	c.door.Unlock()
	<-c.stopped
	if err := errors.Join(c.DB.Close(), c.log.Close(), c.lock.Unlock()); err != nil {
		return fmt.Errorf("close the club: %w", err)
	}
	return nil
}

// A Proof is how much of the log was found to be whole.
type Proof struct {
	Events   int64  `json:"events"`
	Messages uint64 `json:"messages"`
	Hands    int    `json:"hands"`
	Hash     string `json:"hash"` // of the last message
	Noted    *Noted `json:"noted,omitzero"`
}

// Noted is what a receipt vouches for: one hand, or else the whole log up to an event.
type Noted struct {
	Receipt events.Receipt `json:"receipt"`
	Hand    events.HandID  `json:"hand,omitzero"`
	Seq     int64          `json:"seq"`
	Time    time.Time      `json:"time"`
	Undone  bool           `json:"undone"` // what it ends with has since been taken back, in the open
}

// Verify checks the whole log and, unless it is empty, that a receipt comes from it.
func (c *Club) Verify(ctx context.Context, receipt events.Receipt) (Proof, error) {
	found, err := c.log.Verify(ctx, receipt)
	if err == nil {
		// The chain cannot show that its own end is missing. The checkpoint can.
		_, err = c.DB.CatchUp(ctx)
	}
	proof := Proof{Events: found.Head.Seq, Messages: found.Head.Position, Hands: found.Hands, Hash: found.Head.Hash.String()}
	switch e := found.Noted; {
	case err != nil || receipt == "":
	case e == nil:
		err = refusal.New(refusal.Conflict, "The log agrees with itself, but nothing in it has the receipt %s.", receipt).
			Advise("If that was copied down rightly, and at this club, the record has been changed since.")
	default:
		proof.Noted = &Noted{Receipt: receipt, Seq: e.Seq, Time: e.Time, Undone: found.Undone}
		if ended, ok := e.Fact.(events.HandEnded); ok && ended.Receipt == receipt {
			proof.Noted.Hand = e.Hand
		}
	}
	return proof, err
}
