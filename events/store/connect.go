package store

import (
	"cmp"
	"context"
	"errors"
	"strings"
	"time"
	"unicode"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
)

// connectWait is how long a server has to greet us. The library's two seconds are too few on a busy laptop.
const connectWait = 10 * time.Second

// A Server is a JetStream server or cluster that someone else runs.
type Server struct {
	URL      string // or several, with commas between
	Stream   string // DefaultStream if empty
	Replicas int    // for a new stream; 1 if 0

	// These name files, and may be empty.
	Credentials, CA, Certificate, Key string
}

// Connect opens a club's stream on a server, and with create makes it if there is none.
func Connect(ctx context.Context, s Server, create bool) (*Log, error) {
	l := &Log{name: cmp.Or(s.Stream, DefaultStream)}
	if strings.ContainsFunc(l.name, func(r rune) bool {
		return r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '-' && r != '_'
	}) {
		return nil, refusal.New(refusal.Invalid, "A stream cannot be called %s.", phrase.Quote(l.name)).Advise("Use letters, digits, - and _.")
	}
	if !s.readable() {
		return nil, refusal.New(refusal.Invalid, "The address of NATS at %s cannot be read.", s).Advise(toEscape)
	}
	options := []nats.Option{
		nats.Name("cardroom"), nats.MaxReconnects(-1), nats.ReconnectWait(200 * time.Millisecond),
		nats.Timeout(connectWait),
		nats.IgnoreAuthErrorAbort(), // or two refused logins in a row end the reconnecting for good
		nats.ErrorHandler(func(*nats.Conn, *nats.Subscription, error) {}), // each request reports its own failure
	}
	if s.Credentials != "" {
		options = append(options, nats.UserCredentials(s.Credentials))
	}
	if s.CA != "" {
		options = append(options, nats.RootCAs(s.CA))
	}
	if s.Certificate != "" || s.Key != "" {
		options = append(options, nats.ClientCert(s.Certificate, s.Key))
	}
	var err error
	if l.conn, err = nats.Connect(s.URL, options...); err != nil {
		return nil, s.unreachable(err)
	}
	if err := l.requireJetStream(ctx); err != nil {
		l.Close()
		return nil, refusal.New(refusal.Conflict, "The server at %s has no JetStream for this account.", s).Advise("Start it with `nats-server -js`.")
	}
	err = l.open(ctx, create, cmp.Or(s.Replicas, 1))
	if answer, ok := errors.AsType[*jetstream.APIError](err); ok {
		err = refusal.New(refusal.Conflict, "The server refuses the stream %s: %s.", l.name, answer.Description).
			Advise("Check %s, and that %s is no more than the cluster has servers.", remedy.Flag("stream"), remedy.Flag("replicas"))
	}
	if err != nil {
		return nil, err
	}
	return l, nil
}

// requireJetStream tells a server that has none from one that is only slow to answer.
func (l *Log) requireJetStream(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, clusterPatience)
	defer cancel()
	js, err := jetstream.New(l.conn)
	if err == nil {
		_, err = js.AccountInfo(ctx)
	}
	if errors.Is(err, jetstream.ErrJetStreamNotEnabled) && l.conn.ConnectedClusterName() == "" || errors.Is(err, jetstream.ErrJetStreamNotEnabledForAccount) {
		return err
	}
	return nil
}

// Replicas returns how many servers keep the log.
func (l *Log) Replicas() int { return l.stream.CachedInfo().Config.Replicas }

// Follow calls a function soon after each append, until stop is called. It may
// miss some while a server is down, so it only saves waiting for the next look.
func (l *Log) Follow(ctx context.Context, appended func()) (stop func(), err error) {
	var following jetstream.ConsumeContext
	err = l.retry(ctx, func(ctx context.Context) error {
		consumer, err := l.stream.OrderedConsumer(ctx, jetstream.OrderedConsumerConfig{DeliverPolicy: jetstream.DeliverNewPolicy, HeadersOnly: true})
		if err == nil {
			following, err = consumer.Consume(func(jetstream.Msg) { appended() })
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	return following.Stop, nil
}
