package bot

import (
	"clubfuel/bot/internal/reply"
	"clubfuel/nutrition"
	"clubfuel/nutrition/foods"
	"clubfuel/sessions"
)

// addFigures logs one item with the member's own figures. From a question's form, it answers for that part.
func addFigures(r *request, a args, day nutrition.Date, line string, servings nutrition.Amount) (*reply.Reply, error) {
	var read foods.Meal
	item := nutrition.Item{Name: line, Portion: nutrition.Portion{Count: nutrition.One}}
	if r.foods != nil { // a bot with no food table still takes figures
		read = r.foods.ReadName(line)
		item = read.Parts[0].Matches[0].Item
		if read.Parts[0].Stated {
			a = a.withFigures(item.Facts)
		}
	}
	var err error
	if item.Facts, err = a.label(); err != nil {
		return nil, err
	}
	item = item.Scale(servings, nutrition.One)
	if err := checkSize(item); err != nil {
		return nil, err
	}
	if a.has("meal") {
		return addFiguresToMeal(r, a, item)
	}
	if day, err = dayOfMeal(r, a, day, read); err != nil {
		return nil, err
	}
	return logItem(r, day, sessions.Entry{Item: item}, lessonOf(r, item, sessions.Typed))
}

// withFigures adds the figures that a line states to those of the options, which outrank them.
// A zero does not, as the form fills in zeros.
func (a args) withFigures(stated nutrition.Facts) args {
	figures := map[string]nutrition.Figure{"fat": stated.Fat, "protein": stated.Protein, "carbs": stated.Carbs}
	if stated != nutrition.FromGrams(stated.Fat.Amount, stated.Protein.Amount, stated.Carbs.Amount) {
		figures["calories"] = nutrition.Known(stated.Calories)
	}
	for name, figure := range figures {
		if figure.Amount > 0 && (!a.has(name) || a[name] == "0") {
			a = a.with(name, figure.Amount.Plain(6))
		}
	}
	return a
}
