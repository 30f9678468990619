package table

import (
	"fmt"
	"strings"

	"clubfuel/nutrition"
	"clubfuel/nutrition/foods/internal/lexicon"
)

// A Shell is a dish that a line may give by its parts.
type Shell struct {
	Base    *Food // what it has though the line does not say so; may be nil
	Helping Helping
	// AnyFilling says that its bare name tells nothing of what is in it.
	AnyFilling bool
}

// Shell returns the dish that a word names, if it is one.
func (t *Table) Shell(word string) (Shell, bool) {
	s, ok := t.shells[word]
	return s, ok
}

func (t *Table) addShells(text string) error {
	for _, line := range lexicon.DataLines(text) {
		fields := columns(line)
		s := Shell{AnyFilling: fields[2] == "any filling"}
		if base := strings.Fields(fields[1]); len(base) > 2 {
			count, err := nutrition.Parse(base[0], nutrition.Servings)
			s.Base, s.Helping = t.Everyday(lexicon.Join(base[2:])), Helping{count, base[1]}
			if err != nil || s.Base == nil {
				return fmt.Errorf("dish %s: cannot read its base", fields[0])
			}
		}
		t.shells[lexicon.Stem(fields[0])] = s
	}
	return nil
}
