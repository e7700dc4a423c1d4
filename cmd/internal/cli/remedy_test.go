package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"net/http"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"cardroom.example/cardroom.git/cmd/internal/api"
	"cardroom.example/cardroom.git/events/remedy"
)

// A source is every Go file whose words can reach a page.
type source struct {
	positions    *token.FileSet
	files        []*ast.File
	declarations []ast.Decl
	calls        []*ast.CallExpr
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
	for _, file := range s.files {
		s.declarations = append(s.declarations, file.Decls...)
	}
	s.calls = nodesOf[*ast.CallExpr](s)
	return s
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
	for _, literal := range nodesOf[*ast.BasicLit](s) {
		if spelt.MatchString(literal.Value) {
			t.Errorf("%s: give a remedy, in place of the command or flag in %s", s.positions.Position(literal.Pos()), literal.Value)
		}
	}
}

// constant returns an expression's value, or a sample that is good as a name and as a number.
func constant(e ast.Expr) any {
	if literal, ok := e.(*ast.BasicLit); ok && literal.Kind == token.STRING {
		text, _ := strconv.Unquote(literal.Value)
		return text
	}
	if value, ok := map[string]any{"true": true, "false": false, "nil": nil}[nameOf(e)]; ok {
		return value
	}
	return sample(1)
}

type sample int

var constructors = map[string]any{
	"Do": remedy.Do, "See": remedy.See, "Set": remedy.Set, "Run": remedy.Run, "Flag": remedy.Flag,
	"Give": remedy.Give, "Change": remedy.Change, "Omit": remedy.Omit,
}

// build makes the remedy that an expression would, if it makes one. A variable that is wanted as a string is given key.
func (s source) build(e ast.Expr, key string) (_ remedy.Remedy, ok bool) {
	call, ok := e.(*ast.CallExpr)
	if !ok {
		return s.buildVariable(e)
	}
	selector, ok := call.Fun.(*ast.SelectorExpr)
	if !ok {
		return remedy.Remedy{}, false
	}
	var f reflect.Value
	if nameOf(selector.X) == "remedy" {
		f = reflect.ValueOf(constructors[selector.Sel.Name])
	} else if receiver, ok := s.build(selector.X, key); ok {
		f = reflect.ValueOf(receiver).MethodByName(selector.Sel.Name)
	}
	if !f.IsValid() || f.Type().Out(0) != reflect.TypeFor[remedy.Remedy]() {
		return remedy.Remedy{}, false
	}
	args := make([]reflect.Value, len(call.Args))
	for i, arg := range call.Args {
		value := constant(arg)
		args[i] = reflect.ValueOf(&value).Elem()
		if text, isText := value.(string); isText {
			args[i] = reflect.ValueOf(text)
		} else if f.Type().In(min(i, f.Type().NumIn()-1)).Kind() == reflect.String {
			args[i] = reflect.ValueOf(key)
		}
	}
	return f.Call(args)[0].Interface().(remedy.Remedy), true
}

func (s source) buildVariable(e ast.Expr) (remedy.Remedy, bool) {
	for _, declaration := range s.declarations {
		variables, ok := declaration.(*ast.GenDecl)
		if !ok || variables.Tok != token.VAR {
			continue
		}
		for _, spec := range variables.Specs {
			if v := spec.(*ast.ValueSpec); v.Names[0].Name == nameOf(e) && v.Values != nil {
				if value, isCall := v.Values[0].(*ast.CallExpr); isCall {
					return s.build(value, "")
				}
			}
		}
	}
	return remedy.Remedy{}, false
}

// keysGiven returns what a function's callers pass as its parameter called key, which is how
// one function refuses for many settings. If it has none, any key that exists stands in.
func (s source) keysGiven(f *ast.FuncDecl) (keys []string) {
	var parameters []string
	for _, field := range f.Type.Params.List {
		for _, name := range field.Names {
			parameters = append(parameters, name.Name)
		}
	}
	if at := slices.Index(parameters, "key"); at >= 0 {
		for _, call := range s.calls {
			if nameOf(call.Fun) == f.Name.Name && at < len(call.Args) {
				if key, ok := constant(call.Args[at]).(string); ok {
					keys = append(keys, key)
				}
			}
		}
	}
	if keys == nil {
		return []string{"reason"}
	}
	return keys
}

func TestEveryRemedyIsOneThatTheAPIAndTheCommandLineTake(t *testing.T) {
	s, found := readSource(t), map[remedy.Kind]int{}
	for _, declaration := range s.declarations {
		keys := []string{""}
		if f, ok := declaration.(*ast.FuncDecl); ok {
			keys = s.keysGiven(f)
		}
		for _, key := range keys {
			ast.Inspect(declaration, func(node ast.Node) bool {
				call, ok := node.(*ast.CallExpr)
				if !ok {
					return true
				}
				r, ok := s.build(call, key)
				if !ok {
					return true
				}
				found[r.Kind]++
				if err := checkRemedy(r); err != nil {
					t.Errorf("%s: %s: %v", s.positions.Position(call.Pos()), r, err)
				}
				return false
			})
		}
	}
	if len(found) != 5 {
		t.Errorf("not every kind was found: %v", found)
	}
}

func TestAWrongRemedyIsCaught(t *testing.T) {
	for _, r := range []remedy.Remedy{
		remedy.Do("tournament/begin", "cup"),
		remedy.Do("tournament/seating", "cup"),
		remedy.Do("tournament/start", "cup").With("pause", true),
		remedy.Do("tournament/undo", "cup").With("seq", 3), // a key, and no flag
		remedy.Do("tournament/clock", "cup").With("steps", 2),
		remedy.Do("room/go"),
		remedy.Set("cup", "entries", "many"),
		remedy.Set("cup", "seed", nil),
		remedy.Change("table-size"),
		remedy.Give("new", true).Asking("payout"),
		remedy.Run("mend"),
		remedy.Run("repair", "FILE"),
		remedy.Flag("folder"),
	} {
		if checkRemedy(r) == nil {
			t.Errorf("%s passes", r)
		}
	}
}

func checkRemedy(r remedy.Remedy) error {
	words := strings.Fields(strings.ReplaceAll(strings.Trim(r.String(), "`"), "…", "1"))
	switch {
	case r.Kind == remedy.Terminal && r.Route == "":
		if !hasFlag(Commands(), strings.TrimPrefix(words[0], "--")) {
			return errors.New("no command has that flag")
		}
		return nil
	case r.Kind == remedy.Terminal:
		return parses(words[1:], true)
	case r.Label() == "":
		return errors.New("it has no label")
	}
	err := errors.New("there is no such route")
	for _, route := range api.Routes() {
		if r.Kind != remedy.Retry && (route.Name != r.Route || (route.Method == http.MethodGet) != (r.Kind == remedy.Look)) {
			continue
		}
		line := words[1:]
		if words[0] != "cardroom" {
			line = append(strings.Split(route.Name, "/"), words...)
		}
		partial := r.Needs() != nil || words[0] != "cardroom" || r.String() == r.Brief().String()
		if err = takes(route, r); err != nil {
			continue
		}
		if err = parses(line, partial); err == nil {
			return nil
		}
	}
	return err
}

func takes(route api.Route, r remedy.Remedy) error {
	keys := slices.Clone(r.Keys)
	for _, name := range r.Needs() {
		keys = append(keys, remedy.Key{Name: name})
	}
	for _, key := range keys {
		field, ok := route.Field(key.Name)
		if !ok {
			return fmt.Errorf("%s has no key %s", route, key.Name)
		}
		if _, sampled := key.Value.(sample); !sampled {
			value, _ := json.Marshal(key.Value)
			if err := json.Unmarshal(value, reflect.New(field.Type).Interface()); err != nil {
				return err
			}
		}
	}
	return nil
}

func hasFlag(cmd *cobra.Command, name string) bool {
	return cmd.Flag(name) != nil || slices.ContainsFunc(cmd.Commands(), func(sub *cobra.Command) bool { return hasFlag(sub, name) })
}

// parses reads a command line as far as can be done with no club. One that is partial may stop short.
func parses(line []string, partial bool) error {
	cmd, rest, err := Commands().Find(line)
	if err != nil || cmd.HasSubCommands() {
		return errors.New("there is no such command")
	}
	if last := len(rest) - 1; partial && last >= 0 && strings.HasPrefix(rest[last], "--") && cmd.Flag(rest[last][2:]) != nil {
		rest = rest[:last] // it is only named
	}
	if err := cmd.ParseFlags(rest); err != nil {
		return err
	}
	args := cmd.Flags().Args()
	if err := cmd.ValidateArgs(args); err != nil && (!partial || !strings.Contains(err.Error(), "is missing")) {
		return err
	}
	if cmd.Name() == "clock" && len(args) > 1 {
		_, err = parseWinding(strings.Join(args[1:], " "))
	}
	return err
}
