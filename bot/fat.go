package bot

import (
	"fmt"

	"clubfuel/nutrition"
)

func fatCommand() command {
	return command{
		name:        "fat",
		description: "How many of a food's calories come from fat? Stores nothing",
		route: route{access: anyone, handle: showFat, options: []option{
			{name: "calories", description: "Calories in the food", required: true},
			{name: "fat", description: "Grams of fat in the food", required: true},
		}},
		controls: map[string]route{
			"fatForm": {access: anyone, handle: openFatForm},
			"fat":     {access: anyone, handle: showFat},
		},
	}
}

func showFat(r *request) (*reply, error) {
	facts, err := r.args.only("calories", "fat").facts()
	switch {
	case err != nil:
	case !r.args.has("calories") || !r.args.has("fat"):
		err = refuse(misenteredTitle, "I need both `calories` and `fat`.")
	case facts.FatExcess() > 0:
		err = tooMuchFat(facts)
	}
	if err != nil {
		return nil, r.offerRetry(err, "fatForm", "calories", "fat")
	}
	return fatReply(facts), nil
}

func openFatForm(r *request) (*reply, error) {
	return &reply{form: &form{title: "Calories from fat", id: "fat", inputs: []input{
		{name: "calories", label: "Calories", value: r.args["calories"], required: true},
		{name: "fat", label: "Fat (g)", value: r.args["fat"], required: true},
	}}}, nil
}

func fatReply(f nutrition.Facts) *reply {
	share := f.Totals().FatShare()
	if !share.Known() {
		return newReply("No calories", "A food with no calories has none from fat.")
	}
	return newReply(fmt.Sprintf("%v from fat: %s", share, share.Class()),
		fmt.Sprintf("**%s from fat**, out of %v calories", f.FatCalories().Calories(), f.Calories),
		fmt.Sprintf("%v g of fat x %d calories a gram", f.Fat.Amount, nutrition.CaloriesPerGramFat),
		bar(share.Fat, share.Of))
}
