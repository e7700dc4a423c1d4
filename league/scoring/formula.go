package scoring

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/expr-lang/expr"
	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/parser"
)

const maxFormulaLength = 500

// builtins are those of the language's own functions that a formula may call.
var builtins = []string{"min", "max", "abs", "ceil", "floor", "round"}

// An env is all that a formula can name.
type env struct {
	terms
	Sqrt  func(float64) float64          `expr:"sqrt"`
	Ln    func(float64) float64          `expr:"ln"`
	Log   func(float64) float64          `expr:"log"`
	Log2  func(float64) float64          `expr:"log2"`
	Log10 func(float64) float64          `expr:"log10"`
	Exp   func(float64) float64          `expr:"exp"`
	Pow   func(float64, float64) float64 `expr:"pow"`
}

func envOf(t terms) env {
	return env{t, math.Sqrt, math.Log, math.Log, math.Log2, math.Log10, math.Exp, math.Pow}
}

// arithmetic finds anything in a formula that is more than that. The language
// has ranges, strings and loops, with which a short formula could run for hours.
type arithmetic struct{ exceeded bool }

func (a *arithmetic) Visit(node *ast.Node) {
	switch n := (*node).(type) {
	case *ast.IntegerNode, *ast.FloatNode, *ast.IdentifierNode, *ast.UnaryNode, *ast.CallNode, *ast.ConditionalNode:
	case *ast.BinaryNode:
		a.exceeded = a.exceeded || n.Operator == ".."
	case *ast.BuiltinNode:
		a.exceeded = a.exceeded || !slices.Contains(builtins, n.Name)
	default:
		a.exceeded = true
	}
}

func parseFormula(text string) (Rule, error) {
	if len(text) > maxFormulaLength {
		return Rule{}, notARule(text, fmt.Sprintf("it is longer than %d characters", maxFormulaLength))
	}
	var check arithmetic
	tree, err := parser.Parse(text)
	if err == nil {
		ast.Walk(&tree.Node, &check)
	}
	if check.exceeded {
		return Rule{}, notARule(text, "a formula may use only arithmetic, comparisons, ?: and a few functions")
	}
	program, err := expr.Compile(text, expr.Env(env{}), expr.AsFloat64())
	if err != nil {
		cause, _, _ := strings.Cut(err.Error(), "\n")
		return Rule{}, notARule(text, "as a formula it gives: "+cause)
	}
	rule := Rule{text, func(t terms) float64 {
		value, err := expr.Run(program, envOf(t))
		if points, ok := value.(float64); ok && err == nil {
			return points
		}
		return math.NaN()
	}}
	return rule, rule.try()
}

// try runs a formula on fields, buy-ins and knockouts such as a club has, so that it fails now and not in mid-season.
func (r Rule) try() error {
	players := []terms{{B: 10, E: 10}, {B: 1, E: 3}, {}}
	if CountsKnockouts(r.text) {
		players = append(players, terms{B: 10, E: 10, K: 0.5}, terms{B: 10, E: 10, K: 1}, terms{K: 2})
	}
	for _, t := range players {
		for t.N = 2; t.N <= 10_000; t.N += max(1, math.Floor(t.N/20)*math.Floor(t.N/20)) {
			for place := 1.0; place <= t.N; place += max(1, math.Floor(place/20)*t.N/4) {
				t.R = math.Floor(place)
				if _, err := r.shared(t, 1); err != nil {
					return err
				}
			}
			t.R = t.N
			if _, err := r.shared(t, 1); err != nil {
				return err
			}
		}
	}
	return nil
}
