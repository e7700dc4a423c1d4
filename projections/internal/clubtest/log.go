package clubtest

import (
	"context"
	"fmt"
	"sync"

	"cardroom.example/cardroom.git/events"
)

// A memoryLog is a projections.Log that holds its messages as they would be stored.
type memoryLog struct {
	mu       sync.Mutex
	messages []events.Message
	heads    []events.Head // after each message
}

// append stores a command's events as one message, and returns that as it is read back.
func (l *memoryLog) append(command []events.Event) (events.Message, events.Head, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	var head events.Head
	if len(l.heads) > 0 {
		head = l.heads[len(l.heads)-1]
	}
	id := fmt.Sprint("command-", head.Position+1)
	m := events.Message{Prev: head.Hash, Commands: []events.Command{{ID: id, Digest: id, Events: command}}}
	if err := m.Encode(); err != nil {
		return m, head, err
	}
	m, err := events.DecodeMessage(m.JSON)
	if err != nil {
		return m, head, err
	}
	if head, err = head.Then(m); err != nil {
		return m, head, err
	}
	l.messages = append(l.messages, m)
	l.heads = append(l.heads, head)
	return m, head, nil
}

func (l *memoryLog) Read(_ context.Context, head events.Head, visit func(events.Message, events.Head) error) (events.Head, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for int(head.Position) < len(l.messages) {
		m, next := l.messages[head.Position], l.heads[head.Position]
		if err := visit(m, next); err != nil {
			return head, err
		}
		head = next
	}
	return head, nil
}

// Confirm has nothing to check, since a log in memory loses nothing.
func (*memoryLog) Confirm(context.Context, events.Head) error { return nil }
