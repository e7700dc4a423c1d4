//go:build !(linux || darwin || windows)

package awake

import (
	"context"
	"errors"
)

func hold(context.Context) (release func(), err error) { return nil, errors.ErrUnsupported }
