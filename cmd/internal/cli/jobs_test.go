package cli

import (
	"strings"
	"testing"

	"github.com/spf13/cobra"
)

// longestList is the most commands that a help may give with no headings.
const longestList = 8

func TestEveryCommandInALongHelpIsUnderAJob(t *testing.T) {
	var check func(*cobra.Command)
	check = func(parent *cobra.Command) {
		needsJobs := len(parent.Commands()) > longestList || len(parent.Groups()) > 0
		for _, cmd := range parent.Commands() {
			if needsJobs && !cmd.IsAdditionalHelpTopicCommand() && !parent.ContainsGroup(cmd.GroupID) {
				t.Errorf("%s is under no job", cmd.CommandPath())
			}
			check(cmd)
		}
	}
	root := Commands()
	root.InitDefaultHelpCmd()
	check(root)
}

func TestHelpBeginsWithTheUsualAndEndsWithTheRare(t *testing.T) {
	for line, inOrder := range map[string][]string{
		"--help":            {"Getting started:\n  open ", "\n  tournament ", "\nRarely needed:", "\n  rebuild ", "\n  help "},
		"tournament --help": {"\n  create ", "\n  register ", "\n  start ", "\nRarely needed:", "\n  autoplay "},
	} {
		var help strings.Builder
		if code := Run(t.Context(), strings.Fields(line), nil, &help, &help); code != 0 {
			t.Fatalf("%s exits with %d:\n%s", line, code, &help)
		}
		rest := help.String()
		for _, words := range inOrder {
			var found bool
			if _, rest, found = strings.Cut(rest, words); !found {
				t.Fatalf("%s does not go on to %q:\n%s", line, words, &help)
			}
		}
	}
}
