package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"cardroom.example/cardroom.git/cmd/internal/cli"
	"cardroom.example/cardroom.git/cmd/internal/export"
)

type logged struct {
	Seq        int
	Time       time.Time
	Kind, Hand string
	Helper     string
	Data       struct {
		Seat, Seed string
		Cards      []string
	}
}

func (f folder) log() (log []logged) {
	f.t.Helper()
	for line := range strings.Lines(f.run("log export")) {
		var e logged
		if err := json.Unmarshal([]byte(line), &e); err != nil {
			f.t.Fatal(err)
		}
		log = append(log, e)
	}
	return log
}

func TestARulingOnAFinishedTournamentReachesTheLeague(t *testing.T) {
	f := newFolder(t)
	f.run("league create season")
	f.rehearse("night", 4, "--game deadfall --rounds 1 --hands 2 --league season --buy-in 5")
	f.run("tournament autoplay night")
	tables := func(flags string) string {
		return f.run("tournament standings night --json "+flags) + f.run("league standings season --json "+flags)
	}
	before, receipt := tables(""), read[struct{ Receipt string }](f, "tournament show night").Receipt
	last := read[[]standing](f, "tournament standings night")[3].Player
	id := read[struct{ ID string }](f, "dispute open night/r1t1h1 --claim robbed --by", last).ID
	log := f.log()
	known := log[len(log)-1]

	rule := "dispute rule " + id + " adjust --reason robbed"
	if shown := f.run(rule+" --dry-run", last+"=+100"); !strings.Contains(shown, "0.00 → 20.00") || !strings.Contains(shown, "In season") || tables("") != before {
		t.Errorf("the dry run says:\n%s", shown)
	}
	f.run(rule, last+"=+100")
	for _, table := range []string{"tournament standings night", "league standings season"} {
		if leader := read[[]standing](f, table)[0].Player; leader != last {
			t.Errorf("%s is led by %s", table, leader)
		}
	}
	for _, when := range []string{fmt.Sprint(known.Seq), known.Time.Format(time.RFC3339Nano)} {
		if got := tables("--as-of " + when); got != before {
			t.Errorf("as of %s:\n%s", when, got)
		}
	}
	if today := known.Time.AddDate(0, 0, 1).Format(time.DateOnly); tables("--as-of "+today) != tables("") {
		t.Errorf("the end of %s is not now", today)
	}
	if _, err := f.try("league", "standings", "season", "--as-of", "2001-01-01"); err == nil {
		t.Error("the league has standings from before it was created")
	}

	f.run("dispute rule " + id + " stand --reason mistaken")
	if got := tables(""); got != before {
		t.Errorf("after stand:\n%s", got)
	}
	f.run("log verify --receipt " + strings.ToLower(receipt))
	if _, err := f.try("log", "verify", "--receipt", "0000-0000-0000-0000"); err == nil {
		t.Error("a made-up receipt passes")
	}
}

func TestAPlayerCanCheckAHandWithNoClub(t *testing.T) {
	f := newFolder(t)
	f.rehearse("night", 4, "--game trick --rounds 1 --hands 2")
	f.run("tournament autoplay night")
	f.run("dispute open night/r1t1h1 --by A --claim robbed")
	f.run("dispute rule night/d1 stand --reason no")
	hands, file := read[[]listedHand](f, "hand list"), filepath.Join(t.TempDir(), "hand.json")
	if err := os.WriteFile(file, []byte(f.run("hand export night/r1t1h1 --evidence")), 0o600); err != nil {
		t.Fatal(err)
	}
	away := folder{t: t, dir: filepath.Join(t.TempDir(), "none")}
	if said := away.run("hand verify", file); !strings.Contains(said, "consistency only") || !strings.Contains(said, "Outside the receipt") {
		t.Error(said)
	}
	away.run("hand verify --receipt "+hands[0].Receipt, file)
	if _, err := away.try("hand", "verify", file, "--receipt", hands[1].Receipt); err == nil {
		t.Error("another hand's receipt passes")
	}
}

// commandNames returns every command that the program has, less those that only print help or a script.
func commandNames() (names []string) {
	for _, command := range leavesOf(cli.Commands()) {
		name := strings.TrimPrefix(command.CommandPath(), "cardroom ")
		if command.Runnable() && !strings.HasPrefix(name, "completion ") {
			names = append(names, name)
		}
	}
	return names
}

// duringAHand is how each command is tried while night/r1t1h1 is being played.
// A new command must be added here, or the test fails.
var duringAHand = []string{
	"status", "version", "backup --no-auto", "restore -", "repair", "serve --listen nowhere", "open --listen nowhere", "tournament links night", "rebuild", "demo --players 1", "log export", "log verify", "log reset-time",
	"player list", "player add Newcomer", "player import -", "player show Ann --rehearsals", "player ratings --game trick --rehearsals",
	"player rename Cy Cyril", "player merge Newcomer Bo", "player unmerge Newcomer", "player retire Newcomer",
	"league set season --best 3", "league adjust season Ann=1 --reason why", "league import season -", "league list", "league create other", "league standings season FORMATS", "league standings season --as-of 9999",
	"league event season night --weight 2", "league close season", "league rename other spare", "league remove spare", "player set Newcomer --guest",
	"tournament list", "tournament show night", "tournament standings night FORMATS", "tournament standings night --as-of 9999",
	"tournament seating night FORMATS", "tournament clock night", "tournament create copy --like night", "tournament set night --date 2027-01-08",
	"tournament register night Late --new", "tournament start night", "tournament next night", "tournament move night Late 1",
	"tournament swap night Late Newcomer", "tournament drop night Late", "tournament bust night Late", "tournament hand-for-hand night on",
	"tournament adjust night Late=1 --reason why", "tournament replace night Late Newcomer --reason why", "tournament undo night",
	"tournament disqualify night Bo --reason why --dry-run", "tournament reorder night Bo 1 --reason why", "hand drop night 1",
	"tournament rebuy night Bo", "tournament add-on night Bo", "tournament paid night --all", "tournament cash night FORMATS", "tournament schedule night",
	"tournament report night", "player needs", "player review --rehearsals", "player review Ann Bo --rehearsals", "publish SITE",
	"tournament finish night", "tournament cancel copy --reason why",
	"table show night 1", "table move night 1 A challenge", "table result night 1 A=1 B=1 C=1 --dry-run",
	"club set --name Sample", "club show", "league cash season FORMATS",
	"league plan season --like night --from 2099-01-08 --nights 2 --seed other", "league unplan season --reason why",
	"helper add Sam", "helper list", "helper remove Sam",
	"tournament seed night Ann 1", "player anonymise Cy --dry-run",
	"hand list", "hand replay night/r1t1h1", "hand replay night/r1t1h1 --at 3", "hand export night/r1t1h1", "hand export --tournament night",
	"hand export night/r1t1h1 --evidence", "hand import night 1 -", "hand check -", "hand verify -",
	"dispute open night/r1t1h1 --by A --claim why", "dispute list", "dispute show night/d1", "tournament autoplay night --moves 1",
	"dispute rule night/d1 void --reason why --dry-run", "dispute rule night/d1 stand --reason why", "dispute rule night/d2 stand --reason why",
}

func TestNoCommandShowsAHiddenCardOrASeed(t *testing.T) {
	f := newFolder(t)
	const seed = "the-rehearsals-secret"
	site := t.TempDir()
	f.run("league create season")
	f.run("tournament create night --game trick --league season --seed " + seed)
	f.run("tournament register night --new Ann Bo Cy")
	f.run("tournament autoplay night --moves 12") // in the draft, where every card is hidden

	// Any card of Trick, but not four characters of a receipt.
	secret := regexp.MustCompile(`(^|[^\w-])([2-9JQKA]|10)[CDHS]($|[^\w-])|"seed"\s*:|` + seed)
	for _, line := range duringAHand {
		line, sheets := strings.CutSuffix(line, " FORMATS")
		ways := []string{"", " --json"}
		for _, format := range export.Formats() {
			if sheets {
				ways = append(ways, " --format "+string(format))
			}
		}
		for _, way := range ways {
			args := strings.Fields(line + way)
			if args[0] == "publish" {
				args[1] = site
			}
			out, err := f.try(args...)
			if args[0] == "publish" {
				out += fmt.Sprint(filesOf(t, os.DirFS(site)).unpacked(t))
			}
			if strings.HasSuffix(way, "xlsx") {
				out = cellsOf(t, out)
			}
			if secret.MatchString(fmt.Sprint(out, err)) {
				t.Errorf("%s%s shows %q:\n%s%v", line, way, secret.FindString(fmt.Sprint(out, err)), out, err)
			}
		}
	}
	for _, leaf := range commandNames() {
		if !slices.ContainsFunc(duringAHand, func(line string) bool { return strings.HasPrefix(line+" ", leaf+" ") }) {
			t.Errorf("%q is not tried", leaf)
		}
	}

	for _, line := range []string{"table show night 1 --as A", "hand replay night/r1t1h1 --as A", "hand replay night/r1t1h1 --reveal --reason suspicion"} {
		if !secret.MatchString(f.run(line)) {
			t.Errorf("%s shows no card, so the search for them proves nothing", line)
		}
	}
	if table := f.run("table show night 1"); !strings.Contains(table, "The director looked at every card of this hand. Reason: suspicion") || secret.MatchString(table) {
		t.Errorf("after a reveal, the table sees:\n%s", table)
	}
}

func cellsOf(t *testing.T, workbook string) (cells string) {
	t.Helper()
	book, err := excelize.OpenReader(strings.NewReader(workbook))
	if err != nil {
		t.Fatal(err)
	}
	for _, tab := range book.GetSheetList() {
		rows, _ := book.GetRows(tab)
		cells += fmt.Sprint(rows)
	}
	return cells
}
