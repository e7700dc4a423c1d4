package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"strings"
)

const module = "cardroom.example/cardroom.git/"

// remarks holds the comment beside each field, by package and then by "Type.Field".
var remarks = map[string]map[string]string{}

// remark returns the comment beside a key's field, which reflection does not keep.
func remark(k key) string {
	dir := strings.TrimPrefix(k.owner.PkgPath(), module)
	if remarks[dir] == nil {
		remarks[dir] = readRemarks(dir)
	}
	owner, _, _ := strings.Cut(k.owner.Name(), "[")
	return remarks[dir][owner+"."+k.field.Name]
}

func readRemarks(dir string) map[string]string {
	found := map[string]string{}
	paths, _ := filepath.Glob(filepath.Join(dir, "*.go"))
	for _, path := range paths {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.ParseComments)
		if err != nil {
			panic(err)
		}
		for node := range ast.Preorder(file) {
			if spec, ok := node.(*ast.TypeSpec); ok && !strings.HasSuffix(path, "_test.go") {
				noteFields(found, spec)
			}
		}
	}
	return found
}

func noteFields(found map[string]string, spec *ast.TypeSpec) {
	structure, ok := spec.Type.(*ast.StructType)
	if !ok {
		return
	}
	for _, field := range structure.Fields.List {
		for _, name := range field.Names {
			found[spec.Name.Name+"."+name.Name] = strings.TrimSpace(field.Comment.Text())
		}
	}
}
