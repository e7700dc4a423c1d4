package cli

import (
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

func TestAFlagThatMayBeRepeatedIsNotWarnedOf(t *testing.T) {
	var check func(*cobra.Command)
	check = func(cmd *cobra.Command) {
		cmd.Flags().VisitAll(func(flag *pflag.Flag) {
			repeatable := strings.Contains(flag.Usage, "be repeated") || strings.Contains(flag.Usage, "repeat it")
			if repeatable && !keepsEveryValue(flag) {
				t.Errorf("%s --%s may be repeated, but would be warned of", cmd.CommandPath(), flag.Name)
			}
		})
		for _, sub := range cmd.Commands() {
			check(sub)
		}
	}
	check(Commands())
}
