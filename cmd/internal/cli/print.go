package cli

import (
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/jedib0t/go-pretty/v6/text"
	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"cardroom.example/cardroom.git/cmd/internal/wire"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/remedy"
)

// print writes a result: the value with --json, and otherwise the text.
func (a *app) print(value any, format string, args ...any) error {
	// Whatever reads the output may be slow, or may itself run Cardroom.
	if err := a.leave(); err != nil {
		return err
	}
	if a.json {
		return wire.WriteIndented(a.stdout, value)
	}
	_, err := io.WriteString(a.stdout, line(format, args...))
	return err
}

// tell writes to standard error, where there is nowhere to report a failure.
func (a *app) tell(format string, args ...any) {
	_, _ = io.WriteString(a.stderr, line(format, args...))
}

// warn takes a format as [remedy.Say] does, since the club and the room are given it for their warnings.
func (a *app) warn(format string, args ...any) { a.tell("warning: %s", remedy.Say(format, args...)) }

// line formats text for a terminal, so that nothing in it can act as a command.
func line(format string, args ...any) string {
	var b strings.Builder
	for _, r := range strings.TrimRight(fmt.Sprintf(format, args...), "\n") {
		if r != '\n' && phrase.Unprintable(r) {
			b.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		} else {
			b.WriteRune(r)
		}
	}
	return b.String() + "\n"
}

func isTerminal(w io.Writer) bool {
	if console, ok := w.(*console); ok {
		w = console.out
	}
	file, isFile := w.(*os.File)
	return isFile && term.IsTerminal(int(file.Fd()))
}

// progress returns a counter that shows only on a terminal.
func (a *app) progress(what string) *progressbar.ProgressBar {
	return progressbar.NewOptions(-1,
		progressbar.OptionSetVisibility(isTerminal(a.stderr)),
		progressbar.OptionSetWriter(a.stderr),
		progressbar.OptionSetDescription(what),
		progressbar.OptionShowCount(),
		progressbar.OptionSetSpinnerChangeInterval(0),
		progressbar.OptionClearOnFinish())
}

// longProgress returns a function that draws a bar for work that turns out to take a while.
func (a *app) longProgress() func(done, of uint64) {
	if !isTerminal(a.stderr) {
		return nil
	}
	var bar *progressbar.ProgressBar
	var began time.Time
	return func(done, of uint64) {
		if done == 1 {
			began, bar = time.Now(), nil
		}
		if bar == nil && time.Since(began) > 300*time.Millisecond {
			bar = progressbar.NewOptions64(int64(of), progressbar.OptionSetWriter(a.stderr), progressbar.OptionSetDescription("Reading the log"),
				progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionClearOnFinish())
		}
		if bar != nil {
			_ = bar.Set64(int64(done)) // a bar that cannot be drawn stops nothing
		}
	}
}

// few lists names in a sentence, or counts them if they are many.
func few(names []string) string {
	if len(names) == 0 || len(names) > 8 {
		return phrase.Count(len(names), "player")
	}
	return phrase.And(names)
}

// wrap breaks text that starts in some column, and lines the rest up under it.
func wrap(long string, column int) string {
	var lines []string
	for l := range strings.Lines(text.WrapSoft(long, lineWidth-column)) {
		lines = append(lines, strings.TrimSpace(l))
	}
	return strings.Join(lines, "\n"+strings.Repeat(" ", column))
}

func drawNews(news []string) string {
	if len(news) == 0 {
		return ""
	}
	return strings.Join(news, "\n") + "\n"
}
