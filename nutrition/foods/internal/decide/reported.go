package decide

import (
	"slices"
	"strings"

	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
)

// attachReported gives figures that a sentence reports apart from their food to that food, so that
// the two are not both logged: "I had three cookies, and the box says 70 calories each".
func (r *Reader) attachReported(readings []*reading) []*reading {
	for i := 0; i < len(readings); i++ {
		report := readings[i]
		if i > 0 && isRateOfEarlier(readings[i-1], report) {
			readings[i-1].Figures, report.Figures = report.Figures, phrase.Figures{}
		}
		if i > 0 && countsEarlier(readings[i-1], report) {
			readings[i-1].Amount, readings[i-1].End = report.Amount, report.End
			readings, i = slices.Delete(readings, i, i+1), i-1
			continue
		}
		if i > 0 && r.isWhatFiguresAreFor(readings[i-1], report) {
			readings, i = slices.Delete(readings, i, i+1), i-1
			continue
		}
		food := r.singledOutBy(readings[:i], report)
		if food != nil {
			r.singleOut(food, report, readings[slices.Index(readings, food)+1:i])
		} else if report.Figures.Reported && !r.hasOwnSubject(report) {
			food = reportedFood(readings, i)
		}
		if food == nil && r.isTalkWithFigures(readings[:i], report) {
			food = readings[i-1]
			food.restated, food.End = food.nameText(), report.End
			report.Figures.Total = report.Figures.Total || r.anyIn("in all", lexicon.Texts(report.Words))
		}
		if food != nil {
			food.takeReport(report)
			readings, i = slices.Delete(readings, i, i+1), i-1
		}
	}
	return readings
}

// isWhatFiguresAreFor finds the cookies of "Oreos, 160 calories for 3 cookies".
func (r *Reader) isWhatFiguresAreFor(earlier, g *reading) bool {
	if earlier.food() == nil || !earlier.hasOwnFigures() || g.isFixed() || g.Link != phrase.Run || g.amountTrails() {
		return false
	}
	gap := strings.Join(r.gapWords(earlier, g), " ")
	return (gap == "for" || gap == "for the") && (g.food().Group == earlier.food().Group || g.Definite)
}

// singledOutBy returns the food that a later clause names only to give its figures: steak and rice, the steak was 600 calories.
// It is nil if there is none.
func (r *Reader) singledOutBy(earlier []*reading, report *reading) *reading {
	if report.food() == nil || !report.hasOwnFigures() || r.anyIn("again", r.Lex.Words(report.text())) {
		return nil
	}
	f := report.Figures
	pointsBack := !report.hasAmount() && (report.Definite && (f.Reported || len(report.Words) == 1 || report.Link == phrase.Comma) || f.Each && f.Reported)
	quotesLabel := report.Amount.Stated() && f.Reported && r.anyIn("reporting", r.Lex.Words(report.line[:report.Start]))
	if !pointsBack && !quotesLabel {
		return nil
	}
	for _, g := range slices.Backward(earlier) {
		otherUnit := quotesLabel && g.hasAmount() && g.Amount.Unit != report.Amount.Unit // a handful, and the bag's 28 almonds
		if !g.isFixed() && g.Presence == phrase.Eaten && !otherUnit && (r.isSameFood(g, report) || g.noun() == report.noun() && len(report.Words) == 1) &&
			!r.anyIn("additive", r.gapWords(g, report)) && !r.isFigureOfPart(g, report) {
			return g
		}
	}
	return nil
}

// isFigureOfPart finds the wrap of "a chicken wrap, the wrap is 120 calories", which is only its tortilla.
func (r *Reader) isFigureOfPart(dish, report *reading) bool {
	const leastShare = 0.45
	return len(dish.Words) > len(report.Words) && !dish.food().IsSame(report.food()) && !report.isRate() && !report.hasAmount() &&
		report.Figures.Facts().Calories.Float()*dish.Amount.CountOrOne().Float() < leastShare*r.calories(dish)
}

// singleOut notes what the figures of a food that was named again are for: it and its fillings, and perhaps only one of several.
func (r *Reader) singleOut(food, report *reading, between []*reading) {
	food.singledOut = !r.isDishOrShell(food) || food.in("bread") || len(between) == 0 || !isPart(between[0]) || !r.isPartOf(food, between[0], true)
	for _, g := range between {
		if !food.singledOut && g.Link == phrase.Comma {
			g.Link = phrase.And // a comma would end the fillings
		}
	}
	ofAll := slices.Contains(strings.Fields(lexicon.Key(report.text())), "were")
	report.Figures.Unsure = report.Figures.Unsure || food.Amount.Count > one && !ofAll && !report.hasAmount() && !report.isRate() && !lexicon.IsExact(food.Amount.Unit)
}

// isTalkWithFigures reports whether figures stand with words that are no food, and are of a size with the foods before
// them: chili, it comes to 330 calories. People have too many ways of saying that to list.
func (r *Reader) isTalkWithFigures(earlier []*reading, g *reading) bool {
	const leastShare, mostShare = 0.5, 3
	isName := func(t token) bool {
		if r.Lex.IsUnit(t.Text) { // each bowl
			return t.Text != earlier[len(earlier)-1].Amount.Unit
		}
		plain := t.Is(lexicon.Ordinary) || t.Is(lexicon.Harmless) || t.Is(lexicon.Form) && g.Definite
		return !plain || t.Capital || r.Lex.InSet("something else", t.Text) || r.Lex.InSet("spent", t.Text) || r.Lex.InSet("goal", t.Text)
	}
	if len(earlier) == 0 || g.food() != nil || !g.hasOwnFigures() || len(g.Words) == 0 || g.Amount.Count > 0 || g.Link == phrase.Plus || slices.ContainsFunc(g.Words, isName) {
		return false
	}
	const wordsOfFigure = 2
	isListItem := !g.Figures.Reported && len(r.gapWords(earlier[len(earlier)-1], g)) == 0 && len(strings.Fields(g.text())) <= len(g.Words)+wordsOfFigure
	if words := lexicon.Texts(g.Words); isListItem && !r.anyIn("in all", words) && !r.anyIn("signage", words) { // apple, munchies 200 calories
		return false
	}
	stated, sum := g.Figures.Facts().Calories.Float(), 0.0
	for _, food := range slices.Backward(earlier) {
		if food.isFixed() || food.Presence != phrase.Eaten || r.anyIn("additive", r.gapWords(food, g)) {
			return false
		}
		share := stated
		if sum += r.calories(food); g.Figures.Each {
			share *= food.Amount.CountOrOne().Float()
		}
		if share /= sum; leastShare <= share && share <= mostShare {
			return true
		}
	}
	return false
}

// hasOwnSubject tells "the rest was 600 calories" and "a bar that was 200" from "the wrapper says 600" and "it was listed at 600".
func (r *Reader) hasOwnSubject(g *reading) bool {
	if g.food() != nil || g.Label != "" || g.Branded() || g.NamesFood() || g.Has(lexicon.Meal) || g.Amount.Article && g.Amount.Unit != "" && g.Amount.Unit != lexicon.Serving {
		return true
	}
	isSubject := g.Link == phrase.Comma || g.Link == phrase.And || g.Link.Separates() || g.Has(lexicon.Form)
	return isSubject && len(g.Words) > 0 && !r.anyIn("signage", lexicon.Texts(g.Words)) && !strings.HasSuffix(g.noun(), "ed")
}

// isRate reports whether figures are for so much of a food, rather than for all that was eaten.
func (g *reading) isRate() bool { return g.Figures.Per > 0 || g.Figures.Each }

// isRateOfEarlier finds the figures of "12 crackers and cheese, 120 calories for 6", as only the crackers were counted,
// and of "2 scoops of whey with milk, 120 calories a scoop".
func isRateOfEarlier(earlier, g *reading) bool {
	forCount := g.Figures.Per > 0 && (g.Figures.PerUnit == "" || g.Figures.PerUnit == earlier.Amount.Unit && !lexicon.IsExact(g.Figures.PerUnit))
	return forCount && g.food() != nil && !g.hasAmount() && !g.Link.Separates() && !earlier.isFixed() && earlier.Amount.Stated()
}

// countsEarlier finds the count of "cookies 70 cal each, 3 cookies".
func countsEarlier(earlier, g *reading) bool {
	return earlier.Figures.Each && !earlier.Amount.Stated() && g.Amount.Stated() && !g.HasFigures() && g.Presence == phrase.Eaten &&
		g.Link.Adjoins() && len(g.Words) == 1 && earlier.HasWord(g.noun())
}

// reportedFood returns the food that the figures at readings[i] are for: the one before or, for a rate with
// none before it, the one after. It is nil if that food has figures that the line does not turn from.
func reportedFood(readings []*reading, i int) *reading {
	isFood := func(g *reading) bool { return g.food() != nil && g.Presence == phrase.Eaten }
	report, rate := readings[i], readings[i].isRate() || readings[i].Amount.Stated()
	for _, g := range slices.Backward(readings[:i]) {
		switch {
		case !isFood(g):
		case g.Label == "" && (g.Figures.Count() == 0 || report.Figures.Corrects):
			return g
		default:
			return nil
		}
	}
	if at := slices.IndexFunc(readings[i:], isFood); rate && at >= 0 && !readings[i+at].isFixed() && readings[i+at].Footing == phrase.Taken {
		return readings[i+at]
	}
	return nil
}

// takeReport gives a food the figures reported for it. The report's amount is what they are for,
// as in "one serving is 160 calories". If the figures say that themselves, it is the amount eaten.
func (g *reading) takeReport(report *reading) {
	f, a := report.Figures, report.Amount
	switch {
	case a.Count == 0, a.Article && a.Unit == "":
	case f.Per == 0 && !f.Each && (g.Amount.Stated() || g.singledOut && g.Amount.Article):
		f.Per, f.PerUnit = a.Count, a.Unit
	case !g.Amount.Stated() || a.Unit != "":
		g.Amount = a
	}
	f.GivesAmount = false
	g.Figures = f
}
