package sessions

import (
	"database/sql"

	"clubfuel/nutrition"
	"clubfuel/nutrition/foods"
)

const maxChoicesInMemory = 1000

// A Food is a saved serving's figures or, where Line is set, a saved meal.
type Food struct {
	Key  string // the name, folded: saving the same Key again replaces the food
	Name string
	Line string
	nutrition.Facts
	Serving nutrition.Portion // what the figures are for; zero for a plain serving
	// A recipe has the servings that its pot holds, and its line as typed.
	Batch       nutrition.Amount
	Ingredients string
}

const foodColumns = `key, name, line, calories, fat, protein, carbs, count, unit, grams, batch, ingredients`

// A Shelf is what a member has taught the bot about their foods.
type Shelf struct {
	Foods   []Food            // by Key
	Choices map[string]string // a phrase, and the food last picked for it
	// Saved is Foods as the meal reader takes them. It stays the same slice until
	// they are read again, so that the reader need not index them at each keystroke.
	Saved []foods.Saved
}

// Saved returns the food as the meal reader takes it.
func (f Food) Saved() foods.Saved {
	return foods.Saved{Name: f.Name, Facts: f.Facts, Line: f.Line, Serving: f.Serving, Batch: f.Batch}
}

func scanFood(rows *sql.Rows, f *Food) error {
	return rows.Scan(&f.Key, &f.Name, &f.Line, &f.Calories, nullable{&f.Fat}, nullable{&f.Protein}, nullable{&f.Carbs},
		&f.Serving.Count, &f.Serving.Unit, &f.Serving.Grams, &f.Batch, &f.Ingredients)
}

func (s *Session) foods(condition string, args ...any) ([]Food, error) {
	return all(s.store.readers, scanFood,
		`SELECT `+foodColumns+` FROM foods WHERE member = ? AND `+condition,
		append([]any{s.member.row}, args...)...)
}

// Shelf returns the member's saved foods and remembered choices.
func (s *Session) Shelf() (Shelf, error) {
	if s.shelf != nil {
		return *s.shelf, nil
	}
	stored, err := s.foods(`removed_by IS NULL ORDER BY key`)
	if err != nil {
		return Shelf{}, err
	}
	choices := map[string]string{}
	err = s.store.readers.each(func(rows *sql.Rows) error {
		var phrase, ref string
		err := rows.Scan(&phrase, &ref)
		if _, later := choices[phrase]; !later {
			choices[phrase] = ref
		}
		return err
	}, `SELECT phrase, ref FROM choices WHERE member = ? ORDER BY added_by DESC LIMIT ?`, s.member.row, maxChoicesInMemory)
	if err != nil {
		return Shelf{}, err
	}
	s.shelf = &Shelf{Foods: stored, Choices: choices}
	for _, f := range stored {
		s.shelf.Saved = append(s.shelf.Saved, f.Saved())
	}
	return *s.shelf, nil
}

// SaveFood adds a food, in place of any with the same Key.
func (c *Change) SaveFood(f Food) {
	c.RemoveFood(f.Key)
	c.step(func(t *tx) {
		t.exec(`REPLACE INTO foods (member, added_by, `+foodColumns+`) VALUES (?,?,?,?,?,?,?,?,?,?,?,?,?,?)`,
			t.member, c.ID, f.Key, f.Name, f.Line, f.Calories, orNull(f.Fat), orNull(f.Protein), orNull(f.Carbs),
			f.Serving.Count, f.Serving.Unit, f.Serving.Grams, f.Batch, f.Ingredients)
	})
}

// RemoveFood takes out the food with that Key.
func (c *Change) RemoveFood(key string) {
	c.rewrites = true
	c.step(func(t *tx) {
		t.exec(`UPDATE foods SET removed_by = ? WHERE member = ? AND key = ? AND removed_by IS NULL`, c.ID, t.member, key)
	})
}

// Choose remembers which food the member meant by a phrase.
func (c *Change) Choose(phrase, ref string) {
	c.rewrites = true
	c.step(func(t *tx) { t.exec(`REPLACE INTO choices VALUES (?, ?, ?, ?)`, t.member, c.ID, phrase, ref) })
}
