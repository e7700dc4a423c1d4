package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

const module = "cardroom.example/cardroom.git/"

// layers is the table in docs/architecture.md. The first row whose pattern fits
// a package says which of ours it may import.
var layers = []struct{ packages, mayImport string }{
	{"events(/.*)?", facts},
	{"engine", facts},
	{"engine/games", "engine(/.*)?"},
	{"engine/.*", facts + "|engine|engine/(bot|notation)"},
	{"league", facts + "|engine|league/(scoring|internal/.*)"},
	{"league/importer", facts + "|league|league/(scoring|sheet|internal/names)"},
	{"league/tournament", facts + "|engine|league|league/(scoring|settings|internal/.*)"},
	{"league/amendment", facts + "|league|league/(scoring|tournament)"},
	{"league/settings", facts + "|engine|league|league/internal/.*"},
	{"league/.*", facts + "|engine|league/.*"},
	{"projections/stats", facts + "|engine|league(/.*)?|projections|projections/(view|internal/(digest|rating))"},
	{"projections/view", facts + "|engine|engine/(evidence|notation)|league(/.*)?|projections|projections/internal/(digest|wording)"},
	{"projections/internal/clubtest", facts + "|engine|engine/(bot|games|notation)|league(/.*)?|projections"},
	{"projections(/.*)?", facts + "|engine|engine/notation|league(/.*)?|projections/internal/.*"},
	{"cmd/internal/(address|disk)", facts},
	{"cmd/internal/folder", "cmd/internal/disk|events(/.*)?|engine"},
	{"cmd/internal/backup", "cmd/internal/(disk|folder)|events(/.*)?"},
	{"cmd/internal/repair", "cmd/internal/(backup|disk|folder)|events(/.*)?|projections(/view)?"},
	{"cmd/internal/club", "cmd/internal/(address|backup|folder|repair)|events(/.*)?|engine|engine/(bot|notation)|league(/.*)?|projections(/view)?"},
	{"cmd/internal/.*", facts + "|docs|engine|engine/(evidence|games|notation)|league(/.*)?|projections(/.*)?|cmd/internal/.*"},
	{"cmd/cardroom", "cmd/internal/cli"},
}

const facts = "events|events/(card|phrase|plaintext|refusal|remedy|sentence)"

// owners are the only packages that may use what lies outside the program.
var owners = map[string]string{
	"github.com/nats-io/.*":                        "events/store",
	"github.com/mattn/go-sqlite3|modernc.org/.*":   "projections/internal/sqlite",
	"encoding/gob":                                 "projections", // whose bytes would otherwise depend on what was encoded first
	"database/sql":                                 "projections|projections/internal/sqlite",
	"os(/.*)?|net(/.*)?|crypto/rand|math/rand|log": "events/store|projections|projections/internal/sqlite|cmd/.*",
}

// impure are the calls that would give the rules a clock or randomness of their own.
var impure = regexp.MustCompile(`^(time\.(Now|Since|Until|Sleep|After.*|Local)|rand\.(Int.*|Uint.*|Float.*|N|Perm|Shuffle)|fmt\.Print.*)$`)

func fits(pattern, path string) bool {
	return regexp.MustCompile("^(" + pattern + ")$").MatchString(path)
}

func TestEachPackageKeepsToItsLayer(t *testing.T) {
	files := 0
	err := filepath.WalkDir("../..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		if err != nil {
			return err
		}
		files++
		checkFile(t, strings.TrimPrefix(filepath.ToSlash(filepath.Dir(path)), "../../"), file)
		return nil
	})
	if err != nil || files == 0 {
		t.Fatalf("read %d files: %v", files, err)
	}
}

func checkFile(t *testing.T, pkg string, file *ast.File) {
	t.Helper()
	for _, spec := range file.Imports {
		imported, _ := strconv.Unquote(spec.Path.Value)
		if ours, ok := strings.CutPrefix(imported, module); ok && !fits(mayImport(pkg), ours) {
			t.Errorf("%s may not import %s", pkg, ours)
		}
		for outside, owner := range owners {
			if fits(outside, imported) && !fits(owner, pkg) {
				t.Errorf("%s may not import %s", pkg, imported)
			}
		}
	}
	if !fits("(engine|league)(/.*)?", pkg) {
		return
	}
	for node := range ast.Preorder(file) {
		if use, ok := node.(*ast.SelectorExpr); ok {
			if from, ok := use.X.(*ast.Ident); ok && impure.MatchString(from.Name+"."+use.Sel.Name) {
				t.Errorf("%s is pure, and may not use %s.%s", pkg, from.Name, use.Sel.Name)
			}
		}
	}
}

func mayImport(pkg string) string {
	for _, layer := range layers {
		if fits(layer.packages, pkg) {
			return layer.mayImport
		}
	}
	return ""
}
