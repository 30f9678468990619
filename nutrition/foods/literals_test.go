package foods

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"slices"
	"strconv"
	"testing"

	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/table"
)

// A rule that names a group, a set, a food or a word which the data lacks would never apply, and nothing else would say so.
func TestTheDataHasWhatTheRulesName(t *testing.T) {
	c := builtIn(t)
	foods := everydayFoods(c)
	isGroup := func(name string) bool {
		return slices.ContainsFunc(foods, func(f *table.Food) bool { return f.In(name) })
	}
	isStandard := func(word string) bool { return lexicon.Join(c.lexicon.Words(word)) == word }
	checks := map[string]func(string) bool{
		"in": isGroup, "In": isGroup,
		"anyIn": c.lexicon.HasSet, "hasWordOf": c.lexicon.HasSet, "InSet": c.lexicon.HasSet, "InSetAsTyped": c.lexicon.HasSet, "NameHasAny": c.lexicon.HasSet,
		"NameHas": isStandard, "DescriptionHas": isStandard, "HasWord": isStandard,
		"Everyday": func(name string) bool { return c.table.Everyday(name) != nil },
	}
	checked := 0
	eachCall(t, "internal/*/*.go", func(function, argument string, at token.Position) {
		if check := checks[function]; check != nil {
			if checked++; !check(argument) {
				t.Errorf("%v: %s(%q) matches nothing in the data", at, function, argument)
			}
		}
	})
	if checked == 0 {
		t.Error("found no rules")
	}
}

// eachCall visits each string literal that is an argument of a call in some files.
func eachCall(t *testing.T, pattern string, visit func(function, argument string, at token.Position)) {
	t.Helper()
	paths, err := filepath.Glob(pattern)
	if err != nil {
		t.Fatal(err)
	}
	positions := token.NewFileSet()
	for _, path := range paths {
		file, err := parser.ParseFile(positions, path, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			call, ok := node.(*ast.CallExpr)
			if !ok {
				continue
			}
			name, _ := call.Fun.(*ast.Ident)
			if method, ok := call.Fun.(*ast.SelectorExpr); ok {
				name = method.Sel
			}
			for _, argument := range call.Args {
				if literal, ok := argument.(*ast.BasicLit); ok && name != nil && literal.Kind == token.STRING {
					text, _ := strconv.Unquote(literal.Value)
					visit(name.Name, text, positions.Position(literal.Pos()))
				}
			}
		}
	}
}
