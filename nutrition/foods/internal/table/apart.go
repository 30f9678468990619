package table

import (
	"fmt"
	"slices"

	"clubfuel/nutrition/foods/internal/lexicon"
)

// A pair gives the groups and foods that may stand first and second.
type pair [2][]string

// AreApart reports whether two foods with only a space between them are known to be two: chili crackers.
func (t *Table) AreApart(first, second *Food) bool {
	return slices.ContainsFunc(t.apart, func(p pair) bool { return isAmong(first, p[0]) && isAmong(second, p[1]) })
}

func isAmong(f *Food, names []string) bool {
	return f.In(names...) || f.Origin == FromEveryday && slices.Contains(names, f.Name)
}

func (t *Table) addApart(text string) error {
	for _, line := range lexicon.DataLines(text) {
		fields := columns(line)
		p := pair{lexicon.Fields(fields[0], ","), lexicon.Fields(fields[1], ",")}
		for _, name := range slices.Concat(p[0], p[1]) {
			if f := t.Everyday(name); t.groups[name] == nil && (f == nil || f.Name != name) {
				return fmt.Errorf("apart.txt: %q is no group, nor the first name of an everyday food", name)
			}
		}
		t.apart = append(t.apart, p)
	}
	return nil
}
