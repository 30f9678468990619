package bot

import (
	"cmp"
	"slices"

	"clubfuel/bot/internal/reply"
	"clubfuel/nutrition"
	"clubfuel/nutrition/foods"
	"clubfuel/sessions"
)

// loadPantry gathers what the open session may draw on: its own foods and history,
// and the club's menu.
func loadPantry(r *request) (foods.Pantry, error) {
	shelf, err := r.session.Shelf()
	if err != nil {
		return foods.Pantry{}, err
	}
	if r.session.Key() == sessions.MenuKey(r.guild) {
		return foods.Pantry{Club: shelf.Saved}, nil
	}
	menu, err := clubMenu(r)
	if err != nil {
		return foods.Pantry{}, err
	}
	recent, recentErr := r.session.Recent()
	learned, learnedErr := r.session.Learned()
	return foods.Pantry{
		Own: shelf.Saved, Club: menu.Saved, Choices: shelf.Choices, History: linesOf(recent), Learned: learned,
	}, cmp.Or(recentErr, learnedErr)
}

func clubMenu(r *request) (sessions.Shelf, error) {
	menu, err := r.store.Lock(sessions.MenuKey(r.guild), "")
	if err != nil {
		return sessions.Shelf{}, err
	}
	defer menu.Unlock()
	return menu.Shelf()
}

// linesOf groups entries as they were typed, newest first. Imports are left
// out, since their rows may be the totals of a meal or a day.
func linesOf(entries []sessions.Entry) (lines [][]nutrition.Item) {
	var origin sessions.ID
	for _, e := range entries {
		if e.Fingerprint != 0 {
			continue
		}
		if e.Origin != origin || e.CopyOf != 0 {
			lines, origin = append(lines, nil), e.Origin
		}
		lines[len(lines)-1] = append(lines[len(lines)-1], e.Item)
	}
	slices.Reverse(lines)
	return lines
}

func suggestFoods(r *request, a args, typed string) ([]reply.Choice, error) {
	if a.hasFigures() {
		return nil, nil // the food is then only a name
	}
	return suggestLines(r, a, typed)
}

func suggestLines(r *request, _ args, typed string) ([]reply.Choice, error) {
	pantry, err := loadPantry(r)
	if err != nil {
		return nil, err
	}
	var choices []reply.Choice
	for _, s := range r.foods.Suggest(typed, pantry) {
		choices = append(choices, reply.Choice{Label: s.Label, Value: s.Value})
	}
	return choices, nil
}
