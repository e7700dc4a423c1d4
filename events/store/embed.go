package store

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
)

const maxEmbeddedMessage = 8 << 20

// Exists reports whether a folder holds a log.
func Exists(dir string) bool {
	info, err := os.Stat(filepath.Join(dir, server.JetStreamStoreDir))
	return err == nil && info.IsDir()
}

// Embed runs a server inside this process, on the log in dir, which must exist.
// The server listens on no port, since the log holds everyone's cards.
//
// The caller must hold a lock on the folder until Close. JetStream takes none,
// and two servers on one folder lose messages that both have acknowledged.
func Embed(ctx context.Context, dir string) (*Log, error) {
	srv, err := startServer(dir)
	if err != nil {
		return nil, err
	}
	release := func() error {
		srv.Shutdown()
		srv.WaitForShutdown()
		return nil
	}
	conn, err := nats.Connect("", nats.InProcessServer(srv))
	if err != nil {
		return nil, errors.Join(fmt.Errorf("connect to the log: %w", err), release())
	}
	log, err := open(ctx, conn)
	if err != nil {
		conn.Close()
		return nil, errors.Join(err, release())
	}
	log.release = release
	return log, nil
}

func startServer(dir string) (*server.Server, error) {
	srv, err := server.NewServer(&server.Options{
		DontListen: true,
		NoSigs:     true,
		JetStream:  true,
		StoreDir:   dir,
		SyncAlways: true, // by default it acknowledges at once, and syncs every two minutes
		MaxPayload: maxEmbeddedMessage,
	})
	if err != nil {
		return nil, fmt.Errorf("set up the log's server: %w", err)
	}
	fatal := make(fatalLog, 1)
	srv.SetLogger(fatal, false, false)
	srv.Start() // with nothing to listen on, it returns once it is ready or has failed
	select {
	case cause := <-fatal:
		srv.Shutdown()
		return nil, fmt.Errorf("start the log in %s: %s", dir, cause)
	default:
		return srv, nil
	}
}

// fatalLog keeps the server's first fatal error, which it reports no other way.
type fatalLog chan string

func (l fatalLog) Fatalf(format string, args ...any) {
	select {
	case l <- fmt.Sprintf(format, args...):
	default:
	}
}

func (fatalLog) Noticef(string, ...any) {}
func (fatalLog) Warnf(string, ...any)   {}
func (fatalLog) Errorf(string, ...any)  {}
func (fatalLog) Debugf(string, ...any)  {}
func (fatalLog) Tracef(string, ...any)  {}
