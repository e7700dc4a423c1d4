package cli

import (
	"go/ast"
	"go/token"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// formatOf returns the argument of a call that remedy.Say will read as a format, or nil if there is none.
func (s source) formatOf(call *ast.CallExpr) ast.Expr {
	called, isSelector := call.Fun.(*ast.SelectorExpr)
	if !isSelector {
		return nil
	}
	readsSheets := strings.Contains(filepath.ToSlash(s.positions.Position(call.Pos()).Filename), "league/sheet/")
	switch name := called.Sel.Name; {
	case nameOf(called.X) == "refusal" && (name == "New" || name == "ByRule"):
		return call.Args[1]
	case name == "Say" || name == "Advise" || name == "advise" || name == "Warn":
		return call.Args[0]
	case readsSheets && (name == "note" || name == "warn" || name == "refuse"):
		return call.Args[0]
	}
	return nil
}

// literalsOf returns the literals that an expression is made of. It reports false if any part is not a constant.
func literalsOf(e ast.Expr, constants map[string][]ast.Expr) (literals []*ast.BasicLit, isConstant bool) {
	var parts []ast.Expr
	switch e := e.(type) {
	case *ast.BasicLit:
		return []*ast.BasicLit{e}, true
	case *ast.BinaryExpr:
		parts = []ast.Expr{e.X, e.Y}
	case *ast.Ident:
		parts = constants[e.Name]
	}
	for _, part := range parts {
		more, ok := literalsOf(part, constants)
		if !ok {
			return nil, false
		}
		literals = append(literals, more...)
	}
	return literals, parts != nil
}

// constants returns the values of the constants that have each name.
func (s source) constants() map[string][]ast.Expr {
	values := map[string][]ast.Expr{}
	for _, declaration := range nodesOf[*ast.GenDecl](s) {
		if declaration.Tok != token.CONST {
			continue
		}
		for _, spec := range declaration.Specs {
			declared := spec.(*ast.ValueSpec)
			for i, value := range declared.Values {
				name := declared.Names[i].Name
				values[name] = append(values[name], value)
			}
		}
	}
	return values
}

// Say never shows the braces of a format. So none can reach a user if every sentence that
// has them is a format, and a user's own are safe if nothing that they typed is one.
func TestBracesAreOnlyInFormatsAndEveryFormatIsAConstant(t *testing.T) {
	s := readSource(t)
	constants := s.constants()
	var formats []*ast.BasicLit
	for _, call := range nodesOf[*ast.CallExpr](s) {
		format := s.formatOf(call)
		passedOn := nameOf(format) == "format"
		if format == nil || passedOn {
			continue
		}
		literals, isConstant := literalsOf(format, constants)
		if !isConstant {
			t.Errorf("%s: this format is not a constant, so pass what varies as an argument", s.positions.Position(format.Pos()))
		}
		formats = append(formats, literals...)
	}

	// Regular expressions are in backquotes, and the braces of a URL's pattern hold no space, verb or bar.
	sentenceWithBraces := regexp.MustCompile(`^".*\{[^}]*[ %|][^}]*\}`)
	wellFormed := regexp.MustCompile(`^[^{}]*(\{[^{}|]*(\|[^{}|]*)?\}[^{}]*)*$`)
	for _, literal := range nodesOf[*ast.BasicLit](s) {
		isFormat := slices.Contains(formats, literal)
		switch where := s.positions.Position(literal.Pos()); {
		case isFormat && !wellFormed.MatchString(literal.Value):
			t.Errorf("%s: the braces do not pair up in %s", where, literal.Value)
		case !isFormat && sentenceWithBraces.MatchString(literal.Value):
			t.Errorf("%s: these braces would be shown, because remedy.Say does not word %s", where, literal.Value)
		}
	}
}
