package cli

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"net/http"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"cardroom.example/cardroom.git/cmd/internal/api"
	"cardroom.example/cardroom.git/cmd/internal/usage"
)

// A source is every Go file whose words can reach a page.
type source struct {
	positions *token.FileSet
	files     []*ast.File
}

func readSource(t *testing.T) source {
	t.Helper()
	const root = "../../../"
	terminal := regexp.MustCompile(`^(cmd/cardroom|cmd/internal/(cli|reference)|events/remedy)/|_test\.go$`)
	s := source{positions: token.NewFileSet()}
	err := filepath.WalkDir(root, func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".go" || terminal.MatchString(strings.TrimPrefix(filepath.ToSlash(path), root)) {
			return err
		}
		file, err := parser.ParseFile(s.positions, path, nil, 0)
		s.files = append(s.files, file)
		return err
	})
	if err != nil || s.files == nil {
		t.Fatalf("read %d files: %v", len(s.files), err)
	}
	return s
}

// inspect is [ast.Inspect] for every file.
func (s source) inspect(visit func(ast.Node) bool) {
	for _, file := range s.files {
		ast.Inspect(file, visit)
	}
}

func nodesOf[N ast.Node](s source) (nodes []N) {
	for _, file := range s.files {
		for node := range ast.Preorder(file) {
			if n, ok := node.(N); ok {
				nodes = append(nodes, n)
			}
		}
	}
	return nodes
}

// nameOf returns the last name in f, pkg.f or x.f.
func nameOf(e ast.Expr) string {
	switch e := e.(type) {
	case *ast.Ident:
		return e.Name
	case *ast.SelectorExpr:
		return e.Sel.Name
	}
	return ""
}

func TestNoRuleSpellsACommandOrAFlag(t *testing.T) {
	s, spelt := readSource(t), regexp.MustCompile(`\bcardroom [a-z]|[^-]--[a-z%]`)
	s.inspect(func(node ast.Node) bool {
		if literal, ok := node.(*ast.BasicLit); ok && spelt.MatchString(literal.Value) {
			t.Errorf("%s: give a remedy, in place of the command or flag in %s", s.positions.Position(literal.Pos()), literal.Value)
		}
		value, ok := node.(*ast.CompositeLit)
		return !ok || nameOf(value.Type) != "Help" // which is only for a terminal
	})
}

// A mention is a remedy as the source spells it.
type mention struct {
	maker  string // the function of package remedy that begins it
	route  string // or, for Run, the command
	keys   []string
	called bool // it has a label of its own
}

// mentionIn reads a chain of calls, such as remedy.Do("tournament/drop", name).Asking("player"). It passes over a key that is not a literal.
func mentionIn(node ast.Node) (m mention, ok bool) {
	call, ok := node.(*ast.CallExpr)
	if !ok {
		return m, false
	}
	function, ok := call.Fun.(*ast.SelectorExpr)
	if !ok {
		return m, false
	}
	if nameOf(function.X) == "remedy" {
		m.maker = function.Sel.Name
	} else if m, ok = mentionIn(function.X); !ok {
		return m, false
	}
	switch function.Sel.Name {
	case "Do", "See", "Run":
		m.route = strings.Join(literals(call.Args[:1]), "")
	case "Set":
		m.route = "tournament/set"
		m.keys = literals(call.Args[1:2])
	case "Give", "Change", "Omit", "Flag", "With":
		m.keys = append(m.keys, literals(call.Args[:1])...)
	case "Asking":
		m.keys = append(m.keys, literals(call.Args)...)
	case "Called":
		m.called = true
	case "Brief", "AsFlag":
	default:
		return m, false
	}
	return m, true
}

func literals(args []ast.Expr) (texts []string) {
	for _, arg := range args {
		if literal, ok := arg.(*ast.BasicLit); ok {
			texts = append(texts, strings.Trim(literal.Value, `"`))
		}
	}
	return texts
}

// A remedy's arguments come from its route's declaration. Its route and its other keys are only strings, and are checked here.
func TestEveryRemedyIsOneThatTheAPIAndTheCommandLineTake(t *testing.T) {
	s, root := readSource(t), Commands()
	found := 0
	s.inspect(func(node ast.Node) bool {
		m, ok := mentionIn(node)
		if !ok {
			return true
		}
		found++
		if !m.isTaken(root) {
			t.Errorf("%s: no route with a label, and no command, takes %+v", s.positions.Position(node.Pos()), m)
		}
		return false
	})
	if found < 100 {
		t.Errorf("only %d remedies were found", found)
	}
}

func TestAWrongRemedyIsCaught(t *testing.T) {
	for _, wrong := range []string{
		`remedy.Do("tournament/begin", name)`,
		`remedy.Do("tournament/seating", name)`,
		`remedy.Do("tournament/start", name).With("pause", true)`,
		`remedy.Do("tournament/undo", name).With("seq", 3)`, // a key, and no flag
		`remedy.Do("room/go")`,
		`remedy.Set(name, "seed", nil)`,
		`remedy.Change("table-size")`,
		`remedy.Give("new", true).Asking("payout")`,
		`remedy.Run("mend")`,
		`remedy.Run("repair").With("auto", true)`,
		`remedy.Flag("folder")`,
	} {
		call, err := parser.ParseExpr(wrong)
		if m, ok := mentionIn(call); err != nil || !ok || m.isTaken(Commands()) {
			t.Errorf("%s passes", wrong)
		}
	}
}

func (m mention) isTaken(root *cobra.Command) bool {
	switch m.maker {
	case "Flag":
		return someCommandHas(root, m.keys)
	case "Run":
		return hasFlags(commandAt(root, strings.Fields(m.route)), m.keys)
	}
	return slices.ContainsFunc(api.Routes(), func(route api.Route) bool { return m.fits(route, root) })
}

// fits reports whether a remedy can be sent to a route, and typed as that route's command. A retry may be of any route.
func (m mention) fits(route api.Route, root *cobra.Command) bool {
	labelled := m.called || route.Help.Label != ""
	isQuestion := route.Method == http.MethodGet
	if m.route != "" && (m.route != route.Name || !labelled || isQuestion != (m.maker == "See")) {
		return false
	}
	args, _ := route.Help.RemedyKeys()
	var flags []string
	for _, key := range m.keys {
		if _, ok := route.Field(key); !ok {
			return false
		}
		if !slices.Contains(args, key) {
			flags = append(flags, key)
		}
	}
	// The remedy package spells these two in its own way, and tests that.
	if m.route == "hand/evidence" || m.route == "tournament/clock" {
		return true
	}
	return hasFlags(commandAt(root, strings.Split(route.Name, "/")), flags)
}

// commandAt returns nil if there is no such command.
func commandAt(root *cobra.Command, path []string) *cobra.Command {
	cmd, rest, err := root.Find(path)
	if err != nil || len(rest) > 0 {
		return nil
	}
	return cmd
}

func hasFlags(cmd *cobra.Command, keys []string) bool {
	return cmd != nil && !slices.ContainsFunc(keys, func(key string) bool { return cmd.Flag(usage.Flag{Key: key}.Name()) == nil })
}

func someCommandHas(cmd *cobra.Command, keys []string) bool {
	return hasFlags(cmd, keys) || slices.ContainsFunc(cmd.Commands(), func(sub *cobra.Command) bool { return someCommandHas(sub, keys) })
}
