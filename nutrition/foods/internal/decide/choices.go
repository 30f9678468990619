package decide

import (
	"slices"
	"strings"

	"clubfuel/nutrition"
	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
	"clubfuel/nutrition/foods/internal/portion"
	"clubfuel/nutrition/foods/internal/table"
)

// mostChoiceCalories is where a choice of amount becomes absurd.
const mostChoiceCalories = 3000

// foodChoices returns the foods to ask about.
func (r *Reader) foodChoices(g *reading) []Option {
	var options []Option
	var dishes []table.Candidate
	if r.isVague(g) && !g.is(table.Dish) { // a wrap may be a tortilla or a lunch
		dishes = slices.DeleteFunc(slices.Clone(g.candidates), func(c table.Candidate) bool { return !c.Is(table.Dish) })
	}
	slices.SortStableFunc(dishes, func(a, b table.Candidate) int { return compareCommon(a.Food, b.Food) })
	for _, c := range slices.Concat(dishes[:min(len(dishes), MostOptions-2)], r.likely(g.candidates), r.alternatives(g)) {
		result, err := r.portionOf(g, c)
		if absurd := len(options) > 0 && isImplausible(g, c.Food, result); err == nil && !absurd && c.Line == "" && !r.holdsOmitted(g, c.Food, g.food()) {
			options = addOption(options, r.option(g, c, result))
		}
	}
	if len(options) == 1 && g.Listed() && !lexicon.IsExact(g.Amount.Unit) && len(g.best().MissedFoods) == 0 {
		return r.withOtherSizes(g, options[0])
	}
	return options
}

func compareCommon(a, b *table.Food) int {
	switch {
	case a.Common == b.Common:
		return 0
	case a.Common:
		return -1
	}
	return 1
}

// passingChoices returns what a food that the line only speaks of may be, if it was eaten after all.
func (r *Reader) passingChoices(g *reading) []Option {
	options := r.foodChoices(g)
	if len(options) == 1 {
		return r.withOtherSizes(g, options[0])
	}
	return options
}

// withOtherSizes returns an option, and its food in a smaller and in larger amounts,
// for a product that no other food is like.
func (r *Reader) withOtherSizes(g *reading, first Option) []Option {
	options, each := []Option{first}, first.Item.Portion.Count.Scale(one, g.Amount.CountOrOne())
	for _, times := range []nutrition.Amount{one / 2, 3 * one / 2, 2 * one} {
		sized := *g
		sized.unit = unitChoice{g.Amount.SizedUnit(), first.Item.Portion.Unit + timesMark + each.Scale(times, one).Plain(2)}
		if result, err := r.portionOf(&sized, g.best()); err == nil && result.Facts.Calories <= mostPlausible*one {
			o := r.option(g, g.best(), result)
			o.Ref = unitRef(o.Ref, sized.unit)
			options = addOption(options, o)
		}
	}
	return options
}

// amountChoices returns the amounts to ask about, and then other foods: those
// that take the amount as typed, or else in the likeliest amount.
func (r *Reader) amountChoices(g *reading) []Option {
	const mostServings = 12 * one // more are likely grams
	var options []Option
	mayBeMeant := g.Amount.Unit == lexicon.Serving && g.Amount.Count <= mostServings
	if result, err := r.bestPortion(g); err == nil && (mayBeMeant || !isImplausible(g, g.food(), result)) {
		options = addOption(options, r.option(g, g.best(), result))
	}
	for _, o := range r.guesses(g, g.best(), MostOptions-2-len(options)) {
		if len(options) == 0 || o.Item.Calories <= mostPlausible*one || options[0].Ref != g.food().Ref {
			options = addOption(options, o)
		}
	}
	if o, ok := r.asCalories(g); ok && r.Lex.IsCounted(g.food().Usual.Unit) {
		options = slices.Insert(options, 0, o)
	} else if ok {
		options = append(options, o)
	}
	counts := len(options) > 0 && g.isPlural() && g.Amount.Unit == "" && options[0].Item.Portion.Count == g.Amount.Count && !lexicon.IsExact(options[0].Item.Portion.Unit)
	for _, c := range r.alternatives(g) {
		result, err := r.portionOf(g, c)
		switch {
		case c.Line != "":
		case err == nil && !isImplausible(g, c.Food, result):
			options = addOption(options, r.option(g, c, result))
		case len(options) < MostOptions/2:
			for _, o := range r.guesses(g, c, 1) {
				if !counts || o.Item.Portion.Count == g.Amount.Count && o.Item.Portion.Unit != lexicon.Gram {
					options = addOption(options, o)
				}
			}
		}
	}
	if usual, ok := r.Offer(g.food(), portionOfOne(), false); ok && len(options) == 1 { // the number may be a slip
		options = addOption(options, usual)
	}
	if counts && len(options) > 1 && isLikelierSize(options[1], options[0]) {
		options[0], options[1] = options[1], options[0]
	}
	return options
}

// isLikelierSize reports whether a smaller form of a food is more often meant by a count: six pizzas are six slices.
func isLikelierSize(small, typed Option) bool {
	a, b := small.Item, typed.Item
	return small.Food == typed.Food && a.Portion.Count == b.Portion.Count && b.Calories > mostChoiceCalories*one && a.Calories < b.Calories
}

// batchChoices returns some helpings of a food, and then all that was typed.
func (r *Reader) batchChoices(g *reading, all Option) []Option {
	unmeasured := *g
	unmeasured.Amount = phrase.Amount{Unclear: true}
	return addOption(r.guesses(&unmeasured, g.best(), MostOptions-1), all)
}

// asCalories returns as much of a food as has the calories that a bare number after it may be: bagel (250).
func (r *Reader) asCalories(g *reading) (Option, bool) {
	const fewest, mostHelpings = 40 * one, 3
	a := g.Amount
	if a.SizedUnit() != "" || a.Count < fewest || !g.amountTrails() {
		return Option{}, false
	}
	stated := *g
	stated.Amount, stated.Figures = phrase.Amount{}, phrase.Figures{Calories: nutrition.Known(a.Count), GivesAmount: true}
	usual, err := r.bestPortion(&stated)
	return r.option(&stated, g.best(), usual), err == nil && a.Count <= mostHelpings*usual.Facts.Calories
}

// guesses returns a food in the amounts that may be meant. Those that can be
// remembered come alone, if there are any.
func (r *Reader) guesses(g *reading, c table.Candidate, most int) []Option {
	var lasting, others []Option
	req := r.request(g, c)
	for _, guess := range r.scale().Guesses(req) {
		req.Amount, req.Setting = guess, portion.Alone
		result, err := r.scale().Portion(req)
		// However much it comes to, a member may mean just what they typed: 6 pizzas.
		asTyped := c.Food == g.food() && req.Plural && len(lasting) <= 1 && (r.Lex.IsCounted(guess.Unit) || !c.Plural && !lexicon.IsExact(guess.Unit))
		if err != nil || c.Line != "" || result.Facts.Calories > mostChoiceCalories*one && !asTyped {
			continue
		}
		o := r.option(g, c, result)
		if choice, lasts := choiceOf(g.Amount, guess); lasts {
			o.Ref = unitRef(c.Ref, choice)
			lasting = addOption(lasting, o)
		} else {
			others = addOption(others, o)
		}
	}
	lasting = r.likelyUnits(g, c.Food, lasting)
	if len(lasting) == 0 || len(lasting) == 1 && most > 1 && len(r.alternatives(g)) == 0 {
		lasting = append(lasting, others...)
	}
	return lasting[:min(len(lasting), most)]
}

// likelyUnits leaves out the units in which a bare number would be a speck or a heap of a food, unless that is
// all of them: 12 g of steak, 30 slices of cheese.
func (r *Reader) likelyUnits(g *reading, f *table.Food, options []Option) []Option {
	const fewestHelpings, mostHelpings, mostCounted = 0.15, 8, 16 * one
	a := g.Amount
	if a.Unit != "" || a.Count <= 4*one || f.PerServing() || g.isPlural() && !f.Plural {
		return options
	}
	inPack := strings.Contains(lexicon.Key(g.text()), "pack") // a 12 pack of beer
	likely := slices.DeleteFunc(slices.Clone(options), func(o Option) bool {
		helpings, unit := r.helpings(f, o.Item.Portion.Grams), o.Item.Portion.Unit
		counted := (unit == f.Each || unit == f.Usual.Unit) && r.Lex.IsCounted(unit) && (a.Count <= mostCounted || f.Plural)
		return inPack && lexicon.IsExact(unit) || helpings > 0 && helpings < fewestHelpings || helpings > mostHelpings && !counted && unit != lexicon.Gram && unit != lexicon.Millilitre
	})
	if len(likely) == 0 {
		return options
	}
	return likely
}

// spellings returns the foods that an unknown word may be a slip for.
func (r *Reader) spellings(g *reading) []Option {
	var options []Option
	if len(g.Words) != 1 || !g.Has(lexicon.Strange) && !g.Has(lexicon.Ordinary) {
		return nil
	}
	for _, word := range r.Lex.Near(g.Words[0].Unstemmed(g.line)) {
		f := r.Table.ByWords([]string{word})
		if f == nil || !g.Has(lexicon.Strange) && !r.Lex.InSet("staples", word) {
			continue
		}
		kinds := r.Table.Kinds(f, []string{word})
		for _, f := range append([]*table.Food{f}, kinds[:min(len(kinds), 2)]...) {
			if o, ok := r.Offer(f, g.Amount, false); ok && o.Item.Calories <= mostPlausible*one {
				options = addOption(options, o)
			}
		}
	}
	return options
}
