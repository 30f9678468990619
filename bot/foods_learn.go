package bot

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"clubfuel/bot/internal/reply"
	"clubfuel/bot/internal/view"
	"clubfuel/nutrition"
	"clubfuel/nutrition/foods"
	"clubfuel/sessions"
)

// lessonOf is what an item with the member's own figures teaches.
func lessonOf(r *request, item nutrition.Item, how sessions.How) sessions.Lesson {
	item = oneServing(r, item)
	if item.Portion.Unit == "" {
		item = withoutCount(item)
	} else if !isMeasure(r, item.Portion.Unit) {
		item = oneUnit(item)
	}
	return sessions.Lesson{Item: item, How: how}
}

// countedFood matches several of one thing, like "2 quest cookies", and
// severalFoods a name that holds more than one, like "2 eggs and 3 pancakes".
var (
	countedFood  = regexp.MustCompile(`(?i)^([1-9]) (\pL.*s)$|^(1) (\pL.*)$`)
	severalFoods = regexp.MustCompile(`(?i)[,+&\d]| (and|with|of|on|in) `)
)

// withoutCount turns figures for "2 quest cookies" into those for one of them.
func withoutCount(item nutrition.Item) nutrition.Item {
	match := countedFood.FindStringSubmatch(item.Name)
	if match == nil || severalFoods.MatchString(match[2]+match[4]) {
		return item
	}
	count, _ := nutrition.Parse(match[1]+match[3], nutrition.Servings)
	item.Name, item.Facts = match[2]+match[4], item.Facts.Scale(nutrition.One, count)
	return item
}

// oneServing divides an item that is counted in servings by their number. Figures
// for "90 g maple crunch" become those of maple crunch, for 90 g.
func oneServing(r *request, item nutrition.Item) nutrition.Item {
	if p := item.Portion; p.Count > 0 && (p.Unit == "" || p.Unit == view.ServingUnit) {
		item = item.Scale(nutrition.One, p.Count)
	}
	if item.Portion.Unit == "" && strings.IndexFunc(item.Name, unicode.IsDigit) == 0 {
		if measure, name := cutAmount(r, item.Name, func(unit string) bool { return isMeasure(r, unit) }); measure.Count > 0 {
			item.Name, item.Portion = name, measure
		}
	}
	return item
}

// cutAmount takes an amount off the front of a name, if it has one in a wanted unit.
func cutAmount(r *request, text string, wanted func(unit string) bool) (amount nutrition.Portion, name string) {
	words := strings.Fields(text)
	for _, length := range []int{1, 2} { // 90g, or 90 g
		if len(words) <= length {
			break
		}
		if p, err := r.foods.ParseServing(strings.Join(words[:length], " ")); err == nil && wanted(p.Unit) {
			return p, strings.TrimPrefix(strings.Join(words[length:], " "), "of ")
		}
	}
	return amount, text
}

// cutLastAmount takes a counted amount off the end of a name, if it has one in a wanted unit.
func cutLastAmount(r *request, text string, wanted func(unit string) bool) string {
	words := strings.Fields(text)
	for _, length := range []int{2, 1} { // 90 g, or 90g
		if at := len(words) - length; at > 0 && unicode.IsDigit(rune(words[at][0])) {
			if p, err := r.foods.ParseServing(strings.Join(words[at:], " ")); err == nil && wanted(p.Unit) {
				return strings.TrimRight(strings.Join(words[:at], " "), ", -")
			}
		}
	}
	return text
}

// isMeasure reports whether a unit is one of weight or volume, rather than a
// thing that is counted.
func isMeasure(r *request, unit string) bool { return isWeight(r, unit) || isVolume(r, unit) }

func isWeight(r *request, unit string) bool {
	one, err := r.foods.ParseServing("1 " + unit)
	return err == nil && one.Grams > 0
}

func isVolume(r *request, unit string) bool {
	litre, _ := r.foods.ParseServing("1000 ml")
	_, err := foods.Resize(nutrition.Item{Portion: litre}, nutrition.Portion{Count: nutrition.One, Unit: unit})
	return unit != "" && unit != view.ServingUnit && err == nil
}

// learnEdit makes an edit's figures the member's for that food, and says so. A new
// amount or day teaches nothing, and nor does an imported total.
func learnEdit(r *request, change *sessions.Change, before, after sessions.Entry, newFigures bool) (notice string, err error) {
	// With a new amount, a new name may well include it: "two enchiladas".
	renamed := foods.Key(before.Name) != foods.Key(after.Name) && before.Portion == after.Portion && (after.Source == "" || after.Barcode != "")
	if !newFigures && !renamed || after.Fingerprint < 0 {
		return "", nil
	}
	lesson, err := editLesson(r, after)
	if err != nil || lesson.Barcode == "" && !sessions.Learnable(lesson.Name) {
		return "", err
	}
	shelf, err := r.session.Shelf()
	if err != nil {
		return "", err
	}
	food, saved := findFood(shelf.Foods, foods.Key(lesson.Name))
	if saved && (food.Line != "" || food.Batch > 0 || isTablesMeasure(r, after.Portion, food.Serving)) && lesson.Barcode == "" {
		return "Just this once. `/foods save` changes " + reply.Bold(food.Name) + " itself.", nil
	}
	if saved && food.Line == "" && food.Batch == 0 {
		change.SaveFood(corrected(food, lesson.Item)) // or it would outrank the lesson
	}
	change.Learn(lesson)
	return "I'll use these figures for " + reply.Bold(lesson.Name) + " from now on.", nil
}

// isTablesMeasure reports whether a saved food was logged in a slice or a bowl that its serving does not have. New
// figures then correct the guess at that, and not the label.
func isTablesMeasure(r *request, eaten, serving nutrition.Portion) bool {
	counted := eaten.Unit != "" && eaten.Unit != view.ServingUnit && !isMeasure(r, eaten.Unit)
	return counted && eaten.Unit != serving.Unit && isMeasure(r, serving.Unit)
}

// editLesson keeps a scanned product's serving, which the next scan will log.
func editLesson(r *request, e sessions.Entry) (sessions.Lesson, error) {
	lesson := lessonOf(r, e.Item, sessions.Edited)
	if lesson.Barcode = e.Barcode; e.Barcode == "" {
		return lesson, nil
	}
	product, _, err := r.session.OwnProduct(e.Barcode)
	lesson.Item, _ = inServing(lesson.Item, product.Portion)
	return lesson, err
}

// inServing resizes an item to a serving that has a unit, if it can.
func inServing(item nutrition.Item, serving nutrition.Portion) (nutrition.Item, bool) {
	resized, err := foods.Resize(item, serving)
	if err != nil || serving.Unit == "" {
		return item, false
	}
	resized.Portion = serving
	return resized, true
}

// corrected gives a saved food an item's figures, in its own serving if it can.
func corrected(food sessions.Food, item nutrition.Item) sessions.Food {
	item, resized := inServing(item, food.Serving)
	food.Facts = item.Facts
	if !resized && item.Portion.Unit != "" {
		food.Serving = item.Portion
	}
	return food
}

func findFood(list []sessions.Food, key string) (sessions.Food, bool) {
	i := slices.IndexFunc(list, func(f sessions.Food) bool { return f.Key == key })
	if i < 0 {
		return sessions.Food{}, false
	}
	return list[i], true
}

// learnedFood gives a learned food the shape of a saved one, for showing.
func learnedFood(l foods.Learned) sessions.Food {
	return sessions.Food{Key: l.Key, Name: l.Item.Name, Facts: l.Item.Facts, Serving: l.Item.Portion}
}

// unsavedLearned returns the learned foods that no saved food outranks.
func unsavedLearned(r *request, saved []sessions.Food) ([]*foods.Learned, error) {
	learned, err := r.session.Learned()
	taken := map[string]bool{}
	for _, f := range saved {
		taken[f.Key] = true
	}
	list := make([]*foods.Learned, 0, len(learned))
	for i := range learned {
		if !taken[learned[i].Key] {
			list = append(list, &learned[i])
		}
	}
	return list, err
}
