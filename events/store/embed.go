package store

import (
	"context"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
)

const maxEmbeddedMessage = 8 << 20

// Folder is the name of the log's own folder, inside the one that Embed is given.
const Folder = server.JetStreamStoreDir

// Exists reports whether a folder holds a log.
func Exists(dir string) bool {
	info, err := os.Stat(filepath.Join(dir, Folder))
	return err == nil && info.IsDir()
}

// A Mode says what Embed may do to a folder.
type Mode uint8

// The modes.
const (
	Existing Mode = iota // there must be a log already
	Create               // one is made if there is none
	Draft                // one is made, and nothing is synced: that is for the caller, once it is closed
)

// Embed runs a server inside this process, on the log in dir, which must exist.
// The server listens on no port, since the log holds everyone's cards.
//
// The caller must hold a lock on the folder until Close. JetStream takes none,
// and two servers on one folder lose messages that both have acknowledged.
func Embed(ctx context.Context, dir string, mode Mode) (*Log, error) {
	if mode == Existing && !Exists(dir) {
		return nil, ErrNoStream
	}
	if err := needSpace(dir, spaceToOpen); err != nil {
		return nil, err
	}
	l := &Log{name: DefaultStream, dir: dir}
	l.blocks.find(l.file("msgs"), time.Now())
	srv, err := startServer(dir, mode != Draft)
	if err != nil {
		return nil, err
	}
	l.release = func() {
		srv.Shutdown()
		srv.WaitForShutdown()
	}
	if l.conn, err = nats.Connect("", nats.InProcessServer(srv), nats.Timeout(connectWait)); err != nil {
		l.release()
		return nil, fmt.Errorf("connect to the log: %w", err)
	}
	if err := l.open(ctx, mode != Existing, 1); err != nil {
		return nil, err
	}
	return l, nil
}

// forgetSettings clears the way for a stream to be made. JetStream saves its
// settings and their checksum one after the other. Killed between the two, it
// never writes the checksum again, and so drops the stream at every later start.
func (l *Log) forgetSettings() {
	if !l.Shared() {
		// If it cannot be removed, nor can a stream be made, and that says why.
		_ = os.Remove(l.file(server.JetStreamMetaFile))
	}
}

func (l *Log) file(name string) string {
	return filepath.Join(l.dir, Folder, server.DEFAULT_GLOBAL_ACCOUNT, "streams", l.name, name)
}

func startServer(dir string, synced bool) (*server.Server, error) {
	srv, err := server.NewServer(&server.Options{
		DontListen: true,
		NoSigs:     true,
		JetStream:  true,
		StoreDir:   dir,
		SyncAlways: synced, // by default it acknowledges at once, and syncs every two minutes
		// By default it is a share of what was free at the start, which a disk that has been cleared since would not lift.
		JetStreamMaxStore: math.MaxInt64,
		MaxPayload:        maxEmbeddedMessage,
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
