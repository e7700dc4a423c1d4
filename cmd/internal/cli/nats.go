package cli

import (
	"cmp"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"cardroom.example/cardroom.git/cmd/internal/folder"
)

// addNATSFlags adds the flags for a club that is kept on a server. Each can also be set in the environment.
func (a *app) addNATSFlags(root *cobra.Command) {
	flags := pflag.NewFlagSet("cluster", pflag.ContinueOnError)
	variables := map[*string]string{}
	for _, flag := range []struct {
		into                  *string
		name, variable, usage string
	}{
		{&a.nats.URL, "nats", "CARDROOM_NATS", "keep the log on the JetStream server or cluster at this `URL`"},
		{&a.nats.Stream, "stream", "CARDROOM_STREAM", "the `name` of the club's stream there, if not CARDROOM"},
		{&a.nats.Credentials, "nats-creds", "CARDROOM_NATS_CREDS", "a credentials `file` for it"},
		{&a.nats.CA, "nats-ca", "CARDROOM_NATS_CA", "a `file` with the authority that signed its TLS certificate"},
		{&a.nats.Certificate, "nats-cert", "CARDROOM_NATS_CERT", "a certificate `file` to show it"},
		{&a.nats.Key, "nats-key", "CARDROOM_NATS_KEY", "and that certificate's key `file`"},
	} {
		flags.StringVar(flag.into, flag.name, "", flag.usage+" (or $"+flag.variable+")")
		variables[flag.into] = flag.variable
	}
	flags.IntVar(&a.nats.Replicas, "replicas", 0, "how many servers of a cluster keep a new stream (default 1)")

	// Few clubs have a cluster, so its flags are a help topic of their own.
	root.AddCommand(&cobra.Command{
		Use: "cluster", Short: "The flags for a club that is kept on a NATS server or cluster",
		Long: "Every command takes these, for a club that is kept on a NATS server or cluster.\n\n" + strings.TrimRight(flags.FlagUsages(), "\n"),
	})
	flags.VisitAll(func(flag *pflag.Flag) { flag.Hidden = true })
	root.PersistentFlags().AddFlagSet(flags)

	root.PersistentPreRunE = func(*cobra.Command, []string) error {
		given := a.nats
		for into, variable := range variables {
			*into = cmp.Or(*into, os.Getenv(variable))
		}
		switch {
		case a.nats.URL == "" && given != folder.Server{}:
			return misused("--stream, --replicas and the --nats-… flags go with --nats")
		case a.nats.Replicas < 0 || a.nats.Replicas > 5:
			return misused("--replicas is from 1 to 5")
		}
		return nil
	}
}
