// Package awake keeps the laptop from going to sleep because nobody has touched it.
package awake

import "context"

// Hold keeps the laptop awake until release is called. The system also lets go
// by itself if this process dies. Closing the lid still puts the laptop to sleep.
func Hold(ctx context.Context) (release func(), err error) { return hold(ctx) }
