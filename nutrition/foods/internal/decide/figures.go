package decide

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"unicode"

	"clubfuel/nutrition"
	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
	"clubfuel/nutrition/foods/internal/portion"
	"clubfuel/nutrition/foods/internal/table"
)

// quickAdd names figures that came with no food.
const quickAdd = "Quick add"

// mostShareOfTopping is how far below a food and its topping a figure must be, to be the topping's alone.
const mostShareOfTopping = 0.35

// hasOwnFigures reports whether the reading's figures are its own, rather than a way to
// give the amount of a table's food.
func (g *reading) hasOwnFigures() bool {
	f := g.Figures
	return f.Count() > 1 || f.Count() == 1 && (g.food() == nil || f.Calories.Known && (!f.GivesAmount || g.food().Facts.Calories == 0))
}

// shareFigures makes one reading of the foods that stated figures are for.
func (r *Reader) shareFigures(readings []*reading) []*reading {
	for i := 0; i < len(readings); i++ {
		g := readings[i]
		if r.settleFigures(g); !g.hasOwnFigures() {
			continue
		}
		if isSum(readings[:i], g) {
			readings, i = slices.Delete(readings, i, i+1), i-1
			continue
		}
		if g.singledOut || g.isRate() && g.Amount.Stated() && g.Link != phrase.With {
			continue // it is for this food alone
		}
		if r.leadsNextFood(g, readings[i+1:]) {
			readings[i+1].Figures, readings[i+1].Link = g.Figures, g.Link
			readings = slices.Delete(readings, i, i+1)
			continue
		}
		readings = slices.Delete(readings, i+1, i+1+r.countSpelledOut(g, readings[i+1:]))
		from, to := i, i+1
		leads := len(g.Words) > 0 && g.End <= g.LastWord().End
		if !leads || g.Figures.Total {
			from = r.covered(readings[:i+1])
		}
		for leads && to < len(readings) && isBareSequel(readings[to]) && !readings[to].isFixed() && !isEatenBeside(readings[to], g) {
			to++
		}
		if to-from > 1 {
			all := &reading{Mention: g.Mention, line: g.line, key: g.key}
			all.Words, all.Amount, all.Start = nil, phrase.Amount{}, min(readings[from].Start, g.Start)
			for _, part := range readings[from:to] {
				all.Words = append(all.Words, part.Words...)
			}
			if all.End = max(g.End, readings[to-1].End); len(all.Words) > 0 && !leads {
				all.restated = g.line[all.Start:all.LastWord().End]
			}
			readings, i = slices.Replace(readings, from, to, all), from
		}
	}
	return readings
}

// isSum reports whether figures with no name only repeat those before them: as their
// total, or in kilojoules.
func isSum(before []*reading, g *reading) bool {
	const rounding = 0.03
	sum := 0.0
	for _, e := range before {
		if !e.hasOwnFigures() || len(e.Words) == 0 {
			return false
		}
		sum += e.Figures.Facts().Calories.Float()
	}
	bare := len(g.Words) == 0 && !g.hasAmount() && g.Link != phrase.And
	return bare && (len(before) > 1 || g.Link == phrase.Run) && math.Abs(g.Figures.Facts().Calories.Float()-sum) < rounding*sum
}

// countSpelledOut returns how many of the next readings only say what a meal or a dish
// with stated figures was: lunch 850 cal: burrito and chips.
func (r *Reader) countSpelledOut(g *reading, after []*reading) int {
	if len(after) == 0 {
		return 0
	}
	included := after[0].Link == phrase.With && after[0].Definite && lexicon.Key(g.line[after[0].End:]) == "included"
	if (after[0].Link == phrase.Made || included) && !after[0].isFixed() && !after[0].Amount.Stated() { // 320 calories including the dressing
		end := 1
		for end < len(after) && after[end].Link == phrase.And && after[end].Definite && !after[end].isFixed() && !after[end].hasAmount() {
			end++
		}
		return end
	}
	hasParts := g.food() == nil && g.Has(lexicon.Meal) || g.is(table.Dish) || g.in("supplement")
	gap := g.line[min(g.End, after[0].Start):after[0].Start]
	isFor := g.food() == nil && strings.HasPrefix(lexicon.Key(gap)+" ", "for ")
	runsOn := after[0].Link == phrase.Run && len(after) > 1 && !g.Has(lexicon.Food) && len(g.Words) > 0 // dinner 700 cal steak and potatoes
	opens := after[0].Link == phrase.Was && !strings.ContainsFunc(gap, unicode.IsLetter)
	if g.food() == nil && g.Has(lexicon.Meal) { // lunch was 700 calories, mostly pasta
		words := slices.DeleteFunc(r.Lex.Words(gap), func(word string) bool { return word == "from" || word == "the" })
		opens = opens || !r.anyIn("apart", words) && (after[0].AfterPronoun || r.anyIn("mostly", words[max(len(words)-1, 0):]))
	}
	if !runsOn && (!hasParts || !isFor && !opens) {
		return 0
	}
	end := slices.IndexFunc(after, func(g *reading) bool { return g.Link.EndsDish() || g.Has(lexicon.Meal) })
	if end < 0 {
		end = len(after)
	}
	if slices.ContainsFunc(after[:end], (*reading).isFixed) || runsOn && !r.mayComeTo(after[:end], g) {
		return 0
	}
	return end
}

// isEatenBeside reports whether a food is no part of the drink whose figures are stated: a 0 calorie soda and chips.
func isEatenBeside(food, stated *reading) bool {
	return stated.in("cold", "beer", "wine") && food.food() != nil && !food.food().Drink && !food.in("fruit", "sweetener")
}

func isBareSequel(g *reading) bool {
	return !g.hasAmount() && g.Link != phrase.Comma && !g.Link.Separates()
}

// covered returns the first of the readings that the last one's figures are for:
// the one from which the tables' calories come closest, if the tables know them all.
func (r *Reader) covered(readings []*reading) int {
	last := len(readings) - 1
	g := readings[last]
	stated := g.Figures.Facts().Calories.Float()
	bracketed := strings.Contains(g.text(), "(")
	if last > 0 && g.is(table.Topping) && !g.Figures.Total && bracketed && stated < mostShareOfTopping*(r.calories(readings[last-1])+r.calories(g)) && !readings[last-1].isFixed() {
		return last // chicken with barbecue sauce (60 cal)
	}
	summed := strings.Contains(g.text(), "=") // chicken + rice = 550 cal
	best, nearest, sum := last, math.Inf(1), 0.0
	for i := last; i >= 0; i-- {
		if i < last && (readings[i].HasFigures() || readings[i+1].Link.Separates() && !g.Figures.Total && !summed) {
			break
		}
		calories := r.calories(readings[i])
		sum += calories
		switch off := math.Abs(math.Log((sum + 1) / (stated + 1))); {
		case g.Figures.Total, i == last, best == i+1 && isBareSequel(readings[i+1]) && (readings[i+1].Link != phrase.And || sum == calories || calories == 0):
			best, nearest = i, off
		case off < nearest && g.food() != nil:
			best, nearest = i, off
		}
	}
	return best
}

// statedPart gives the figures as they were typed.
func (r *Reader) statedPart(g *reading, part Part) Part {
	item := nutrition.Item{Facts: g.Figures.Facts(), Portion: nutrition.Portion{Count: one}}
	if a := g.Amount; a.Count > 0 && !a.Unclear {
		item.Portion = nutrition.Portion{Count: a.Count, Unit: a.Unit, Grams: nutrition.FromFloat(a.Count.Float() * lexicon.Grams(a.Unit))}
		f := g.Figures
		per := nutrition.Portion{Count: f.Per, Unit: f.PerUnit, Grams: nutrition.FromFloat(f.Per.Float() * lexicon.Grams(f.PerUnit))}
		if per.Unit == "" && !lexicon.IsExact(a.Unit) {
			per.Unit = a.Unit
		} else if (per.Unit == lexicon.Serving || f.Each && !lexicon.IsExact(per.Unit)) && a.Unit == "" && f.Per > one {
			item.Portion.Unit = per.Unit // 2400 calories for 6 servings, had 1
		}
		if eaten, ok := portion.Resize(nutrition.Item{Facts: item.Facts, Portion: per}, item.Portion); ok {
			item = eaten
		} else if f.Each && (!lexicon.IsExact(a.Unit) || lexicon.IsKitchenVolume(a.Unit) && a.Count > one) {
			item.Facts = item.Facts.Scale(a.Count, one)
		}
	}
	if g.Times > 0 {
		item = item.Scale(g.Times, one)
	}
	part.Name, part.Servings = g.nameText(), one
	item.Name = cmp.Or(part.Name, quickAdd)
	part.Verdict, part.Stated, part.Reason = Log, true, "the line states its figures"
	part.Options = []Option{{Ref: table.RefLearned + lexicon.Key(item.Name), Item: item}}
	return part
}

// toFigure scales an option to the one figure that gives its amount: 200
// calories of almonds. Beside an amount, a nutrient is only the label's boast.
func toFigure(g *reading, o Option) Option {
	const leastScale, mostScale, mostScaleOfDrink = 0.3, 4, 2
	f := g.Figures
	var want, has nutrition.Amount
	switch {
	case f.Calories.Known:
		want, has = f.Calories.Amount, o.Item.Calories
		if f.Each && f.GivesAmount {
			want = want.Scale(g.Amount.CountOrOne(), one) // two 100 calorie packs
		}
	case f.Fat.Known:
		want, has = f.Fat.Amount, o.Item.Fat.Amount
	case f.Protein.Known:
		want, has = f.Protein.Amount, o.Item.Protein.Amount
	case f.Carbs.Known:
		want, has = f.Carbs.Amount, o.Item.Carbs.Amount
	}
	if has == 0 || want == 0 {
		return o
	}
	boast := f.Protein.Known && g.amountTrails() && o.Food.Drink && !o.Food.NameHas("shake") // chocolate milk 26g protein
	if scale := want.Float() / has.Float(); !f.GivesAmount && (g.Amount.Stated() || scale < leastScale || scale > mostScale || boast && scale > mostScaleOfDrink) {
		return o
	}
	o.Item = o.Item.Scale(want, has)
	o.Item.Facts = portion.Rounded(o.Item.Facts)
	if grams := o.Item.Portion.Grams.Round(1); grams > 0 {
		o.Item.Portion = nutrition.Portion{Count: grams, Unit: lexicon.Gram, Grams: grams}
	}
	return o
}
