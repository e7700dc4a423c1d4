package projections

import (
	"context"
	"sync"

	"cardroom.example/cardroom.git/events"
)

// The backlog is the messages that this process has appended, and not yet folded.
// Every question folds it first, so the writer need not wait for SQLite.
type backlog struct {
	mu       sync.Mutex
	waiting  []appended
	bytes    int                  // of their JSON
	follower func(events.Message) // may be nil
	notified uint64               // the position of the last message that it was given
}

// mostWaiting is the bytes beyond which the writer stops to fold it.
const mostWaiting = 32 << 20

type appended struct {
	events.Message
	head events.Head
}

// Follow has each new message passed to a function, once questions would show it.
// The function must be quick, and must ask nothing. Nil ends it.
func (db *DB) Follow(follower func(events.Message)) {
	db.backlog.mu.Lock()
	defer db.backlog.mu.Unlock()
	db.backlog.follower = follower
}

// Add takes a message that has just been appended, which saves reading it back.
func (db *DB) Add(ctx context.Context, m events.Message, head events.Head) {
	waiting := db.backlog.put(appended{m, head})
	db.backlog.notify(m, head)
	if waiting > mostWaiting {
		db.mu.Lock()
		defer db.mu.Unlock()
		db.foldBacklog(ctx)
	}
}

// put returns how many bytes are now waiting.
func (b *backlog) put(m appended) int {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.waiting = append(b.waiting, m)
	b.bytes += len(m.JSON)
	return b.bytes
}

func (b *backlog) notify(m events.Message, head events.Head) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if head.Position > b.notified && b.follower != nil {
		b.notified = head.Position
		b.follower(m)
	}
}

func (b *backlog) take() (waiting []appended) {
	b.mu.Lock()
	defer b.mu.Unlock()
	waiting, b.waiting, b.bytes = b.waiting, nil, 0
	return waiting
}

// foldBacklog cannot fail: the next question mends whatever went wrong.
func (db *DB) foldBacklog(ctx context.Context) {
	ctx = context.WithoutCancel(ctx)
	for _, m := range db.backlog.take() {
		switch {
		case db.rows == nil || db.rows.Head.Hash != m.Prev:
			db.behind = true
		case db.rows.fold(ctx, m.Message, m.head) != nil || db.rows.summariseChanged(ctx) != nil:
			db.reopen(ctx)
		}
	}
}
