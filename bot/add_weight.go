package bot

import (
	"cmp"
	"slices"

	"clubfuel/bot/internal/reply"
	"clubfuel/bot/internal/view"
	"clubfuel/nutrition"
	"clubfuel/nutrition/foods"
	"clubfuel/sessions"
)

// unweighedPart returns an open part that weighs one of the member's foods
// whose serving has no weight yet.
func unweighedPart(r *request, a args) (*meal, *mealPart, error) {
	m, part, err := pendingPart(r, a)
	if err == nil && part.Unweighed == nil {
		err = expired()
	}
	return m, part, err
}

func openWeightForm(r *request, a args) (*reply.Reply, error) {
	a, err := refill(r, a)
	if err != nil {
		return nil, err
	}
	_, part, err := unweighedPart(r, a)
	if err != nil {
		return nil, err
	}
	return weightForm(part.Unweighed.Item, link("weight", a.only("meal", "part")), a["weight"], "60 g, or 250 ml for a drink"), nil
}

func weightForm(serving nutrition.Item, id, typed, hint string) *reply.Reply {
	return &reply.Reply{Form: &reply.Form{Title: serving.Name, ID: id, Inputs: []reply.Input{
		{Name: "weight", Label: "Weight of " + servingName(serving), Value: typed, Hint: hint, Required: true},
	}}}
}

// servingName writes "1 serving (240 Cal)".
func servingName(serving nutrition.Item) string {
	serving.Portion.Unit = cmp.Or(serving.Portion.Unit, view.ServingUnit)
	return reply.Plain(view.Portion(serving.Portion)) + " (" + serving.Calories.Calories() + " Cal)"
}

func submitWeight(r *request, a args) (*reply.Reply, error) {
	m, part, err := unweighedPart(r, a)
	if err != nil {
		return nil, err
	}
	answer, err := logWeighed(r, a, m, part)
	return answer, offerRetry(r, a, err, "weightForm", "meal", "part", "weight")
}

// logWeighed gives the food its weight, and reads again whatever waited for it.
func logWeighed(r *request, a args, m *meal, asked *mealPart) (*reply.Reply, error) {
	serving, err := weighedServing(r, a, asked.Unweighed.Item)
	if err != nil {
		return nil, err
	}
	pantry, err := loadPantry(r)
	if err != nil {
		return nil, err
	}
	learn, err := reweigh(r, &pantry, serving)
	if err != nil {
		return nil, err
	}
	for i, p := range m.Parts {
		if !p.pending() || p.Unweighed == nil || p.Unweighed.Item.Name != serving.Name {
			continue
		}
		parts, err := mealParts(r.foods.ReadMeal(p.Text, pantry), p.Text, p.Times)
		if err != nil {
			return nil, err
		}
		if len(parts) == 0 || &m.Parts[i] == asked && parts[0].Unweighed != nil {
			return nil, reply.Refuse("Check the weight", "I can't work out "+reply.Quote(p.Text)+" from "+reply.Quote(a["weight"])+
				". Give the serving in the same kind of measure: a weight for a weight, a volume for a volume.")
		}
		m.Parts[i] = parts[0]
	}
	return logMeal(r, m, learn)
}

// weighedServing takes a bare number as grams.
func weighedServing(r *request, a args, serving nutrition.Item) (nutrition.Item, error) {
	size, err := readPortion(r, a, "weight")
	switch {
	case err != nil:
		return serving, err
	case size.Unit == "" || size.Grams > 0:
		serving.Portion.Grams = cmp.Or(size.Grams, size.Count)
		serving.Portion.Count = cmp.Or(serving.Portion.Count, nutrition.One)
		serving.Portion.Unit = cmp.Or(serving.Portion.Unit, view.ServingUnit)
	default:
		serving.Portion.Count, serving.Portion.Unit = size.Count, size.Unit
	}
	return serving, checkSize(serving)
}

// reweigh puts a newly weighed serving in the pantry, and returns the step that
// stores it.
func reweigh(r *request, pantry *foods.Pantry, serving nutrition.Item) (func(*sessions.Change), error) {
	key := foods.Key(serving.Name)
	shelf, err := r.session.Shelf()
	if err != nil {
		return nil, err
	}
	if food, saved := findFood(shelf.Foods, key); saved && food.Facts == serving.Facts {
		food.Serving = serving.Portion
		pantry.Own = slices.DeleteFunc(slices.Clone(shelf.Saved), func(s foods.Saved) bool { return s.Name == food.Name })
		pantry.Own = append(pantry.Own, food.Saved())
		return func(change *sessions.Change) { change.SaveFood(food) }, nil
	}
	i := slices.IndexFunc(pantry.Learned, func(l foods.Learned) bool { return l.Key == key })
	if i < 0 {
		return nil, reply.Refuse("That food has changed", reply.Bold(serving.Name)+" was removed or replaced since. Please `/add` it again.")
	}
	serving.Source = pantry.Learned[i].Item.Source
	pantry.Learned = slices.Clone(pantry.Learned)
	pantry.Learned[i].Item = serving
	return func(change *sessions.Change) { change.Learn(sessions.Lesson{Item: serving, How: sessions.Typed}) }, nil
}
