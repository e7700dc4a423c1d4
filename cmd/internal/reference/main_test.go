package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/spf13/cobra"

	"cardroom.example/cardroom.git/cmd/internal/cli"
)

const top = "../../../"

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestTheReferenceIsUpToDate(t *testing.T) {
	t.Chdir(top)
	for path, text := range generated {
		if diff := cmp.Diff(read(t, path), text()); diff != "" {
			t.Errorf("%s is stale, so run `go run ./cmd/internal/reference`:\n%s", path, diff)
		}
	}
}

var (
	commandLine = regexp.MustCompile(`(?m)^(?:\$ )?cardroom ([^#>|\n]*)`)
	argument    = regexp.MustCompile(`"[^"]*"|\S+`)
)

// Some examples need a cluster or a night under way, and so are never run.
func TestEveryExampleInTheManualIsWellFormed(t *testing.T) {
	pages, _ := filepath.Glob(top + "docs/*.md")
	examples := 0
	for _, page := range append(pages, top+"README.md") {
		for _, line := range commandLine.FindAllStringSubmatch(read(t, page), -1) {
			examples++
			root := cli.Commands()
			cmd, args, err := root.Find(argument.FindAllString(strings.Replace(line[1], " -5m", " +5m", 1), -1))
			if err == nil {
				err = wellFormed(cmd, args)
			}
			if err != nil {
				t.Errorf("%s: %s: %v", filepath.Base(page), line[0], err)
			}
		}
	}
	if examples < 100 {
		t.Errorf("only %d examples were found", examples)
	}
}

func wellFormed(cmd *cobra.Command, args []string) error {
	if err := cmd.ParseFlags(args); err != nil {
		return err
	}
	if err := cmd.ValidateArgs(cmd.Flags().Args()); err != nil {
		return err
	}
	return cmd.ValidateRequiredFlags()
}

func TestAReleaseHasAManPageForEveryCommand(t *testing.T) {
	dir := t.TempDir()
	if err := writeRelease(dir); err != nil {
		t.Fatal(err)
	}
	visit(cli.Commands(), func(cmd *cobra.Command) {
		page := read(t, filepath.Join(dir, "man", strings.ReplaceAll(cmd.CommandPath(), " ", "-")+".1"))
		if !strings.Contains(page, ".SH EXAMPLE") {
			t.Errorf("the page of %s has no example", cmd.CommandPath())
		}
	})
}
