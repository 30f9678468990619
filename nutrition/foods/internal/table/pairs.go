package table

import (
	"errors"
	"fmt"
	"slices"

	"clubfuel/nutrition/foods/internal/lexicon"
)

// A pair gives the groups and foods that may stand first and second.
type pair [2][]string

// AreApart reports whether two foods with only a space between them are known to be two: chili crackers.
func (t *Table) AreApart(first, second *Food) bool { return isPaired(t.apart, first, second) }

// AreTogether reports whether a food is known to be only a flavour of the one after it: chai ice cream.
func (t *Table) AreTogether(first, second *Food) bool { return isPaired(t.together, first, second) }

// Partners returns the foods that most often go with one, likeliest first: peanut butter, for toast.
func (t *Table) Partners(f *Food) []*Food {
	at := slices.IndexFunc(t.partners, func(p pair) bool { return isAmong(f, p[0]) })
	if at < 0 {
		return nil
	}
	var partners []*Food
	for _, name := range t.partners[at][1] {
		partners = append(partners, t.Everyday(name))
	}
	return slices.DeleteFunc(partners, func(partner *Food) bool { return partner == nil || partner.IsSame(f) })
}

func isPaired(pairs []pair, first, second *Food) bool {
	return slices.ContainsFunc(pairs, func(p pair) bool { return isAmong(first, p[0]) && isAmong(second, p[1]) })
}

func isAmong(f *Food, names []string) bool {
	return f.In(names...) || slices.Contains(names, f.FirstName)
}

func (t *Table) addPairs(files Files) error {
	var apartErr, togetherErr, partnersErr error
	t.apart, apartErr = t.readPairs("apart.txt", files.Apart)
	t.together, togetherErr = t.readPairs("together.txt", files.Together)
	t.partners, partnersErr = t.readPairs("partners.txt", files.Partners)
	return errors.Join(apartErr, togetherErr, partnersErr)
}

func (t *Table) readPairs(file, text string) ([]pair, error) {
	var pairs []pair
	for _, line := range lexicon.DataLines(text) {
		fields := columns(line)
		p := pair{lexicon.Fields(fields[0], ","), lexicon.Fields(fields[1], ",")}
		if err := t.checkNames(file, slices.Concat(p[0], p[1])); err != nil {
			return nil, err
		}
		pairs = append(pairs, p)
	}
	return pairs, nil
}

func (t *Table) checkNames(file string, names []string) error {
	for _, name := range names {
		if f := t.Everyday(name); t.groups[name] == nil && (f == nil || f.Name != name) {
			return fmt.Errorf("%s: %q is no group, nor the first name of an everyday food", file, name)
		}
	}
	return nil
}
