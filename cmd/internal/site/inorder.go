package site

import (
	"sync"

	"cardroom.example/cardroom.git/events/refusal"
)

// inOrder makes something of each item, a few ahead and on every core, and uses each in its turn.
func inOrder[Item, Made any](items []Item, build func(Item) (Made, error), use func(Made) error) error {
	const ahead = 16
	var coming []func() (Made, error)
	for i := range items {
		for _, item := range items[i+len(coming) : min(i+ahead, len(items))] {
			wait := sync.OnceValues(func() (_ Made, err error) {
				defer refusal.Recover(&err)
				return build(item)
			})
			go func() { _, _ = wait() }() // which keeps its result for the call below
			coming = append(coming, wait)
		}
		made, err := coming[0]()
		if err != nil {
			return err
		}
		if err := use(made); err != nil {
			return err
		}
		coming = coming[1:]
	}
	return nil
}
