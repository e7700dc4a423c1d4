package web

import (
	"context"
	"errors"
	"net"
	"net/http"
	"time"

	"golang.org/x/net/netutil"

	"cardroom.example/cardroom.git/cmd/internal/api"
)

const (
	maxConnections = 12_000
	maxHeader      = 16 << 10
	headerWait     = 10 * time.Second
	bodyWait       = time.Minute
	answerWait     = time.Minute
	idleWait       = time.Minute
	farewellWait   = 2 * time.Second
)

// Serve answers on a listener, and keeps the room's time, until the context ends.
func Serve(ctx context.Context, listener net.Listener, server *api.Server) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	httpServer := &http.Server{
		Handler: Handler(server), BaseContext: func(net.Listener) context.Context { return ctx },
		MaxHeaderBytes: maxHeader, ReadHeaderTimeout: headerWait, ReadTimeout: bodyWait, WriteTimeout: answerWait, IdleTimeout: idleWait,
	}
	failed := make(chan error, 1)
	go func() {
		failed <- httpServer.Serve(netutil.LimitListener(listener, maxConnections))
		stop()
	}()
	server.Room.Run(ctx)

	farewell, cancel := context.WithTimeout(context.WithoutCancel(ctx), farewellWait)
	defer cancel()
	var err error
	if httpServer.Shutdown(farewell) != nil { // a stalled phone is not waited for
		err = httpServer.Close()
	}
	if ended := <-failed; !errors.Is(ended, http.ErrServerClosed) {
		err = errors.Join(err, ended)
	}
	return err
}
