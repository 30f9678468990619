package decide

import (
	"slices"

	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
)

// attachReported gives figures that a sentence reports apart from their food to that food, so that
// the two are not both logged: "I had three cookies, and the box says 70 calories each".
func (r *Reader) attachReported(readings []*reading) []*reading {
	for i := 0; i < len(readings); i++ {
		report := readings[i]
		if !report.Figures.Reported || r.namesOwnFood(report) {
			continue
		}
		if food := reportedFood(readings, i); food != nil {
			food.takeReport(report)
			readings, i = slices.Delete(readings, i, i+1), i-1
		}
	}
	return readings
}

// namesOwnFood tells "the special was 600 calories" from "the wrapper says 600 calories".
func (r *Reader) namesOwnFood(g *reading) bool {
	return g.food() != nil || g.Label != "" || g.Branded() || g.NamesFood() || g.Has(lexicon.Meal) ||
		slices.ContainsFunc(g.Words, func(t token) bool { return t.Is(lexicon.Form) && !r.Lex.InSet("signage", t.Text) })
}

// reportedFood returns the food before the figures at readings[i], or else the one after them. It is nil
// if that food has figures of its own, unless the line turns from those: I thought 400, but it says 465.
func reportedFood(readings []*reading, i int) *reading {
	isFood := func(g *reading) bool { return g.food() != nil && g.Presence == phrase.Eaten }
	report := readings[i]
	for _, g := range slices.Backward(readings[:i]) {
		if isFood(g) {
			if g.Label == "" && (g.Figures.Count() == 0 || report.Figures.Corrects) {
				return g
			}
			return nil
		}
	}
	if at := slices.IndexFunc(readings[i:], isFood); at >= 0 && !readings[i+at].sealed() && readings[i+at].Footing.SaysEaten() && readings[i+at].Footing != phrase.Besides {
		return readings[i+at]
	}
	return nil
}

// takeReport takes the report's own amount for what its figures are for (one serving is 160 calories),
// unless it says that already, when the amount is what was eaten.
func (g *reading) takeReport(report *reading) {
	f, a := report.Figures, report.Amount
	switch {
	case a.Count == 0:
	case f.Per == 0 && !f.Each && g.Amount.Stated():
		f.Per, f.PerUnit = a.Count, a.Unit
	case !g.Amount.Stated() || a.Unit != "":
		g.Amount = a
	}
	f.Measure = false
	g.Figures = f
}
