package cli

import (
	"cmp"
	"context"
	"runtime"
	"runtime/debug"

	"github.com/spf13/cobra"
)

// version is set by the linker in a release. Otherwise the go command knows it.
var version string

type build struct {
	Version  string `json:"version"`
	Commit   string `json:"commit,omitzero"`
	Date     string `json:"date,omitzero"` // of that
	Go       string `json:"go"`
	Platform string `json:"platform"`
}

func thisBuild() build {
	b := build{Version: version, Go: runtime.Version(), Platform: runtime.GOOS + "/" + runtime.GOARCH}
	if info, ok := debug.ReadBuildInfo(); ok {
		b.Version = cmp.Or(b.Version, info.Main.Version)
		for _, setting := range info.Settings {
			switch setting.Key {
			case "vcs.revision":
				b.Commit = setting.Value
			case "vcs.time":
				b.Date = setting.Value
			}
		}
	}
	b.Version = cmp.Or(b.Version, "(devel)")
	return b
}

func (a *app) versionCommand() *cobra.Command {
	return a.command("version", nil, "Say which build this is", "cardroom version", func(context.Context, []string) error {
		b := thisBuild()
		if b.Commit == "" {
			return a.print(b, "cardroom %s, built with %s for %s", b.Version, b.Go, b.Platform)
		}
		return a.print(b, "cardroom %s (commit %.12s, %.10s), built with %s for %s", b.Version, b.Commit, b.Date, b.Go, b.Platform)
	})
}
