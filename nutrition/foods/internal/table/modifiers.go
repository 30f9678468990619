package table

import (
	"fmt"
	"slices"
	"strings"

	"clubfuel/nutrition"
	"clubfuel/nutrition/foods/internal/lexicon"
)

// A Modifier is what some words make of a food, where no table has a name with both: creamy pasta, almond balls.
type Modifier struct {
	Words []string
	// Ends says that they are the name's last words, and not somewhere before the food.
	Ends bool
	// Becomes is the food that stands in. With neither it nor Adds, the food stays as it is.
	Becomes *Food
	// Adds is what each helping of the food has on top.
	Adds    *Food
	Helping Helping

	foods []string // the groups and foods that it applies to
}

// AppliesTo reports whether the words change that food.
func (m Modifier) AppliesTo(f *Food) bool { return isAmong(f, m.foods) }

// ModifiersEnding returns the modifiers whose words end the tokens.
func (t *Table) ModifiersEnding(tokens []lexicon.Token) []Modifier {
	var found []Modifier
	for _, m := range t.modifiers[tokens[len(tokens)-1].Text] {
		if from := len(tokens) - len(m.Words); from >= 0 && slices.Equal(lexicon.Texts(tokens[from:]), m.Words) {
			found = append(found, m)
		}
	}
	return found
}

func (t *Table) addModifiers(text string) error {
	const file, food = "modifiers.txt", "_"
	t.modifiers = map[string][]Modifier{}
	for _, line := range lexicon.DataLines(text) {
		fields := columns(line)
		m, err := t.readEffect(fields[2])
		if err != nil {
			return fmt.Errorf("%s: %w", file, err)
		}
		m.foods = lexicon.Fields(fields[1], ",")
		if err := t.checkNames(file, m.foods); err != nil {
			return err
		}
		for _, pattern := range lexicon.Fields(fields[0], ",") {
			m.Words, m.Ends = t.lex.Words(strings.Trim(pattern, food+" ")), strings.HasPrefix(pattern, food)
			last := m.Words[len(m.Words)-1]
			t.modifiers[last] = append(t.modifiers[last], m)
		}
	}
	return nil
}

// readEffect reads "= energy ball", "+ 1 pat butter" or a bare "=".
func (t *Table) readEffect(effect string) (m Modifier, err error) {
	const wordsOfAmount = 3
	switch words := strings.Fields(effect); {
	case effect == "=":
		return m, nil
	case strings.HasPrefix(effect, "="):
		m.Becomes = t.Everyday(lexicon.Join(words[1:]))
	case len(words) > wordsOfAmount:
		m.Adds, m.Helping.Unit = t.Everyday(lexicon.Join(words[wordsOfAmount:])), words[2]
		m.Helping.Count, err = nutrition.Parse(words[1], nutrition.Servings)
	}
	if err != nil || m.Becomes == nil && m.Adds == nil {
		return m, fmt.Errorf("cannot read %q", effect)
	}
	return m, nil
}
