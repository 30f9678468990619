package bot

import (
	"cmp"

	"clubfuel/bot/internal/reply"
	"clubfuel/bot/internal/view"
	"clubfuel/sessions"
)

const foodsPerPage = 15

func listFoodsCommand() command {
	return command{
		name:        "list",
		description: "List your foods, recipes and meals, and the club's menu",
		route:       route{access: ownDiary, handle: listFoods},
		controls:    map[string]route{"foods": {access: ownDiary, handle: listFoods}},
	}
}

func listFoods(r *request, a args) (*reply.Reply, error) {
	shelf, shelfErr := r.session.Shelf()
	menu, menuErr := clubMenu(r)
	learned, learnedErr := unsavedLearned(r, shelf.Foods)
	if err := cmp.Or(shelfErr, menuErr, learnedErr); err != nil {
		return nil, err
	}
	// A line is written only if it is shown, since there may be thousands.
	var lines []func() string
	for i := range shelf.Foods {
		lines = append(lines, func() string { return listedFood(shelf.Foods[i]) })
	}
	for i := range menu.Foods {
		lines = append(lines, func() string { return listedFood(menu.Foods[i]) + " · *club menu*" })
	}
	for _, l := range learned {
		lines = append(lines, func() string { return view.Food(learnedFood(*l)) + " · *remembered*" })
	}
	if len(lines) == 0 {
		return reply.New("No saved foods yet", "Try `/foods save name:breakfast meal:1 cup oatmeal + banana`."), nil
	}
	shown, p := pageOf(lines, foodsPerPage, a.number("page"))
	var texts []string
	for _, line := range shown {
		texts = append(texts, line())
	}
	answer := reply.New("Your foods", texts...).Replacing()
	answer.AddText(p.caption())
	answer.AddButtons(p.buttons("foods", nil)...)
	return answer, nil
}

func listedFood(f sessions.Food) string {
	if f.Batch > 0 {
		return view.Food(f) + " · *recipe for " + view.Yield(f) + "*"
	}
	return view.Food(f)
}
